"""A PyTorch agent, trained on the vector environment. It needs `pip install torch`.

python examples/python/torch_agent.py GAMES

It learns the value of each command by Q-learning, from the words of the command and of the inventory.
"""

import argparse
import functools
import zlib
from collections.abc import Sequence

import gymnasium
import torch
from torch import nn

from explorer_rl import Observation

BUCKETS, WORDS, WIDTH = 4096, 16, 32
DISCOUNT, TEMPERATURE = 0.5, 0.05


@functools.cache
def words_of(text: str) -> torch.Tensor:
    buckets = [1 + zlib.crc32(word.encode()) % (BUCKETS - 1) for word in text.lower().split()[-WORDS:]]
    return torch.tensor(buckets + [0] * (WORDS - len(buckets)))


class Values(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.embed = nn.EmbeddingBag(BUCKETS, WIDTH, padding_idx=0)
        self.head = nn.Sequential(nn.Linear(2 * WIDTH, 2 * WIDTH), nn.ReLU(), nn.Linear(2 * WIDTH, 1))

    def forward(self, observations: Sequence[Observation]) -> torch.Tensor:
        """A row of values for each game, padded with minus infinity."""
        offered = [seen.admissible_commands or ["look"] for seen in observations]
        counts = [len(commands) for commands in offered]
        commands = self.embed(torch.stack([words_of(command) for some in offered for command in some]))
        carried = self.embed(torch.stack([words_of(seen.inventory) for seen in observations]))
        values = self.head(torch.cat([commands, carried.repeat_interleave(torch.tensor(counts), 0)], 1))
        return nn.utils.rnn.pad_sequence(list(values[:, 0].split(counts)), True, -torch.inf)


def main(games: list[str], steps: int) -> None:
    torch.manual_seed(0)
    torch.set_num_threads(1)
    envs = gymnasium.make_vec("explorer_rl:TextGame-v0", num_envs=32, games=games)
    model = Values()
    optimizer = torch.optim.Adam(model.parameters(), 0.005)
    observations, _ = envs.reset(seed=0)
    restarting = torch.zeros(envs.num_envs, dtype=torch.bool)
    finished: list[tuple[float, int]] = []
    for step in range(1, steps + 1):
        values = model(observations)
        picks = torch.distributions.Categorical(logits=values.detach() / TEMPERATURE).sample()
        commands = [
            (seen.admissible_commands or ["look"])[pick]
            for seen, pick in zip(observations, picks.tolist(), strict=True)
        ]
        observations, rewards, ended, cut_off, infos = envs.step(commands)

        with torch.no_grad():
            future = model(observations).amax(1) * ~torch.from_numpy(ended)
        errors = values.gather(1, picks[:, None])[:, 0] - torch.from_numpy(rewards) - DISCOUNT * future
        optimizer.zero_grad()
        # The step after an episode's end only starts the next one, and teaches nothing.
        (errors * ~restarting).square().mean().backward()
        optimizer.step()

        over = ended | cut_off
        restarting = torch.from_numpy(over)
        finished += zip((infos["score"] / infos["max_score"])[over], infos["moves"][over], strict=True)
        if step % 100 == 0 and finished:
            score, moves = torch.tensor(finished).mean(0).tolist()
            print(f"step {step}: score {score:.2f} in {moves:.1f} moves, over {len(finished)} episodes")
            finished.clear()
    envs.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+")
    parser.add_argument("--steps", type=int, default=1000, help="steps of all 32 games")
    main(**vars(parser.parse_args()))
