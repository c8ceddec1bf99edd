"""The two halves of the student. Each gives a text's scores, and both are linear in what the product computes."""

import torch
from corpus import Bags
from topics import CLASSES, ROOT_OF_CLASS
from torch import Tensor, nn
from torch.nn import functional

WIDTH = 96
GATE_AXES = 128
# A piece of this probability counts half: Arora, Liang and Ma, "A Simple but Tough-to-Beat Baseline" (2017).
HALF_WEIGHT_PROBABILITY = 1e-4
# Scores come from a vector of unit length, and must be able to lie far apart.
SHARPNESS = 12


class SparseTable:
    """A table too large for a dense optimiser: AdaGrad with one rate a row, on the rows that a batch uses."""

    def __init__(self, rows: Tensor, rate: float, first_squares: float) -> None:
        self.rows, self.rate = rows, rate
        self.squares = torch.full((len(rows),), first_squares)

    def take(self, places: Tensor) -> Tensor:
        self.places, self.taken = places, self.rows[places].requires_grad_()
        return self.taken

    def step(self, pace: float) -> None:
        gradient = self.taken.grad
        self.squares[self.places] += gradient.square().sum(1)
        self.rows.index_add_(
            0, self.places, gradient * (-pace * self.rate * self.squares[self.places].rsqrt())[:, None]
        )


class PieceHead(nn.Module):  # type: ignore[misc]
    """From the sum of a text's piece vectors to its scores."""

    def __init__(self) -> None:
        super().__init__()
        self.linear = nn.Linear(WIDTH, len(CLASSES), bias=False)
        self.log_softness = nn.Parameter(torch.tensor(0.5))

    def softness(self) -> Tensor:
        return (1.5 * self.log_softness).exp()

    def forward(self, sums: Tensor) -> Tensor:
        return SHARPNESS * self.linear(sums * (sums.square().sum(1, keepdim=True) + self.softness() ** 2).rsqrt())


class PieceProjection(nn.Module):  # type: ignore[misc]
    """Makes every piece's vector and weight from what the encoders know of it, so unseen pieces are learnt too."""

    def __init__(self, features: Tensor) -> None:
        super().__init__()
        vectors, logs = features[:, :-1], features[:, -1]
        variances, axes = (part.flip(-1) for part in torch.linalg.eigh(vectors[::10].T.cov()))
        # Half whitened, so that no few axes rule a sum of many pieces.
        self.vectors = vectors @ (axes * variances.clamp(min=1e-5) ** -0.25)
        self.gate_inputs = torch.cat(
            [(self.vectors[:, :GATE_AXES] * variances[:GATE_AXES] ** -0.25), logs[:, None] / 2 + 6], 1
        )
        self.vectors /= self.vectors.norm(dim=1).mean()
        self.priors = HALF_WEIGHT_PROBABILITY / (HALF_WEIGHT_PROBABILITY + logs.exp())
        self.gate = nn.Sequential(nn.Linear(GATE_AXES + 1, 32), nn.ReLU(), nn.Linear(32, 1))
        self.projection = nn.Parameter(1.5 * torch.eye(self.vectors.shape[1])[:, :WIDTH])

    def weights_of(self, pieces: Tensor) -> Tensor:
        return self.priors[pieces] * functional.softplus(2 * self.gate(self.gate_inputs[pieces])[:, 0] + 0.5)

    def forward(self, bags: Bags) -> Tensor:
        values = bags.values * self.weights_of(bags.features)[bags.places]
        pieces = bags.features[bags.places]
        sums = functional.embedding_bag(pieces, self.vectors, bags.offsets, mode="sum", per_sample_weights=values)
        return sums @ self.projection


class PieceVectors:
    """The projection's vectors, set free: each piece now learns from its own texts."""

    def __init__(self, projection: PieceProjection) -> None:
        with torch.no_grad():
            # Half of a piece's weight goes into its vector, and the other half slows the learning of the lighter ones.
            self.weights = projection.weights_of(torch.arange(len(projection.vectors))).sqrt()[:, None]
            self.table = SparseTable(projection.vectors @ projection.projection * self.weights, 0.3, 1.0)

    def sums(self, bags: Bags) -> Tensor:
        return bags.sums(self.table.take(bags.features) * self.weights[bags.features])

    def vectors(self) -> Tensor:
        return self.table.rows * self.weights


class NotionWeights(nn.Module):  # type: ignore[misc]
    """Weights for the word table's concepts and fields. A concept shares some with those whose vectors are near."""

    def __init__(self, concept_vectors: Tensor) -> None:
        super().__init__()
        self.concept_vectors = concept_vectors
        self.table = SparseTable(torch.zeros(len(concept_vectors), len(CLASSES)), 1.1, 0.1)
        self.by_meaning = nn.Parameter(torch.zeros(concept_vectors.shape[1], len(CLASSES)))
        self.by_field = nn.Parameter(torch.zeros(len(CLASSES), len(CLASSES)))
        # What a field says for its own topic, and for all the topics of its root.
        self.own_shares = nn.Parameter(torch.tensor([1.0, 0.5]))

    def rows_of(self, notions: Tensor) -> Tensor:
        concept_count = len(self.concept_vectors)
        concepts, fields = notions[notions < concept_count], notions[notions >= concept_count] - concept_count
        own = self.own_shares[0] * torch.eye(len(CLASSES)) + self.own_shares[1] * (ROOT_OF_CLASS @ ROOT_OF_CLASS.T)
        of_concepts = self.table.take(concepts) + self.concept_vectors[concepts] @ self.by_meaning
        return torch.cat([of_concepts, (self.by_field + 4 * own)[fields]])

    def forward(self, bags: Bags) -> Tensor:
        return bags.sums(self.rows_of(bags.features))
