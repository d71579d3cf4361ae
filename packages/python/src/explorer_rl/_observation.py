import re
from collections.abc import Mapping
from typing import Any

Info = dict[str, Any]


def snake_keys(record: Mapping[str, Any]) -> dict[str, Any]:
    return {re.sub("[A-Z]", lambda letter: f"_{letter[0].lower()}", key): record[key] for key in record}


def camel_keys(record: Mapping[str, Any]) -> dict[str, Any]:
    return {re.sub("_([a-z])", lambda letter: letter[1].upper(), key): record[key] for key in record}


class Observation(str):
    """The game's answer to the last command. A `str` that has the keys of its `info` as attributes."""

    info: Info
    objective: str
    feedback: str
    description: str
    inventory: str
    admissible_commands: list[str]
    command_templates: list[str]
    score: float
    won: bool
    lost: bool

    def __getattr__(self, name: str) -> Any:
        try:
            return self.__dict__["info"][name]
        except KeyError:
            raise AttributeError(f"The observation has no {name!r}.") from None


def observation_of(info: Info) -> Observation:
    observation = Observation(info["feedback"])
    observation.info = info
    return observation


def to_protocol(text: str, info: Mapping[str, Any]) -> dict[str, Any]:
    """An observation as the protocols have it, from a harness that may leave out all but the commands."""
    description = info.get("description")
    return {
        "objective": info.get("objective") or "",
        "feedback": text,
        "description": text if description is None else description,
        "inventory": info.get("inventory") or "",
        "admissibleCommands": list(info["admissible_commands"]),
        "commandTemplates": list(info.get("command_templates") or ()),
        "score": info.get("score") or 0,
        "won": bool(info.get("won")),
        "lost": bool(info.get("lost")),
    }
