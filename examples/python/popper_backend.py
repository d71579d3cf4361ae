"""Popper (Cropper and Morel, 2021) as an ILP back end, run from a checkout of logic-and-learning-lab/Popper.

explorer train GAMES --out RUN --ilp "python examples/python/popper_backend.py CHECKOUT --python ITS_PYTHON"
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from subprocess import PIPE, STDOUT

from explorer_rl import Hypothesis, InputError, Task, serve_backend


def write_task(task: Task, folder: Path) -> list[str]:
    """Writes Popper's three files, and returns the condition that each predicate `cN` stands for."""
    # Popper has no weights, so examples are repeated.
    rows = [place for place, example in enumerate(task.examples) for _ in range(example.weight)]
    holders: dict[str, list[int]] = {}
    for column in task.columns():
        for number, row in enumerate(rows):
            holders.setdefault(column[row], []).append(number)
    holders.pop("", None)
    facts = [f"c{place}(e{number})." for place, numbers in enumerate(holders.values()) for number in numbers]
    labels = [
        f"{'pos' if task.examples[row].positive else 'neg'}(goal(e{number}))."
        for number, row in enumerate(rows)
    ]
    bias = [
        "max_vars(1).",
        "head_pred(goal,1).",
        *(f"body_pred(c{place},1)." for place in range(len(holders))),
    ]
    for name, lines in {"bk.pl": facts, "exs.pl": sorted(labels), "bias.pl": bias}.items():
        (folder / name).write_text("\n".join(lines) + "\n")
    return list(holders)


class Popper:
    def __init__(self, checkout: Path, python: Path) -> None:
        self.script, self.python = checkout / "popper.py", python

    def learn(self, task: Task) -> Hypothesis:
        if not self.script.is_file():
            raise InputError(f"{self.script} does not exist.", "Name a checkout of Popper.")
        labels = {example.positive for example in task.examples}
        if len(labels) < 2:
            return Hypothesis([task.rule()] if True in labels else [])
        with tempfile.TemporaryDirectory() as folder:
            conditions = write_task(task, Path(folder))
            output, finished = self.run(folder, task.time_limit) if conditions else ("", True)
        # Each better program is printed between lines of stars.
        programs = [block for block in re.split(r"\*{10,}", output)[:-1] if "goal(" in block] or [""]
        bodies = [re.findall(r"\bc(\d+)\(", line) for line in programs[-1].splitlines() if "goal(" in line]
        rules = [task.rule(*(conditions[place] for place in sorted(map(int, body)))) for body in bodies]
        return Hypothesis(sorted(rules), stopped_early=not finished)

    def run(self, folder: str, seconds: float) -> tuple[str, bool]:
        # SWI-Prolog is often installed beside the interpreter.
        path = f"{self.python.parent}{os.pathsep}{os.environ['PATH']}"
        environment = {**os.environ, "PATH": path, "PYTHONHASHSEED": "0"}
        command = [str(self.python), "-u", str(self.script), folder, "--noisy"]
        try:
            done = subprocess.run(command, env=environment, timeout=seconds, stdout=PIPE, stderr=STDOUT)
        except subprocess.TimeoutExpired as late:
            return (late.stdout or b"").decode(), False
        if done.returncode != 0:
            raise InputError(f"Popper failed: {done.stdout.decode()[-1000:]}", "Check its installation.")
        return done.stdout.decode(), True


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument(
        "--python", type=Path, default=sys.executable, help="an interpreter that can run Popper"
    )
    arguments = parser.parse_args()
    serve_backend(Popper(arguments.checkout, arguments.python))
