"""Games of the built-in engine, played side by side in one Node process."""

import os
import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from ._errors import ExplorerWarning, InputError
from ._host import Host
from ._observation import Info

Sources = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]


def paths_of(sources: Sources) -> list[str]:
    given = list(sources) if isinstance(sources, Iterable) and not isinstance(sources, str) else [sources]
    for source in given:
        if not isinstance(source, str | os.PathLike):
            raise InputError(f"{source!r} names no game.", "Give the paths of game files or folders.")
    return [os.path.expanduser(source) for source in given]  # noqa: PTH111


@dataclass(frozen=True)
class Game:
    id: str
    """The path of its file."""
    name: str
    hash: str


@dataclass(frozen=True)
class SavedState:
    """A point in a game. The engines are deterministic, so the commands that led there are all of it."""

    game: Game
    commands: tuple[str, ...] = ()


Move = str | SavedState | None
"""A command to play, a state to go to, or nothing."""


@dataclass(eq=False)
class _Slot:
    game: Game
    commands: list[str]
    state: Info


def _encode(move: Move) -> object:
    return {"game": vars(move.game), "commands": move.commands} if isinstance(move, SavedState) else move


class Session:
    """Knows every slot's commands, so a new Node process can take over after Ctrl-C, a fork or unpickling."""

    def __init__(self, size: int) -> None:
        self._host = Host()
        self._slots: list[_Slot | None] = [None] * size
        self._in_step = True

    def find(self, sources: Sources) -> list[Game]:
        try:
            found = self._host.ask({"op": "find", "sources": paths_of(sources)})
            for warning in found["warnings"]:
                warnings.warn(warning, ExplorerWarning, stacklevel=3)
            if not found["games"]:
                raise InputError("There are no games to play.", "Give at least one.")
        except BaseException:
            self.close()
            raise
        return [Game(**game) for game in found["games"]]

    def save(self, place: int) -> SavedState:
        slot = self._slots[place]
        if slot is None:
            raise InputError("No game has begun.", "Call reset() first.")
        return SavedState(slot.game, tuple(slot.commands))

    def play(self, moves: Sequence[Move]) -> list[Info]:
        """Makes a move in each slot, and returns what is seen there. The caller may change what it gets."""
        slots = self._slots
        if None in slots:
            for place, move in enumerate(moves):
                if not isinstance(move, SavedState):
                    self.save(place)
        if not (self._in_step and self._host.running):
            self._send([self.save(place) if slot else None for place, slot in enumerate(slots)])
        self._in_step = False
        infos = []
        for place, (move, changes) in enumerate(zip(moves, self._send(moves), strict=True)):
            slot = slots[place]
            if isinstance(move, SavedState):
                state = {**changes, "game": move.game.name}
                slot = slots[place] = _Slot(move.game, list(move.commands), state)
            assert slot is not None
            commands, state = slot.commands, slot.state
            if isinstance(move, str):
                commands.append(move)
                state.update(changes)
            info = state.copy()
            info["admissible_commands"] = state["admissible_commands"].copy()
            info["command_templates"] = state["command_templates"].copy()
            info["moves"] = len(commands)
            info["last_command"] = commands[-1] if commands else None
            infos.append(info)
        self._in_step = True
        return infos

    def _send(self, moves: Sequence[Move]) -> Any:
        return self._host.ask({"op": "play", "moves": [_encode(move) for move in moves]})

    def close(self) -> None:
        self._host.close()


def check_command(command: object) -> str:
    if not isinstance(command, str):
        raise InputError(f"The action {command!r} is not text.", "Give one of info['admissible_commands'].")
    return command
