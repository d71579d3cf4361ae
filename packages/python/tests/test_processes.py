import os
import signal
import subprocess
import sys
import time

import pytest

import explorer_rl


def nodes_of(parent):
    table = subprocess.run(["ps", "-eo", "pid=,ppid=,args="], capture_output=True, text=True).stdout
    rows = [line.split(None, 2) for line in table.splitlines()]
    return {int(pid) for pid, ppid, command in rows if int(ppid) == parent and "host/main.js" in command}


def wait_for_end(pids):
    def alive(pid):
        state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
        return state.strip()[:1] not in ("", "Z")

    assert pids
    deadline = time.monotonic() + 60
    while any(map(alive, pids)):
        assert time.monotonic() < deadline, "a Node process is left"
        time.sleep(0.05)


def start(script):
    command = [sys.executable, "-u", "-c", f"import explorer_rl, os, sys\n{script}"]
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    )


def test_ctrl_c_ends_node_and_leaves_a_run_that_resumes(games, tmp_path):
    # A shell's background job starts with SIGINT ignored.
    with start(
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"explorer_rl.train({str(games)!r}, out={str(tmp_path)!r}, episodes=10**6, progress=print)"
    ) as child:
        child.stdout.readline()
        nodes = nodes_of(child.pid)
        child.send_signal(signal.SIGINT)
        assert "KeyboardInterrupt" in child.communicate()[1]
    wait_for_end(nodes)
    done = len((tmp_path / "metrics.jsonl").read_text().splitlines())
    assert len(explorer_rl.train(games, out=tmp_path, resume=True, episodes=done + 1).episodes) == done + 1


def test_a_killed_interpreter_takes_even_a_stuck_node_with_it(games, tmp_path):
    stuck = tmp_path / "stuck.mjs"
    stuck.write_text("import { writeSync } from 'node:fs'; writeSync(2, 'stuck\\n'); for (;;);")
    with start(f"explorer_rl.train({str(games)!r}, explorer={str(stuck)!r})") as child:
        assert child.stderr.readline() == "stuck\n"
        nodes = nodes_of(child.pid)
        child.kill()
        wait_for_end(nodes)


def test_a_fork_plays_on_alone_and_holds_no_process_of_its_parent(games):
    script = f"""
env = explorer_rl.TextGameEnv({str(games)!r})
env.reset()
env.step("look")
reader, writer = os.pipe()
if os.fork() == 0:
    print(os.getpid(), env.step("look")[4]["moves"])
    os.write(writer, b".")
    sys.stdin.read()
    os._exit(0)
os.read(reader, 1)
print(env.step("look")[4]["moves"])
sys.stdin.read()
"""
    with start(script) as child:
        fork, moves = map(int, child.stdout.readline().split())
        assert moves == int(child.stdout.readline()) == 2
        parents, forks = nodes_of(child.pid), nodes_of(fork)
        child.kill()
        wait_for_end(parents)
        assert nodes_of(fork) == forks
    wait_for_end(forks)


def test_an_exception_arrives_as_it_is_and_ends_node(games):
    before, during = nodes_of(os.getpid()), set()

    def broken(observation):
        during.update(nodes_of(os.getpid()) - before)
        raise ZeroDivisionError("mine")

    with pytest.raises(ZeroDivisionError, match="mine"):
        explorer_rl.train(games, explorer=broken)
    assert during and not during & nodes_of(os.getpid())


def test_an_environment_outlives_its_node_and_a_forgotten_one_is_closed(games):
    before = nodes_of(os.getpid())
    env = explorer_rl.TextGameEnv(games)
    env.reset()
    env.step("look")
    (node,) = nodes_of(os.getpid()) - before
    os.kill(node, signal.SIGKILL)
    wait_for_end({node})
    with pytest.raises(explorer_rl.NodeError, match="ended with the code -9"):
        env.step("look")
    assert env.step("look")[4]["moves"] == 2
    del env
    assert nodes_of(os.getpid()) <= before


def test_says_when_node_is_missing_or_old(games, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(explorer_rl.NodeError, match=r"no `node` on the PATH\. Install Node 20"):
        explorer_rl.TextGameEnv(games)
    (tmp_path / "node").write_text("#!/bin/sh\necho v16.1.0\n")
    (tmp_path / "node").chmod(0o755)
    with pytest.raises(explorer_rl.NodeError, match=r"v16\.1\.0"):
        explorer_rl.train(games)
