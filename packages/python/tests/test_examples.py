import importlib.util
import json
import os
import re
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pandas as pd
import pytest
from conftest import EXAMPLES, ROOT, example, explorer, need_module, python

import explorer_rl


def test_an_explorer_keeps_the_laws_and_is_a_row_in_a_suite(tmp_path):
    assert "keeps all" in explorer("check", "--explorer", example("least_tried.py"))
    bench = ["node", ROOT / "apps/bench/bin/explorer-bench.js", "run", EXAMPLES / "suite.json", "--json"]
    flags = ["--agents", "least-tried alone", "--seeds", "1", "--episodes", "2", "--workers", "1"]
    done = subprocess.run([*bench, *flags], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    (row,) = json.loads(done.stdout)["rows"]
    assert row["agent"] == "least-tried alone"


def check_backend(command):
    rows = [(colour, size) for colour in ("red", "green", "blue") for size in range(8)] * 5
    X = pd.DataFrame(rows, columns=["colour", "size"])
    y = (X["colour"] == "red") & (X["size"] > 3)
    assert explorer_rl.RuleClassifier(ilp=command, exceptions=False).fit(X, y).score(X, y) == 1


def test_ripper():
    need_module("wittgenstein")
    check_backend(example("ripper.py"))


@pytest.mark.skipif("EXPLORER_POPPER" not in os.environ, reason="EXPLORER_POPPER names no checkout of Popper")
def test_popper():
    interpreter = os.environ.get("EXPLORER_POPPER_PYTHON", "python")
    check_backend(example("popper_backend.py", os.environ["EXPLORER_POPPER"], "--python", interpreter))


def test_a_language_models_play_becomes_rules(games, solutions, tmp_path, monkeypatch):
    known = [command for solution in solutions.values() for command in solution]
    requests = []

    class Model(BaseHTTPRequestHandler):
        """Knows the games' solutions, and talks too much."""

        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            requests.append((self.path, self.headers["Authorization"], body["model"]))
            story, offered = body["messages"][-1]["content"].split("Commands:\n")
            good = [one for one in offered.splitlines() if one in known and f"> {one}\n" not in story]
            answer = f"I could look. Better: **{good[0].upper()}**." if good else "No idea."
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"message": {"content": answer}}]}).encode())

        def log_message(self, *_):
            pass

    monkeypatch.setenv("OPENAI_API_KEY", "test-key")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Model) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        command = example("llm_explorer.py", f"http://127.0.0.1:{server.server_port}/v1", "oracle")
        run = explorer_rl.train(games, explorer=command, episodes=12, out=tmp_path)
        server.shutdown()
    assert set(requests) == {("/v1/chat/completions", "Bearer test-key", "oracle")}
    assert run.episodes[0]["won"]
    assert run.episodes[0]["moves"] <= len(solutions[run.episodes[0]["game"]]) + 2
    steps = pd.DataFrame(explorer_rl.explain(tmp_path / "policy.lp", games))
    assert (steps[steps["reward"] > 0]["kind"] == "rule").mean() > 0.5


@pytest.mark.skipif(importlib.util.find_spec("torch") is None, reason="torch is not installed")
def test_the_torch_agent_learns(games):
    moves = [
        float(n)
        for n in re.findall(r"in ([\d.]+) moves", python(EXAMPLES / "torch_agent.py", games, "--steps=500"))
    ]
    assert moves[-1] < 0.75 * moves[0]


@pytest.mark.parametrize("page", ["docs/python.md", "packages/python/README.md"])
def test_the_manuals_examples_run(page, tmp_path, monkeypatch):
    blocks = re.findall(r"^```python test\n(.*?)^```", (ROOT / page).read_text(), re.MULTILINE | re.DOTALL)
    assert blocks
    monkeypatch.chdir(tmp_path)
    exec("\n".join(blocks), {"__name__": "manual"})
