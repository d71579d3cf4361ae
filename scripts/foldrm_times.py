"""Measures FOLD-RM (a checkout of hwd404/FOLD-RM, default settings) on tables with several classes.

Usage: python scripts/foldrm_times.py CHECKOUT TABLES_FOLDER
"""

import csv
import importlib
import json
import sys
import time
from pathlib import Path

from foldrpp_times import is_numeric


def measure(folder: Path) -> dict[str, float]:
    with (folder / "train.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    features = [name for name in rows[0] if name != "label"]
    numbers = [name for name in features if all(is_numeric(row[name]) for row in rows)]
    model = importlib.import_module("foldrm").Classifier(features, numbers, "label")
    train = model.load_data(folder / "train.csv")
    test = model.load_data(folder / "test.csv")
    started = time.process_time()
    model.fit(train)
    seconds = time.process_time() - started
    right = sum(guess == row[-1] for guess, row in zip(model.predict(test), test, strict=True))
    rules = importlib.import_module("algo").flatten_rules(model.rules)
    return {
        "accuracy": round(right / len(test), 4),
        "rules": len(rules),
        "literals": sum(len(conditions) for _, conditions, *_ in rules),
        "fit_cpu_ms": round(1000 * seconds),
    }


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    sys.path.insert(0, sys.argv[1])
    for train in sorted(Path(sys.argv[2]).glob("*/train.csv")):
        print(json.dumps({"table": train.parent.name, **measure(train.parent)}))


if __name__ == "__main__":
    main()
