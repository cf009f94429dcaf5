#!/usr/bin/env bash
# The Android jar keeps to API 26, runs without java.util.random, and plays the same seeded games.
# The ordinary jar must fail the first two checks, which shows that they can fail.
set -euo pipefail

maven() { mvn --batch-mode --quiet --file "$ROOT/.ci/android.xml" "$@"; }
android=$(echo "$ROOT"/domino-core/target/domino-core-*-android.jar)
ordinary=${android%-android.jar}.jar
cd "$SCRATCH"

# Prints what a jar uses and a phone lacks.
missing_from_api_26() {
  rm -rf classes
  mkdir classes
  (cd classes && jar --extract --file "$1" games)
  maven animal-sniffer:check -Dclasses="$PWD/classes" >sniffed.txt || { cat sniffed.txt; return 1; }
  grep -F 'Undefined reference' sniffed.txt | grep -Evf "$ROOT/.ci/android/desugared.txt" || true
}
missing_from_api_26 "$android" >missing.txt || { cat missing.txt; exit 1; }
diff /dev/null missing.txt
missing_from_api_26 "$ordinary" >missing.txt
grep -qF java.util.random.RandomGenerator missing.txt

maven org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy-dependencies \
  -DincludeScope=runtime -DoutputDirectory="$PWD/lib"
ls lib/guava-*-android.jar >/dev/null

for jar in ordinary android; do
  mkdir -p $jar/META-INF/services
  echo "SeededGames\$Tax" >$jar/META-INF/services/games.domino.core.HouseRule
done
awk '/^```java/ { inside = 1; next } inside && /^```/ { exit } inside' "$ROOT/README.md" >sample.txt
{
  grep '^import' sample.txt
  echo 'public class Readme { public static void main(String[] args) {'
  grep -v '^import' sample.txt
  echo '}}'
} | tee android/Readme.java >ordinary/Readme.java
cp "$ROOT/.ci/android/SeededGames.java" ordinary
sed -E 's/new Random\([0-9]+\)/games.domino.core.RandomGenerator.from(&)/' \
  ordinary/SeededGames.java >android/SeededGames.java
javac -cp "$ordinary:lib/*" ordinary/*.java
javac -cp "$android:lib/*" -d android android/*.java "$ROOT/.ci/android/WithoutRandomPackage.java"

on_a_phone() { java -cp android WithoutRandomPackage "$@" lib/*; }
on_a_phone Readme android "$android" | grep -E '^(out|blocked): '
# The command line's jar holds the ordinary core with the ordinary Guava.
java -cp "ordinary:$ROOT/domino-sim/target/domino.jar" SeededGames >expected.txt
on_a_phone SeededGames android "$android" | diff expected.txt -
echo "The seeded games printed the same $(grep -c . expected.txt) lines from both jars."
if on_a_phone Readme ordinary "$ordinary" 2>refused.txt; then exit 1; fi
grep -q 'NoClassDefFoundError: java/util/random/' refused.txt
