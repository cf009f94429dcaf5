#!/usr/bin/env bash
# Installs a clone into a local repository of its own, and builds the example projects against it.
set -euo pipefail

cd "$SCRATCH"
mkdir repository
# Other people's artifacts are shared with the usual repository, to save fetching them again.
for group in ~/.m2/repository/*; do
  [[ $group == */games ]] || ln -s "$group" repository/
done
maven() { mvn --batch-mode --quiet -Dmaven.repo.local="$SCRATCH/repository" "$@"; }

git clone --quiet "file://$ROOT" clone
(cd clone && maven install -Dquick -DskipTests --projects domino-sim --also-make)

echo "Even a quick install gives every jar, and the same bytes as the build in another place."
installed() { echo repository/games/domino/"$1"/*/"$1"-*[0-9]"$2".jar; }
for suffix in {,-android,-testkit}{,-sources,-javadoc}; do
  cmp "$(installed domino-core "$suffix")" "$ROOT"/domino-core/target/domino-core-*[0-9]"$suffix".jar
done
# This install leaves the npm package out of the simulator, and TeaVM's bytes differ between builds.
for suffix in '' -sources -javadoc; do
  mkdir "installed$suffix" "built$suffix"
  (cd "installed$suffix" && jar --extract --file "../$(cd .. && installed domino-sim "$suffix")")
  (cd "built$suffix" && jar --extract --file "$ROOT"/domino-sim/target/domino-sim-*[0-9]"$suffix".jar)
  diff --recursive --exclude=domino-core "installed$suffix" "built$suffix"
done

echo "An IDE finds the source of every classifier in the one jar where it looks."
jar --list --file "$(installed domino-core -sources)" >sources.txt
for class in GameState RandomGenerator testkit/PlayerContract; do
  grep -qx "games/domino/core/$class.java" sources.txt
done

echo "The examples pass the project's linters."
(cd clone && maven --file .ci/examples.xml test-compile)

echo "The example project runs a tournament and uses the test kit."
cp -r clone/examples/maven-project example
cd example
maven test org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy-dependencies \
  -DincludeScope=runtime -DoutputDirectory=lib
grep -q 'Tests run: [1-9]' target/surefire-reports/*.txt

echo "At run time it needs the core, Guava and annotations alone."
if find lib -type f |
  grep -Ev '/(domino-core-[0-9.]+\.jar|guava|failureaccess|listenablefuture|jspecify|[a-z0-9_]+.annotations)'; then
  exit 1
fi
java -cp 'target/classes:lib/*' org.example.game.Main | tee class-path.txt
grep -q 'restored: true' class-path.txt
java --module-path target/classes:lib --module org.example.game/org.example.game.Main >module-path.txt
grep -q 'restored: true' module-path.txt

echo "The Swing example draws a table without a screen."
java -Djava.awt.headless=true -cp 'lib/*' ../clone/examples/swing/SwingTable.java \
  mexican-train 360 420 table.png
head -c 4 table.png | grep -qa PNG

echo "The house rules pass their tests, and their jar serves a tournament of isolated bots."
cp -r ../clone/examples/house-rules ../house-rules
cd ../house-rules
maven package
grep -q 'Tests run: [1-9]' target/surefire-reports/*.txt
domino() { java -jar "$ROOT/domino-sim/target/domino.jar" "$@" --players-path target/*.jar; }
domino run "$ROOT/examples/bots/MyBot.java" tracker --games 20 --seed 1 --isolate --record \
  --rules draw:hand=6,award=one,target=15,house=bergen --out games.csv
if grep forfeit games.csv; then exit 1; fi
domino verify games.csv

echo "The online example plays, and its server and its client each compile without the other."
cp -r ../clone/examples/online ../online
cd ../online
maven test
for test in OnlineGameTest SeparateProcessesTest; do
  grep -q '<testcase' target/surefire-reports/TEST-*.$test.xml
done
for side in server client; do
  javac -cp 'target/dependency/*' -d "alone/$side" src/main/java/org/example/online/$side/*.java
done
