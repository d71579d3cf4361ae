"""Plays `.tw-pddl` games in the real ALFWorld."""

import hashlib
import json
import re
from pathlib import Path
from typing import Any

from bridge_protocol import Found, Game, InputError, State, import_simulator, serve

TRIAL_FILE = "game.tw-pddl"
TEXTS = {"pddl_domain", "pddl_problem", "grammar"}
GIVE = "Give .tw-pddl files, a folder of them, or the folder of one split or task of ALFWorld."
TASK = re.compile(r"Your task is to:[^\n]*")
ACTION = re.compile(r";.*|\(\s*:action\s+([^\s();]+)")
PLACEHOLDER = re.compile(r"\[?\{(\w+)[^{}]*\}\]?")


def trials_of(source: Path) -> list[Path]:
    return [*source.glob(f"*/{TRIAL_FILE}"), *source.glob(f"*/*/{TRIAL_FILE}")]


def files_of(source: Path) -> list[Path]:
    """The search stops short of a folder of splits, where it would mix training games with test games."""
    if not source.is_dir():
        return [source]
    found = [*sorted(source.glob("*.tw-pddl")), *sorted(trials_of(source))]
    shown = [path for path in found if not any(part[0] == "." for part in path.relative_to(source).parts)]
    if not shown:
        raise InputError(f"The folder {source} holds no games.", GIVE)
    return shown


def read(path: Path) -> tuple[bytes, dict[str, Any]]:
    try:
        content = path.read_bytes()
        game = json.loads(content)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.", "Check the path.") from error
    except ValueError as error:
        raise InputError(f"The game file {path} is not valid JSON ({error}).", "Copy it again.") from error
    # ALFWorld may leave the texts out of an unsolvable game.
    if not isinstance(game, dict) or not (game.keys() >= TEXTS or not game.get("solvable", True)):
        raise InputError(f"{path} lacks pddl_domain, pddl_problem or grammar.", GIVE)
    return content, game


class AlfWorld:
    def __init__(self) -> None:
        alfred = import_simulator("alfworld.agents.environment.alfred_tw_env", "alfworld", extra=True)
        textworld = import_simulator("textworld", "textworld")
        pddl = import_simulator("textworld.envs.pddl.pddl", "textworld")
        # One serves every game, since each new one loads a copy of the planner that is never freed.
        self.env: Any = alfred.AlfredDemangler(pddl.PddlEnv(textworld.EnvInfos(admissible_commands=True)))
        self.objective = ""
        self.templates: list[str] = []

    def find(self, sources: list[str]) -> Found:
        paths = dict.fromkeys(path.absolute() for source in sources for path in files_of(Path(source)))
        trials = {path.absolute() for source in sources for path in trials_of(Path(source))}
        games = []
        for path in paths:
            content, game = read(path)
            name = "/".join(path.parts[-3:-1]) if path.name == TRIAL_FILE else path.stem
            # As ALFWorld's own loader chooses among the trials of a split.
            is_left_out = path in trials and ("movable" in name or "Sliced" in name or "solvable" not in game)
            if game.get("solvable", True) and not is_left_out:
                games.append(Game(id=str(path), name=name, hash=hashlib.sha256(content).hexdigest()))
        skipped = len(paths) - len(games)
        warning = (
            f"Skipped {skipped} {'game that is' if skipped == 1 else 'games that are'} not marked solvable,"
            " or of a kind that ALFWorld leaves out."
        )
        return {"games": games, "warnings": [warning] if skipped else []}

    def open(self, game: str) -> None:
        _, content = read(Path(game))
        try:
            self.env.load(content)
        except (Exception, SystemExit) as error:
            cause = f"{type(error).__name__}: {error}".splitlines()[0]
            raise InputError(
                f"ALFWorld cannot load {game} ({cause}).", "Correct it, or copy it again."
            ) from error
        # ALFWorld's own list has the grammar's conditions, and commands whose actions the domain lacks.
        defined = ACTION.findall(content["pddl_domain"].lower())
        worded = self.env.unwrapped._logic.actions
        templates = (action.template for name, action in worded.items() if name.lower() in defined)
        self.templates = sorted({PLACEHOLDER.sub(r"{\1}", template) for template in templates})

    def reset(self) -> State:
        seen = self.env.reset()
        task = TASK.search(seen["feedback"])
        self.objective = task[0].strip() if task else ""
        return self.read(seen)

    def step(self, command: str) -> State:
        return self.read(self.env.step(command)[0])

    def read(self, seen: Any) -> State:
        return {
            "objective": self.objective,
            "feedback": seen["feedback"],
            "description": self.answer_to("look", seen),
            "inventory": self.answer_to("inventory", seen),
            "admissibleCommands": seen["admissible_commands"],
            "commandTemplates": self.templates,
            "score": int(seen["won"]),
            "maxScore": 1,
            "won": seen["won"],
            "lost": False,
        }

    def answer_to(self, command: str, seen: Any) -> str:
        """What the command would answer, in no turn. ALFWorld itself gives no description or inventory."""
        if command not in seen["_valid_commands"]:
            return ""
        action = seen["_valid_actions"][seen["_valid_commands"].index(command)]
        game, entities = self.env.unwrapped, seen["_entity_infos"]
        context = {
            "state": game._pddl_state,
            "facts": seen["_facts"],
            "variables": {place.name: entities[value.name] for place, value in action.mapping.items()},
            "mapping": action.mapping,
            "entity_infos": entities,
        }
        answer: str = game._logic.grammar.derive(action.feedback_rule, context)
        return answer

    def bare_reset(self) -> list[str]:
        commands: list[str] = self.env.reset()["admissible_commands"]
        return commands

    def bare_step(self, command: str) -> list[str]:
        seen, _, done = self.env.step(command)
        return [] if done else seen["admissible_commands"]

    def close(self) -> None:
        self.env.close()


if __name__ == "__main__":
    serve(AlfWorld)
