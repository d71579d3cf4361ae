"""A Python plug-in as a command, for `--explorer`, `--ilp` and `--env`."""

import hashlib
import json
import os
import re
import sys
import traceback
from collections.abc import Callable
from typing import Any, Protocol

import gymnasium

from ._backend import BackendLike, ServedBackend
from ._errors import InputError, LimitError
from ._explorer import ExplorerLike, ServedExplorer
from ._gym_games import GymGames
from ._host import encode

PROTOCOL = 1
MAX_SEEDS = 100_000


class _Served(Protocol):
    name: str
    interface: str

    def __call__(self, request: dict[str, Any]) -> object: ...


def serve_explorer(explorer: ExplorerLike) -> None:
    """Serves a function `act(observation, random)`, or an `Explorer` or its class, until the input ends."""
    _serve(lambda: ServedExplorer(explorer))


def serve_backend(backend: BackendLike) -> None:
    """Serves a function `learn(task)`, or an object or class with that method, until the input ends."""
    _serve(lambda: ServedBackend(backend))


def serve_env(env: gymnasium.Env[Any, Any] | GymGames) -> None:
    """Serves a Gymnasium text environment until the input ends. Seeds name its games: `7` or `0-99`."""
    _serve(lambda: _ServedGames(env if isinstance(env, GymGames) else GymGames(env)))


class _ServedGames:
    interface = "environment-provider-v1"
    name = "gymnasium"

    def __init__(self, games: GymGames) -> None:
        self.games = games
        self.seed = 0

    def __call__(self, request: dict[str, Any]) -> object:
        match request["op"]:
            case "find":
                seeds = dict.fromkeys(seed for source in request["sources"] for seed in _seeds_of(source))
                return {"games": [self._describe(seed) for seed in seeds], "warnings": []}
            case "open":
                self.seed = int(request["game"])
                return {}
            case "reset":
                return self.games.reset(self.seed)
            case _:
                return self.games.step(request["command"])

    def _describe(self, seed: int) -> dict[str, str]:
        # The seed and the opening are all that can be known of such a game's content.
        content = encode([seed, self.games.reset(seed)])
        return {"id": str(seed), "name": f"seed-{seed}", "hash": hashlib.sha256(content).hexdigest()}


def _seeds_of(source: str) -> range:
    match = re.fullmatch(r"\s*(\d+)\s*(?:[-\u2013]\s*(\d+)\s*)?", source)
    first, last = (int(match[1]), int(match[2] or match[1])) if match else (0, -1)
    if last < first:
        raise InputError(f"{source!r} names no seeds.", "Give one such as 7, or a range such as 0-99.")
    if last - first >= MAX_SEEDS:
        raise LimitError(f"{source} is more than {MAX_SEEDS} seeds.", "Give fewer.")
    return range(first, last + 1)


def _serve(create: Callable[[], _Served]) -> None:
    if sys.stdin.isatty():
        sys.exit(f'This is a plug-in. Give "python {sys.argv[0]}" to --explorer, --ilp or --env.')
    # Libraries print freely, even from C, so replies move to a descriptor that they do not know.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    sys.stdout.flush()
    sys.stdout = sys.stderr

    served: _Served | None = None
    for line in sys.stdin.buffer:
        request = json.loads(line)
        try:
            served = served or create()
            greeting = {"protocol": PROTOCOL, "interface": served.interface, "name": served.name}
            reply = encode(
                {"id": request["id"], "result": greeting if request["op"] == "hello" else served(request)}
            )
        except InputError as error:
            fault = {"kind": "input", "problem": error.problem, "remedy": error.remedy}
            reply = encode({"id": request["id"], "error": fault})
        except Exception as error:
            traceback.print_exc()
            fault = {"kind": "fault", "problem": f"{type(error).__name__}: {error}"}
            reply = encode({"id": request["id"], "error": fault})
        replies.write(reply)
        replies.flush()
