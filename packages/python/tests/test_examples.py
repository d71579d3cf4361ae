import importlib.util
import json
import os
import random
import re
import subprocess
import threading
from contextlib import contextmanager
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


@contextmanager
def chat_server(reply):
    """The base URL of a server that answers `reply(request, body)`, a status and a body."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            status, body = reply(self, json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Retry-After", "0.01")
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            server.shutdown()


def saying(answer):
    return 200, {"choices": [{"message": {"content": answer}}]}


@pytest.fixture
def llm(monkeypatch):
    need_module("openai")
    monkeypatch.setenv("OPENAI_API_KEY", "test-key")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.syspath_prepend(EXAMPLES)
    return importlib.import_module("llm_explorer")


def test_a_language_models_play_becomes_rules(games, solutions, tmp_path, llm):
    known = [command for solution in solutions.values() for command in solution]
    requests = []

    def reply(request, body):
        """Knows the games' solutions, talks too much, and is busy at first."""
        requests.append((request.path, request.headers["Authorization"], body["model"]))
        if len(requests) < 3:
            return (429, 503)[len(requests) - 1], {"error": {"message": "Busy."}}
        story, offered = body["messages"][-1]["content"].split("Commands:\n")
        good = [one for one in offered.splitlines() if one in known and f"> {one}\n" not in story]
        return saying(f"I could look. Better: **{good[0].upper()}**." if good else "No idea.")

    with chat_server(reply) as url:
        command = example("llm_explorer.py", url, "oracle")
        run = explorer_rl.train(games, explorer=command, episodes=12, out=tmp_path)
    assert set(requests) == {("/v1/chat/completions", "Bearer test-key", "oracle")}
    assert run.episodes[0]["won"]
    assert run.episodes[0]["moves"] <= len(solutions[run.episodes[0]["game"]]) + 2
    steps = pd.DataFrame(explorer_rl.explain(tmp_path / "policy.lp", games))
    assert (steps[steps["reward"] > 0]["kind"] == "rule").mean() > 0.5


@pytest.mark.parametrize(
    ("answer", "command"),
    [
        ("take pear, for it looks ripe", "take pear"),
        ("take pear because it is worth a look.", "take pear"),
        ("I could look, but I will take pear tart.", "take pear tart"),
        ("Not `look`.\n\nAction: Open  Box 1\nThat is all", "open box 1"),
        ("open box 14", None),
        ("take pear juice", None),
        ("A grim outlook.", None),
    ],
)
def test_a_models_command_must_match_whole(llm, answer, command):
    assert llm.command_in(answer, ["look", "open box 1", "take pear", "take pear tart"]) == command


@pytest.mark.parametrize(
    ("status", "body", "message"),
    [
        (429, {"error": {"message": "The quota is spent."}}, "The quota is spent"),
        (200, {"choices": []}, "gave no choices"),
        (200, {"error": {"message": "No such model."}}, "No such model"),
    ],
)
def test_a_servers_refusal_is_passed_on(llm, status, body, message):
    with chat_server(lambda *_: (status, body)) as url:
        model = llm.LanguageModel(url, "any")
        model.random = random.Random(0)
        with pytest.raises(explorer_rl.InputError, match=message):
            model.ask("Hello.")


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
