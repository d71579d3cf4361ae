"""Any Gymnasium text environment, as games that Explorer can play."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import gymnasium

from ._errors import InputError
from ._observation import merge, to_protocol, warn_without_commands

Commands = Sequence[str] | Callable[[Any, dict[str, Any]], Sequence[str]]


class GymGames:
    """An environment as a set of games, one for each of `seeds`.

    An observation is text, or a dict with a `text` or `feedback`, or anything if `info` has `facts`. The
    commands come from `commands`, a list or a function of the observation and `info`, or else from
    `admissible_commands` in `info` or in that dict. With a `Discrete` action space, the action is a command's
    place among them, and an `action_mask` says which are admissible. An environment that takes text may give
    no commands, and the agent then builds them from `command_templates` and `things`.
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
        self._actions: dict[str, object] = {}

    def reset(self, seed: int) -> dict[str, Any]:
        self._score = 0.0
        observation, info = self.env.reset(seed=seed)
        return self._state(observation, 0.0, False, False, info)

    def step(self, command: str) -> dict[str, Any]:
        if self._numbered is not None and command not in self._actions:
            return {**self._last, "feedback": self._last["feedback"] and "Nothing happens."}
        return self._state(*self.env.step(self._actions.get(command, command)))

    @property
    def _numbered(self) -> "gymnasium.spaces.Discrete[Any] | None":
        space = getattr(self.env, "action_space", None)
        return space if isinstance(space, gymnasium.spaces.Discrete) else None

    def _actions_for(self, commands: Iterable[str], mask: Sequence[object] | None) -> dict[str, object]:
        space, listed = self._numbered, list(commands)
        if space is None:
            return {command: command for command in listed}
        if len(listed) > space.n:
            raise InputError(f"There are {len(listed)} commands for {space}.", "Give one for each action.")
        # A shorter list holds the admissible commands alone.
        mask = mask if mask is not None and len(mask) == len(listed) else [True] * len(listed)
        actions: dict[str, object] = {}
        for place, command in enumerate(listed):
            if mask[place]:
                actions.setdefault(command, int(space.start) + place)
        return actions

    def _state(
        self, observation: Any, reward: Any, terminated: bool, truncated: bool, info: dict[str, Any]
    ) -> dict[str, Any]:
        seen = {**self._defaults, **merge(observation, info)}
        over = terminated or truncated
        given = self._commands(observation, info) if callable(self._commands) else self._commands
        offered = seen.get("admissible_commands") if given is None else given
        if offered is None and not over and self._numbered is not None:
            raise InputError(
                "The environment's info has no admissible_commands.",
                "Add them, or give GymGames(env, commands=...).",
            )
        if offered is None and not over:
            warn_without_commands(seen)
        # Explorer ends an episode whose list runs out. One that had no list can only be won or lost.
        ended = terminated or (truncated and offered is None and not self._actions)
        if offered is None or (truncated and not terminated):
            offered = ()
        self._actions = self._actions_for(offered, seen.get("action_mask"))
        self._score += float(reward)
        told = [seen[key] for key in ("won", "is_success") if seen.get(key) is not None]
        won = bool(over and told[0] if told else terminated and reward > 0 and not seen.get("lost"))
        seen.update(admissible_commands=self._actions, score=self._score, won=won, lost=ended and not won)
        self._last: dict[str, Any] = {**to_protocol(seen), "maxScore": seen["max_score"]}
        return self._last
