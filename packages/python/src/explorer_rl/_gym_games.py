"""Any Gymnasium text environment, as games that Explorer can play."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import gymnasium

from ._errors import InputError
from ._observation import to_protocol

Commands = Sequence[str] | Callable[[Any, dict[str, Any]], Sequence[str]]


class GymGames:
    """An environment as a set of games, one for each of `seeds`.

    An observation is text, or a dict with a `text` or `feedback`. The commands come from `commands`, a list
    or a function of the observation and `info`, or else from `admissible_commands` in `info` or in that dict.
    With a `Discrete` action space, the action is a command's place among them.
    """

    def __init__(
        self,
        env: gymnasium.Env[Any, Any],
        seeds: Iterable[int] = range(20),
        *,
        commands: Commands | None = None,
        objective: str = "",
        max_score: float = 0,
    ) -> None:
        self.env = env
        self.seeds = list(seeds)
        self._commands = commands
        self._defaults = {"objective": objective, "max_score": max_score}
        self._score = 0.0
        self._offered: list[str] = []

    def reset(self, seed: int) -> dict[str, Any]:
        self._score = 0.0
        observation, info = self.env.reset(seed=seed)
        return self._state(observation, 0.0, False, False, info)

    def step(self, command: str) -> dict[str, Any]:
        space = self.env.action_space
        if not isinstance(space, gymnasium.spaces.Discrete):
            return self._state(*self.env.step(command))
        if command not in self._offered:
            return {**self._last, "feedback": "Nothing happens."}
        return self._state(*self.env.step(int(space.start) + self._offered.index(command)))

    def _state(
        self, observation: Any, reward: Any, terminated: bool, truncated: bool, info: dict[str, Any]
    ) -> dict[str, Any]:
        fields = observation if isinstance(observation, Mapping) else {"text": observation}
        seen = {**self._defaults, **fields, **info}
        text = fields.get("text", fields.get("feedback"))
        if not isinstance(text, str):
            raise InputError(
                f"The observation {observation!r:.80} is not text.",
                "Wrap the environment in gymnasium.wrappers.TransformObservation.",
            )
        given = self._commands(observation, info) if callable(self._commands) else self._commands
        offered = seen.get("admissible_commands") if given is None else given
        if offered is None and not (terminated or truncated):
            raise InputError(
                "The environment's info has no admissible_commands.",
                "Add them, or give GymGames(env, commands=...).",
            )
        # Explorer ends an episode that offers no command.
        self._offered = [] if offered is None or (truncated and not terminated) else list(offered)
        self._score += float(reward)
        won = bool(terminated and seen.get("won", reward > 0))
        seen.update(
            admissible_commands=self._offered, score=self._score, won=won, lost=terminated and not won
        )
        self._last: dict[str, Any] = {**to_protocol(text, seen), "maxScore": seen["max_score"]}
        return self._last
