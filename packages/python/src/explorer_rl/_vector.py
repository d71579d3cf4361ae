from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import Tuple
from gymnasium.utils.seeding import np_random
from gymnasium.vector import AutoresetMode, VectorEnv
from numpy.typing import NDArray

from ._env import MAX_EPISODE_STEPS, Deck, check_limit, check_options
from ._errors import InputError
from ._observation import Info, Observation, observation_of
from ._session import Move, SavedState, Session, Sources, check_command
from ._spaces import CommandSpace, TextSpace

Observations = tuple[Observation, ...]

_DTYPES = {"score": np.float64, "max_score": np.float64, "won": np.bool_, "lost": np.bool_, "moves": np.int64}


class TextGameVectorEnv(VectorEnv[Observations, Sequence[str], NDArray[Any]]):
    """Many games in one process. It plays as a `SyncVectorEnv` of `TextGame-v0` does."""

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        games: Sources,
        num_envs: int = 1,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    ) -> None:
        if not isinstance(num_envs, int | np.integer) or num_envs < 1:
            raise InputError(f"num_envs cannot be {num_envs!r}.", "Give a whole number above 0.")
        self.num_envs, self.render_mode = num_envs, render_mode
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**self.metadata, "autoreset_mode": self.autoreset_mode}
        self._limit = check_limit(MAX_EPISODE_STEPS if max_episode_steps is None else max_episode_steps)
        self._session = Session(num_envs)
        self.games = self._session.find(games)
        self._decks = [Deck(self.games) for _ in range(num_envs)]
        self._randoms = [np_random()[0] for _ in range(num_envs)]
        self._scores: NDArray[Any] = np.zeros(num_envs)
        self._steps: NDArray[Any] = np.zeros(num_envs, dtype=int)
        self._over: NDArray[Any] = np.zeros(num_envs, dtype=bool)
        self._seen: Observations = ()
        self._commands = [CommandSpace() for _ in range(num_envs)]
        self.single_observation_space, self.single_action_space = TextSpace(), CommandSpace(None)
        self.observation_space = Tuple(TextSpace() for _ in range(num_envs))
        self.action_space = Tuple(self._commands)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, Info]:
        """One `seed` stands for itself and those after it. `options` may give a `game` or a `state`, one for
        all or a list, and a `reset_mask`."""
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seed = [seed + place for place in range(self.num_envs)]
        seeds = self._for_each(seed, "seed")
        given = check_options(options, "game", "state", "reset_mask")
        games, states = (self._for_each(given.get(name), name) for name in ("game", "state"))
        mask = np.array(self._for_each(given.get("reset_mask", True), "reset_mask"), dtype=bool)
        moves: list[Move] = [None] * self.num_envs
        for place in np.flatnonzero(mask).tolist():
            if seeds[place] is not None:
                self._decks[place], self._randoms[place] = Deck(self.games), np_random(int(seeds[place]))[0]
            moves[place] = self._deal(place, games[place], states[place])
        infos = self._play(moves)
        self._steps[mask], self._over[mask] = 0, False
        return self._seen, infos

    def step(
        self, actions: Sequence[str]
    ) -> tuple[Observations, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        if isinstance(actions, str) or len(actions) != self.num_envs:
            raise InputError(
                f"{actions!r} is not {self.num_envs} commands.", "Give one for each environment."
            )
        before, restarted = self._scores, self._over
        if self.autoreset_mode is AutoresetMode.DISABLED and restarted.any():
            raise InputError(
                f"The episode of environment {restarted.argmax()} is over, and autoreset is disabled.",
                "Call reset(options={'reset_mask': terminated | truncated}) first.",
            )
        infos = self._play(
            [
                self._deal(place) if over else check_command(actions[place])
                for place, over in enumerate(restarted.tolist())
            ]
        )
        self._steps = np.where(restarted, 0, self._steps + 1)
        rewards = np.where(restarted, 0.0, self._scores - before)
        ended, cut_off = infos["won"] | infos["lost"], self._steps >= self._limit
        self._over = ended | cut_off
        if self.autoreset_mode is AutoresetMode.SAME_STEP and self._over.any():
            last = {place: self._seen[place] for place in np.flatnonzero(self._over).tolist()}
            infos = self.reset(options={"reset_mask": self._over})[1]
            for place, seen in last.items():
                infos = self._add_info(infos, {"final_obs": seen, "final_info": seen.info}, place)
        return self._seen, rewards, ended, cut_off, infos

    def save_state(self) -> list[SavedState]:
        return [self._session.save(place) for place in range(self.num_envs)]

    def restore_state(self, state: SavedState | Sequence[SavedState]) -> tuple[Observations, Info]:
        return self.reset(options={"state": state})

    def render(self) -> tuple[Any, ...]:
        return tuple(seen.feedback if self.render_mode == "ansi" else None for seen in self._seen)

    def close_extras(self, **kwargs: Any) -> None:
        self._session.close()

    def _deal(self, place: int, game: object = None, state: object = None) -> SavedState:
        return self._decks[place].deal(self._randoms[place], game, state)

    def _for_each(self, value: Any, name: str) -> Sequence[Any]:
        if not isinstance(value, list | tuple | range | np.ndarray):
            return [value] * self.num_envs
        if len(value) != self.num_envs:
            raise InputError(f"{name} has {len(value)} entries.", f"Give {self.num_envs}.")
        return list(value)

    def _play(self, moves: Sequence[Move]) -> Info:
        each = self._session.play(moves)
        for space, info in zip(self._commands, each, strict=True):
            space.choices = info["admissible_commands"]
        # Gymnasium's layout: an array for each key, and under `_key` a mask of those that have it.
        infos: Info = {}
        everyone = np.ones(self.num_envs, dtype=bool)
        # `facts` is the last key, and only some games have it, so this stops short of it unless all do.
        for key, column in zip(each[0], zip(*map(dict.values, each), strict=False), strict=False):
            infos[key] = np.fromiter(column, _DTYPES.get(key, object), self.num_envs)
            infos["_" + key] = everyone.copy()
        if "facts" not in infos:
            for place, info in enumerate(each):
                if "facts" in info:
                    infos = self._add_info(infos, {"facts": info["facts"]}, place)
        self._scores = infos["score"].copy()
        self._seen = tuple(map(observation_of, each))
        return infos
