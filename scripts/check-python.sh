#!/bin/sh
# Installs the pinned simulators and linters in .venv, then lints and type-checks every Python file.
# Afterwards EXPLORER_PYTHON=$PWD/.venv/bin/python lets the tests play the real simulators.
set -eu
cd "$(dirname "$0")/.."

adapters=packages/env-bridge/python
python=.venv/bin/python

"$python" -m pip --version >/dev/null 2>&1 || python3 -m venv --clear .venv
"$python" -m pip install --quiet --disable-pip-version-check \
  -r "$adapters/requirements/textworld.txt" -r "$adapters/requirements/textworld-express.txt" \
  ruff==0.17.8 mypy==2.5.0

each_file() {
  git ls-files -z --cached --others --exclude-standard '*.py' | xargs -0 "$python" -m "$@"
}
each_file ruff check --config "$adapters/ruff.toml"
each_file ruff format --diff --config "$adapters/ruff.toml"
each_file mypy --strict
