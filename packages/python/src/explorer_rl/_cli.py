import os
import subprocess
from pathlib import Path

from ._errors import InputError
from ._host import node_command


def generate(kind: str, out: str | os.PathLike[str], **options: str | int | bool) -> Path:
    """Writes games to the folder `out`, and returns it. The options are those of `explorer generate KIND`."""
    flags = [
        f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}")
        for name, value in options.items()
        if value is not False
    ]
    command = [*node_command("bin/explorer.js"), "generate", kind, f"--out={os.fspath(out)}", *flags]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    if done.returncode != 0:
        raise InputError(done.stderr.strip().removeprefix("error: "))
    return Path(out)
