#!/usr/bin/env bash
# The command of docs/tournaments.md under GNU parallel, with one job killed and resumed.
set -euo pipefail

cd "$SCRATCH"
ln -s "$ROOT/domino" domino
games=1000000
run_jobs() {
  parallel --will-cite "$@" \
    ./domino run heaviest random --games $games --seed {} --threads 1 --out seed-{}.csv --resume \
    ::: 1 2 3 >/dev/null
}

run_jobs --joblog jobs.log &
first_try=$!
until [[ -s seed-2.csv ]]; do
  kill -0 $first_try
  sleep 0.01
done
for process in /proc/[0-9]*; do
  if [[ $process/cwd -ef . ]] && grep -qa 'domino\.jar.*seed-2\.csv' "$process/cmdline"; then
    kill -KILL "${process#/proc/}"
  fi
done 2>/dev/null
if wait $first_try; then
  echo "The job was not killed in time." >&2
  exit 1
fi
(($(wc -l <seed-2.csv) <= games))

run_jobs --joblog jobs.log --resume-failed
./domino run heaviest random --games $games --seed 2 --out unbroken.csv >/dev/null
cmp seed-2.csv unbroken.csv
./domino report seed-*.csv | tee pooled.txt
[[ $(grep -c "^seed [123]: $games games$" pooled.txt) == 3 ]]
