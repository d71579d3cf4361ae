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


class _Slot:
    def __init__(self, start: SavedState) -> None:
        self.game = start.game
        self.commands = list(start.commands)
        self.facts: list[str] | None = None

    def update(self, fields: list[Any]) -> None:
        """Takes what `fieldsOf` in the host gives, where None means unchanged."""
        (
            self.feedback,
            self.score,
            self.max_score,
            self.won,
            self.lost,
            goal,
            room,
            carried,
            offered,
            forms,
            facts,
        ) = fields
        if goal is not None:
            self.objective = goal
        if room is not None:
            self.description = room
        if carried is not None:
            self.inventory = carried
        if offered is not None:
            self.admissible_commands = offered
        if forms is not None:
            self.command_templates = forms
        if facts is not None:
            self.facts = facts

    def info(self) -> Info:
        commands = self.commands
        info = {
            "objective": self.objective,
            "feedback": self.feedback,
            "description": self.description,
            "inventory": self.inventory,
            "admissible_commands": self.admissible_commands.copy(),
            "command_templates": self.command_templates.copy(),
            "score": self.score,
            "max_score": self.max_score,
            "won": self.won,
            "lost": self.lost,
            "game": self.game.name,
            "moves": len(commands),
            "last_command": commands[-1] if commands else None,
        }
        if self.facts is not None:
            info["facts"] = self.facts.copy()
        return info


class Session:
    """Knows every slot's commands, so a new Node process can take over after Ctrl-C, a fork or unpickling."""

    def __init__(self, size: int) -> None:
        self._host = Host("games")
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
        for place, fields in enumerate(self._send(moves)):
            slot: Any = slots[place]
            move = moves[place]
            if isinstance(move, str):
                slot.commands.append(move)
            elif move:
                slot = slots[place] = _Slot(move)
            if fields:
                slot.update(fields)
            infos.append(slot.info())
        self._in_step = True
        return infos

    def _send(self, moves: Sequence[Move]) -> Any:
        plain = [
            {"game": vars(one.game), "commands": one.commands} if isinstance(one, SavedState) else one
            for one in moves
        ]
        return self._host.ask({"op": "play", "moves": plain})

    def close(self) -> None:
        self._host.close()


def check_command(command: object) -> str:
    if not isinstance(command, str):
        raise InputError(f"The action {command!r} is not text.", "Give one of info['admissible_commands'].")
    return command
