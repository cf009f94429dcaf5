#!/usr/bin/env bash
# The npm package, packed and installed outside the checkout. Debian's Node is too old to run it.
set -euo pipefail

package=$ROOT/domino-core/js
cd "$SCRATCH"
cp -r "$package/test" project
java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp "$ROOT/domino-sim/target/domino.jar" \
  "$package/src/test/java/games/domino/js/JvmAnswers.java" project/jvm.json &
answers=$!

micromamba create --yes --quiet --prefix "$PWD/node" --override-channels --channel conda-forge \
  nodejs=22.22.3
export PATH=$PWD/node/bin:$PATH
(cd "$package" && npm pack --silent --pack-destination "$SCRATCH")
cd project
npm ci --prefer-offline --no-audit --no-fund --loglevel=error
npm install --prefer-offline --no-audit --no-fund --loglevel=error --no-save ../domino-core-*.tgz
wait $answers

# Should Node's optimiser loop, it fails here before it fills the machine's memory.
ulimit -S -d 4000000
node --test --test-concurrency=2 --test-reporter=spec ./*.test.js
