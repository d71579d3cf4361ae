"""`explorer train`, `eval`, `report`, `rules` and `explain` as functions."""

import os
import warnings
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

import gymnasium

from ._backend import BackendLike, ServedBackend
from ._errors import ExplorerWarning, InputError
from ._explorer import ExplorerLike, ServedExplorer
from ._gym_games import GymGames
from ._host import Handler, Host
from ._observation import camel_keys, snake_keys
from ._session import Sources, paths_of

Path = str | os.PathLike[str]
Record = dict[str, Any]
Setting = str | os.PathLike[str] | float | bool | None
Games = Sources | gymnasium.Env[Any, Any] | GymGames | Iterable[gymnasium.Env[Any, Any] | GymGames]
Progress = bool | Callable[[Record], object]
"""True draws a bar on standard error, and a function is given each episode's record."""


@dataclass(frozen=True)
class Run:
    """What `train` learned."""

    policy: str = field(repr=False)
    """The text of `policy.lp`."""
    episodes: list[Record] = field(repr=False)
    """A row of `metrics.jsonl` for each."""
    total_steps: int
    settings: Record
    _trained: Record = field(repr=False)
    _explorer: ServedExplorer | None = field(repr=False, compare=False)
    check: Record | None = None
    """The `score` of the policy and that of an `untrained` agent, with the other keys of `train --json`."""


@dataclass(frozen=True)
class Evaluation:
    games: int
    failed: int
    """The games in which the simulator failed. The means leave them out."""
    score: float
    """The mean of final score over maximum score."""
    steps: float
    """The mean number of commands. A game that is not won counts as the step limit."""
    won: float
    episodes: list[Record] = field(repr=False)


class Request:
    """What Node is told of a call's arguments, and the Python objects that it may call back."""

    def __init__(self, settings: Mapping[str, Any], trust: bool = False) -> None:
        self.fields: Record = {"settings": camel_keys(given(settings)), "parts": {}, "trust": trust}
        self.parts: dict[str, Handler] = {}
        self.explorer: ServedExplorer | None = None

    def with_explorer(self, explorer: ExplorerLike | Path | None) -> "Request":
        if isinstance(explorer, str | os.PathLike):
            self.fields["settings"]["explorer"] = explorer
        elif explorer is not None:
            self.explorer = self._add("explorer", ServedExplorer(explorer))
        return self

    def with_backend(self, ilp: BackendLike | Path | None) -> "Request":
        if isinstance(ilp, str | os.PathLike):
            self.fields["settings"]["ilp"] = ilp
        elif ilp is not None:
            self._add("backend", ServedBackend(ilp))
        return self

    def with_run(self, run: Run | Path) -> "Request":
        if isinstance(run, Run) and run._explorer and not self.explorer:
            self._add("explorer", run._explorer)
        if not isinstance(run, Run | str | os.PathLike):
            raise InputError(f"{run!r} is no run.", "Give the result of train(), a run folder or a .lp file.")
        self.fields["run"] = run._trained if isinstance(run, Run) else paths_of(run)[0]
        return self

    def with_games(self, games: Games) -> "Request":
        listed: list[Any] = (
            list(games) if isinstance(games, Iterable) and not isinstance(games, str) else [games]
        )
        if not listed or not all(isinstance(one, gymnasium.Env | GymGames) for one in listed):
            self.fields["games"] = paths_of(listed)
            return self
        sets = [one if isinstance(one, GymGames) else GymGames(one) for one in listed]
        own = [(one, seed) for one in sets for seed in one.seeds]

        def play(request: Record) -> object:
            games, seed = own[request["game"]]
            return games.reset(seed) if request["op"] == "reset" else games.step(request["command"])

        self.fields["games"], self.parts["games"] = len(own), play
        return self

    def send(self, op: str, progress: Progress = False, **fields: object) -> Any:
        """Runs in a process of its own, which has gone when this returns or raises."""
        with closing(Host()) as host, closing(_Reporter(op, progress)) as reporter:
            return host.ask({"op": op, **self.fields, **given(fields)}, {**self.parts, "progress": reporter})

    def _add(self, part: str, served: Any) -> Any:
        self.fields["parts"][part], self.parts[part] = served.name, served
        return served


def given(values: Mapping[str, Any]) -> Record:
    return {name: value for name, value in values.items() if value is not None}


class _Reporter:
    def __init__(self, name: str, progress: Progress) -> None:
        self.name, self.progress = name, progress
        self.bar: Any = None

    def __call__(self, event: Record) -> None:
        if event["op"] == "warning":
            warnings.warn(event["message"], ExplorerWarning, stacklevel=6)
        elif callable(self.progress):
            self.progress(snake_keys(event["metrics"]))
        elif self.progress:
            from tqdm.auto import tqdm

            if self.bar is None:
                done = event["metrics"].get("episode", 1) - 1
                self.bar = tqdm(desc=self.name, total=event.get("total"), initial=done, unit="episode")
            self.bar.set_postfix(score=event["metrics"]["score"], refresh=False)
            self.bar.update()

    def close(self) -> None:
        if self.bar is not None:
            self.bar.close()


def train(
    games: Games,
    *,
    out: Path | None = None,
    explorer: ExplorerLike | Path | None = None,
    ilp: BackendLike | Path | None = None,
    resume: bool = False,
    force: bool = False,
    trust: bool = False,
    progress: Progress = False,
    **settings: Setting,
) -> Run:
    """Learns a policy by playing. The settings are the flags of `explorer train`, such as `max_steps=50`.

    Without `out`, nothing is written.
    """
    request = Request(settings, trust).with_explorer(explorer).with_backend(ilp).with_games(games)
    folder = None if out is None else paths_of(out)[0]
    result = request.send("train", progress, out=folder, resume=resume, force=force)
    return Run(
        policy=result["policy"],
        episodes=[snake_keys(episode) for episode in result.pop("episodes")],
        total_steps=result["totalSteps"],
        settings=snake_keys(result["settings"]),
        _trained=result,
        _explorer=request.explorer,
        check=result["check"] and snake_keys(result["check"]),
    )


def evaluate(
    run: Run | Path,
    games: Games,
    *,
    explorer: ExplorerLike | None = None,
    log: Path | None = None,
    trust: bool = False,
    progress: Progress = False,
    **settings: Setting,
) -> Evaluation:
    """Plays each game once with a frozen policy. A folder whose explorer was an object needs it again."""
    request = Request(settings, trust).with_explorer(explorer).with_run(run).with_games(games)
    result = request.send("evaluate", progress, log=log)
    episodes = [snake_keys(episode) for episode in result["episodes"]]
    return Evaluation(
        result["games"],
        result["failed"],
        float(result["score"]),
        float(result["steps"]),
        float(result["won"]),
        episodes,
    )


def report(run: Path) -> Record:
    """Whether the training in a run folder worked, and why not, with the keys of `explorer report --json`."""
    if not isinstance(run, str | os.PathLike):
        raise InputError(f"{run!r} is no run folder.", "Give the folder that train() had as `out`.")
    found = Request({}).with_run(run).send("report")
    return {**found, "check": found["check"] and snake_keys(found["check"])}


def rules(run: Run | Path) -> list[Record]:
    """A record for each rule, with the keys of `explorer rules --json`."""
    return [{"counted": False, **snake_keys(rule)} for rule in Request({}).with_run(run).send("rules")]


def explain(
    run: Run | Path,
    games: Games,
    *,
    why_not: str | None = None,
    trust: bool = False,
    explorer: ExplorerLike | None = None,
    **settings: Setting,
) -> list[Record]:
    """Plays as `evaluate` does, and gives a record for each step, with the reason for its command.

    With `why_not`, it gives the steps that admitted that command, with the reason that it was passed over.
    """
    request = Request(settings, trust).with_explorer(explorer).with_run(run).with_games(games)
    return [snake_keys(step) for step in request.send("explain", whyNot=why_not)]
