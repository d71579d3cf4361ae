"""ScienceWorld's commands as templates, and the names of the things that fill them."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

SLOT = "{o}"
# The simulator's list of templates words these unlike its commands, and `go kitchen` is even refused.
WORDINGS = {
    "go OBJ": "go to OBJ",
    "teleport OBJ": "teleport to OBJ",
    "pour OBJ in OBJ": "pour OBJ into OBJ",
    "dunk OBJ in OBJ": "dunk OBJ into OBJ",
}
# Other wordings that gold paths use.
SYNONYMS = {
    "examine {o}": "look at {o}",
    "drop {o}": "put down {o}",
    "pour {o} in {o}": "pour {o} into {o}",
    "dunk {o} in {o}": "dunk {o} into {o}",
}
# The first fits air and water alike, and the second changes with what a container holds.
POOR_NAME = re.compile("^substance$| containing ")


def fillings(template: str, command: str) -> Iterator[list[str]]:
    """Every way to fill the template's one or two slots to get the command."""
    verb, *between = template.removesuffix(SLOT).split(SLOT)
    if SLOT not in template or not command.startswith(verb):
        return
    rest = command.removeprefix(verb)
    if not between:
        yield [rest]
        return
    for link in re.finditer(re.escape(between[0]), rest):
        yield [rest[: link.start()], rest[link.end() :]]


def plain(text: str) -> str:
    """Lower-case words between single spaces, without `the`, which names leave out."""
    return " ".join(word for word in re.findall(r"[\w'-]+", text.lower()) if word != "the")


def name_things(things: list[set[str]], text: str) -> dict[str, str]:
    """The name that stands for each phrase. A thing is given as the phrases that the parser knows it by.

    A thing's name is the longest phrase that the text has, such as `door to kitchen`. If that would be
    ambiguous, it is the shortest one that is not, such as `water in sink`.
    """
    uses = Counter(phrase for phrases in things for phrase in phrases)
    padded = f" {plain(text)} "
    names: dict[str, str] = {}
    for phrases in things:
        by_length = sorted(phrases, key=lambda phrase: (len(phrase), phrase))
        shown = [one for one in by_length if f" {one} " in padded and not POOR_NAME.search(one)]
        usual = shown[-1] if shown else by_length[0]
        own = [phrase for phrase in by_length if uses[phrase] == 1]
        name = next((phrase for phrase in own if usual in phrase), own[0] if own else usual)
        names |= dict.fromkeys([*own, name], name)
    return names


class Commands:
    """Asks the simulator's parser for things. The Python package's list lacks what is carried, and calls a
    butterfly egg `butterfly` and a room's only door `door`."""

    def __init__(self, env: Any) -> None:
        self.env = env
        self.collect = env._gateway.jvm.scienceworld.input.InputParser.collectAccessibleObjects
        self.named_for = ""
        self.names: dict[str, str] = {}

    def templates(self) -> list[str]:
        return [WORDINGS.get(one, one).replace("OBJ", SLOT) for one in self.env.get_possible_actions()]

    def admissible(self) -> list[str]:
        return sorted(set(self.env.get_valid_action_object_combinations()))

    def things(self) -> list[str]:
        return sorted(set(self.current_names().values()))

    def reword(self, command: str, templates: list[str]) -> str:
        """The same command as a template filled with `things`, or as it was if there is no such wording."""
        names = self.current_names()
        for template in [*templates, *SYNONYMS]:
            for phrases in fillings(template, command.lower()):
                if names.keys() >= set(phrases):
                    wording = SYNONYMS.get(template, template).replace(SLOT, "{}")
                    return wording.format(*(names[phrase] for phrase in phrases))
        return command

    def forget(self) -> None:
        """Call it when a game starts."""
        self.named_for = ""

    def current_names(self) -> dict[str, str]:
        # Asking takes several calls for each thing, and most commands change nothing that can be seen.
        text = f"{self.env.look()}\n{self.env.inventory()}"
        if text != self.named_for:
            self.named_for, self.names = text, name_things(self.things_in_reach(), text)
        return self.names

    def things_in_reach(self) -> list[set[str]]:
        agent = self.env.server.agent().get()
        room = agent.getContainer().get()
        found = self.collect(room, False).union(self.collect(agent.getInventoryContainer(), False))
        take = found.iterator().next
        phrases = (take().getReferentsWithContainers(room).mkString("\n") for _ in range(found.size()))
        return [set(lines.lower().split("\n")) for lines in phrases]
