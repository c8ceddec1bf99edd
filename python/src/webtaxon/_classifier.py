import os
import re
import threading
import weakref
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from ._errors import UsageError
from ._process import Message, NodeProcess, closed_error
from ._result import Result
from ._rows import Columns, Row, batches_of, rows_of
from ._tables import Column, as_arrow, as_frame, result_columns

if TYPE_CHECKING:
    import pandas
    import pyarrow


class ArrowStream(Protocol):
    """A pyarrow table, batch or reader, or whatever else offers Arrow's stream interface, as Polars and DuckDB do."""

    def __arrow_c_stream__(self, requested_schema: Any = None) -> object: ...


Rows: TypeAlias = "Iterable[Row] | pandas.DataFrame | ArrowStream"


class Classifier:
    """Keeps one Node process until it is closed. Threads may share it; a forked or pickled copy starts its own.

    Args:
        model: a model file of your own; the bundled model by default.
        top: adds runners-up until there are this many topics.
        min_score: the least probability of the best root, below which a page is `unsure`. 0 always answers.
        explain: adds the words that decided.
        scores: adds every root's probability.
        iab: adds each built-in topic's IAB ids.
        names: the language of the topics' names, such as `ro`.
        max_bytes: cuts pages at this size; 10 MB by default.
        threads: Node's threads. By default they start once the input has proved large.
        fetch: True, or settings such as `{"timeout_ms": 5000}`, to fetch the rows that have only an address.
        site: with `fetch`, judges an address by its site's front page and a few inner pages.
    """

    def __init__(
        self,
        model: str | os.PathLike[str] | None = None,
        *,
        top: int | None = None,
        min_score: float | None = None,
        explain: bool = False,
        scores: bool = False,
        iab: bool = False,
        names: str | None = None,
        max_bytes: int | None = None,
        threads: int | None = None,
        fetch: bool | Mapping[str, object] = False,
        site: bool = False,
    ) -> None:
        given = {
            "model": None if model is None else os.path.abspath(model),
            "top": top,
            "min_score": min_score,
            "explain": explain,
            "scores": scores,
            "iab": iab,
            "names": names,
            "max_bytes": max_bytes,
            "threads": threads,
            "fetch": dict(fetch) if isinstance(fetch, Mapping) else {} if fetch is True else fetch or False,
            "site": site,
        }
        self._options: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
        self._is_closed = False
        self._forking = threading.Lock()
        self._process, self._greeting = self._start()

    @property
    def model(self) -> str:
        """The model's name, as results give it."""
        return str(self._greeting["model"])

    @property
    def labels(self) -> list[str]:
        """The ids of the topics that it can answer with, parents before their children."""
        return list(self._greeting["labels"])

    @property
    def pid(self) -> int:
        """The id of the Node process."""
        return self._own_process().pid

    def classify(self, row: Row) -> Result:
        """The result for a dict with `html` or `text`, and perhaps `id`, `url` and `title`. A string is an address."""
        return next(self._results([row]))

    def classify_all(self, rows: Rows, columns: Columns | None = None) -> Iterator[Result]:
        """One result for each row, in order. Rows are read a few batches ahead, so they may be endless.

        `columns` names the keys or columns that hold the fields, as in `{"text": "body"}`.
        """
        return self._results(rows_of(rows, columns or {}))

    def classify_frame(self, rows: Rows, columns: Columns | None = None) -> "pandas.DataFrame":
        """`classify_all` as a data frame, which has the index of the one given."""
        import pandas

        frame = as_frame(self.classify_all(rows, columns), self._result_columns())
        return frame.set_axis(rows.index) if isinstance(rows, pandas.DataFrame | pandas.Series) else frame

    def classify_arrow(self, rows: Rows, columns: Columns | None = None) -> "pyarrow.Table":
        """`classify_all` as an Arrow table, whose schema does not depend on the rows."""
        return as_arrow(self.classify_all(rows, columns), self._result_columns())

    def close(self) -> None:
        """Ends the process and its requests. That also happens when the classifier is collected, or Python exits."""
        self._is_closed = True
        self._process.close()

    def __enter__(self) -> "Classifier":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), **self._options), ()

    def _results(self, rows: Iterable[object]) -> Iterator[Result]:
        batching = self._greeting["batching"]
        under_way: deque[Future[Message]] = deque()
        for batch in batches_of(rows, batching["rows"], batching["bytes"], self._greeting["maxBytes"]):
            under_way.append(self._own_process().ask(batch.rows, batch.fields))
            while under_way and (len(under_way) >= batching["underWay"] or under_way[0].done()):
                yield from under_way.popleft().result()["results"]
        while under_way:
            yield from under_way.popleft().result()["results"]

    def _result_columns(self) -> dict[str, Column]:
        roots = [label for label in self.labels if "/" not in label and self._options["scores"]]
        return result_columns(iab=self._options["iab"], explain=self._options["explain"], scored_roots=roots)

    def _own_process(self) -> NodeProcess:
        if self._is_closed:
            raise closed_error()
        if self._process.owner != os.getpid():
            with self._forking:
                if self._process.owner != os.getpid():
                    self._process, self._greeting = self._start()
        return self._process

    def _start(self) -> tuple[NodeProcess, Message]:
        process = NodeProcess(_in_camel_case(self._options))
        finalizer = weakref.finalize(self, process.close)
        try:
            return process, process.greeting.result()
        except BaseException as error:
            finalizer()
            if isinstance(error, UsageError) and error.code.endswith("-option"):
                raise UsageError(
                    error.code, _in_snake_case(error.message.replace("openPipeline", "Classifier"))
                ) from None
            raise


def _in_camel_case(options: Mapping[str, object]) -> dict[str, object]:
    renamed = {re.sub(r"_(\w)", lambda step: step[1].upper(), name): value for name, value in options.items()}
    return {name: _in_camel_case(value) if isinstance(value, Mapping) else value for name, value in renamed.items()}


def _in_snake_case(message: str) -> str:
    """A refusal names options as the library spells them."""
    return re.sub(r"(?<=[a-z])[A-Z](?=[a-z])", lambda capital: f"_{capital[0].lower()}", message)
