"""From a file to results with fastText, as a curator would write it. Usage: file_speed.py INPUT MODEL WORDS OUTPUT

The whole process is timed, so each reader imports only what it needs.
"""

import sys
from collections.abc import Iterable, Iterator
from itertools import islice

import fasttext
import orjson

UNSHOWN = ["script", "style", "noscript", "template", "svg"]
BATCH_ROWS = 1000

Row = tuple[str, str]
"""An id or an address, and the text."""


def parquet_rows(path: str) -> Iterator[Row]:
    import pyarrow.parquet

    for batch in pyarrow.parquet.ParquetFile(path).iter_batches(BATCH_ROWS, columns=["id", "text"], use_threads=False):
        yield from zip(batch["id"].to_pylist(), batch["text"].to_pylist(), strict=True)


def warc_pages(path: str) -> Iterator[tuple[str, bytes]]:
    from fastwarc.warc import ArchiveIterator, WarcRecordType

    with open(path, "rb") as file:
        for record in ArchiveIterator(file, record_types=WarcRecordType.response):
            yield record.headers["WARC-Target-URI"], record.reader.read()


def json_pages(path: str) -> Iterator[tuple[str, str]]:
    with open(path, "rb", buffering=1 << 20) as lines:
        for line in lines:
            row = orjson.loads(line)
            yield row["url"], row["html"]


def page_rows(pages: Iterable[tuple[str, bytes | str]]) -> Iterator[Row]:
    from selectolax.lexbor import LexborHTMLParser

    for url, html in pages:
        tree = LexborHTMLParser(html)
        tree.strip_tags(UNSHOWN)
        yield url, str(tree.root.text(separator=" ")) if tree.root else ""


def rows_of(path: str) -> Iterator[Row]:
    if path.endswith(".parquet"):
        return parquet_rows(path)
    return page_rows(json_pages(path) if path.endswith(".jsonl") else warc_pages(path))


def capped(text: str, words: int) -> str:
    return " ".join(text.split(None, words)[:words]).lower()


def main() -> None:
    path, model_path, words, output_path = sys.argv[1:]
    model = fasttext.load_model(model_path)
    rows = ((name, capped(text, int(words))) for name, text in rows_of(path))
    with open(output_path, "wb") as output:
        while batch := list(islice(rows, BATCH_ROWS)):
            labels, scores = model.predict([text for _, text in batch])
            for (name, _), label, score in zip(batch, labels, scores, strict=True):
                result = {"id": name, "topic": label[0].removeprefix("__label__"), "score": float(score[0])}
                output.write(orjson.dumps(result, option=orjson.OPT_APPEND_NEWLINE))


if __name__ == "__main__":
    main()
