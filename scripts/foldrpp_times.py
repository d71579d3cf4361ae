"""Measures FOLD-R++ (PyPI's foldrpp, default settings) on the reference tables.

Usage: python scripts/foldrpp_times.py TABLES_FOLDER
"""

import csv
import importlib
import json
import statistics
import sys
import time
from pathlib import Path

POSITIVE = {
    "adult": "<=50K",
    "breastw": "malignant",
    "credit": "-",
    "krkp": "won",
    "mushroom": "p",
    "voting": "republican",
}
REPEATS = 3


def is_numeric(cell: str) -> bool:
    return cell in ("", "?") or cell.lstrip("-").replace(".", "", 1).isdigit()


def measure(folder: Path, positive: str) -> dict[str, float]:
    with (folder / "train.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    features = [name for name in rows[0] if name != "label"]
    numbers = [name for name in features if all(is_numeric(row[name]) for row in rows)]
    texts = [name for name in features if name not in numbers]
    # Imported by name because the package has no type information.
    model = importlib.import_module("foldrpp").Foldrpp(texts, numbers, "label", positive)
    train = model.load_data(folder / "train.csv")
    test = model.load_data(folder / "test.csv")
    times = []
    for _ in range(REPEATS):
        started = time.process_time()
        model.fit(train)
        times.append(1000 * (time.process_time() - started))
    right = sum(
        bool(guess) == bool(row["label"]) for guess, row in zip(model.predict(test), test, strict=True)
    )
    model.asp()
    return {
        "accuracy": round(right / len(test), 4),
        "rules": len(model.flat_rules),
        "literals": sum(len(conditions) for _, conditions, _ in model.flat_rules),
        "fit_cpu_ms": round(statistics.median(times)),
    }


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for name, positive in POSITIVE.items():
        print(json.dumps({"table": name, **measure(Path(sys.argv[1]) / name, positive)}))


if __name__ == "__main__":
    main()
