#!/usr/bin/env bash
# The Python package: its types, and its tests on a wheel whose sources have been deleted.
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

# Other steps check the launcher's build, so here a stand-in for it hands over the jar that it made.
mkdir -p checkout/domino-sim/target
cp -r "$package" checkout/domino-sim
cp "$ROOT/pom.xml" checkout
printf 'cp %q %q\n' "$ROOT/domino-sim/target/domino.jar" "$PWD/checkout/domino-sim/target" \
  >checkout/domino
pip install --quiet --no-index --no-build-isolation --root-user-action ignore \
  ./checkout/domino-sim/python
rm -r checkout

mypy --config-file "$package/pyproject.toml" "$package/src" "$package"/*.py "$ROOT/examples/python" &
types=$!
# So many short runs are over before the optimising compiler pays.
JAVA_OPTS=-XX:TieredStopAtLevel=1 pytest --quiet -p no:cacheprovider "$package/tests"
wait $types
