#!/usr/bin/env bash
# The Python package: its types, and its tests on a copy that is installed outside the checkout.
# Its libraries come from conda-forge; the JVM is the machine's own.
set -euo pipefail

if ! command -v micromamba >/dev/null; then
  echo "This step needs micromamba, to install JPype and Gymnasium from conda-forge." >&2
  exit 1
fi
package=$ROOT/domino-sim/python
cd "$SCRATCH"
micromamba create --yes --quiet --prefix "$PWD/env" --override-channels --channel conda-forge \
  python=3.10 jpype1=1.6.0 gymnasium=1.3.0 numpy=2.2.6 mypy=1.20.0 pytest=9.1.1 pip setuptools
export PATH=$PWD/env/bin:$PATH
unset DOMINO_JAR PYTHONPATH

pip install --quiet --no-index --no-build-isolation --root-user-action ignore "$package"
rm -r "$package/build" "$package"/src/*.egg-info

mypy --config-file "$package/pyproject.toml" \
  "$package/src" "$package/speed.py" "$ROOT/examples/python" &
types=$!
# So many short runs are over before the optimising compiler pays.
JAVA_OPTS=-XX:TieredStopAtLevel=1 pytest --quiet -p no:cacheprovider "$package/tests"
wait $types
