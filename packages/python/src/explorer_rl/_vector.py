from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import Tuple
from gymnasium.vector import AutoresetMode, VectorEnv
from numpy.typing import NDArray

from ._env import Deck, TextSpace, check_limit, check_options
from ._errors import InputError
from ._observation import Info, Observation, observation_of
from ._session import Move, SavedState, Session, Sources, check_command

Observations = tuple[Observation, ...]

_DTYPES = {"score": np.float64, "max_score": np.float64, "won": np.bool_, "lost": np.bool_, "moves": np.int64}


class TextGameVectorEnv(VectorEnv[Observations, Sequence[str], NDArray[Any]]):
    """Many games in one process. One that is over is replaced at the next step, whatever its command."""

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}  # noqa: RUF012

    def __init__(self, games: Sources, num_envs: int = 1, max_episode_steps: int | None = 50) -> None:
        if not isinstance(num_envs, int | np.integer) or num_envs < 1:
            raise InputError(f"num_envs cannot be {num_envs!r}.", "Give a whole number above 0.")
        self.num_envs = num_envs
        self._limit = check_limit(max_episode_steps)
        self._session = Session(num_envs)
        self.games = self._session.find(games)
        self._deck = Deck(self.games)
        self._scores: NDArray[Any] = np.zeros(num_envs)
        self._over: NDArray[Any] = np.zeros(num_envs, dtype=bool)
        self._commands = [TextSpace() for _ in range(num_envs)]
        self.single_observation_space, self.single_action_space = TextSpace(), TextSpace()
        self.observation_space = Tuple(TextSpace() for _ in range(num_envs))
        self.action_space = Tuple(self._commands)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, Info]:
        """`options` may give a `game` or a `state`, one for all or a list, and a `reset_mask`."""
        super().reset(seed=seed)
        if seed is not None:
            self._deck = Deck(self.games)
        given = check_options(options, "game", "state", "reset_mask")
        games, states = (self._for_each(given.get(name), name) for name in ("game", "state"))
        mask = self._for_each(given.get("reset_mask", True), "reset_mask")
        starts = zip(games, states, mask, strict=True)
        observations, infos = self._play(
            [
                self._deck.deal(self.np_random, game, state) if wanted else None
                for game, state, wanted in starts
            ]
        )
        return observations, infos

    def step(
        self, actions: Sequence[str]
    ) -> tuple[Observations, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        if isinstance(actions, str) or len(actions) != self.num_envs:
            raise InputError(
                f"{actions!r} is not {self.num_envs} commands.", "Give one for each environment."
            )
        before, restarted = self._scores, self._over
        observations, infos = self._play(
            [
                self._deck.deal(self.np_random) if over else check_command(action)
                for action, over in zip(actions, restarted.tolist(), strict=True)
            ]
        )
        ended = infos["won"] | infos["lost"]
        return (
            observations,
            np.where(restarted, 0.0, self._scores - before),
            ended,
            self._over & ~ended,
            infos,
        )

    def save_state(self) -> list[SavedState]:
        return [self._session.save(place) for place in range(self.num_envs)]

    def restore_state(self, state: SavedState | Sequence[SavedState]) -> tuple[Observations, Info]:
        return self.reset(options={"state": state})

    def close_extras(self, **kwargs: Any) -> None:
        self._session.close()

    def _for_each(self, value: Any, name: str) -> Sequence[Any]:
        if not isinstance(value, list | tuple | np.ndarray):
            return [value] * self.num_envs
        if len(value) != self.num_envs:
            raise InputError(f"The option {name} has {len(value)} entries.", f"Give {self.num_envs}.")
        return list(value)

    def _play(self, moves: Sequence[Move]) -> tuple[Observations, Info]:
        each = self._session.play(moves)
        for space, info in zip(self._commands, each, strict=True):
            space.choices = info["admissible_commands"]
        # Gymnasium's layout: an array for each key, and under `_key` a mask of those that have it.
        infos: Info = {}
        everyone = np.ones(self.num_envs, dtype=bool)
        for key, column in zip(each[0], zip(*map(dict.values, each), strict=True), strict=True):
            infos[key] = np.fromiter(column, _DTYPES.get(key, object), self.num_envs)
            infos["_" + key] = everyone.copy()
        self._scores = infos["score"].copy()
        self._over = infos["won"] | infos["lost"] | (infos["moves"] >= self._limit)
        return tuple(map(observation_of, each)), infos
