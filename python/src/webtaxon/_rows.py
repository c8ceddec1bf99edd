"""Dicts, data frames and Arrow tables as batches of rows."""

import sys
from codecs import BOM_UTF8
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from numbers import Number
from typing import Any, Literal, get_args

from ._errors import UsageError

Field = Literal["id", "url", "html", "title", "text"]
Columns = Mapping[Field, str]
Row = Mapping[str, object] | str

_FIELDS: tuple[Field, ...] = get_args(Field)
# A table's cells become Python objects this many rows at a time.
_SLICE_ROWS = 256


@dataclass
class Batch:
    """Rows as the bridge takes them: the lengths of their fields, and apart from those the fields' bytes."""

    rows: list[dict[str, int | None] | None] = field(default_factory=list)
    fields: list[bytes] = field(default_factory=list)
    size: int = 0

    def add(self, row: object, max_bytes: int) -> None:
        if isinstance(row, str):
            row = {"url": row}
        if not isinstance(row, (dict, Mapping)):
            self.rows.append(None)
            return
        lengths: dict[str, int | None] = {}
        for name in _FIELDS:
            value = row.get(name)
            if value is None or (not isinstance(value, str) and _is_missing(value)):
                continue
            # One more than the limit, so that the page is seen to be cut. An address or an id is never cut.
            end = max_bytes + 1 if name in ("html", "text") else None
            if isinstance(value, str):
                content = _encoded(value[:end])
                # The scanner reads bytes, so a page stays bytes, behind a mark that overrules the charset it declares.
                if name == "html" and 0 < len(content) <= max_bytes - len(BOM_UTF8) and value[0] != "\ufeff":
                    self.fields.append(BOM_UTF8)
                    lengths["htmlBytes"] = len(BOM_UTF8) + len(content)
                else:
                    lengths[name] = len(content)
            elif isinstance(value, bytes | bytearray | memoryview):
                content = bytes(value[:end])
                lengths["htmlBytes" if name == "html" else name] = len(content)
            elif isinstance(value, Number) or name in ("id", "url"):
                content = _encoded(str(value)[:end])
                lengths[name] = len(content)
            else:
                lengths[name] = None
                continue
            self.fields.append(content)
            self.size += len(content)
        # As in a file, a blank cell is an empty page, not a reason to fetch.
        if ("html" in row or "text" in row) and lengths.keys().isdisjoint(("html", "htmlBytes", "text")):
            lengths["text"] = 0
        self.rows.append(lengths)


def batches_of(rows: Iterable[object], most_rows: int, most_bytes: int, max_bytes: int) -> Iterator[Batch]:
    batch = Batch()
    for row in rows:
        batch.add(row, max_bytes)
        if len(batch.rows) >= most_rows or batch.size >= most_bytes:
            yield batch
            batch = Batch()
    if batch.rows:
        yield batch


def rows_of(given: Any, columns: Columns) -> Iterable[object]:
    """Refuses at once what is no list of rows. Neither pandas nor pyarrow is imported unless it is in use."""
    if unknown := [name for name in columns if name not in _FIELDS]:
        problem = f"A row has no field {unknown[0]!r}, only {', '.join(_FIELDS)}."
        raise UsageError("invalid-option", f'{problem} Write columns={{"text": "YOUR_COLUMN"}}.')
    pandas = sys.modules.get("pandas")
    if pandas and isinstance(given, pandas.DataFrame):
        return _frame_rows(given, _table_columns(list(given.columns), columns))
    if hasattr(given, "__arrow_c_stream__") and not (pandas and isinstance(given, pandas.Series)):
        import pyarrow

        reader = pyarrow.RecordBatchReader.from_stream(given)
        return _arrow_rows(reader, _table_columns(reader.schema.names, columns))
    if isinstance(given, str | bytes | Mapping) or not isinstance(given, Iterable):
        problem = f"A {type(given).__name__} is not a list of rows."
        raise UsageError("invalid-input", f"{problem} Pass dicts or a table, or call classify() for one row.")
    return (_renamed(row, columns) for row in given) if columns else given


def _renamed(row: object, columns: Columns) -> object:
    if not isinstance(row, Mapping):
        return row
    return {name: row[column] for name, column in _columns_among(row, columns).items()}


def _columns_among(names: Collection[object], chosen: Columns) -> dict[str, str]:
    for column in chosen.values():
        if column not in names:
            raise UsageError("missing-column", f"There is no column {column!r}, only {_listed(names)}.")
    # Whoever names the address wants that fetched, and whoever names the text wants that read.
    is_content_chosen = any(name in chosen for name in ("url", "html", "text"))
    plain = ("id", "url", "title") if is_content_chosen else _FIELDS
    columns: dict[str, str] = {name: name for name in plain if name in names and name not in chosen.values()}
    columns.update(chosen.items())
    return columns


def _table_columns(names: list[object], chosen: Columns) -> dict[str, int]:
    columns = _columns_among(names, chosen)
    if columns.keys() <= {"id"}:
        problem = f"The table has no column html, text, title or url, only {_listed(names)}."
        raise UsageError("missing-column", f'{problem} Name one, as in columns={{"text": "YOUR_COLUMN"}}.')
    return {name: names.index(column) for name, column in columns.items()}


def _frame_rows(frame: Any, columns: dict[str, int]) -> Iterator[dict[str, object]]:
    for start in range(0, len(frame), _SLICE_ROWS):
        cells = [frame.iloc[start : start + _SLICE_ROWS, column].tolist() for column in columns.values()]
        yield from _zipped(columns, cells)


def _arrow_rows(reader: Any, columns: dict[str, int]) -> Iterator[dict[str, object]]:
    for batch in reader:
        for start in range(0, len(batch), _SLICE_ROWS):
            cells = [batch.column(column).slice(start, _SLICE_ROWS).to_pylist() for column in columns.values()]
            yield from _zipped(columns, cells)


def _zipped(names: Collection[str], cells: list[list[object]]) -> Iterator[dict[str, object]]:
    return (dict(zip(names, values, strict=True)) for values in zip(*cells, strict=True))


def _encoded(text: str) -> bytes:
    try:
        return text.encode()
    except UnicodeEncodeError:
        # Half a surrogate pair becomes the replacement character, as it does in Node.
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").encode()


def _is_missing(value: object) -> bool:
    """None, or one of the ways in which pandas says so."""
    return (
        value is None or (isinstance(value, float) and value != value) or type(value).__name__ in ("NAType", "NaTType")
    )


def _listed(names: Iterable[object]) -> str:
    return ", ".join(repr(name) for name in list(names)[:30]) or "none"
