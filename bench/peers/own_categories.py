"""Classifies from names, keywords and a few labels, and prints the answers. Usage: own_categories.py TRAIN TEST PLAN"""

import json
import sys
import warnings
from pathlib import Path
from typing import Any

import numpy as np
from scipy.sparse import vstack
from sklearn.svm import LinearSVC
from training import read_texts, words

PICKED_SHARES = (0.4, 0.6, 0.8)


class Peer:
    """Each category's text is one more example of it, beside the labelled pages and the surest of the rest."""

    def __init__(self, train: Path, test: Path, classes: list[str]) -> None:
        texts, labels = read_texts(train)
        self.vectorizer = words()
        self.pages = self.vectorizer.fit_transform(texts)
        self.test = self.vectorizer.transform(read_texts(test)[0])
        self.classes = classes
        self.truth = np.array([classes.index(own[0]) for own in labels])

    def fit(self, texts: list[str], rows: Any, targets: Any) -> Any:
        examples = vstack([self.vectorizer.transform(texts), self.pages[rows]])
        svm = LinearSVC(class_weight="balanced", fit_intercept=False, random_state=0)
        return svm.fit(examples, np.concatenate([np.arange(len(texts)), targets]))

    def fit_labels(self, texts: list[str], labelled: Any) -> Any:
        return self.fit(texts, labelled, self.truth[labelled])

    def self_train(self, texts: list[str], labelled: Any) -> Any:
        model = self.fit_labels(texts, labelled)
        for share in PICKED_SHARES:
            rest, guesses = self.by_margin(model, labelled)
            own = [np.flatnonzero(guesses == category)[::-1] for category in range(len(texts))]
            picked = np.concatenate([places[: int(share * len(places))] for places in own])
            targets = np.concatenate([self.truth[labelled], guesses[picked]])
            model = self.fit(texts, np.concatenate([labelled, rest[picked]]), targets)
        return model

    def by_margin(self, model: Any, labelled: Any) -> tuple[Any, Any]:
        """The unlabelled pages, the most doubtful first, and their guesses."""
        rest = np.setdiff1d(np.arange(len(self.truth)), labelled)
        scores = model.decision_function(self.pages[rest])
        best = np.sort(scores, axis=1)
        order = np.argsort(best[:, -1] - best[:, -2], kind="stable")
        return rest[order], scores.argmax(axis=1)[order]

    def choose(self, texts: list[str], start: Any, count: int) -> Any:
        """Margin sampling, in steps as large as the random `start`."""
        labelled = start
        while len(labelled) < count:
            doubtful, _ = self.by_margin(self.fit_labels(texts, labelled), labelled)
            labelled = np.concatenate([labelled, doubtful[: min(len(start), count - len(labelled))]])
        return labelled

    def answers(self, run: dict[str, Any]) -> list[str]:
        labelled = np.array(run["labelled"], dtype=int)
        if "chooseUntil" in run:
            labelled = self.choose(run["texts"], labelled, run["chooseUntil"])
        model = (self.self_train if run["withUnlabelled"] else self.fit_labels)(run["texts"], labelled)
        return [self.classes[category] for category in model.predict(self.test)]


def main() -> None:
    warnings.filterwarnings("ignore", "The number of unique classes")
    plan = json.loads(Path(sys.argv[3]).read_text(encoding="utf-8"))
    peer = Peer(Path(sys.argv[1]), Path(sys.argv[2]), plan["classes"])
    print(json.dumps([peer.answers(run) for run in plan["runs"]]))


if __name__ == "__main__":
    main()
