"""Plays TextWorldExpress games, named by descriptions such as `twc:train:0-99:numLocations=2`."""

import hashlib
import re
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

from bridge_protocol import Found, Game, InputError, State, import_simulator, require_java, serve

GAMES = ("twc", "cookingworld", "coin", "arithmetic", "sorting", "mapreader", "peckingorder", "simonsays")
FOLDS = ("train", "dev", "test")
MAX_GAMES = 10_000
MAX_NUMBER = 2**31 - 1
FORM = "Write GAME:FOLD:SEEDS[:PARAMETERS], such as twc:train:0-99:numLocations=2,numItemsToPutAway=4."


@dataclass(frozen=True)
class Description:
    game: str
    fold: str
    seeds: range
    parameters: str

    def id_of(self, seed: int) -> str:
        return f"{self.game}:{self.fold}:{seed}:{self.parameters}".rstrip(":")


def parse(text: str) -> Description:
    def wrong(cause: str) -> InputError:
        return InputError(f'"{text[:200]}" does not describe TextWorldExpress games: {cause}.', FORM)

    parts = [part.strip() for part in text.split(":")]
    if len(parts) not in (3, 4):
        raise wrong("it needs three or four parts between colons")
    game, fold = parts[0].lower(), parts[1].lower()
    if game not in GAMES:
        raise wrong(f"the game must be one of {', '.join(GAMES)}")
    if fold not in FOLDS:
        raise wrong(f"the fold must be one of {', '.join(FOLDS)}")

    ends = re.fullmatch(r"([0-9]{1,10})(?:\s*-\s*([0-9]{1,10}))?", parts[2])
    seeds = range(int(ends[1]), int(ends[2] or ends[1]) + 1) if ends else range(0)
    if not seeds or seeds[-1] > MAX_NUMBER:
        raise wrong(f"the seeds must be a number up to {MAX_NUMBER}, or a rising range of them")
    if len(seeds) > MAX_GAMES:
        raise wrong(f"it has {len(seeds)} seeds, and the limit is {MAX_GAMES}")

    parameters: dict[str, int] = {}
    for pair in filter(str.strip, "".join(parts[3:]).split(",")):
        found = re.fullmatch(r"\s*([A-Za-z]+)\s*=\s*([0-9]{1,9})\s*", pair)
        if not found:
            raise wrong(f'"{pair[:200]}" is not NAME=NUMBER')
        if found[1] in parameters:
            raise wrong(f"{found[1]} is given twice")
        parameters[found[1]] = int(found[2])
    return Description(game, fold, seeds, ",".join(f"{k}={v}" for k, v in sorted(parameters.items())))


class Express:
    def __init__(self) -> None:
        express = import_simulator("textworld_express", "textworld-express")
        require_java("TextWorldExpress")
        self.env: Any = express.TextWorldExpressEnv()
        self.opened: Description
        self.played: list[str] = []
        self.loaded = False

    def find(self, sources: list[str]) -> Found:
        games: dict[str, Game] = {}
        release = version("textworld-express")
        for source in sources:
            description = parse(source)
            self.check(description, source)
            for seed in description.seeds:
                game = description.id_of(seed)
                digest = hashlib.sha256(f"{release} {game}".encode()).hexdigest()
                games[game] = Game(id=game, name=game, hash=digest)
        return {"games": list(games.values()), "warnings": []}

    def open(self, game: str) -> None:
        description = parse(game)
        self.check(description, game)
        self.opened = description

    def check(self, description: Description, source: str) -> None:
        self.loaded = False
        try:
            self.env.load(description.game, description.parameters)
        except ValueError as error:
            raise InputError(
                f'TextWorldExpress refuses "{source[:200]}": {str(error).strip()}', "Change the parameters."
            ) from error

    def reset(self) -> State:
        self.played = []
        return self.read(*self.start())

    def gold_path(self) -> list[str]:
        self.start(gold=True)
        # The next step starts the game again, without its gold path.
        self.loaded = False
        commands: list[str] = self.env.getGoldActionSequence()
        return commands

    def start(self, gold: bool = False) -> tuple[str, Any]:
        feedback, seen = self.env.reset(
            gameName=self.opened.game,
            gameParams=self.opened.parameters,
            gameFold=self.opened.fold,
            seed=self.opened.seeds[0],
            generateGoldPath=gold,  # Never in play: what is not generated cannot leak.
        )
        # The simulator reports a game that it could not generate as an observation without commands.
        if not any(seen["validActions"]):
            raise RuntimeError(feedback)
        self.loaded = True
        return feedback, seen

    def step(self, command: str) -> State:
        if not self.loaded:
            # Checking another description has made the simulator forget the running game.
            self.start()
            for earlier in self.played:
                self.env.step(earlier)
        self.played.append(command)
        feedback, _, _, seen = self.env.step(command)
        return self.read(feedback, seen)

    def read(self, feedback: str, seen: Any) -> State:
        return {
            "objective": seen["taskDescription"],
            "feedback": feedback,
            "description": seen["look"],
            "inventory": seen["inventory"],
            # The simulator shuffles them at every step.
            "admissibleCommands": sorted(set(seen["validActions"])),
            "commandTemplates": [],
            "score": seen["score"],
            "maxScore": 1,
            "won": seen["tasksuccess"] and not seen["taskfailure"],
            "lost": seen["taskfailure"],
        }

    def bare_reset(self) -> list[str]:
        commands: list[str] = self.start()[1]["validActions"]
        return commands

    def bare_step(self, command: str) -> list[str]:
        _, _, done, seen = self.env.step(command)
        return [] if done else seen["validActions"]

    def close(self) -> None:
        self.env.close()


if __name__ == "__main__":
    serve(Express)
