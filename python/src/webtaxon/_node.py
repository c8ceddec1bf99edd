"""Finds Node, and the product for it to run."""

import json
import re
import shutil
import subprocess
from pathlib import Path

from ._errors import NodeError

_HERE = Path(__file__).parent
# A wheel carries the product. An editable install uses the repository's.
PRODUCT = _HERE / "product" if (_HERE / "product").is_dir() else _HERE.parents[2]


def node_command(script: str) -> list[str]:
    """The command that runs a script of the product's `dist/cli`."""
    wanted = json.loads((PRODUCT / "package.json").read_text(encoding="utf-8"))["engines"]["node"]
    ranges = [(sign, (int(major), int(minor))) for sign, major, minor in re.findall(r"(\^|>=)(\d+)\.(\d+)", wanted)]
    names = ", ".join(f"{major}.{minor}+" for _, (major, minor) in ranges)
    remedy = f"Install Node ({names}) from https://nodejs.org, and put it on the PATH of every process that classifies."

    node = shutil.which("node")
    if node is None:
        raise NodeError("node-missing", f"webtaxon runs on Node, and there is no `node` on the PATH. {remedy}")
    found = _version_of(node, remedy)
    if not any(found >= least and (sign == ">=" or found[0] == least[0]) for sign, least in ranges):
        problem = f"{node} is Node {found[0]}.{found[1]}, which is too old for webtaxon."
        raise NodeError("node-too-old", f"{problem} {remedy}")
    return [node, str(PRODUCT / "dist" / "cli" / script)]


def _version_of(node: str, remedy: str) -> tuple[int, int]:
    try:
        run = subprocess.run([node, "--version"], stdin=subprocess.DEVNULL, capture_output=True, errors="replace")
    except OSError as error:
        raise NodeError("node-broken", f"{node} does not run ({error}). {remedy}") from error
    version = re.match(r"v(\d+)\.(\d+)", run.stdout)
    if version is None:
        said = (run.stderr or run.stdout).strip()[:500]
        raise NodeError("node-broken", f"`{node} --version` gave no version, but {said!r}. {remedy}")
    return int(version[1]), int(version[2])
