#!/usr/bin/env bash
# The build passes on JDK 25 too, and a seed gives the same bytes there.
set -euo pipefail

next=${JDK25_HOME:-$(find /usr/lib/jvm -maxdepth 1 -name '*-25-*' -print -quit)}
if [[ -z $next ]]; then
  echo "No JDK 25 was found; set JDK25_HOME. Skipped it."
  exit 0
fi

git clone --quiet "file://$ROOT" "$SCRATCH/clone"
cd "$SCRATCH/clone"
# For time, the linters are left out, and only what a JDK could change is tested: stored bytes,
# arithmetic and loading bots.
tests='CompatibilityTest,Stored*Test,SeedsTest,LearnedPlayerTest,NetworkTest,TrainingTest,JavaBotTest,RunCommandTest'
JAVA_HOME=$next mvn --batch-mode --quiet package -Dquick -Dtest="$tests" \
  --projects domino-sim --also-make >"$SCRATCH/build.log" 2>&1 ||
  { cat "$SCRATCH/build.log"; exit 1; }

run=(run random heaviest tracker learned expert:samples=20 --games 20 --seed 1 --record --format json)
for rules in draw puerto-rican all-fives; do
  "$ROOT/domino" "${run[@]}" --rules $rules --out here-$rules.csv >here.json
  JAVA_HOME=$next JAVA_OPTS='-Duser.language=tr -Duser.country=TR' \
    ./domino "${run[@]}" --rules $rules --out there-$rules.csv >there.json
  cmp here-$rules.csv there-$rules.csv
  cmp here.json there.json
done
