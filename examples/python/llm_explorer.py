"""A language model as the explorer, through any OpenAI-compatible server. Explorer turns its play into rules.

explorer train GAMES --out RUN --explorer "python llm_explorer.py http://localhost:8000/v1 MODEL"
explorer eval RUN/policy.lp GAMES    # the rules alone, without the model

It needs `pip install openai`. A key, if the server needs one, comes from OPENAI_API_KEY, so that it is not
saved in the run.
"""

import argparse
import os
import re
import sys

import openai

from explorer_rl import Explorer, InputError, Observation, serve_explorer

INSTRUCTIONS = "You are playing a text game. Answer with one of the listed commands, and nothing else."
REMEMBERED_STEPS = 20
RETRIES = 5
# What may follow a whole command. Any other word would make it another, as in "take apple pie".
END = r"(?=[ \t]*($|[^\w\s-](?!\d)|-\s)|\s+(and|as|because|since|so|then|now|next|first)\b)"


def command_in(answer: str, commands: list[str]) -> str | None:
    """The command that an answer names. A talkative model sets its choice apart, or gives it last."""
    found = []
    for command in commands:
        words = r"\s+".join(map(re.escape, command.split()))
        for match in re.finditer(rf"(?<![\w-]){words}{END}", answer, re.IGNORECASE | re.MULTILINE):
            before = answer[: match.start()].rpartition("\n")[2].rstrip()
            found.append((not before[-1:].isalnum(), match.end(), len(command), command))
    return max(found)[-1] if found else None


class LanguageModel(Explorer):
    def __init__(self, url: str, model: str) -> None:
        # The client insists on a key, and a local server takes any.
        key = os.environ.get("OPENAI_API_KEY") or "none"
        self.client, self.model = openai.OpenAI(base_url=url, api_key=key, max_retries=RETRIES), model

    def begin(self, observation: Observation) -> None:
        self.opening, self.history = observation.feedback, list[str]()

    def observe(self, command: str, reward: float, observation: Observation) -> None:
        self.history.append(f"> {command}\n{observation.feedback.strip()} (reward {reward})")

    def act(self, observation: Observation) -> str:
        commands = observation.safe_commands
        story = [observation.objective, self.opening, *self.history[-REMEMBERED_STEPS:]]
        facts = " ".join(observation.info.get("facts", ()))
        now = [observation.description, observation.inventory, facts, "\n".join(["Commands:", *commands])]
        answer = self.ask("\n\n".join(filter(None, story + now)))
        if command := command_in(answer, commands):
            return command
        print(
            f"The model named no command, so one is drawn at random. It said: {answer!r:.200}",
            file=sys.stderr,
        )
        return str(self.random.choice(commands))

    def ask(self, prompt: str) -> str:
        remedy = "Check the server, model and key."
        try:
            reply = self.client.chat.completions.create(
                model=self.model,
                messages=[{"role": "system", "content": INSTRUCTIONS}, {"role": "user", "content": prompt}],
                seed=self.random.randrange(2**31),
            )
        except openai.APIError as error:
            raise InputError(f"{self.client.base_url} gave no answer: {error}", remedy) from error
        # Some servers report an error with the status 200.
        if not getattr(reply, "choices", None):
            said = getattr(reply, "error", None) or reply
            raise InputError(f"{self.client.base_url} gave no choices: {said!s:.300}", remedy)
        return reply.choices[0].message.content or ""


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="the server's base URL")
    parser.add_argument("model")
    arguments = parser.parse_args()
    serve_explorer(LanguageModel(arguments.url, arguments.model))
