"""RIPPER (Cohen, 1995) as an ILP back end. It needs `pip install wittgenstein`, and a POSIX timer.

explorer train GAMES --out RUN --ilp "python examples/python/ripper.py"
"""

import random
import signal
import warnings

import pandas as pd
import wittgenstein

from explorer_rl import Hypothesis, Task, serve_backend

FIRST_SAMPLE = 500


class OutOfTime(BaseException):
    pass


def ring(*_: object) -> None:
    raise OutOfTime


def fit(task: Task, table: pd.DataFrame) -> list[str]:
    if table["positive"].nunique() < 2:
        return [task.rule()] if table["positive"].any() else []
    table = table.loc[:, table.nunique() > 1].reset_index(drop=True)
    if table.shape[1] == 1:
        return []
    model = wittgenstein.RIPPER(random_state=0)
    # It warns when it finds no rule, which is an ordinary answer here, and no filter stops that.
    with warnings.catch_warnings(record=True):
        model.fit(table, class_feat="positive", pos_class=True)
    # An empty cell is no condition that a rule may state.
    bodies = [[condition.val for condition in rule.conds if condition.val] for rule in model.ruleset_.rules]
    return [task.rule(*body) for body in bodies if body]


def ripper(task: Task) -> Hypothesis:
    columns = {f"c{place}": column for place, column in enumerate(task.columns())}
    table = pd.DataFrame(
        {**columns, "positive": [example.positive for example in task.examples]}, dtype=object
    )
    # RIPPER has no weights, so examples are repeated.
    rows = [place for place, example in enumerate(task.examples) for _ in range(example.weight)]
    random.Random(0).shuffle(rows)

    # Nor can it stop half-way, so it learns from ever larger samples, and the last that it finishes counts.
    rules: list[str] = []
    signal.signal(signal.SIGALRM, ring)
    try:
        signal.setitimer(signal.ITIMER_REAL, max(task.time_limit, 0.001))
        size = FIRST_SAMPLE
        while size < len(rows) / 2:
            rules = fit(task, table.iloc[rows[:size]])
            size *= 4
        return Hypothesis(fit(task, table.iloc[rows]))
    except OutOfTime:
        return Hypothesis(rules, stopped_early=True)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


if __name__ == "__main__":
    serve_backend(ripper)
