"""Steps a second of random play from Python, resets included, beside real TextWorld in the same run.

python packages/python/benchmarks/speed.py GAME.z8 ...
"""

import argparse
import itertools
import os
import random
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import gymnasium
import textworld.gym

EPISODE_STEPS = 50
INFOS = (
    "admissible_commands",
    "objective",
    "description",
    "inventory",
    "command_templates",
    "max_score",
    "won",
    "lost",
)


def real(games: list[str]) -> Iterator[int]:
    """Loads a game at each reset, as `textworld.gym` does."""
    wanted = textworld.EnvInfos(**dict.fromkeys(INFOS, True))
    env = textworld.gym.make(textworld.gym.register_games(games, wanted, max_episode_steps=EPISODE_STEPS))
    while True:
        (_, info), done = env.reset(), False
        while not done:
            _, _, done, info = env.step(random.choice(info["admissible_commands"]))
            yield 1


def real_preloaded(games: list[str]) -> Iterator[int]:
    """TextWorld at its best: every game stays loaded."""
    envs = [textworld.start(game, textworld.EnvInfos(**dict.fromkeys(INFOS, True))) for game in games]
    for env in itertools.cycle(envs):
        state = env.reset()
        for _ in range(EPISODE_STEPS):
            state, _, done = env.step(random.choice(state["admissible_commands"]))
            yield 1
            if done:
                break


def single(games: list[str]) -> Iterator[int]:
    env = gymnasium.make("explorer_rl:TextGame-v0", games=games, max_episode_steps=EPISODE_STEPS)
    while True:
        (_, info), ended, cut_off = env.reset(), False, False
        while not (ended or cut_off):
            _, _, ended, cut_off, info = env.step(random.choice(info["admissible_commands"]))
            yield 1


def vector(games: list[str]) -> Iterator[int]:
    envs = gymnasium.make_vec("explorer_rl:TextGame-v0", 32, games=games, max_episode_steps=EPISODE_STEPS)
    _, infos = envs.reset()
    while True:
        *_, infos = envs.step([random.choice(commands or [""]) for commands in infos["admissible_commands"]])
        # A reset takes time, and does not count as a step.
        yield int((infos["moves"] > 0).sum())


def cpu_seconds() -> float:
    """Of this process and, on Linux, of its running children."""
    lists = Path("/proc/self/task").glob("*/children")
    stats = [Path(f"/proc/{pid}/stat").read_text() for file in lists for pid in file.read_text().split()]
    ticks = sum(int(field) for stat in stats for field in stat.rpartition(")")[2].split()[11:13])
    return time.process_time() + ticks / os.sysconf("SC_CLK_TCK")


def measure(steps: Iterator[int], seconds: float) -> tuple[float, float]:
    """Steps a second, by the clock and by CPU time."""
    count, began, spent = 0, time.perf_counter(), cpu_seconds()
    while time.perf_counter() - began < seconds:
        count += next(steps)
    return count / (time.perf_counter() - began), count / (cpu_seconds() - spent)


def main(games: list[str], seconds: float) -> None:
    random.seed(0)
    players: dict[str, Callable[[list[str]], Iterator[int]]] = {
        "textworld.gym": real,
        "TextWorld, games kept loaded": real_preloaded,
        "explorer_rl, one": single,
        "explorer_rl, vector of 32": vector,
    }
    rates = {}
    for name, play in players.items():
        steps = play(games)
        next(steps)
        measure(steps, seconds / 4)
        rates[name] = measure(steps, seconds)
    base, cpu_base = rates["textworld.gym"]
    print(f"{'':30}{'steps/s':>10}{'ratio':>8}{'per CPU s':>12}{'ratio':>8}")
    for name, (rate, cpu_rate) in rates.items():
        print(f"{name:30}{rate:10,.0f}{rate / base:8.1f}{cpu_rate:12,.0f}{cpu_rate / cpu_base:8.1f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", help="compiled games, each with its .json beside it")
    parser.add_argument("--seconds", type=float, default=5, help="for each row, after a warm-up")
    main(**vars(parser.parse_args()))
