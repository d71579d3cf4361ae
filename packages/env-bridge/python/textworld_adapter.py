"""Plays games compiled by Microsoft's TextWorld."""

import hashlib
import re
from pathlib import Path
from typing import Any

from bridge_protocol import Found, Game, InputError, State, import_simulator, serve

COMPILED = (".z8", ".ulx")
MAKE = "Give .z8 or .ulx games from tw-make, each with its .json beside it."

BANNER = re.compile(r"\A(?:[ _|\\/$>]*\n)+")
PROMPT = re.compile(r"\n>(?: {20,}[^\n]*| *)\Z")
CLOSING_QUESTION = re.compile(r"^Would you like to (?:RESTART|QUIT)[^\n]*\?\s*\Z", re.MULTILINE)
PARSER_ECHO = re.compile(r"\A\([^\n]*\)\n")
ENDING_INDENT = re.compile(r"^ +(?=\*\*\* )", re.MULTILINE)
FINAL_SCORE = re.compile(r"^You scored (-?\d+)\b", re.MULTILINE)

# The interpreter treats backslashes and line breaks as controls, and full stops chain commands.
PLAIN_COMMAND = re.compile(r"[A-Za-z0-9 '-]{1,150}")
# TextWorld reads one turn at each step, so `then`, which makes several, puts it out of step for good.
# The others write files, change how the game prints, or move it away from the facts that TextWorld keeps.
OUT_OF_GAME = re.compile(
    r"(?:^|\s)then(?:\s|$)"
    r"|^(?:save|restore|restart|quit|q|undo|script|transcri\w*|tw-\S*"
    r"|restrict|enable|disable|notify|superbrie\w*|brief|short|normal)(?:\s|$)",
    re.IGNORECASE,
)


def clean(feedback: str) -> str:
    """The game's answer without what the interpreter and the parser put around it."""
    text = CLOSING_QUESTION.sub("", PROMPT.sub("", BANNER.sub("", feedback)))
    return ENDING_INDENT.sub("", PARSER_ECHO.sub("", text)).strip()


def max_score(game: Any) -> int:
    """TextWorld's is infinite if a repeatable quest pays. Like the built-in engine, count each once."""
    return sum(quest.reward for quest in game.quests if quest.reward > 0 or not quest.optional)


def compiled_game(path: Path) -> Path:
    """The file that TextWorld plays when the user names `path`."""
    if not path.is_file():
        raise InputError(f"{path} does not exist.", "Check the path.")
    if path.suffix == ".json":
        for suffix in COMPILED:
            if path.with_suffix(suffix).is_file():
                return path.with_suffix(suffix)
        raise InputError(
            f"{path} has no .z8 or .ulx file beside it, and TextWorld plays compiled games.",
            "Use the built-in engine for a .json alone.",
        )
    if path.suffix not in COMPILED:
        raise InputError(f"{path} is not a compiled TextWorld game.", MAKE)
    if not path.with_suffix(".json").is_file():
        raise InputError(f"{path} has no .json beside it, which TextWorld needs to list commands.", MAKE)
    return path


def check_story_file(path: Path) -> None:
    """Given a damaged file, one interpreter ends the process and the other leaves TextWorld waiting."""
    data = path.read_bytes()
    if path.suffix == ".z8":
        # A version 8 header holds the length, in units of 8 bytes, at 0x1A.
        known, length = data[:1] == b"\x08", 8 * int.from_bytes(data[0x1A:0x1C], "big")
    else:
        # A Glulx header holds it at 12.
        known, length = data[:4] == b"Glul", int.from_bytes(data[12:16], "big")
    if not known or len(data) < max(length, 64):
        raise InputError(f"{path} is cut short or is not a {path.suffix} game.", "Make or copy it again.")


def games_in(folder: Path, warnings: list[str]) -> list[Path]:
    games = []
    for path in sorted(folder.iterdir()):
        if path.is_file() and path.suffix in (*COMPILED, ".json"):
            try:
                games.append(compiled_game(path))
            except InputError as error:
                warnings.append(f"Skipped: {error.problem}")
    if not games:
        raise InputError(f"The folder {folder} holds no compiled TextWorld game.", MAKE)
    return games


class TextWorld:
    def __init__(self) -> None:
        self.textworld = import_simulator("textworld", "textworld")
        self.env: Any = None
        self.path: Path
        self.state: State

    def find(self, sources: list[str]) -> Found:
        warnings: list[str] = []
        games: dict[Path, Game] = {}
        try:
            for source in map(Path, sources):
                for path in games_in(source, warnings) if source.is_dir() else [compiled_game(source)]:
                    check_story_file(path)
                    twin = path.with_suffix(".json")
                    digest = hashlib.sha256(twin.read_bytes() + path.read_bytes()).hexdigest()
                    game = Game(id=str(path.absolute()), name=path.stem, hash=digest)
                    games.setdefault(twin.resolve(), game)
        except OSError as error:
            raise InputError(f"Cannot read {error.filename}: {error.strerror}.", "Check the path.") from error
        return {"games": list(games.values()), "warnings": warnings}

    def open(self, game: str) -> None:
        self.close()
        self.path = path = compiled_game(Path(game))
        check_story_file(path)
        wanted = self.textworld.EnvInfos(
            game=True, description=True, inventory=True, admissible_commands=True
        )
        try:
            self.env = self.textworld.start(str(path), wanted)
        except Exception as error:
            cause = f"{type(error).__name__}: {error}".splitlines()[0]
            raise InputError(
                f"TextWorld cannot load {path} with {path.with_suffix('.json').name} ({cause}).", MAKE
            ) from error

    def reset(self) -> State:
        seen = self.env.reset()
        if seen["score"] is None:
            # TextWorld's own opening commands have ended the game, which now answers none.
            raise InputError(f"The game {self.path} is over before its first command.", "Change its quests.")
        return self.read(seen)

    def step(self, command: str) -> State:
        command = command.strip()
        admissible = command in self.state["admissibleCommands"]
        if admissible or (PLAIN_COMMAND.fullmatch(command) and not OUT_OF_GAME.search(command)):
            return self.read(self.env.step(command)[0])
        return {**self.state, "feedback": "That is not something you can do in this game."}

    def read(self, seen: Any) -> State:
        feedback = clean(seen["feedback"])
        # On a losing step TextWorld repeats the previous score, but the closing text has the right one.
        final = FINAL_SCORE.search(feedback) if seen["lost"] else None
        self.state = {
            "objective": seen["objective"],
            "feedback": feedback,
            "description": seen["description"],
            "inventory": seen["inventory"],
            "admissibleCommands": seen["admissible_commands"],
            "commandTemplates": seen["command_templates"],
            "score": int(final[1]) if final else seen["score"],
            "maxScore": max_score(seen["game"]),
            "won": seen["won"],
            "lost": seen["lost"],
        }
        return self.state

    def bare_reset(self) -> list[str]:
        commands: list[str] = self.env.reset()["admissible_commands"]
        return commands

    def bare_step(self, command: str) -> list[str]:
        seen, _, done = self.env.step(command)
        return [] if done else seen["admissible_commands"]

    def close(self) -> None:
        if self.env is not None:
            self.env.close()
            self.env = None


if __name__ == "__main__":
    serve(TextWorld)
