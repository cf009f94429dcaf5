#!/usr/bin/env bash
# Fails if a program written against the commit in .ci/api-baseline would no longer compile or link,
# unless .ci/api-breaks lists that break as meant.
set -euo pipefail

cd "$SCRATCH"
mkdir baseline
git -C "$ROOT" archive "$(<"$ROOT/.ci/api-baseline")" | tar -x -C baseline
(cd baseline && mvn --batch-mode --quiet package -Dquick -DskipTests --projects domino-sim --also-make)

# The command-line jar holds both modules; the test kit is added to it.
collect() {
  cp "$1/domino-sim/target/domino.jar" "$2"
  jar --update --file "$2" -C "$1/domino-core/target/testkit-classes" games
}
collect baseline old.jar
collect "$ROOT" new.jar

cp "$ROOT/.ci/api.xml" pom.xml
mvn --batch-mode --quiet japicmp:cmp
# A filter that matched nothing would pass too.
grep -q 'games.domino.core.testkit.PlayerContract' target/japicmp/*.diff

java "$ROOT/.ci/api/Breaks.java" target/japicmp/*.xml | sort -u >found.txt
sed -E '/^(#|$)/d' "$ROOT/.ci/api-breaks" | sort -u >meant.txt
if ! diff meant.txt found.txt; then
  echo "'>' marks a break that .ci/api-breaks does not list, and '<' a line there that is no break."
  exit 1
fi
echo "The $(wc -l <found.txt) breaks of the API are all meant."
