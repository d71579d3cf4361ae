"""Plays ScienceWorld's tasks, named by descriptions such as `find-animal:train:0-19:easy`."""

import hashlib
import os
import re
import sys
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

from bridge_protocol import Found, Game, InputError, State, import_simulator, require_java, serve
from scienceworld_commands import Commands

SPLITS = ("train", "dev", "test")
FORM = "Write TASK:SPLIT:VARIATIONS[:SIMPLIFICATIONS], such as find-animal:train:0-19:easy."
FULL_SCORE = 100
# Ours, written among the simplifications. Listing the commands takes most of a step's time.
LIST_COMMANDS = "listCommands"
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
        self.commands = Commands(self.env)
        self.splits: dict[str, dict[str, list[int]]] = {}
        self.opened: Description
        self.played: list[str] = []
        self.templates: list[str] = []
        self.loaded = False

    def parse(self, text: str) -> Description:
        def wrong(cause: str) -> InputError:
            return InputError(f'"{text[:200]}" does not describe ScienceWorld games: {cause}.', FORM)

        parts = [part.strip().lower() for part in text.split(":")]
        if len(parts) not in (3, 4):
            raise wrong("it needs three or four parts between colons")
        task, split, typed = self.env.tasks.get(parts[0], parts[0]), parts[1], parts[2]
        if task not in self.env.task_names:
            raise wrong(f"the task must be all or one of {', '.join(self.env.task_names)}")
        if split not in SPLITS:
            raise wrong(f"the split must be one of {', '.join(SPLITS)}")

        known = {
            name.lower(): name for name in ["easy", LIST_COMMANDS, *self.env.get_possible_simplifications()]
        }
        wanted = {name.strip() for name in "".join(parts[3:]).split(",")} - {""}
        if not wanted <= known.keys():
            raise wrong(f"the simplifications must be among {', '.join(known.values())}")

        own = self.variations_of(task)[split]
        ends = re.fullmatch(r"([0-9]{1,9})(?:\s*-\s*([0-9]{1,9}))?", typed)
        first, last = (int(ends[1]), int(ends[2] or ends[1])) if ends else (-1, -1)
        if typed == "all":
            variations = own
        elif most := re.fullmatch(r"(first|spread)\s*([1-9][0-9]{0,8})", typed):
            count = min(int(most[2]), len(own))
            stride = len(own) if most[1] == "spread" else count
            variations = [own[place * stride // count] for place in range(count)]
        elif first <= last and first in own and last in own:
            variations = [number for number in own if first <= number <= last]
        elif 0 <= first <= last < len(own):
            variations = own[first : last + 1]
        else:
            raise wrong(
                f"{task}'s {split} has {len(own)} variations, so give all, first10, spread10,"
                f" a number or range within 0-{len(own) - 1},"
                f" or one within the simulator's own {own[0]}-{own[-1]}"
            )
        return Description(task, split, variations, ",".join(sorted(known[name] for name in wanted)))

    def variations_of(self, task: str) -> dict[str, list[int]]:
        if task not in self.splits:
            self.loaded = False
            self.env.load(task)
            self.splits[task] = {split: getattr(self.env, f"get_variations_{split}")() for split in SPLITS}
        return self.splits[task]

    def for_each_task(self, source: str) -> list[str]:
        task, colon, rest = source.partition(":")
        if task.strip().lower() != "all":
            return [source]
        return [f"{name}{colon}{rest}" for name in self.env.task_names]

    def find(self, sources: list[str]) -> Found:
        games: dict[str, Game] = {}
        release = version("scienceworld")
        for description in (self.parse(text) for source in sources for text in self.for_each_task(source)):
            for game in map(description.id_of, description.variations):
                digest = hashlib.sha256(f"{release} {game}".encode()).hexdigest()
                games[game] = Game(id=game, name=game, hash=digest)
        return {"games": list(games.values()), "warnings": []}

    def open(self, game: str) -> None:
        self.opened = self.parse(game)
        self.loaded = False

    def load(self, gold: bool = False) -> None:
        game = self.opened
        wanted = set(game.simplifications.split(",")) - {LIST_COMMANDS}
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

    def start(self) -> str:
        """What the simulator's `reset` does, which would build the world a second time after a `load`."""
        self.load()
        self.loaded = True
        self.commands.forget()
        self.templates = self.commands.templates()
        return self.play("look around")

    def play(self, command: str) -> str:
        """The Python package's own `step` would list every command as well."""
        feedback: str = self.env.server.step(command)
        return feedback

    def gold_path(self) -> list[str]:
        """It is played through, since what a thing is called depends on what is around it."""
        self.load(gold=True)
        gold: list[str] = self.env.get_gold_action_sequence()
        self.start()
        self.loaded = False
        path = []
        for command in gold:
            path.append(self.commands.reword(command, self.templates))
            self.play(path[-1])
            if self.env.server.getCompleted():
                break
        return path

    def reset(self) -> State:
        self.played = []
        state = self.read(self.start())
        state["won"] = state["lost"] = False
        return state

    def step(self, command: str) -> State:
        if not self.loaded:
            # Listing another task has made the simulator forget the running game.
            self.start()
            for earlier in self.played:
                self.play(earlier)
        self.played.append(command)
        return self.read(self.play(command))

    def read(self, feedback: str) -> State:
        objective = self.env.taskdescription()
        if objective.startswith("ERROR:"):
            # It reports its own faults as a failed task, with the message in place of every text.
            raise RuntimeError(f"ScienceWorld cannot play {self.opened.task}: {objective}")
        # A failed task has -100.
        score = round(FULL_SCORE * self.env.server.getScore())
        done = self.env.server.getCompleted() or score < 0
        won = done and score >= FULL_SCORE
        # After an ambiguous command the list is the numbers of the choices, which no template gives.
        is_listed = LIST_COMMANDS in self.opened.simplifications or feedback.startswith("Ambiguous request")
        return {
            "objective": objective.removeprefix("Task Description:\n"),
            "feedback": feedback,
            "description": self.env.look(),
            "inventory": self.env.inventory(),
            "admissibleCommands": self.commands.admissible() if is_listed else [],
            "commandTemplates": self.templates,
            "things": self.commands.things(),
            "score": max(score, 0),
            "maxScore": FULL_SCORE,
            "won": won,
            "lost": done and not won,
        }

    def bare_reset(self) -> list[str]:
        self.start()
        return self.commands.admissible()

    def bare_step(self, command: str) -> list[str]:
        _, _, done, seen = self.env.step(command)
        return [] if done else seen["valid"]

    def close(self) -> None:
        self.env.close()


if __name__ == "__main__":
    serve(ScienceWorld)
