#!/usr/bin/env bash
# The README's test command. Here the browser test may not be skipped.
set -euo pipefail

CI=true mvn verify --batch-mode --no-transfer-progress -Ddomino.requireBrowser
