import os
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np

from ._errors import InputError
from ._observation import Info, Observation, observation_of
from ._session import Game, SavedState, Session, Sources, check_command
from ._spaces import CommandSpace, TextSpace

MAX_EPISODE_STEPS = 50


class Deck:
    """Deals all of the games in a shuffled order, and then all again in another."""

    def __init__(self, games: Sequence[Game]) -> None:
        self.games = games
        self.left: list[int] = []

    def deal(self, random: np.random.Generator, game: object = None, state: object = None) -> SavedState:
        """Where an episode starts: at `state`, in `game`, or else in the next game."""
        if state is not None:
            if not isinstance(state, SavedState):
                raise InputError(f"{state!r} is no saved state.", "Give what save_state() returned.")
            return state
        if game is not None:
            return SavedState(self._named(game))
        self.left = self.left or random.permutation(len(self.games)).tolist()
        return SavedState(self.games[self.left.pop()])

    def _named(self, wanted: object) -> Game:
        if isinstance(wanted, int | np.integer) and 0 <= wanted < len(self.games):
            return self.games[int(wanted)]
        path = os.path.abspath(wanted) if isinstance(wanted, str | os.PathLike) else None  # noqa: PTH100
        for game in self.games:
            if wanted in (game, game.name) or path == game.id:
                return game
        raise InputError(
            f"There is no game {wanted!r} in this environment.",
            f"Give a number below {len(self.games)}, a path, or a name such as {self.games[0].name!r}.",
        )


def check_options(options: dict[str, Any] | None, *known: str) -> dict[str, Any]:
    for name in options or ():
        if name not in known:
            raise InputError(f"reset() has no option {name!r}.", f"The options are {', '.join(known)}.")
    return options or {}


def check_limit(steps: int | None) -> float:
    """None and -1 mean no limit, as they do to Gymnasium."""
    if steps is None or steps == -1:
        return float("inf")
    if not isinstance(steps, int | np.integer) or steps < 1:
        raise InputError(f"max_episode_steps cannot be {steps!r}.", "Give a whole number above 0, or None.")
    return steps


class TextGameEnv(gymnasium.Env[str, str]):
    """Plays TextWorld's and ALFWorld's games. An action is a command, and a reward the change of score."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self, games: Sources, max_episode_steps: int | None = None, render_mode: str | None = None
    ) -> None:
        self._limit = check_limit(max_episode_steps)
        self._session = Session(1)
        self.games = self._session.find(games)
        self._deck = Deck(self.games)
        self._score = 0.0
        self._feedback = ""
        self.render_mode = render_mode
        self.observation_space = TextSpace()
        self.action_space = self._commands = CommandSpace()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Starts the next game. `options` may name a `game`, or give a `state` from `save_state`."""
        super().reset(seed=seed)
        if seed is not None:
            self._deck = Deck(self.games)
        return self._play(self._deck.deal(self.np_random, **check_options(options, "game", "state")))

    def step(self, action: str) -> tuple[Observation, float, bool, bool, Info]:
        before = self._score
        observation, info = self._play(check_command(action))
        ended, cut_off = info["won"] or info["lost"], info["moves"] >= self._limit
        return observation, float(self._score - before), ended, cut_off, info

    def save_state(self) -> SavedState:
        """A small value that can be hashed and pickled, and restored in any environment."""
        return self._session.save(0)

    def restore_state(self, state: SavedState) -> tuple[Observation, Info]:
        return self.reset(options={"state": state})

    def render(self) -> Any:
        return self._feedback if self.render_mode == "ansi" else None

    def close(self) -> None:
        self._session.close()

    def _play(self, move: str | SavedState) -> tuple[Observation, Info]:
        (info,) = self._session.play([move])
        self._score, self._feedback = info["score"], info["feedback"]
        self._commands.choices = info["admissible_commands"]
        return observation_of(info), info
