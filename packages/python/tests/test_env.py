import copy
import json
import os
import pickle
import random
import tarfile
import warnings
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from conftest import ROOT, explorer, need
from gymnasium.utils.env_checker import check_env

from explorer_rl import InputError, TextGameEnv
from explorer_rl._host import Host

ID = "explorer_rl:TextGame-v0"


def wander(env, info, steps, seed=0):
    chance, record = random.Random(seed), []
    while len(record) < steps and not (info["won"] or info["lost"]):
        record.append(env.step(chance.choice(info["admissible_commands"])))
        info = record[-1][-1]
    return record


def test_passes_gymnasiums_checker_without_a_warning(games):
    with gymnasium.make(ID, games=[games]) as env, warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(env.unwrapped)


def test_sees_what_the_play_command_prints(games, tmp_path):
    with TextGameEnv(games) as env:
        infos = [env.reset(options={"game": 2})[1]]
        infos += [step[-1] for step in wander(env, infos[0], 12)]
    (tmp_path / "script").write_text("\n".join(info["last_command"] for info in infos[1:]))
    lines = explorer("play", env.games[2].id, "--script", tmp_path / "script", "--json").splitlines()
    for line, info in zip(map(json.loads, lines), infos, strict=True):
        assert line.pop("command") == info["last_command"]
        assert line == {key: info[key] for key in line}


def test_tells_an_ending_from_a_cut_off(games, solutions):
    with gymnasium.make(ID, games=games, max_episode_steps=20) as env:
        _, info = env.reset(options={"game": 0})
        assert [env.step("dance\n\u2028é")[2:4] for _ in range(20)] == [(False, False)] * 19 + [(False, True)]
        env.reset(options={"game": 0})
        steps = [env.step(command) for command in solutions[info["game"]]]
        assert steps[-1][2:4] == (True, False)
        assert sum(step[1] for step in steps) == info["max_score"]
        with pytest.raises(InputError, match=r"is over\. Call reset\(\) first"):
            env.step("look")


def test_a_seed_repeats_and_a_pass_has_every_game(games):
    with TextGameEnv(games) as env:

        def order(seed):
            return [env.reset(seed=None if turn else seed)[1]["game"] for turn in range(8)]

        assert order(1) == order(1) != order(2)
        assert sorted(order(3)[:6]) == [game.name for game in env.games]


def check_restoring(sources):
    with TextGameEnv(sources) as env, TextGameEnv(sources) as other:
        info = wander(env, env.reset(seed=0)[1], 1)[-1][-1]
        saved = env.save_state()
        future = wander(env, info, 10)
        env.reset()
        for one in (env, other):
            assert one.restore_state(pickle.loads(pickle.dumps(saved)))[1] == info
            assert wander(one, info, 10) == future
    return future


def test_restores_a_state_here_or_elsewhere(games):
    assert len(check_restoring(games)) > 1


def test_plays_and_restores_alfworld(tmp_path):
    archive = Path(
        os.environ.get("EXPLORER_DATA", ROOT.parent / "shared/data"), "alfworld/valid_unseen.tar.xz"
    )
    need(archive.exists(), archive, "EXPLORER_REQUIRE_DATA")
    with tarfile.open(archive) as files:
        member = next(one for one in files if one.name.endswith(".tw-pddl"))
        (tmp_path / "one.tw-pddl").write_bytes(files.extractfile(member).read())
    assert check_restoring(tmp_path)[-1][0].objective.startswith("Your task is to")


def test_a_copy_goes_on_by_itself_and_infos_are_the_callers(games):
    with TextGameEnv(games) as env:
        _, info = env.reset(seed=0)
        commands = info["admissible_commands"].copy()
        info["admissible_commands"].clear()
        observation, *_, info = env.step("look")
        assert pickle.loads(pickle.dumps(observation)).admissible_commands == commands
        with copy.deepcopy(env) as twin:
            assert wander(twin, info, 5) == wander(env, info, 5)


def test_the_vector_plays_as_single_environments_do(games):
    envs = gymnasium.make_vec(ID, num_envs=4, games=games, max_episode_steps=9)
    envs.action_space.seed(0)
    observations, infos = envs.reset(seed=0)
    over, endings = np.zeros(4, dtype=bool), set()
    with TextGameEnv(games, max_episode_steps=9) as env:
        for _ in range(300):
            before, commands = envs.save_state(), envs.action_space.sample()
            observations, rewards, ended, cut_off, infos = envs.step(commands)
            for place in range(4):
                info = {key: infos[key][place] for key in infos if key[0] != "_"}
                if over[place]:
                    seen, first = env.reset(options={"game": info["game"]})
                    expected = (seen, 0, False, False, first)
                else:
                    env.restore_state(before[place])
                    expected = env.step(commands[place])
                assert (observations[place], rewards[place], ended[place], cut_off[place], info) == expected
            over = ended | cut_off
            endings |= set(zip(ended[over], cut_off[over], strict=True))
    # As under Gymnasium's TimeLimit, a game that ends at the last step is cut off too.
    assert endings == {(True, False), (False, True), (True, True)}
    assert observations in envs.observation_space
    assert envs.restore_state(before[0])[1]["moves"].tolist() == [len(before[0].commands)] * 4
    envs.close()


def plain(value):
    if isinstance(value, dict):
        return {key: plain(one) for key, one in value.items()}
    return [plain(one) for one in value] if isinstance(value, tuple | list | np.ndarray) else value


@pytest.mark.parametrize(
    ("mode", "seed", "limit", "render_mode"),
    [("NextStep", 5, None, None), ("SameStep", [9, 2], 6, "ansi"), ("Disabled", [3, 3], 6, None)],
)
def test_the_vector_is_the_same_as_gymnasiums(games, mode, seed, limit, render_mode):
    def play(**how):
        envs = gymnasium.make_vec(ID, 2, games=games, max_episode_steps=limit, render_mode=render_mode, **how)
        envs.action_space.seed(0)
        observations, _ = envs.reset(seed=seed)
        record, endings = [envs.metadata["autoreset_mode"], observations], 0
        for _ in range(60):
            commands = envs.action_space.sample()
            assert all(
                one in seen.admissible_commands for one, seen in zip(commands, observations, strict=True)
            )
            # The first environment idles until it is cut off.
            observations, *_, ended, cut_off, _ = step = envs.step(["wait", commands[1]])
            record += [commands, step, render_mode and envs.render()]
            endings += cut_off[0]
            if mode == "Disabled" and (ended | cut_off).any():
                observations, _ = envs.reset(options={"reset_mask": ended | cut_off})
        envs.close()
        assert endings > 0
        return plain(record)

    assert play(autoreset_mode=mode) == play(
        vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode}
    )


def test_a_space_that_sees_no_game_draws_only_from_a_mask(games):
    envs = gymnasium.make_vec(ID, 2, "async", {"shared_memory": False}, games=games)
    offered = tuple(envs.reset(seed=0)[1]["admissible_commands"])
    envs.close()
    with pytest.raises(InputError, match="sees no game"):
        envs.action_space.sample()
    drawn = {envs.action_space.sample(mask=offered)[1] for _ in range(300)}
    assert drawn == set(offered[1])


def test_gives_facts_only_where_the_game_does(games, monkeypatch):
    ask = Host.ask

    def with_facts_in_the_last_game(host, request):
        found = ask(host, request)
        if request["op"] == "play" and isinstance(request["moves"][-1], dict):
            found[-1][-1] = ["at(hall)"]
        return found

    envs = gymnasium.make_vec(ID, 2, games=games)
    assert "facts" not in envs.reset(seed=0)[1]
    monkeypatch.setattr(Host, "ask", with_facts_in_the_last_game)
    envs.reset(seed=0)
    observations, *_, infos = envs.step(["look", "look"])
    envs.close()
    assert plain([infos["facts"], infos["_facts"]]) == [[None, ["at(hall)"]], [False, True]]
    assert observations[1].facts == ["at(hall)"]


def test_bad_input_is_named(games):
    with pytest.raises(InputError, match=r"nowhere\.json"):
        TextGameEnv("nowhere.json")
    with TextGameEnv(games) as env:
        with pytest.raises(InputError, match="No game has begun"):
            env.step("look")
        env.reset()
        with pytest.raises(InputError, match="action 3 is not text"):
            env.step(3)
        with pytest.raises(InputError, match="no game 'chess'"):
            env.reset(options={"game": "chess"})
        assert env.step("look")[4]["moves"] == 1
