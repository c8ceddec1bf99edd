import re
from pathlib import Path

import pytest
from conftest import EXAMPLES, REPOSITORY


def test_the_manuals_examples_run_as_written(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> None:
    manual = (REPOSITORY / "docs" / "python.md").read_text(encoding="utf-8")
    examples = re.findall(r"^```python\n(?!# Needs )(.*?)^```$", manual, re.DOTALL | re.MULTILINE)
    (tmp_path / "examples").symlink_to(EXAMPLES)
    monkeypatch.chdir(tmp_path)
    assert len(examples) >= 3
    for example in examples:
        exec(example, {"__name__": "__main__"})
    assert any((tmp_path / "by-root").glob("*/*.jsonl.gz"))
