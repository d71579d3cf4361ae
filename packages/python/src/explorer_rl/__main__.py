"""`python -m explorer_rl` is the `explorer` command."""

import os
import subprocess
import sys

from ._errors import NodeError
from ._host import node_command

try:
    command = [*node_command("bin/explorer.js"), *sys.argv[1:]]
except NodeError as error:
    print(f"error: {error}", file=sys.stderr)
    sys.exit(2)
# Windows cannot replace a process.
if sys.platform == "win32":
    sys.exit(subprocess.call(command))
os.execv(command[0], command)
