#!/usr/bin/env bash
# The command of docs/tournaments.md under GNU parallel, with one job killed and resumed, and the
# launcher in the plain locale that schedulers give their jobs.
set -euo pipefail

cd "$SCRATCH"
ln -s "$ROOT/domino" domino
opponent=random
games=1000000
run_jobs() {
  parallel --will-cite -q \
    ./domino run heaviest "$opponent" --games $games --seed {} --threads 1 --out seed-{}.csv --resume \
    ::: "$@" >/dev/null
}

run_jobs 1 2 3 &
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

run_jobs 1 2 3
./domino run heaviest random --games $games --seed 2 --out unbroken.csv >/dev/null
cmp seed-2.csv unbroken.csv
./domino report seed-*.csv | tee pooled.txt
[[ $(grep -c "^seed [123]: $games games$" pooled.txt) == 3 ]]

echo "A program with accents in its name and folder, and then another seed and more games."
mkdir ação
cd ação
ln -s "$ROOT/domino" domino
cp "$ROOT/examples/bots/bot.py" "robô 1.py"
export LC_ALL=C
opponent="exec:python3 'robô 1.py'"
games=10
run_jobs 2
games=20
run_jobs 1 2
./domino report seed-*.csv --html relatório.html | tee pooled.txt
[[ $(grep -c "^seed [12]: $games games$" pooled.txt) == 2 ]]
grep -q robô relatório.html
