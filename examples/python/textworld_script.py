"""A script written for textworld.gym, moved over by changing one line: it had `import textworld.gym`.

python examples/python/textworld_script.py GAME.z8 ...
"""

import random
import sys

from explorer_rl import textworld

wanted = textworld.EnvInfos(admissible_commands=True, inventory=True, max_score=True, won=True)
env = textworld.gym.make(textworld.gym.register_games(sys.argv[1:], wanted, max_episode_steps=20))
chance = random.Random(0)
for episode in range(3):
    text, infos = env.reset()
    done = False
    while not done:
        command = chance.choice(infos["admissible_commands"])
        text, score, done, infos = env.step(command)
        print(episode, command, f"{score}/{infos['max_score']}", infos["won"], infos["inventory"].split())
env.close()
