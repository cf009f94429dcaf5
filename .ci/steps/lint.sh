# Lint and type checks for what Maven does not compile.
npm ci --no-audit --no-fund --loglevel=error
npm run --silent check

shellcheck --shell=bash domino .ci/run .ci/steps/*.sh

/usr/bin/black --quiet --check --diff examples
pyflakes3 examples
/usr/bin/mypy --strict --cache-dir="$SCRATCH" examples/bots
