"""Prints the CPU seconds that the real ALFWorld takes over the episodes from compare-alfworld.mjs."""

import json
import sys
import time
from importlib import import_module

textworld = import_module("textworld")
alfred = import_module("alfworld.agents.environment.alfred_tw_env")

seconds = {"load": 0.0, "step": 0.0}
for episode in json.load(sys.stdin):
    start = time.process_time()
    wanted = textworld.EnvInfos(admissible_commands=True)
    game = textworld.start(episode["game"], wanted, wrappers=[alfred.AlfredDemangler()])
    seconds["load"] += time.process_time() - start
    # The reset reads the game a second time, and is left out.
    game.reset()
    start = time.process_time()
    for command in episode["commands"]:
        game.step(command)
    seconds["step"] += time.process_time() - start
print(json.dumps(seconds))
