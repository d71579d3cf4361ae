"""Learns a BabyAI level from facts: `pip install minigrid`, then `python babyai.py BabyAI-PickupLoc-v0`.

The wrapper only writes down what the grid and the mission show. It works nothing out: which thing is meant,
and how to get there, are left to the rules.
"""

import sys
from typing import Any

import gymnasium
import minigrid  # noqa: F401  (registers the levels)

import explorer_rl

COMMANDS = ["turn_left", "turn_right", "go_forward", "pick_up"]
STEPS = {(1, 0), (0, 1), (-1, 0), (0, -1)}


class Facts(gymnasium.Wrapper[Any, Any, Any, Any]):
    """Puts the grid and the mission in `info["facts"]`."""

    def reset(self, **options: Any) -> tuple[Any, dict[str, Any]]:
        observation, _ = self.env.reset(**options)
        level: Any = self.env.unwrapped
        # "On your left" and the like are said of where the agent stands at the start.
        self.start = (*level.agent_pos, *level.dir_vec)
        return observation, {"facts": self.facts()}

    def step(self, action: Any) -> tuple[Any, Any, bool, bool, dict[str, Any]]:
        observation, reward, terminated, truncated, _ = self.env.step(action)
        won = float(reward) > 0
        return observation, float(won), terminated, truncated, {"facts": self.facts()}

    def facts(self) -> list[str]:
        level: Any = self.env.unwrapped
        (x, y), (dx, dy) = level.agent_pos, level.dir_vec
        wanted = level.instrs.desc
        facts = [
            f"at(c{x}_{y})",
            f"ahead(c{x + dx}_{y + dy})",
            f"on_left(c{x + dy}_{y - dx})",
            f"on_right(c{x - dy}_{y + dx})",
            *(f"mission({word})" for word in (wanted.type, wanted.color, wanted.loc) if word),
            *([f"carrying({level.carrying.type})"] if level.carrying else []),
        ]
        floor = [(i, j) for i in range(1, level.width - 1) for j in range(1, level.height - 1)]
        for i, j in floor:
            facts += [f"next(c{i}_{j},c{i + a}_{j + b})" for a, b in sorted(STEPS) if (i + a, j + b) in floor]
            if thing := level.grid.get(i, j):
                facts += [f"is(c{i}_{j},{word})" for word in (thing.type, thing.color, *self.sides(i, j))]
        return facts

    def sides(self, i: int, j: int) -> list[str]:
        x, y, dx, dy = self.start
        along, across = (i - x) * dx + (j - y) * dy, (j - y) * dx - (i - x) * dy
        sides = {"front": along > 0, "behind": along < 0, "right": across > 0, "left": across < 0}
        return [side for side, holds in sides.items() if holds]


def main(level: str = "BabyAI-GoToLocal-v0", seed: str = "1") -> None:
    env = Facts(gymnasium.make(level))
    training = explorer_rl.GymGames(env, range(160), commands=COMMANDS)
    unseen = explorer_rl.GymGames(env, range(1000, 1200), commands=COMMANDS)
    run = explorer_rl.train(training, seed=int(seed), max_steps=64)
    untrained = explorer_rl.train(training, seed=int(seed), max_steps=64, rules=False)
    print(run.policy)
    for name, one in (("trained", run), ("untrained", untrained)):
        result = explorer_rl.evaluate(one, unseen)
        print(f"{name} for {one.total_steps} steps: won {result.won:.3f} in {result.steps:.1f} steps")


if __name__ == "__main__":
    main(*sys.argv[1:])
