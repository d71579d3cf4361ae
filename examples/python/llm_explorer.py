"""A language model as the explorer, through any OpenAI-compatible server. Explorer turns its play into rules.

explorer train GAMES --out RUN --explorer "python llm_explorer.py http://localhost:8000/v1 MODEL"
explorer eval RUN/policy.lp GAMES    # the rules alone, without the model

A key, if the server needs one, comes from OPENAI_API_KEY, so that it is not saved in the run.
"""

import argparse
import json
import os
import sys
import urllib.request

from explorer_rl import Explorer, InputError, Observation, serve_explorer

INSTRUCTIONS = "You are playing a text game. Answer with one of the listed commands, and nothing else."
REMEMBERED_STEPS = 20


class LanguageModel(Explorer):
    def __init__(self, url: str, model: str) -> None:
        self.url, self.model = f"{url.rstrip('/')}/chat/completions", model

    def begin(self, observation: Observation) -> None:
        self.opening, self.history = observation.feedback, list[str]()

    def observe(self, command: str, reward: float, observation: Observation) -> None:
        self.history.append(f"> {command}\n{observation.feedback.strip()} (reward {reward})")

    def act(self, observation: Observation) -> str:
        commands = observation.safe_commands
        story = [observation.objective, self.opening, *self.history[-REMEMBERED_STEPS:]]
        now = [observation.description, observation.inventory, "\n".join(["Commands:", *commands])]
        answer = self.ask("\n\n".join(story + now)).lower()
        # A model that reasons aloud gives its choice last, and "take apple" must not hide "take apple pie".
        named = [
            (answer.rfind(one.lower()) + len(one), len(one), one) for one in commands if one.lower() in answer
        ]
        if named:
            return str(max(named)[2])
        print(
            f"The model named no command, so one is drawn at random. It said: {answer!r:.200}",
            file=sys.stderr,
        )
        return str(self.random.choice(commands))

    def ask(self, prompt: str) -> str:
        messages = [{"role": "system", "content": INSTRUCTIONS}, {"role": "user", "content": prompt}]
        body = {"model": self.model, "messages": messages, "seed": self.random.randrange(2**31)}
        request = urllib.request.Request(
            self.url, json.dumps(body).encode(), {"Content-Type": "application/json"}
        )
        if key := os.environ.get("OPENAI_API_KEY"):
            request.add_unredirected_header("Authorization", f"Bearer {key}")
        try:
            with urllib.request.urlopen(request) as response:
                return json.load(response)["choices"][0]["message"]["content"] or ""
        except OSError as error:
            raise InputError(
                f"{self.url} gave no answer ({error}).", "Check the server, model and key."
            ) from error


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="the server's base URL")
    parser.add_argument("model")
    arguments = parser.parse_args()
    serve_explorer(LanguageModel(arguments.url, arguments.model))
