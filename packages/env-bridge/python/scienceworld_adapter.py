"""Plays ScienceWorld's tasks, named by descriptions such as `find-animal:train:0-19:easy`."""

import hashlib
import os
import re
import sys
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

from bridge_protocol import Found, Game, InputError, State, import_simulator, require_java, serve

SPLITS = ("train", "dev", "test")
FORM = "Write TASK:SPLIT:VARIATIONS[:SIMPLIFICATIONS], such as find-animal:train:0-19:easy."
FULL_SCORE = 100
# The simulator keeps things in sets that are ordered by their identity hashes, so that two resets differ.
# This option of HotSpot's gives every object the same one.
SAME_ORDER = "-XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockExperimentalVMOptions -XX:hashCode=2"


@dataclass(frozen=True)
class Description:
    task: str
    split: str
    variations: list[int]
    simplifications: str

    def id_of(self, variation: int) -> str:
        return f"{self.task}:{self.split}:{variation}:{self.simplifications}".rstrip(":")


class ScienceWorld:
    def __init__(self) -> None:
        simulator = import_simulator("scienceworld", "scienceworld", extra=True)
        require_java("ScienceWorld")
        os.environ["JAVA_TOOL_OPTIONS"] = f"{SAME_ORDER} {os.environ.get('JAVA_TOOL_OPTIONS', '')}"
        # Explorer counts the steps itself.
        self.env: Any = simulator.ScienceWorldEnv(envStepLimit=sys.maxsize)
        self.splits: dict[str, dict[str, list[int]]] = {}
        self.opened: Description
        self.played: list[str] = []
        self.loaded = False

    def parse(self, text: str) -> Description:
        def wrong(cause: str) -> InputError:
            return InputError(f'"{text[:200]}" does not describe ScienceWorld games: {cause}.', FORM)

        parts = [part.strip().lower() for part in text.split(":")]
        if len(parts) not in (3, 4):
            raise wrong("it needs three or four parts between colons")
        task, split, typed = self.env.tasks.get(parts[0], parts[0]), parts[1], parts[2]
        if task not in self.env.task_names:
            raise wrong(f"the task must be one of {', '.join(self.env.task_names)}")
        if split not in SPLITS:
            raise wrong(f"the split must be one of {', '.join(SPLITS)}")

        known = {name.lower(): name for name in ["easy", *self.env.get_possible_simplifications()]}
        wanted = {name.strip() for name in "".join(parts[3:]).split(",")} - {""}
        if not wanted <= known.keys():
            raise wrong(f"the simplifications must be among {', '.join(known.values())}")

        own = self.variations_of(task)[split]
        ends = re.fullmatch(r"([0-9]{1,9})(?:\s*-\s*([0-9]{1,9}))?", typed)
        first, last = (int(ends[1]), int(ends[2] or ends[1])) if ends else (-1, -1)
        if typed == "all":
            variations = own
        elif first <= last and first in own and last in own:
            variations = [number for number in own if first <= number <= last]
        elif 0 <= first <= last < len(own):
            variations = own[first : last + 1]
        else:
            raise wrong(
                f"{split} has {len(own)} variations, so give all, a number or range within 0-{len(own) - 1},"
                f" or one within the simulator's own {own[0]}-{own[-1]}"
            )
        return Description(task, split, variations, ",".join(sorted(known[name] for name in wanted)))

    def variations_of(self, task: str) -> dict[str, list[int]]:
        if task not in self.splits:
            self.loaded = False
            self.env.load(task)
            self.splits[task] = {split: getattr(self.env, f"get_variations_{split}")() for split in SPLITS}
        return self.splits[task]

    def find(self, sources: list[str]) -> Found:
        games: dict[str, Game] = {}
        release = version("scienceworld")
        for description in map(self.parse, sources):
            for game in map(description.id_of, description.variations):
                digest = hashlib.sha256(f"{release} {game}".encode()).hexdigest()
                games[game] = Game(id=game, name=game, hash=digest)
        return {"games": list(games.values()), "warnings": []}

    def open(self, game: str) -> None:
        self.opened = self.parse(game)
        self.loaded = False

    def load(self, gold: bool = False) -> None:
        game = self.opened
        wanted = set(game.simplifications.split(","))
        if "easy" in wanted and len(wanted) > 1:
            # The simulator knows `easy` only when it stands alone, and what it means depends on the task.
            self.env.load(game.task, game.variations[0], "easy")
            wanted = wanted - {"easy"} | set(self.env.get_simplifications_used().split(", "))
        try:
            # Never with a gold path in play: what is not generated cannot leak.
            self.env.load(game.task, game.variations[0], ",".join(sorted(wanted)), generateGoldPath=gold)
        except ValueError as error:
            raise InputError(
                f"ScienceWorld refuses {game.task} with {game.simplifications}: {error}",
                "Change the simplifications.",
            ) from error

    def start(self) -> tuple[str, Any]:
        """What the simulator's `reset` does, which would build the world a second time after a `load`."""
        self.load()
        self.loaded = True
        feedback, _, _, seen = self.env.step("look around")
        return feedback, seen

    def gold_path(self) -> list[str]:
        self.loaded = False
        self.load(gold=True)
        commands: list[str] = self.env.get_gold_action_sequence()
        return commands

    def reset(self) -> State:
        self.played = []
        return self.read(*self.start(), done=False)

    def step(self, command: str) -> State:
        if not self.loaded:
            # Listing another task has made the simulator forget the running game.
            self.start()
            for earlier in self.played:
                self.env.step(earlier)
        self.played.append(command)
        feedback, _, done, seen = self.env.step(command)
        return self.read(feedback, seen, done)

    def read(self, feedback: str, seen: Any, done: bool) -> State:
        if seen["taskDesc"].startswith("ERROR:"):
            # It reports its own faults as a failed task, with the message in place of every text.
            raise RuntimeError(f"ScienceWorld cannot play {self.opened.task}: {seen['taskDesc']}")
        won = done and seen["score"] >= FULL_SCORE
        return {
            "objective": seen["taskDesc"].removeprefix("Task Description:\n"),
            "feedback": feedback,
            "description": seen["look"],
            "inventory": seen["inv"],
            "admissibleCommands": sorted(set(seen["valid"])),
            # Its templates are not worded as its commands are: `go OBJ` for `go to kitchen`.
            "commandTemplates": [],
            # A failed task has -100.
            "score": max(seen["score"], 0),
            "maxScore": FULL_SCORE,
            "won": won,
            "lost": done and not won,
        }

    def bare_reset(self) -> list[str]:
        commands: list[str] = self.start()[1]["valid"]
        return commands

    def bare_step(self, command: str) -> list[str]:
        _, _, done, seen = self.env.step(command)
        return [] if done else seen["valid"]

    def close(self) -> None:
        self.env.close()


if __name__ == "__main__":
    serve(ScienceWorld)
