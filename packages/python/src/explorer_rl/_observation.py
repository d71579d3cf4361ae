import re
import warnings
from collections.abc import Iterable, Mapping, Set
from typing import Any

from ._errors import ExplorerWarning, InputError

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
    things: list[str]
    """Names that may fill the slots of a template. Absent unless the game gives them."""
    score: float
    won: bool
    lost: bool
    facts: list[str]
    """Ground atoms such as `parent(ann,bob)`. Absent unless the game gives facts."""

    def __getattr__(self, name: str) -> Any:
        try:
            return self.__dict__["info"][name]
        except KeyError:
            raise AttributeError(f"The observation has no {name!r}.") from None


def observation_of(info: Info) -> Observation:
    observation = Observation(info["feedback"])
    observation.info = info
    return observation


def merge(observation: object, info: Mapping[str, Any]) -> Info:
    """One `info` from all that a harness shows. An observation that is not text leaves `feedback` empty."""
    fields = observation if isinstance(observation, Mapping) else {"text": observation}
    seen = {**fields, **info}
    text = fields.get("text", fields.get("feedback"))
    facts = _facts_in(seen.get("facts"))
    if not isinstance(text, str) and facts is None and not isinstance(seen.get("description"), str):
        raise InputError(
            f"The observation {observation!r:.80} is not text, and info['facts'] is no list of strings.",
            "Give text, or facts such as ['parent(ann,bob)'], or both.",
        )
    if facts is None and seen.get("facts") is not None:
        # TextWorld has a key of this name too, with objects of its own.
        message = "info['facts'] is left out, since it is no list of strings such as 'parent(ann,bob)'."
        warnings.warn(message, ExplorerWarning, stacklevel=3)
    return {**seen, "feedback": text if isinstance(text, str) else "", "facts": facts}


def _facts_in(given: object) -> list[str] | None:
    if isinstance(given, str | Mapping) or not isinstance(given, Iterable):
        return None
    facts = list(given)
    if not all(isinstance(fact, str) for fact in facts):
        return None
    # The order of a set differs from one process to the next.
    return sorted(facts) if isinstance(given, Set) else facts


def warn_without_commands(seen: Info) -> None:
    """A game may give no list, but one that gives no templates either was more likely set up wrongly."""
    if seen.get("admissible_commands") is None and seen.get("command_templates") is None:
        message = (
            "The info has neither admissible_commands nor command_templates. Give one, if the game has it."
        )
        warnings.warn(message, ExplorerWarning, stacklevel=3)


def to_protocol(seen: Info) -> dict[str, Any]:
    """What `merge` gave, as the protocols have it. Every key may be absent."""
    description, templates = seen.get("description"), seen.get("command_templates")
    commands, things = seen.get("admissible_commands"), seen.get("things")
    return {
        "objective": seen.get("objective") or "",
        "feedback": seen["feedback"],
        "description": seen["feedback"] if description is None else description,
        "inventory": seen.get("inventory") or "",
        "admissibleCommands": [] if commands is None else list(commands),
        "commandTemplates": [] if templates is None else list(templates),
        "score": seen.get("score") or 0,
        "won": bool(seen.get("won")),
        "lost": bool(seen.get("lost")),
        **({} if things is None else {"things": list(things)}),
        **({} if seen["facts"] is None else {"facts": seen["facts"]}),
    }
