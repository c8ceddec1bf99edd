"""Trains what the product runs: the pieces' vectors and one linear model. Usage: student.py BUILD_FOLDER

A first student never sees the held-out texts, and its scores for them go to held-out.scores. The one that ships then
learns from everything in the same way, and is written to student.*, which `topics/train-topics.ts` reads.
"""

import copy
import json
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from corpus import Corpus, Rows
from tables import SHARPNESS, WIDTH, NotionWeights, PieceHead, PieceProjection, PieceVectors
from topics import CLASSES, root_accuracy, topic_losses
from torch import Tensor, nn

# How often a source's texts are shown in an epoch, and how much each counts. All figures here were chosen on the
# held-out texts.
SOURCES = {
    "pages": (2, 1.5),
    "web": (1, 1.3),
    "more-web": (1, 1),
    "genres": (1, 1),
    "english": (1, 0.9),
    "sentences": (0.8, 0.6),
    "titles": (1, 0.6),
    "page-titles": (1, 0.3),
    "written": (1.5, 0.7),
    "term-lists": (0.6, 0.7),
    "terms": (0.3, 0.3),
    "stackexchange": (0.12, 0.3),
    "dmoz-descriptions": (0.1, 0.3),
    "naics": (0.1, 0.3),
    "wikipedia-titles": (0.1, 0.3),
    "weborganizer": (0.15, 0.3),
}
OTHER_SOURCES = (0.3, 0.3)
# The sources whose mixture of topics the product expects, and how far: no user's pages are a sample of the web.
USUAL_SOURCES = ["web", "pages"]
BIAS_SHARE = 0.5
BATCH = 512
EPOCHS = {"projection": 4, "tables": 5}
DROPOUT = {"projection": 0.35, "pieces": 0.5, "notions": 0.3}
# How much each half counts in the scores.
SHARES = {"pieces": 0.7, "notions": 0.7}
# The step of a uniform quantiser of 16 levels that suits a normal distribution, in standard deviations.
QUANTISER_STEP = 0.335


class Lessons:
    """The corpus in batches. Each source has biases of its own, which keep its mixture of topics out of the weights."""

    def __init__(self, corpus: Corpus, with_held_out: bool) -> None:
        self.corpus = corpus
        names, places = np.unique(corpus.sources, return_inverse=True)
        self.names, self.source_of = list(names), torch.from_numpy(places)
        self.weights = torch.tensor([SOURCES.get(name, OTHER_SOURCES)[1] for name in self.names])
        self.is_shown = ~corpus.is_held_out | with_held_out

    def batches(self, epochs: int) -> Iterator[tuple[Rows, float]]:
        """Each batch, with the share of the training that is still to come."""
        random = np.random.default_rng(0)
        shown = []
        for name in self.names:
            rows = np.flatnonzero((self.corpus.sources == name) & self.is_shown)
            count = int(len(rows) * SOURCES.get(name, OTHER_SOURCES)[0])
            shown.append(np.resize(random.permutation(rows), (epochs, count)))
        rows = random.permuted(np.hstack(shown), axis=1).ravel()
        for start in range(0, len(rows), BATCH):
            yield rows[start : start + BATCH], 1 - start / len(rows)

    def new_biases(self) -> nn.Parameter:
        """A row for each source, and last one that all share."""
        return nn.Parameter(torch.zeros(len(self.names) + 1, len(CLASSES)))

    def biases_of(self, biases: Tensor, rows: Rows) -> Tensor:
        return biases[self.source_of[rows]] + biases[-1]

    def usual_biases(self, biases: Tensor) -> Tensor:
        return biases[[self.names.index(name) for name in USUAL_SOURCES]].mean(0) + biases[-1]

    def loss(self, rows: Rows, scores: Tensor, *halves: Tensor) -> Tensor:
        """Each half must also answer alone: two sound opinions add up to more than two that lean on each other."""
        targets = self.corpus.targets(rows, scores)
        losses = sum(topic_losses(each, targets) for each in halves or [scores])
        return (losses * self.weights[self.source_of[rows]]).sum()


def descend(optimiser: torch.optim.Optimizer, loss: Tensor, pace: float) -> None:
    for group in optimiser.param_groups:
        group["lr"] = pace * group["rate"]
    optimiser.zero_grad()
    loss.backward()
    optimiser.step()


def fit_projection(lessons: Lessons, features: Tensor) -> tuple[PieceProjection, PieceHead, Tensor]:
    projection, head, biases = PieceProjection(features), PieceHead(), lessons.new_biases()
    weights = [*projection.parameters(), *head.parameters(), biases]
    optimiser = torch.optim.AdamW([{"params": weights, "rate": 4e-3}], weight_decay=0.02)
    for rows, left in lessons.batches(EPOCHS["projection"]):
        sums = projection(lessons.corpus.pieces.bags(rows, DROPOUT["projection"]))
        scores = head(sums) + lessons.biases_of(biases, rows)
        descend(optimiser, lessons.loss(rows, scores), min(left, 20 * (1 - left)))
    return projection, head, biases


class Student:
    def __init__(self, lessons: Lessons, start: tuple[PieceProjection, PieceHead, Tensor], concepts: Tensor) -> None:
        self.lessons = lessons
        self.pieces, self.head, self.piece_biases = PieceVectors(start[0]), *copy.deepcopy(start[1:])
        self.notions, self.notion_biases = NotionWeights(concepts), lessons.new_biases()

    def halves(self, rows: Rows, is_training: bool) -> tuple[Tensor, Tensor]:
        corpus = self.lessons.corpus
        sums = self.pieces.sums(corpus.pieces.bags(rows, is_training * DROPOUT["pieces"]))
        return self.head(sums), self.notions(corpus.notions.bags(rows, is_training * DROPOUT["notions"]))

    def fit(self) -> "Student":
        lessons = self.lessons
        groups = [
            {"params": [*self.head.parameters(), self.piece_biases], "rate": 5e-4},
            {"params": [*self.notions.parameters(), self.notion_biases], "rate": 2.4e-2},
        ]
        optimiser = torch.optim.AdamW(groups, weight_decay=0.02)
        for rows, left in lessons.batches(EPOCHS["tables"]):
            of_pieces, of_notions = self.halves(rows, True)
            of_pieces = of_pieces + lessons.biases_of(self.piece_biases, rows)
            of_notions = of_notions + lessons.biases_of(self.notion_biases, rows)
            descend(optimiser, lessons.loss(rows, joined(of_pieces, of_notions), of_pieces, of_notions), left)
            for table in (self.pieces.table, self.notions.table):
                table.step(min(1, 2 * left))
        return self

    def biases(self) -> Tensor:
        return BIAS_SHARE * self.lessons.usual_biases(joined(self.piece_biases, self.notion_biases))

    def scores(self, rows: Rows) -> Tensor:
        return (joined(*self.halves(rows, False)) + self.biases()).detach()

    def save(self, build: Path) -> None:
        # A random turn gives all axes a like spread, which the quantiser needs.
        turn = torch.linalg.qr(torch.randn(WIDTH, WIDTH))[0]
        vectors = self.pieces.vectors() @ turn
        steps = QUANTISER_STEP * vectors.square().mean(1, keepdim=True).sqrt().clamp(min=1e-9)
        levels = (vectors / steps + 8).floor().clamp(0, 15).byte()
        notion_count = len(self.notions.concept_vectors) + len(CLASSES)
        of_notions = SHARES["notions"] * self.notions.rows_of(torch.arange(notion_count))
        weights = torch.cat([of_notions, SHARES["pieces"] * SHARPNESS * (self.head.linear.weight @ turn).T])
        arrays = {
            "vectors": levels[:, 0::2] | levels[:, 1::2] << 4,
            "scales": steps / 2,
            # Adding one number to all of a feature's weights changes no answer, and this way bytes hold them best.
            "weights": weights - weights.mean(1, keepdim=True),
            "biases": self.biases(),
            "softness": self.head.softness(),
        }
        for name, array in arrays.items():
            array.detach().numpy().tofile(build / f"student.{name}")


def joined(of_pieces: Tensor, of_notions: Tensor) -> Tensor:
    return SHARES["pieces"] * of_pieces + SHARES["notions"] * of_notions


def report(student: Student, corpus: Corpus) -> None:
    figures: dict[str, dict[str, float]] = {}
    for source in np.unique(corpus.sources[corpus.is_held_out]):
        rows = np.flatnonzero(corpus.is_held_out & (corpus.sources == source))
        both = {"teacher": corpus.teacher_scores_of(rows), "student": student.scores(rows)}
        figures[source] = {name: round(root_accuracy(each, corpus.labels_of(rows)), 3) for name, each in both.items()}
    print("Right roots on held-out texts:", json.dumps(figures), file=sys.stderr, flush=True)


def main(build: Path) -> None:
    torch.manual_seed(0)
    corpus = Corpus(build)
    concepts = torch.from_numpy(np.fromfile(build / "vectors.bin", dtype=np.int8)).view(-1, WIDTH) / 300
    start = fit_projection(Lessons(corpus, False), torch.from_numpy(np.load(build / "piece-features.npy")).float())
    first = Student(Lessons(corpus, False), start, concepts).fit()
    report(first, corpus)
    first.scores(np.flatnonzero(corpus.is_held_out)).numpy().tofile(build / "held-out.scores")
    Student(Lessons(corpus, True), start, concepts).fit().save(build)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
