import json
from pathlib import Path

import pyarrow.parquet
import pytest
from conftest import EXAMPLES, FOOTBALL, RECIPE, json_lines
from datatrove.data import Document
from datatrove.executor.local import LocalPipelineExecutor
from datatrove.pipeline.readers import JsonlReader
from datatrove.pipeline.writers import JsonlWriter, ParquetWriter

from webtaxon import UsageError
from webtaxon.datatrove import WebtaxonClassifier


def test_a_pipeline_of_two_workers_keeps_one_topic_and_saves_the_rest(tmp_path: Path) -> None:
    (tmp_path / "in").mkdir()
    for shard in range(2):
        texts = ["...", RECIPE, FOOTBALL] * 5
        rows = [{"id": f"{shard}-{number}", "text": text, "language": "mine"} for number, text in enumerate(texts)]
        (tmp_path / "in" / f"{shard}.jsonl").write_text("".join(f"{json.dumps(row)}\n" for row in rows))
    dropped = JsonlWriter(str(tmp_path / "dropped"), "${webtaxon_root}/${rank}.jsonl", compression=None)
    pipeline = [
        JsonlReader(str(tmp_path / "in")),
        WebtaxonClassifier(only="food", exclusion_writer=dropped, batch_size=4),
        ParquetWriter(str(tmp_path / "kept")),
    ]
    stats = LocalPipelineExecutor(pipeline, tasks=2, workers=2, logging_dir=str(tmp_path / "logs")).run()

    kept = pyarrow.parquet.read_table(tmp_path / "kept").to_pylist()
    assert [row["id"] for row in kept] == [f"{shard}-{number}" for shard in range(2) for number in range(1, 15, 3)]
    assert {(row["metadata"]["webtaxon_root"], row["metadata"]["language"]) for row in kept} == {("food", "mine")}
    for root in ["none", "sports"]:
        assert len(json_lines((tmp_path / "dropped" / root / "00001.jsonl").read_text())) == 5
    assert [stats.stats[1][name].total for name in ["total", "forwarded", "dropped"]] == [30, 10, 20]


def test_html_is_read_as_a_page() -> None:
    page = Document((EXAMPLES / "telescope.html").read_text(encoding="utf-8"), "1")
    [document] = WebtaxonClassifier(html=True).run([page])
    assert document.metadata["webtaxon_root"] == "science"


def test_a_mistyped_topic_is_refused_rather_than_dropping_everything() -> None:
    with pytest.raises(UsageError, match="no topic 'sport'.*sports"):
        list(WebtaxonClassifier(only=["sport"]).run([Document(FOOTBALL, "1")]))
