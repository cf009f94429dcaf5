#!/usr/bin/env bash
# Installs a clone into a local repository of its own, and builds the example project against it.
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

echo "Two builds in two places give the same jars."
for jar in clone/domino-{core,sim}/target/domino-*.jar; do
  cmp "$jar" "$ROOT/${jar#clone/}"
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
java --module-path target/classes:lib --module org.example.game/org.example.game.Main |
  diff class-path.txt -
