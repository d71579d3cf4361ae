#!/bin/sh
# Installs the pinned simulators and tools in .venv, lints every Python file, and type-checks those that are not tests.
# Afterwards EXPLORER_PYTHON=$PWD/.venv/bin/python lets the tests play the real simulators.
set -eu
cd "$(dirname "$0")/.."

adapters=packages/env-bridge/python
python=.venv/bin/python

"$python" -m pip --version >/dev/null 2>&1 || python3 -m venv --clear .venv
"$python" -m pip install --quiet --disable-pip-version-check \
  -r "$adapters/requirements/textworld.txt" -r "$adapters/requirements/textworld-express.txt" \
  -r packages/python/requirements-dev.txt

files() {
  git ls-files -z --cached --others --exclude-standard '*.py' "$@"
}
files | xargs -0 "$python" -m ruff check
files | xargs -0 "$python" -m ruff format --diff
# PyTorch is too large to install for one example.
files ':!packages/python/tests' ':!examples/python/torch_agent.py' | xargs -0 "$python" -m mypy
