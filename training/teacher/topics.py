"""The built-in topics, and the loss by which the teacher and the student learn them."""

from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor

ROWS = [line.split("\t") for line in (Path(__file__).parent.parent / "topics.tsv").read_text("utf-8").splitlines()[1:]]
NAMES = {row[0]: row[1] for row in ROWS}
CLASSES = sorted(NAMES)
PLACES = {topic: place for place, topic in enumerate(CLASSES)}
ROOTS = [topic for topic in CLASSES if "/" not in topic]
# A row for each class, with a 1 at its root.
ROOT_OF_CLASS = torch.tensor([[float(topic.split("/")[0] == root) for root in ROOTS] for topic in CLASSES])
# What a text with no subject should get: every root alike.
NO_SUBJECT = (ROOT_OF_CLASS / ROOT_OF_CLASS.sum(0)).sum(1) / len(ROOTS)
FIRST_OF_TWO = 0.6


def target_of(topics: Sequence[str]) -> Tensor:
    if not topics:
        return NO_SUBJECT
    target = torch.zeros(len(CLASSES))
    for topic, share in zip(topics, [1.0] if len(topics) == 1 else [FIRST_OF_TWO, 1 - FIRST_OF_TWO], strict=False):
        target[PLACES[topic]] += share
    return target


def topic_losses(scores: Tensor, targets: Tensor) -> Tensor:
    """Each text's cross-entropy on the classes, plus that on the roots, whose probabilities are their classes' sums."""
    logs = scores.log_softmax(1)
    root_logs = (logs.exp() @ ROOT_OF_CLASS + 1e-9).log()
    return -(targets * logs).sum(1) - (targets @ ROOT_OF_CLASS * root_logs).sum(1)


def root_accuracy(scores: Tensor, targets: Tensor) -> float:
    """Over the texts that have a subject."""
    roots = (scores.softmax(1) @ ROOT_OF_CLASS).argmax(1, keepdim=True)
    is_right = (targets @ ROOT_OF_CLASS).gather(1, roots)[:, 0] > 0
    return float(is_right[targets.min(1).values == 0].float().mean())
