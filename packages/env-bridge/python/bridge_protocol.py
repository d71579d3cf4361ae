"""The simulator's side of Explorer's bridge protocol, shared by the adapters."""

import importlib
import json
import os
import random
import shutil
import sys
import time
import traceback
from collections.abc import Callable
from typing import Any, Protocol, TypedDict, runtime_checkable

VERSION = 1


class InputError(Exception):
    """Something that the user can put right."""

    def __init__(self, problem: str, remedy: str) -> None:
        super().__init__(problem)
        self.problem = problem
        self.remedy = remedy


class Game(TypedDict):
    id: str
    name: str
    hash: str


class Found(TypedDict):
    games: list[Game]
    warnings: list[str]


class _Optional(TypedDict, total=False):
    things: list[str]
    """Names that may fill the slots of a template now."""
    facts: list[str]
    """Ground atoms that hold now, such as `parent(ann,bob)`."""


class State(_Optional):
    objective: str
    feedback: str
    description: str
    inventory: str
    admissibleCommands: list[str]
    commandTemplates: list[str]
    score: float
    maxScore: float
    won: bool
    lost: bool


class Simulator(Protocol):
    def find(self, sources: list[str]) -> Found: ...
    def open(self, game: str) -> None: ...
    def reset(self) -> State: ...
    def step(self, command: str) -> State: ...
    def close(self) -> None: ...

    def bare_reset(self) -> list[str]:
        """Resets with none of the adapter's work, and gives the admissible commands."""

    def bare_step(self, command: str) -> list[str]:
        """Steps with none of the adapter's work, and gives the admissible commands, or none at the end."""


@runtime_checkable
class KnowsGoldPaths(Protocol):
    def gold_path(self) -> list[str]:
        """The simulator's own solution of the open game."""


def import_simulator(module: str, package: str, extra: bool = False) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        setup = f"explorer setup-simulators --with {package}" if extra else "explorer setup-simulators"
        raise InputError(
            f"{sys.executable} cannot import {package}: {error}.",
            f"Run `{setup}`, or set EXPLORER_PYTHON to an interpreter that has it.",
        ) from error


def require_java(simulator: str) -> None:
    if shutil.which("java") is None:
        raise InputError(f"{simulator} needs Java, and `java` is not on the PATH.", "Install Java.")


def measure(simulator: Simulator, steps: int, warm_up: int, max_steps: int, seed: int) -> float:
    """The seconds that random play spends in `steps` steps, resets left out."""
    chance = random.Random(seed)
    seconds = 0.0
    commands: list[str] = []
    played = 0
    for index in range(-warm_up, steps):
        if not commands or played == max_steps:
            commands, played = simulator.bare_reset(), 0
        command = chance.choice(commands)
        start = time.perf_counter()
        commands = simulator.bare_step(command)
        if index >= 0:
            seconds += time.perf_counter() - start
        played += 1
    return seconds


def answer(simulator: Simulator, request: dict[str, Any]) -> object:
    match request["op"]:
        case "hello":
            return {"protocol": VERSION}
        case "find":
            return simulator.find(request["sources"])
        case "open":
            simulator.open(request["game"])
            return {}
        case "reset":
            return simulator.reset()
        case "step":
            return simulator.step(request["command"])
        case "measure":
            steps, warm_up = request["steps"], request["warmUp"]
            return {"seconds": measure(simulator, steps, warm_up, request["maxSteps"], request["seed"])}
        case "gold" if isinstance(simulator, KnowsGoldPaths):
            return {"commands": simulator.gold_path()}
        case "gold":
            raise InputError("This simulator has no gold paths.", "Use another yardstick.")
        case unknown:
            raise ValueError(f"unknown op {unknown!r}")


def serve(create: Callable[[], Simulator]) -> None:
    """Answers requests until standard input ends."""
    # Simulators, their C code and their own children print and read freely, so the protocol moves to
    # descriptors that they do not know.
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    simulator: Simulator | None = None
    for line in requests:
        request = json.loads(line)
        reply: dict[str, object] = {"id": request["id"]}
        try:
            simulator = simulator or create()
            reply["result"] = answer(simulator, request)
        except InputError as error:
            reply["error"] = {"kind": "input", "problem": error.problem, "remedy": error.remedy}
        except Exception as error:
            traceback.print_exc()
            reply["error"] = {"kind": "simulator", "problem": f"{type(error).__name__}: {error}"}
        print(json.dumps(reply), file=replies, flush=True)
    if simulator:
        simulator.close()
