"""Times HTML bytes to a label, with three parsers before fastText. Usage: page_speed.py DATA_FOLDER WORDS

Each line of input names a parser, and is answered with a line of JSON about one pass over the pages.
"""

import gzip
import json
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import fasttext
import lxml.etree
from file_speed import UNSHOWN, capped
from resiliparse.extract.html2text import extract_plain_text
from resiliparse.parse.html import HTMLTree
from selectolax.lexbor import LexborHTMLParser

LXML_PARSER = lxml.etree.HTMLParser(encoding="utf-8", remove_comments=True, collect_ids=False)


def lxml_text(html: bytes) -> str:
    root = lxml.etree.fromstring(html, LXML_PARSER)
    if root is None:
        return ""
    lxml.etree.strip_elements(root, *UNSHOWN, with_tail=False)
    return str(lxml.etree.tostring(root, method="text", encoding="unicode"))


def resiliparse_text(html: bytes) -> str:
    tree = HTMLTree.parse_from_bytes(html, "utf-8")
    return f"{tree.title} {extract_plain_text(tree, preserve_formatting=False, alt_texts=False)}"


def selectolax_text(html: bytes) -> str:
    tree = LexborHTMLParser(html)
    tree.strip_tags(UNSHOWN)
    return str(tree.root.text(separator=" ")) if tree.root else ""


def read_pages(path: Path) -> list[tuple[bytes, list[str]]]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    return [(row["html"].encode("utf-8", "replace"), [label.split("/")[0] for label in row["labels"]]) for row in rows]


def train(texts: list[tuple[str, list[str]]], words: int) -> Any:
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as file:
        for text, roots in texts:
            if roots:
                print(f"__label__{roots[0]}", capped(text, words), file=file)
        file.flush()
        return fasttext.train_supervised(file.name, epoch=50, lr=1.0, dim=50, thread=1, verbose=0)


def main() -> None:
    data, words = Path(sys.argv[1]), int(sys.argv[2])
    training_pages = read_pages(data / "pages/train.jsonl.gz")
    model = train([(resiliparse_text(html), roots) for html, roots in training_pages], words)
    pages = read_pages(data / "pages/dev.jsonl.gz")
    extractors: dict[str, Callable[[bytes], str]] = {
        "lxml": lxml_text,
        "resiliparse": resiliparse_text,
        "selectolax": selectolax_text,
    }
    for line in sys.stdin:
        extract = extractors[line.strip()]
        start = time.process_time()
        answers = [model.predict(capped(extract(html), words))[0][0] for html, _ in pages]
        seconds = time.process_time() - start
        roots = [answer.removeprefix("__label__") for answer in answers]
        print(json.dumps({"seconds": seconds, "roots": roots}), flush=True)


if __name__ == "__main__":
    main()
