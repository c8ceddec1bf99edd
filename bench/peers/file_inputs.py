"""Writes the Parquet input and trains the peer's two models. Usage: file_inputs.py DATA_FOLDER WORDS FOLDER"""

import gzip
import json
import sys
from pathlib import Path
from typing import Any

import pyarrow
import pyarrow.parquet
from page_speed import read_pages, resiliparse_text, train


def read_texts(path: Path) -> list[dict[str, Any]]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def main() -> None:
    data, words, folder = Path(sys.argv[1]), int(sys.argv[2]), Path(sys.argv[3])
    labelled = read_texts(data / "web/train.jsonl.gz")
    rows = labelled + read_texts(data / "web/unlabelled.jsonl.gz")
    table = pyarrow.table({column: [row[column] for row in rows] for column in ("id", "text")})
    pyarrow.parquet.write_table(table, folder / "texts.parquet", compression="zstd")
    texts = [(row["text"], [label.split("/")[0] for label in row["labels"]]) for row in labelled]
    train(texts, words).save_model(str(folder / "texts.bin"))
    pages = [(resiliparse_text(html), roots) for html, roots in read_pages(data / "pages/train.jsonl.gz")]
    train(pages, words).save_model(str(folder / "pages.bin"))
    print(json.dumps(len(rows)))


if __name__ == "__main__":
    main()
