#!/usr/bin/env bash
# The README's tournament, from a checkout that has no jar, started twice at once from elsewhere.
set -euo pipefail

rm -f domino-sim/target/domino.jar
cd "$SCRATCH"
"$ROOT/domino" --version >version.txt 2>first.log &
other=$!
"$ROOT/domino" run heaviest random --games 10000 --seed 1 --out games.csv >summary.txt 2>second.log ||
  { cat second.log; exit 1; }
wait "$other"
cat summary.txt
[[ -n $(find "$ROOT/domino-sim/target" -maxdepth 1 -name 'domino-*.jsa' -size +0) ]]
[[ $(cat first.log second.log | grep -c 'domino: building') == 1 ]]
# Only `serve` waits for the WebAssembly.
[[ $(jar --list --file "$ROOT/domino-sim/target/domino.jar") != *domino.wasm* ]]
# The README shows this very output.
[[ $(<"$ROOT/README.md") == *"$(<summary.txt)"* ]]

echo "The jar runs by itself in an empty folder."
mkdir alone
cp "$ROOT/domino-sim/target/domino.jar" alone
(cd alone && java -jar domino.jar run heaviest random --games 10000 --seed 1) | diff summary.txt -

echo "Memory does not grow with the games."
JAVA_OPTS=-Xmx64m "$ROOT/domino" run heaviest random --games 5000000 --seed 1 --out big.csv >big.txt
JAVA_OPTS=-Xmx64m "$ROOT/domino" report big.csv | diff big.txt -
rm big.csv

vectors=$ROOT/../shared/vectors
if [[ -d $vectors ]]; then
  "$ROOT/domino" verify "$vectors"/{.,scoring,arms}/*.csv
else
  echo "No conformance vectors beside the checkout; skipped them."
fi
