"""An explorer that gives the command that it has tried least in this episode.

explorer train GAMES --out RUN --explorer "python examples/python/least_tried.py"
"""

from collections import Counter

from explorer_rl import Explorer, Observation, serve_explorer


class LeastTried(Explorer):
    def begin(self, observation: Observation) -> None:
        self.tries = Counter[str]()

    def act(self, observation: Observation) -> str:
        commands: list[str] = observation.safe_commands
        return min(commands, key=lambda command: (self.tries[command], self.random.random()))

    def observe(self, command: str, reward: float, observation: Observation) -> None:
        self.tries[command] += 1


if __name__ == "__main__":
    serve_explorer(LeastTried)
