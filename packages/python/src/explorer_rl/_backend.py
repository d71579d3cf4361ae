"""ILP back ends written in Python."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from ._errors import PluginError
from ._explorer import name_of


class Example(NamedTuple):
    positive: bool
    weight: int
    """How many identical cases it stands for."""
    holds: tuple[int, ...]
    """The places, in the task's `predicates`, of those that are true of it."""
    values: tuple[int | None, ...]
    """One for each of the task's `measures`."""


class Measure(NamedTuple):
    atom: str
    variable: str
    """What a rule compares with an integer, as in `N1 <= 15`."""


@dataclass(frozen=True)
class Task:
    """A goal, predicates and examples. Atoms are text, to be pasted into rules."""

    goal: str
    predicates: Sequence[str]
    measures: Sequence[Measure]
    examples: Sequence[Example]
    """Sorted, so that the order of play cannot change the rules."""
    negation: bool
    """Whether a rule may hold `not p(X)`."""
    defaults: bool
    """Whether exceptions are learned next, so that a rule may cover some negatives."""
    time_limit: float
    """In seconds."""

    def columns(self, cuts: int = 7) -> list[list[str]]:
        """The task as a table of categories: a column for each predicate, and for quantiles of each measure.

        A cell is the condition that its example meets, such as `not p(X)` or `N1 <= 15`. It is empty where
        a value is missing, or where negation is off.
        """
        holding = [set(example.holds) for example in self.examples]
        columns = [
            [atom if place in holds else f"not {atom}" if self.negation else "" for holds in holding]
            for place, atom in enumerate(self.predicates)
        ]
        for place, (_, name) in enumerate(self.measures):
            values = [example.values[place] for example in self.examples]
            known = sorted(value for value in values if value is not None)
            bounds = {known[len(known) * cut // (cuts + 1)] for cut in range(1, cuts + 1)} if known else set()
            columns += [
                [
                    "" if value is None else f"{name} {'<=' if value <= bound else '>'} {bound}"
                    for value in values
                ]
                for bound in sorted(bounds)
            ]
        return columns

    def rule(self, *conditions: str) -> str:
        """A rule for the goal."""
        return f"{self.goal} :- {', '.join(conditions)}." if conditions else f"{self.goal}."


@dataclass(frozen=True)
class Hypothesis:
    """For a back end that has more to say than its rules."""

    rules: Iterable[str]
    stopped_early: bool = False
    warnings: Sequence[str] = ()


class Backend(Protocol):
    def learn(self, task: Task) -> Iterable[str] | Hypothesis: ...


BackendLike = Backend | type[Backend] | Callable[[Task], Iterable[str] | Hypothesis]


def _read_task(task: dict[str, Any], options: dict[str, Any]) -> Task:
    examples = [
        Example(one["positive"], one["weight"], tuple(sorted(one["holds"])), tuple(one["values"]))
        for one in task["examples"]
    ]
    return Task(
        goal=task["goal"],
        predicates=task["predicates"],
        measures=[Measure(one["atom"], one["variable"]) for one in task["measures"]],
        examples=sorted(examples, key=repr),
        negation=options["negation"],
        defaults=options["defaults"],
        time_limit=options["timeLimitMs"] / 1000,
    )


class ServedBackend:
    """Answers the requests of `ilp-backend-v1`."""

    interface = "ilp-backend-v1"

    def __init__(self, plugin: BackendLike) -> None:
        self.name = name_of(plugin)
        given: Any = plugin() if isinstance(plugin, type) else plugin
        self.learn = getattr(given, "learn", given)
        if not callable(self.learn):
            raise PluginError(f"{plugin!r} is no back end.", "Give a function, or a class with learn(task).")

    def __call__(self, request: dict[str, Any]) -> object:
        found = self.learn(_read_task(request["task"], request["options"]))
        if not isinstance(found, Hypothesis):
            found = Hypothesis(found)
        if not isinstance(found.rules, Iterable):
            raise PluginError(
                f"The back end {self.name} returned {found.rules!r}.", "Return a list of rules."
            )
        return {
            "rules": [found.rules] if isinstance(found.rules, str) else list(found.rules),
            "stopReason": "time-limit" if found.stopped_early else "complete",
            "warnings": list(found.warnings),
        }
