"""`python -m webtaxon` is the `webtaxon` command."""

import os
import subprocess
import sys

from ._errors import NodeError
from ._node import node_command

try:
    command = node_command("main.js") + sys.argv[1:]
except NodeError as error:
    sys.exit(f"webtaxon: {error}")
if os.name == "posix":
    os.execv(command[0], command)
sys.exit(subprocess.call(command))
