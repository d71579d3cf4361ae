import os
import zipfile

from conftest import ROOT, need_module, python

SCRIPT = """
import gymnasium, explorer_rl
assert "site" in explorer_rl.__file__
games = explorer_rl.generate("tidy", "games", level="easy", count=2)
assert gymnasium.make("explorer_rl:TextGame-v0", games=[games]).reset()[1]["admissible_commands"]
assert ":-" in explorer_rl.train(games, episodes=4, solver="clingo").policy
assert explorer_rl.train(games, episodes=1, max_steps=1, explorer="lstm-a2c").total_steps == 1
try:
    explorer_rl.train(games, embeddings=True)
    raise AssertionError("there was no error")
except explorer_rl.InputError as error:
    assert "The Python package does not carry it" in error.remedy
"""


def test_a_wheel_works_outside_the_checkout(tmp_path):
    need_module("hatchling")
    built = {**os.environ, "EXPLORER_BUILT": "1"}
    python("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT / "packages/python", env=built)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as files:
        assert "explorer_rl/py.typed" in files.namelist()
        files.extractall(tmp_path / "site")
    python(
        "-c", SCRIPT, cwd=tmp_path, env={**os.environ, "PYTHONPATH": str(tmp_path / "site"), "NODE_PATH": ""}
    )
