"""The training texts as `topics/write-corpus.ts` leaves them: labels, and each text's pieces and notions."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from topics import CLASSES, PLACES, target_of
from torch import Tensor
from torch.nn import functional

Rows = NDArray[np.int64]


@dataclass
class Bags:
    """Some sparse vectors. `places` point into `features`, which lists each feature that any of them has."""

    features: Tensor
    places: Tensor
    offsets: Tensor
    values: Tensor

    def sums(self, table: Tensor) -> Tensor:
        """`table` has a row for each of `features`."""
        return functional.embedding_bag(self.places, table, self.offsets, mode="sum", per_sample_weights=self.values)


class SparseRows:
    def __init__(self, path: Path) -> None:
        self.lengths = np.fromfile(f"{path}.lengths", dtype=np.int32).astype(np.int64)
        self.starts = np.cumsum(self.lengths) - self.lengths
        self.indices = np.fromfile(f"{path}.indices", dtype=np.int32)
        self.values = np.fromfile(f"{path}.values", dtype=np.float32)
        self.random = np.random.default_rng(0)

    def bags(self, rows: Rows, dropout: float = 0) -> Bags:
        """Dropout spares short texts, which would lose their subject, and keeps each vector's expected value."""
        lengths = self.lengths[rows]
        owners = np.repeat(np.arange(len(rows)), lengths)
        at = np.arange(len(owners)) + (self.starts[rows] - np.cumsum(lengths) + lengths)[owners]
        kept_share = (1 - dropout * np.clip((lengths - 6) / 40, 0, 1))[owners].astype(np.float32)
        kept = self.random.random(len(at), dtype=np.float32) < kept_share
        features, places = np.unique(self.indices[at[kept]], return_inverse=True)
        offsets = np.searchsorted(owners[kept], np.arange(len(rows)))
        values = self.values[at[kept]] / kept_share[kept]
        return Bags(*map(torch.from_numpy, (features.astype(np.int64), places, offsets, values)))


class Corpus:
    def __init__(self, build: Path) -> None:
        texts = [json.loads(line) for line in (build / "corpus.jsonl").read_text("utf-8").split("\n") if line]
        self.pieces, self.notions = SparseRows(build / "pieces"), SparseRows(build / "notions")
        self.sources = np.array([text["source"] for text in texts])
        self.is_held_out = np.array([text.get("isHeldOut", False) for text in texts])
        self.is_partial = torch.tensor(["allowed" in text for text in texts])
        self.has_label = torch.tensor(["topics" in text for text in texts])
        self.teacher_places = (torch.tensor([text["isTaught"] for text in texts]).cumsum(0) - 1).clamp(min=0)
        scores = np.fromfile(build / "teacher-labels.bin", dtype=np.float16).reshape(-1, len(CLASSES))
        self.teacher_scores = torch.from_numpy(scores).float()
        # Texts share few distinct labels, so each has only the place of its own.
        labels = [("allowed" in text, tuple(text.get("allowed", text.get("topics", [])))) for text in texts]
        places = {label: place for place, label in enumerate(dict.fromkeys(labels))}
        self.label_places = torch.tensor([places[label] for label in labels])
        self.labels = torch.stack([(mask_of if is_partial else target_of)(topics) for is_partial, topics in places])

    def labels_of(self, rows: Rows) -> Tensor:
        return self.labels[self.label_places[rows]]

    def teacher_scores_of(self, rows: Rows) -> Tensor:
        return self.teacher_scores[self.teacher_places[rows]]

    def targets(self, rows: Rows, scores: Tensor) -> Tensor:
        """A text with a label of another scheme is taught the topics that the scores favour among those it allows."""
        labels = self.labels_of(rows)
        within = scores.detach().masked_fill(labels == 0, -1e9).softmax(1)
        taught = torch.where(self.has_label[rows, None], labels, self.teacher_scores_of(rows).softmax(1))
        return torch.where(self.is_partial[rows, None], within, taught)


def mask_of(topics: Sequence[str]) -> Tensor:
    mask = torch.zeros(len(CLASSES))
    mask[[PLACES[topic] for topic in topics]] = 1
    return mask
