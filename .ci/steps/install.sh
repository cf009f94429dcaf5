#!/usr/bin/env bash
# Debian's packages for what the other steps need besides a JDK and Maven.
set -euo pipefail

missing=()
need() { command -v "$1" >/dev/null || missing+=("${2:-$1}"); }
need chromium
need chromedriver chromium-driver
need parallel
need python3
need npm
need shellcheck
need pyflakes3
# By path, because a Python version manager may offer commands of these names that do not run.
need /usr/bin/black black
need /usr/bin/mypy mypy

if ((${#missing[@]} > 0)); then
  as_root=()
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" fonts-dejavu-core >/dev/null
fi
