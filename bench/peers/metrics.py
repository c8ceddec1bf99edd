"""Prints test/fixtures/sklearn-metrics.json: random labels and answers, with their scores by scikit-learn."""

import json
import random
from typing import Any

from scipy.stats import binomtest
from sklearn.calibration import calibration_curve
from sklearn.metrics import accuracy_score, brier_score_loss, confusion_matrix, precision_recall_fscore_support
from sklearn.preprocessing import MultiLabelBinarizer

PAGES = 120
CLASSES = ["a", "b", "c", "d", "e", "f"]
# "e" is never answered, and "f" is never a label.
LABELS, ANSWERS = "aaabbcde", "abcdf"


def scores(labels: Any, answers: Any, present: list[Any]) -> dict[str, Any]:
    def average(kind: str, among: list[Any] | None) -> list[float]:
        return list(precision_recall_fscore_support(labels, answers, average=kind, labels=among, zero_division=0)[:3])

    by_class = precision_recall_fscore_support(labels, answers, zero_division=0)
    return {
        "exactMatch": accuracy_score(labels, answers),
        "micro": average("micro", None),
        "macro": average("macro", present),
        "classes": [[float(value) for value in row] for row in zip(*by_class, strict=True)],
    }


def one_label() -> dict[str, Any]:
    labels = random.choices(LABELS, k=PAGES)
    sureness = [random.randrange(25, 100) / 100 + 0.005 for _ in labels]
    answers = [
        label if label in ANSWERS and random.random() < sure else random.choice(ANSWERS)
        for label, sure in zip(labels, sureness, strict=True)
    ]
    right = [label == answer for label, answer in zip(labels, answers, strict=True)]
    return {
        "labels": labels,
        "answers": answers,
        "scores": [round(sure, 3) for sure in sureness],
        **scores(labels, answers, CLASSES[:-1]),
        "confusion": confusion_matrix(labels, answers).tolist(),
        "wilson": list(binomtest(sum(right), PAGES).proportion_ci(method="wilson")),
        "brier": brier_score_loss(right, sureness),
        "curve": [part.tolist() for part in calibration_curve(right, sureness, n_bins=10)],
    }


def several_labels() -> dict[str, Any]:
    labels = [sorted(set(random.choices(LABELS, k=random.randint(1, 3)))) for _ in range(PAGES)]
    kept = [{label for label in own if label in ANSWERS and random.random() < 0.8} for own in labels]
    answers = [sorted(own | set(random.choices(ANSWERS, k=random.randint(0, 1)))) for own in kept]
    binarizer = MultiLabelBinarizer(classes=CLASSES)
    return {
        "labels": ["".join(own) for own in labels],
        "answers": ["".join(own) for own in answers],
        **scores(binarizer.fit_transform(labels), binarizer.transform(answers), list(range(len(CLASSES) - 1))),
    }


if __name__ == "__main__":
    random.seed(1)
    print(json.dumps({"one": one_label(), "several": several_labels()}))
