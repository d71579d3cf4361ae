"""Prints the version of Python and of each named package, without the cost of importing any."""

import json
import platform
import sys
from importlib.metadata import PackageNotFoundError, version


def installed(package: str) -> str:
    try:
        return version(package)
    except PackageNotFoundError:
        return ""


if __name__ == "__main__":
    print(
        json.dumps({"python": platform.python_version(), **{name: installed(name) for name in sys.argv[1:]}})
    )
