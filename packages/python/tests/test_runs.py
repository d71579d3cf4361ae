import json
import subprocess
import sys

import gymnasium
import numpy as np
import pandas as pd
import pytest
from conftest import explorer

import explorer_rl
from explorer_rl import ExplorerWarning, GymGames, InputError, PluginError
from explorer_rl._explorer import ServedExplorer

BUTTONS = ["press red button", "press green button", "press blue button"]


class Buttons(gymnasium.Env):
    action_space = gymnasium.spaces.Discrete(3)
    observation_space = gymnasium.spaces.Text(100)

    def reset(self, *, seed=None, options=None):
        self.steps = 0
        return "You see a red button, a green button and a blue button.", {}

    def step(self, action):
        self.steps += 1
        return "Click.", float(action == 1), action == 1, self.steps == 2, {}


def test_gives_what_the_commands_give(games, run, tmp_path):
    explorer("train", games, "--episodes", 24, "--out", tmp_path)
    assert run.policy == (tmp_path / "policy.lp").read_text()
    assert run.episodes == [
        json.loads(line) for line in (tmp_path / "metrics.jsonl").read_text().splitlines()
    ]
    assert vars(explorer_rl.evaluate(run, games)) == json.loads(explorer("eval", tmp_path, games, "--json"))
    report = explorer_rl.report(tmp_path)
    assert report == json.loads(explorer("report", tmp_path, "--json"))
    assert report["check"] == {**run.check, "scores": report["check"]["scores"]}
    rules = pd.DataFrame(explorer_rl.rules(tmp_path))
    assert len(rules) > 0
    assert all(text in run.policy for text in rules["text"])
    assert rules["counted"].dtype == bool


def test_an_agent_plays_as_explain_tells(games, run):
    told = pd.DataFrame(explorer_rl.explain(run, games))
    played = []
    with explorer_rl.Agent(run) as agent, explorer_rl.TextGameEnv(games, max_episode_steps=50) as env:
        for game in env.games:
            (observation, _), ended, cut_off = env.reset(options={"game": game}), False, False
            while not (ended or cut_off):
                command = agent.act(observation)
                played.append([game.name, command, agent.decision.kind])
                observation, _, ended, cut_off, _ = env.step(command)
                if len(played) == 1:
                    agent.close()  # As Ctrl-C would. A new process takes over.
    assert played == told[["game", "command", "kind"]].to_numpy().tolist()
    assert "rule" in set(told["kind"])


def test_errors_have_the_commands_message(games):
    command = [sys.executable, "-m", "explorer_rl", "train", games, "--out", "unused", "--ilp", "nothing"]
    printed = subprocess.run(command, capture_output=True, text=True).stderr
    with pytest.raises(PluginError) as raised:
        explorer_rl.train(games, ilp="nothing")
    assert printed == f"error: {raised.value}\n"
    with pytest.raises(InputError, match='no setting "episodes"'):
        explorer_rl.evaluate("policy.lp", games, episodes=3)


def test_learns_a_gymnasium_environment_with_pythons_own_parts(tmp_path, capsys):
    class Counting(explorer_rl.Explorer):
        steps = 0

        def act(self, observation):
            return self.random.choice(observation.safe_commands)

        def observe(self, command, reward, observation):
            self.steps += self.training

        def save(self):
            return self.steps

        def load(self, state):
            self.steps = state

    def greens(task):
        return [task.rule(atom) for atom in task.predicates if "green" in atom]

    games = GymGames(Buttons(), [0], commands=BUTTONS)
    run = explorer_rl.train(games, explorer=Counting, ilp=greens, episodes=15, out=tmp_path, progress=True)
    assert "15/15" in capsys.readouterr().err
    assert "green" in run.policy
    assert max(episode["moves"] for episode in run.episodes) == 2
    with pytest.raises(InputError, match='explorer "Counting"'):
        explorer_rl.evaluate(tmp_path, games)
    fresh = Counting()
    assert explorer_rl.evaluate(tmp_path, games, explorer=fresh).steps == 1
    assert fresh.steps == run.total_steps


class Scripted(gymnasium.Env):
    """Has no spaces, and answers every command alike."""

    def __init__(self, observation="A room.", reward=1, ended=True, **info):
        self.answer = (observation, reward, ended, not ended, {"admissible_commands": ["wait"], **info})

    def reset(self, *, seed=None, options=None):
        return self.answer[0], self.answer[-1]

    def step(self, action):
        return self.answer


@pytest.mark.parametrize(
    ("answer", "won"),
    [
        ({}, True),
        ({"is_success": np.False_}, False),
        ({"lost": True}, False),
        ({"is_success": 1.0, "reward": 0}, True),
        ({"is_success": True, "ended": False}, True),
        ({"ended": False}, False),
    ],
)
def test_an_environment_says_whether_it_was_won(run, answer, won):
    assert explorer_rl.evaluate(run, GymGames(Scripted(**answer), [0])).score == won


def test_an_environment_may_give_no_list_of_commands():
    told = {"admissible_commands": None, "command_templates": ["ring {o}"], "things": ["bell"]}
    games = GymGames(Scripted(reward=0, ended=False, **told))
    state = games.reset(0)
    assert (state["admissibleCommands"], state["things"], state["lost"]) == ([], ["bell"], False)
    # Nothing else could tell the agent that the episode was cut off.
    assert games.step("ring bell")["lost"]
    with pytest.warns(ExplorerWarning, match="neither admissible_commands nor command_templates"):
        GymGames(Scripted(admissible_commands=None)).reset(0)


def test_an_action_mask_says_which_commands_are_admissible():
    env = Buttons()
    env.steps, env.reset = 0, lambda seed: ("Buttons.", {"action_mask": np.array([0, 1, 1], dtype=np.int8)})
    games = GymGames(env, commands=BUTTONS)
    assert games.reset(0)["admissibleCommands"] == BUTTONS[1:]
    assert games.step(BUTTONS[1])["won"]


def test_facts_reach_an_explorer_with_or_without_text():
    served = ServedExplorer(
        lambda observation: f"{observation}|{observation.description}|{observation.facts}"
    )
    for observation, text in [(np.zeros(3), ""), ({"grid": 1}, ""), ("A room.", "A room.")]:
        state = GymGames(Scripted(observation, facts={"on(b,c)", "on(a,b)"})).reset(0)
        served({"op": "begin", "seed": 0, "training": True, "observation": state})
        assert served({"op": "choose", "avoid": []})["command"] == f"{text}|{text}|['on(a,b)', 'on(b,c)']"
    with pytest.raises(InputError, match="is not text"):
        GymGames(Scripted(np.zeros(3), facts="on(a,b)")).reset(0)
    with pytest.warns(ExplorerWarning, match="no list of strings"):
        assert "facts" not in GymGames(Scripted(facts=[object()])).reset(0)


@pytest.mark.filterwarnings("error")
def test_an_agent_names_what_a_harness_leaves_out(run):
    offered = {"admissible_commands": ["wait"]}
    with explorer_rl.Agent(run) as agent:
        with pytest.warns(ExplorerWarning, match="no objective, inventory, score"):
            agent.act("A room.", {**offered, "description": None})
        agent.reset()
        assert agent.act(np.zeros(3), {**offered, "facts": ["on(a,b)"]}) == "wait"
        with pytest.raises(InputError, match="is not text"):
            agent.act(np.zeros(3), offered)


def test_serves_an_environment_that_keeps_the_laws(games, tmp_path):
    script = tmp_path / "served.py"
    script.write_text(f"""
import explorer_rl, gymnasium
noisy = gymnasium.wrappers.TransformReward(explorer_rl.TextGameEnv({str(games)!r}), lambda r: print(r) or r)
explorer_rl.serve_env(noisy)
""")
    assert "keeps all" in explorer("check", "--env", f"python {script}", "0")


def test_loads_the_plug_in_of_a_received_run_only_with_trust(games, tmp_path):
    explorer_rl.train(games, episodes=1, out=tmp_path)
    plugin = tmp_path / "solver.mjs"
    plugin.write_text('import { writeSync } from "node:fs"; writeSync(1, "noise"); throw Error("loaded");')
    record = json.loads((tmp_path / "run.json").read_text())
    record["settings"]["solver"] = str(plugin)
    (tmp_path / "run.json").write_text(json.dumps(record))
    with pytest.raises(InputError, match=r"solver\.mjs.*trust"):
        explorer_rl.Agent(tmp_path)
    with pytest.raises(PluginError, match="failed to load: loaded"):
        explorer_rl.evaluate(tmp_path, games, trust=True)
