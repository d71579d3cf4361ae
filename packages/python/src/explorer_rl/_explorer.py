"""Explorers written in Python."""

import inspect
from collections.abc import Callable
from random import Random
from typing import Any

from ._errors import PluginError
from ._observation import Observation, observation_of, snake_keys


class Explorer:
    """Acts when no rule does. Only `act` must be written."""

    random: Random
    """Seeded anew for each episode. Draw from it alone, and runs repeat."""
    training: bool
    """False in evaluation, where nothing may be carried to the next episode."""

    def begin(self, observation: Observation) -> None:
        """Called at the start of each episode."""

    def act(self, observation: Observation) -> str:
        """Picks an admissible command. `observation.safe_commands` lacks those expected to lose."""
        raise NotImplementedError(f"{type(self).__name__} has no act(observation).")

    def observe(self, command: str, reward: float, observation: Observation) -> None:
        """Called after every step. `observation.chosen_by_explorer` is false if a rule chose the command."""

    def end(self) -> None:
        """Called when the game has ended or was cut off."""

    def save(self) -> Any:
        """All that it has learned, as JSON can hold it. It is kept in the run."""

    def load(self, state: Any) -> None:
        """Takes what `save` returned."""


ExplorerLike = Explorer | type[Explorer] | Callable[[Observation], str] | Callable[[Observation, Random], str]


def name_of(plugin: object) -> str:
    return str(getattr(plugin, "__name__", type(plugin).__name__))


class _Function(Explorer):
    def __init__(self, function: Callable[..., str]) -> None:
        self.function = function
        parameters = inspect.signature(function).parameters.values()
        self.takes_random = sum(parameter.default is parameter.empty for parameter in parameters) > 1

    def act(self, observation: Observation) -> str:
        return self.function(observation, self.random) if self.takes_random else self.function(observation)


class ServedExplorer:
    """Answers the requests of `explorer-v1`."""

    interface = "explorer-v1"

    def __init__(self, plugin: ExplorerLike) -> None:
        self.name = name_of(plugin)
        given: Any = plugin() if isinstance(plugin, type) else plugin
        act = getattr(given, "act", given)
        if not callable(act):
            raise PluginError(
                f"{plugin!r} is no explorer.", "Give a function, or a class with act(observation)."
            )
        self.explorer = given if isinstance(given, Explorer) else _Function(act)
        self.seen: dict[str, Any] = {}

    def __call__(self, request: dict[str, Any]) -> object:
        explorer = self.explorer
        match request["op"]:
            case "begin":
                explorer.random, explorer.training = Random(request["seed"]), request["training"]
                self.seen = {**snake_keys(request["observation"]), "moves": 0, "last_command": None}
                explorer.begin(observation_of(self.seen))
            case "choose":
                commands = self.seen["admissible_commands"]
                safe = [command for command in commands if command not in request["avoid"]] or list(commands)
                return {"command": explorer.act(observation_of({**self.seen, "safe_commands": safe}))}
            case "observe":
                self.seen = {
                    **snake_keys(request["observation"]),
                    "moves": self.seen["moves"] + 1,
                    "last_command": request["command"],
                    "chosen_by_explorer": request["chosenByExplorer"],
                }
                explorer.observe(request["command"], request["reward"], observation_of(self.seen))
            case "end":
                explorer.end()
            case "save":
                return {"state": explorer.save()}
            case "load":
                explorer.load(request["state"])
        return {}
