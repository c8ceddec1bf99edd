import csv
import io

import pandas
import pyarrow
import pytest
from conftest import EXAMPLES, FOOTBALL, RECIPE, command

from webtaxon import Classifier, UsageError


def test_a_table_holds_what_the_commands_csv_does() -> None:
    files = sorted(EXAMPLES.glob("*.html"))
    written = command("classify", *files, "-q", "--format", "csv", "--top", "3", "--iab", "--explain", "--scores")
    pages = pyarrow.table({"id": [str(file) for file in files], "html": [file.read_bytes() for file in files]})
    with Classifier(top=3, iab=True, explain=True, scores=True) as classifier:
        results = classifier.classify_arrow(pages).to_pylist()
    for result, expected in zip(results, csv.DictReader(io.StringIO(written)), strict=True):
        assert list(result) == list(expected)
        for name in [name for name in result if name.startswith("score")]:
            assert result.pop(name) == float(expected[name])
        cells = {name: "|".join(cell) if isinstance(cell, list) else cell or "" for name, cell in result.items()}
        assert cells == {name: expected[name] for name in cells}


@pytest.mark.parametrize("dtype", ["object", "string", "category"])
def test_a_frames_results_have_its_index_and_blank_cells_are_empty_pages(classifier: Classifier, dtype: str) -> None:
    frame = pandas.DataFrame({"body": pandas.Series([RECIPE, None, FOOTBALL], index=[9, 9, 4], dtype=dtype)})
    results = classifier.classify_frame(frame, {"text": "body"})
    frame["root"] = results["topic"].str.split("/").str[0].fillna("")
    assert list(frame["root"]) == ["food", "", "sports"]
    assert list(results["status"]) == ["ok", "empty", "ok"]


def test_tables_batches_readers_frames_and_dicts_give_the_same(classifier: Classifier) -> None:
    rows = [{"id": number, "body": FOOTBALL if number % 3 else RECIPE, "html": "other"} for number in range(600)]
    table = pyarrow.Table.from_pylist(rows)
    expected = list(classifier.classify_all({"id": row["id"], "text": row["body"]} for row in rows))
    for given in [rows, table, table.to_batches()[0], table.to_reader(max_chunksize=7), table.to_pandas()]:
        assert list(classifier.classify_all(given, {"text": "body"})) == expected


def test_types_do_not_depend_on_the_rows(classifier: Classifier) -> None:
    many = [{"text": RECIPE}, *[{"text": ""}] * 9000]
    assert classifier.classify_arrow([]).schema == classifier.classify_arrow(many[:1]).schema
    frame = classifier.classify_frame(many)
    assert frame.dtypes.equals(classifier.classify_frame([]).dtypes)
    assert list(frame.index) == list(range(9001))


def test_a_row_without_a_page_has_its_sites_topic(classifier: Classifier) -> None:
    rows = [{"url": "https://football-club.example/", "text": ""}]
    [topic, *_] = classifier.classify(rows[0])["siteTopics"]
    [cells] = classifier.classify_arrow(rows).to_pylist()
    assert (cells["topic"], cells["site_topic"], cells["site_score"]) == (None, topic["id"], topic["score"])


def test_a_missing_column_is_refused_with_those_that_there_are(classifier: Classifier) -> None:
    frame = pandas.DataFrame({"id": [1], "body": [RECIPE]})
    with pytest.raises(UsageError, match="no column html, text, title or url, only 'id', 'body'"):
        classifier.classify_all(frame)
    with pytest.raises(UsageError, match="no column 'Body'"):
        classifier.classify_all(frame, {"text": "Body"})
    with pytest.raises(UsageError, match="no field 'body'"):
        classifier.classify_all(frame, {"body": "text"})  # type: ignore[dict-item]
