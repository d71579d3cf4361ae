"""Runs tw-make, wherever this interpreter's TextWorld has put that script."""

import runpy
import sys
from importlib.metadata import PackageNotFoundError, files


def main() -> None:
    try:
        scripts = [file for file in files("textworld") or [] if file.name == "tw-make"]
    except PackageNotFoundError:
        scripts = []
    if not scripts:
        sys.exit(f"{sys.executable} has no tw-make: run `explorer setup-simulators`.")
    runpy.run_path(str(scripts[0].locate()), run_name="__main__")


if __name__ == "__main__":
    main()
