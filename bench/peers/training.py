"""Trains peers and prints their answers and CPU time. Usage: training.py TRAIN TEST PEER..."""

import json
import pickle
import re
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import fasttext
import lxml.etree
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.linear_model import LogisticRegression, Perceptron
from sklearn.multiclass import OneVsRestClassifier
from sklearn.naive_bayes import ComplementNB, MultinomialNB
from sklearn.neighbors import KNeighborsClassifier, NearestCentroid
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MultiLabelBinarizer
from sklearn.svm import LinearSVC
from sklearn.tree import DecisionTreeClassifier

Labels = list[list[str]]
Predict = Callable[[list[str]], Labels]

PARSER = lxml.etree.HTMLParser(encoding="utf-8", remove_comments=True, collect_ids=False)
WORD = re.compile(r"\w+")
FASTTEXT_PREFIX = "__label__"


def words() -> Any:
    return TfidfVectorizer(sublinear_tf=True, min_df=2, stop_words="english")


# Settings are stronger than the library's defaults wherever those are known to be weak on text.
PIPELINES: dict[str, Callable[[], tuple[Any, Any]]] = {
    "svm": lambda: (words(), LinearSVC(class_weight="balanced", random_state=0)),
    "svm-bigrams": lambda: (
        TfidfVectorizer(sublinear_tf=True, min_df=2, ngram_range=(1, 2), strip_accents="unicode"),
        LinearSVC(random_state=0),
    ),
    "logistic": lambda: (words(), LogisticRegression(C=20, class_weight="balanced", max_iter=200)),
    "bayes": lambda: (words(), MultinomialNB(alpha=0.01)),
    "laplace-bayes": lambda: (CountVectorizer(stop_words="english"), MultinomialNB()),
    "complement-bayes": lambda: (words(), ComplementNB(alpha=0.3)),
    "centroid": lambda: (words(), NearestCentroid()),
    "knn": lambda: (words(), KNeighborsClassifier(30, metric="cosine", weights="distance")),
    "perceptron": lambda: (words(), Perceptron(random_state=0)),
    "mlp": lambda: (words(), MLPClassifier((64,), learning_rate_init=0.01, max_iter=20, random_state=0)),
    "cart": lambda: (words(), DecisionTreeClassifier(random_state=0)),
}


def visible_text(row: dict[str, Any]) -> str:
    if "html" not in row:
        return f"{row.get('title', '')}\n{row.get('text', '')}"
    root = lxml.etree.fromstring(row["html"].encode("utf-8", "replace"), PARSER)
    if root is None:
        return ""
    lxml.etree.strip_elements(root, "script", "style", "template", with_tail=False)
    return " ".join(root.itertext())


def read_texts(path: Path) -> tuple[list[str], Labels]:
    texts, labels = [], []
    with path.open("rb") as lines:
        for row in map(json.loads, lines):
            texts.append(visible_text(row))
            labels.append(row["labels"])
    return texts, labels


def train_sklearn(name: str, texts: list[str], labels: Labels, out: Path) -> Predict:
    vectorizer, learner = PIPELINES[name]()
    if all(len(own) == 1 for own in labels):
        model = make_pipeline(vectorizer, learner).fit(texts, [own[0] for own in labels])
        out.write_bytes(pickle.dumps(model))
        return lambda pages: [[str(label)] for label in model.predict(pages)]
    binarizer = MultiLabelBinarizer()
    model = make_pipeline(vectorizer, OneVsRestClassifier(learner)).fit(texts, binarizer.fit_transform(labels))
    out.write_bytes(pickle.dumps(model))

    def predict(pages: list[str]) -> Labels:
        """Every label on the positive side, or else the best one."""
        scores = model.decision_function(pages)
        ranked = [sorted(zip(row, binarizer.classes_, strict=True), reverse=True) for row in scores]
        return [[label for score, label in row if score > 0] or [row[0][1]] for row in ranked]

    return predict


def train_fasttext(texts: list[str], labels: Labels, out: Path) -> Predict:
    def line(text: str) -> str:
        return " ".join(WORD.findall(text.lower()))

    several = any(len(own) > 1 for own in labels)
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as file:
        for text, own in zip(texts, labels, strict=True):
            print(*(FASTTEXT_PREFIX + label for label in own), line(text), file=file)
        file.flush()
        loss, rate = ("ova", 0.5) if several else ("softmax", 1.0)
        model = fasttext.train_supervised(file.name, epoch=50, lr=rate, loss=loss, thread=1, verbose=0)
    model.save_model(str(out))

    def answer(text: str) -> list[str]:
        found = model.predict(line(text), k=-1, threshold=0.5)[0] if several else ()
        return [label.removeprefix(FASTTEXT_PREFIX) for label in found or model.predict(line(text))[0]]

    return lambda pages: [answer(page) for page in pages]


def main() -> None:
    start_seconds = time.process_time()
    texts, labels = read_texts(Path(sys.argv[1]))
    # Each peer is charged for the start and the reading, as if it had the process to itself.
    shared_seconds = time.process_time()
    test_texts, _ = read_texts(Path(sys.argv[2]))
    reports = []
    for name in sys.argv[3:]:
        with tempfile.TemporaryDirectory() as folder:
            out = Path(folder) / "model"
            start = time.process_time()
            is_fasttext = name == "fasttext"
            predict = train_fasttext(texts, labels, out) if is_fasttext else train_sklearn(name, texts, labels, out)
            seconds = shared_seconds + time.process_time() - start
            costs = {"seconds": seconds, "startSeconds": start_seconds, "bytes": out.stat().st_size}
            reports.append({"name": name, **costs, "answers": predict(test_texts)})
    print(json.dumps(reports))


if __name__ == "__main__":
    main()
