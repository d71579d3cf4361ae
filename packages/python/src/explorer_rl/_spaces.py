"""The observations and actions of a text game, as Gymnasium's spaces."""

import itertools
import weakref
from collections.abc import Sequence
from typing import Any

import gymnasium
from gymnasium.spaces import Tuple
from gymnasium.vector.utils import batch_space

from ._errors import InputError


class TextSpace(gymnasium.Space[str]):
    """Any text. Gymnasium's own `Text` is limited in length and alphabet, and games are not."""

    def sample(self, mask: Any = None, probability: None = None) -> str:
        return ""

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TextSpace)

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


_serials = itertools.count()
_by_serial: "weakref.WeakValueDictionary[int, CommandSpace]" = weakref.WeakValueDictionary()


class CommandSpace(TextSpace):
    """Any command. Its game keeps `choices` up to date, and they are None if it belongs to no one game."""

    def __init__(self, choices: Sequence[str] | None = ()) -> None:
        super().__init__()
        self.choices = choices
        self.serial = next(_serials)
        _by_serial[self.serial] = self

    def sample(self, mask: Sequence[str] | None = None, probability: None = None) -> str:
        """One of the commands in `mask`, or else of those that are admissible now."""
        choices = self.choices if mask is None else mask
        if choices is None:
            raise InputError(
                "This action space sees no game, so it cannot draw an admissible command.",
                "Call envs.action_space.sample(mask=tuple(infos['admissible_commands'])).",
            )
        return choices[int(self.np_random.random() * len(choices))] if len(choices) else "look"


@batch_space.register(CommandSpace)
def _batch(first: CommandSpace, n: int = 1) -> gymnasium.Space[Any]:
    """Gymnasium would copy the first game's space, and a copy does not follow the game.

    `SyncVectorEnv` asks just after it has made its `n` environments, so theirs are the last `n` spaces.
    """
    since = [space for serial, space in _by_serial.items() if serial >= first.serial]
    together = len(since) == n and since[0] is first
    return Tuple(since if together else [CommandSpace(None) for _ in range(n)])
