"""Results as a data frame or an Arrow table, with the columns of the command's CSV."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from ._result import Result, Topic, best_topic

if TYPE_CHECKING:
    import pandas
    import pyarrow

# Results are held as dicts only until there are this many to turn into columns.
_CHUNK_ROWS = 8192


class Column(NamedTuple):
    type: Literal["text", "number", "count", "list"]
    of: Callable[[Result], object]


def _part(of: Callable[[Result], Mapping[str, Any] | None], key: str) -> Callable[[Result], Any]:
    return lambda result: (of(result) or {}).get(key)


def _field(key: str) -> Callable[[Result], Any]:
    return lambda result: result.get(key)


def _iab(version: str) -> Column:
    ids = _part(_part(best_topic, "iab"), version)
    return Column("list", lambda result: ids(result) or [])


def _other_topics(result: Result) -> list[str]:
    return [topic["id"] for topic in result["topics"][1 if best_topic(result) else 0 :]]


def _site_topic(result: Result) -> Topic | None:
    return next(iter(result.get("siteTopics", [])), None)


def _evidence(result: Result) -> list[str]:
    return list(dict.fromkeys(word["text"] for word in result.get("evidence", [])))


def _risks(result: Result) -> list[str]:
    return [risk["id"] for risk in result.get("risks", [])]


def result_columns(*, iab: bool, explain: bool, scored_roots: Iterable[str]) -> dict[str, Column]:
    return {
        "id": Column("text", _field("id")),
        "url": Column("text", _field("url")),
        "status": Column("text", _field("status")),
        "topic": Column("text", _part(best_topic, "id")),
        "score": Column("number", _part(best_topic, "score")),
        "other_topics": Column("list", _other_topics),
        "kind": Column("text", _part(_field("kind"), "id")),
        "language": Column("text", _field("language")),
        "title": Column("text", _field("title")),
        "final_url": Column("text", _field("finalUrl")),
        "error": Column("text", _part(_field("error"), "code")),
        "error_message": Column("text", _part(_field("error"), "message")),
        "http_status": Column("count", _field("httpStatus")),
        "topic_name": Column("text", _part(best_topic, "name")),
        "warnings": Column("list", _field("warnings")),
        "model": Column("text", _field("model")),
        **({"iab_v3": _iab("v3"), "iab_v1": _iab("v1")} if iab else {}),
        **({"evidence": Column("list", _evidence)} if explain else {}),
        **{f"score_{root}": Column("number", _part(_field("scores"), root)) for root in scored_roots},
        "site_topic": Column("text", _part(_site_topic, "id")),
        "site_score": Column("number", _part(_site_topic, "score")),
        "risks": Column("list", _risks),
    }


def as_frame(results: Iterator[Result], columns: Mapping[str, Column]) -> "pandas.DataFrame":
    import pandas

    types = {"text": "string", "number": "float64", "count": "Int64", "list": "object"}
    frames = [
        pandas.DataFrame({name: pandas.Series(cells, dtype=types[columns[name].type]) for name, cells in chunk.items()})
        for chunk in _chunks(results, columns)
    ]
    return pandas.concat(frames, ignore_index=True)


def as_arrow(results: Iterator[Result], columns: Mapping[str, Column]) -> "pyarrow.Table":
    import pyarrow

    text = pyarrow.string()
    types = {"text": text, "number": pyarrow.float64(), "count": pyarrow.int32(), "list": pyarrow.list_(text)}
    schema = pyarrow.schema({name: types[column.type] for name, column in columns.items()})
    return pyarrow.concat_tables(pyarrow.table(chunk, schema=schema) for chunk in _chunks(results, columns))


def _chunks(results: Iterator[Result], columns: Mapping[str, Column]) -> Iterable[dict[str, list[Any]]]:
    """At least one, so that a table without rows still has its columns."""
    chunk = list(islice(results, _CHUNK_ROWS))
    while True:
        yield {name: list(map(column.of, chunk)) for name, column in columns.items()}
        if not (chunk := list(islice(results, _CHUNK_ROWS))):
            return
