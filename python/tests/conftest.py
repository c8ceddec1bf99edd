import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from webtaxon import Classifier

REPOSITORY = Path(__file__).parents[2]
EXAMPLES = REPOSITORY / "examples"
RECIPE = "Recipe: mix the flour, sugar and eggs, and bake the cake in a hot oven for forty minutes."
FOOTBALL = "The football team won the league match after the striker scored a late goal from a penalty."


def command(*arguments: str | Path) -> str:
    """What the `webtaxon` command prints."""
    return subprocess.check_output([sys.executable, "-m", "webtaxon", *arguments], encoding="utf-8")


def json_lines(text: str) -> list[Any]:
    return [json.loads(line) for line in text.splitlines()]


@pytest.fixture(scope="session")
def classifier() -> Iterator[Classifier]:
    with Classifier() as opened:
        yield opened
