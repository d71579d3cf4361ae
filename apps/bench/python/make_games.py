"""Runs tw-make or IBM's twc_make_game.py many times in one process, and keeps each game's .json alone.

Standard input is JSON: {"generator": path or null, "out": folder, "games": [{"args", "file", "rooms"}]}.
Each line on standard output is the path, as JSON, of the next game.
"""

import contextlib
import importlib
import json
import os
import runpy
import sys
import types
from collections.abc import Callable
from importlib.metadata import files
from pathlib import Path
from typing import Any

Make = Callable[[dict[str, Any]], None]
textworld: Any = importlib.import_module("textworld")


def capture_games() -> list[Any]:
    """Compiling with Inform 7 is slow, and the built-in engine does not need it."""
    made: list[Any] = []
    for module in (textworld.generator, textworld.helpers):
        module.compile_game = lambda game, options=None: made.append(game)
    textworld.GameMaker.compile = save_uncompiled
    return made


def save_uncompiled(maker: Any, path: str) -> str:
    """Some generators play their game while they make it, which TextWorld can do from the .json too."""
    file = str(Path(path).with_suffix(".json"))
    maker.build().save(file)
    return file


def tw_make() -> Make:
    script = next(str(file.locate()) for file in files("textworld") or [] if file.name == "tw-make")

    set_walkthrough = textworld.GameMaker.set_walkthrough

    def make(game: dict[str, Any]) -> None:
        cooks = game["args"][0] == "tw-cooking"
        textworld.GameMaker.set_walkthrough = finish_kitchen if cooks else set_walkthrough
        runpy.run_path(script, run_name="__main__")

    return make


def finish_kitchen(maker: Any, _: list[str]) -> None:
    """Replaces a step that needs the compiled game, and only notes the commands that reach each quest."""
    # The suite's games are TextWorld 1.5.4's, which differ from those of 1.6.2 in this one fact.
    maker.find_by_name("oven").remove_property("closed")


def twc_make(script: Path) -> Make:
    # TextWorld takes its rules from ./textworld_data.
    os.chdir(script.parent)
    sys.path.insert(0, str(script.parent))
    # The generator is from 2020. It imports gym only to play, and every NetworkX graph is now ordered.
    sys.modules["gym"] = types.ModuleType("gym")
    networkx: Any = importlib.import_module("networkx")
    networkx.OrderedGraph = networkx.Graph
    generator: Any = importlib.import_module(script.stem)

    def make(game: dict[str, Any]) -> None:
        generator.TWCGameMaker.pick_rooms = lambda maker, start: replay_rooms(maker, start, game["rooms"])
        generator.main()

    return make


def replay_rooms(maker: Any, start: str, rooms: list[str]) -> list[str]:
    """The generator draws rooms from sets, whose order changes with each process, so the recipe lists them.

    They follow `start` in the order drawn. The map grows from the one marked *, or else from `start`.
    """
    chosen = [start]
    for room in rooms:
        # The draw is still made, so that later ones come out the same.
        adjacent = {near for one in chosen for near in maker.data.map[one]} - {*chosen}
        maker.config.rngs["map"].choice(len(adjacent))
        chosen.append(room.lstrip("*"))
    return sorted(chosen, key=lambda room: f"*{room}" not in rooms)


def main() -> None:
    order = json.load(sys.stdin.buffer)
    made = capture_games()
    make = tw_make() if order["generator"] is None else twc_make(Path(order["generator"]))
    for game in order["games"]:
        sys.argv[1:] = [*game["args"], "--silent"]
        with contextlib.redirect_stdout(sys.stderr):
            make(game)
        path = str(Path(order["out"]) / game["file"])
        made.pop().save(path)
        print(json.dumps(path), flush=True)


if __name__ == "__main__":
    main()
