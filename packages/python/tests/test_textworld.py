"""The stand-in for textworld.gym, against the real one."""

import random
import sys

import pytest
from conftest import EXAMPLES, need_module

import explorer_rl.textworld

KEYS = "admissible_commands objective command_templates score max_score won lost entities verbs".split()  # noqa: SIM905


@pytest.fixture(scope="module")
def real():
    need_module("textworld", "EXPLORER_REQUIRE_SIMULATORS")
    import textworld.gym

    return textworld


@pytest.fixture(scope="module")
def compiled(real, tmp_path_factory):
    def make(seed):
        options = real.GameOptions()
        options.seeds, options.nb_rooms, options.nb_objects, options.quest_length = seed, 2, 3, 2
        options.path = str(tmp_path_factory.mktemp("compiled") / f"game{seed}.z8")
        return real.make(options)[0]

    return [make(1), make(2)]


def test_the_example_prints_the_same_with_either_import(compiled, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["script", *compiled])
    ours = (EXAMPLES / "textworld_script.py").read_text()
    theirs = ours.replace("from explorer_rl import textworld", "import textworld.gym")
    assert ours != theirs
    printed = []
    for script in (ours, theirs):
        exec(script, {})
        printed.append(capsys.readouterr().out)
    assert printed[0] == printed[1] != ""


@pytest.mark.parametrize("auto_reset", [False, True])
def test_a_batch_gives_the_same_games_scores_and_infos(real, compiled, auto_reset):
    def play(textworld):
        wanted = real.EnvInfos(**dict.fromkeys(KEYS, True), description=True, extras=["walkthrough", "uuid"])
        options = {"batch_size": 3, "auto_reset": auto_reset, "max_episode_steps": 6, "asynchronous": False}
        env = textworld.gym.make(textworld.gym.register_games(compiled, wanted, **options))
        env.seed(7)
        env.skip(1)
        chance, (_, infos) = random.Random(0), env.reset()
        record = [infos]
        solution = infos["extra.walkthrough"][0]
        for step in range(9):
            commands = [chance.choice(some) for some in infos["admissible_commands"]]
            commands[0] = solution[step] if step < len(solution) else commands[0]
            _, scores, dones, infos = env.step(commands)
            record.append({**infos, "scores": list(scores), "dones": list(dones)})
        env.close()
        return [{**infos, "description": [text.split() for text in infos["description"]]} for infos in record]

    record = play(explorer_rl.textworld)
    assert record == play(real)
    assert any(infos["won"][0] for infos in record)


def test_names_what_it_cannot_give(games):
    textworld = explorer_rl.textworld
    with pytest.raises(explorer_rl.InputError, match="does not give 'facts'"):
        textworld.gym.make(textworld.gym.register_games([games], textworld.EnvInfos(facts=True)))
