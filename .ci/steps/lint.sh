#!/usr/bin/env bash
# Lint and type checks for what Maven does not compile.
set -euo pipefail

npm ci --prefix .ci/js --no-audit --no-fund --loglevel=error
npm run --prefix .ci/js --silent check

shellcheck domino .ci/run .ci/steps/*.sh

/usr/bin/black --quiet --check --diff examples domino-sim/python
pyflakes3 examples domino-sim/python
/usr/bin/mypy --strict --cache-dir="$SCRATCH" examples/bots
