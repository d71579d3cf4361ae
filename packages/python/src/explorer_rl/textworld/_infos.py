import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from .._errors import InputError

FROM_ENGINE = (
    *("feedback", "description", "inventory", "objective", "admissible_commands", "command_templates"),
    *("score", "max_score", "won", "lost", "moves", "last_command"),
)
FROM_FILE = ("entities", "verbs")


class EnvInfos:
    """What `infos` should hold, such as `EnvInfos(description=True, extras=["walkthrough"])`."""

    def __init__(self, *, extras: Iterable[str] = (), **wanted: bool) -> None:
        self.extras = list(extras)
        vars(self).update({**dict.fromkeys(FROM_ENGINE + FROM_FILE, False), **wanted})

    @property
    def basics(self) -> list[str]:
        return [name for name, wanted in vars(self).items() if wanted and name != "extras"]


def keys_of(request: EnvInfos) -> list[str]:
    """The keys of `infos`, for our `EnvInfos` or TextWorld's own."""
    for name in request.basics:
        if name not in FROM_ENGINE + FROM_FILE:
            raise InputError(
                f"The built-in engine does not give {name!r}.",
                f"Ask only for extras and {', '.join(FROM_ENGINE + FROM_FILE)}.",
            )
    return [*request.basics, *(f"extra.{name}" for name in request.extras)]


def read_infos(path: str, templates: list[str]) -> dict[str, Any]:
    """What TextWorld takes from a game's file. The engine has checked it already."""
    game = json.loads(Path(path).read_bytes())
    extras = {**game.get("metadata", {}), **game.get("extras", {})}
    if "walkthrough" in game:
        extras["walkthrough"] = game["walkthrough"]
    named = [info["name"] for _, info in game.get("infos", ()) if info.get("name") and info["type"] != "r"]
    return {
        **{f"extra.{name}": value for name, value in extras.items()},
        "entities": [*named, "north", "south", "east", "west"],
        "verbs": sorted({template.split()[0] for template in templates}),
    }
