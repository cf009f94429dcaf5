#!/usr/bin/env bash
# Each benchmark once and briefly, so that none can rot. The figures mean nothing.
set -euo pipefail

jar=domino-bench/target/benchmarks.jar
java -jar $jar -f 0 -wi 0 -i 1 -r 50ms -foe true -v SILENT -rf text -rff "$SCRATCH/results.txt"
cat "$SCRATCH/results.txt"
java -cp $jar games.domino.bench.baseline.SpeedRatio 1000 1
