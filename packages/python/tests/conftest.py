import importlib.util
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

import explorer_rl

ROOT = Path(__file__).resolve().parents[3]
EXAMPLES = ROOT / "examples" / "python"

# Child interpreters find this package, and a plug-in's `python` is this one.
os.environ["PYTHONPATH"] = str(Path(explorer_rl.__file__).parents[1])
os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
# What the tests train and write must not enter the ledger of whoever runs them.
os.environ["XDG_STATE_HOME"] = str(Path(tempfile.gettempdir(), "explorer-test-state"))


def need(present, what, variable):
    """Skips visibly, unless the variable demands the thing."""
    if not present:
        (pytest.fail if os.environ.get(variable) == "1" else pytest.skip)(f"{what} is missing")


def need_module(name, variable="EXPLORER_REQUIRE_TOOLS"):
    need(importlib.util.find_spec(name), name, variable)


def python(*arguments, **options):
    done = subprocess.run(
        [sys.executable, *map(str, arguments)], capture_output=True, text=True, timeout=600, **options
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def explorer(*arguments):
    return python("-m", "explorer_rl", *arguments)


def example(name, *arguments):
    """The command that serves an example."""
    return " ".join(f'"{word}"' for word in (sys.executable, EXAMPLES / name, *arguments))


@pytest.fixture(scope="session")
def games(tmp_path_factory):
    return explorer_rl.generate("tidy", tmp_path_factory.mktemp("games"), level="easy", count=6)


@pytest.fixture(scope="session")
def run(games):
    return explorer_rl.train(games, episodes=24)


@pytest.fixture(scope="session")
def solutions(games, run):
    """For each game by name, the commands with which the trained agent wins it."""
    found = {}
    for step in explorer_rl.explain(run, games):
        found.setdefault(step["game"], []).append(step["command"])
    return found
