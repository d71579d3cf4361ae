import warnings
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ._errors import ExplorerWarning
from ._explorer import ExplorerLike
from ._host import Host
from ._observation import Info, Observation, merge, to_protocol, warn_without_commands
from ._runs import Path, Record, Request, Run, Setting, given


@dataclass(frozen=True)
class Decision:
    """Why a command was given, as in `explorer explain --json`."""

    command: str
    kind: str
    rule: str | None
    confidence: float | None
    explanation: list[str]
    causes: list[Record] = field(default_factory=list, repr=False)
    """What `explanation` puts into words."""


def _name_what_is_missing(info: Info) -> None:
    if missing := [key for key in ("objective", "description", "inventory", "score") if key not in info]:
        warnings.warn(
            f"The info has no {', '.join(missing)}, so rules that were learned from them cannot apply. "
            "Give each that the game has, and None for each that it lacks.",
            ExplorerWarning,
            stacklevel=3,
        )


class Agent:
    """A trained policy for a loop of your own. It remembers within an episode, and plays one at a time."""

    decision: Decision | None
    """The reason for the last command."""
    _turns: list[Record]
    _moves: int | None

    def __init__(
        self,
        run: Run | Path,
        *,
        explorer: ExplorerLike | None = None,
        trust: bool = False,
        **settings: Setting,
    ) -> None:
        self._request = Request(settings, trust).with_explorer(explorer).with_run(run)
        self._host = Host()
        self.reset()
        self._open()

    def act(self, observation: object, info: Mapping[str, Any] | None = None) -> str:
        """The next command. Give an observation of ours alone, or any harness's with its `info`."""
        if info is None:
            info = observation.info if isinstance(observation, Observation) else {}
        info = merge(observation, info)
        warn_without_commands(info)
        if self.decision is None and info["facts"] is None:
            _name_what_is_missing(info)
        seen = to_protocol(info)
        # Only our environments are known to count every command, and so to show where an episode begins.
        moves = info.get("moves") if "last_command" in info and "game" in info else None
        if (
            self.decision
            and moves is not None
            and (moves, seen) == (self._moves, self._turns[-1]["observation"])
        ):
            return self.decision.command
        if moves is not None and moves - 1 != self._moves:
            self.reset()
        command = info.get("last_command") if moves is not None else None
        turn = given({"op": "act", "observation": seen, "command": command, "begins": not self._turns})
        if not self._host.running:
            # After Ctrl-C, a fork or unpickling, a new process must live through the episode again.
            self._open()
            for earlier in self._turns:
                self._host.ask(earlier, self._request.parts)
        self.decision = Decision(**self._host.ask(turn, self._request.parts))
        self._turns.append(turn)
        self._moves = moves
        return self.decision.command

    def reset(self) -> None:
        """Forgets the episode. Our environments need no such call, since their observations tell."""
        self.decision = None
        self._turns, self._moves = [], None

    def close(self) -> None:
        self._host.close()

    def __enter__(self) -> "Agent":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _open(self) -> None:
        try:
            self._host.ask({"op": "openAgent", **self._request.fields}, self._request.parts)
        except BaseException:
            self.close()
            raise
