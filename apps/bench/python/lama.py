"""lama.py DOMAIN SECONDS PROBLEM...: Fast Downward's lama-first on each problem, as a line of JSON each.

Fast Downward is under the GPL, and runs only as a child process. PyPI's up-fast-downward brings it.
"""

import importlib.util
import json
import resource
import subprocess
import sys
import tempfile
from pathlib import Path


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main(domain: str, seconds: str, *problems: str) -> None:
    package = importlib.util.find_spec("up_fast_downward")
    if package is None or package.origin is None:
        sys.exit(f"{sys.executable} lacks the package up-fast-downward.")
    driver = Path(package.origin).parent / "downward" / "fast-downward.py"
    for problem in problems:
        with tempfile.TemporaryDirectory() as folder:
            before = cpu_seconds()
            limits = ["--alias", "lama-first", "--overall-time-limit", seconds]
            command = [sys.executable, str(driver), *limits, domain, problem]
            subprocess.run(command, cwd=folder, capture_output=True, check=False)
            plan = Path(folder, "sas_plan")
            lines = plan.read_text().splitlines() if plan.exists() else None
            steps = None if lines is None else sum(line.startswith("(") for line in lines)
            print(json.dumps({"steps": steps, "seconds": cpu_seconds() - before}))


if __name__ == "__main__":
    main(*sys.argv[1:])
