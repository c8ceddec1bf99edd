"""Has the encoder place words for the word table. Usage: nearest_concepts.py BUILD_FOLDER

Reads concepts.tsv (an English word and its frequency) and terms.txt (native terms, a line each).
Writes vectors.bin (a small int8 vector a concept, for the student) and nearest.tsv (for each of the encoder's word
pieces and each term: the text, its log probability if it is a piece, and its nearest concepts with their cosines).
"""

import re
import sys
from pathlib import Path

import numpy as np
from encoder import Encoder, Matrix, unit

VECTOR_WIDTH = 96
NEIGHBOURS = 3
LEAST_COSINE = 0.6
# The encoder's vectors for rare words are vague, and would be near to everything.
LEAST_FREQUENCY = 8
LETTERS = (
    "a-zA-Z\u00c0-\u024f\u1e00-\u1eff\u0370-\u052f\u0620-\u06d3\u0900-\u0963\u3041-\u30ff\u4e00-\u9fff\uac00-\ud7a3"
)
PIECE = re.compile(f"\u2581?[{LETTERS}]+")


def small_vectors(vectors: Matrix, frequencies: Matrix) -> bytes:
    """The principal components of the concepts, half whitened so that no few axes rule a sum of many words."""
    weighted = vectors * frequencies[:, None] ** 0.25
    variances, axes = np.linalg.eigh(weighted.T @ weighted)
    projected = unit(vectors @ (axes / variances**0.25)[:, ::-1][:, :VECTOR_WIDTH])
    return bytes(np.clip(np.round(projected * 300), -127, 127).astype(np.int8).tobytes())


def main() -> None:
    build = Path(sys.argv[1])
    encoder = Encoder(build)
    rows = [line.split("\t") for line in (build / "concepts.tsv").read_text("utf-8").splitlines()]
    frequencies = np.array([float(frequency) for _, frequency in rows], dtype=np.float32)
    raw = unit(encoder.encode([word for word, _ in rows]))
    centre = raw.mean(0)
    concepts = unit(raw - centre)
    (build / "vectors.bin").write_bytes(small_vectors(concepts, frequencies))

    items = [
        ((index,), piece, score) for index, (piece, score) in enumerate(encoder.pieces()) if PIECE.fullmatch(piece)
    ]
    terms = (build / "terms.txt").read_text("utf-8").splitlines()
    sequences = [ids for ids, _, _ in items] + encoder.tokenize(terms)
    heads = [f"{piece}\t{score:.2f}" for _, piece, score in items] + [f"{term}\t" for term in terms]
    candidates = np.flatnonzero(frequencies >= LEAST_FREQUENCY)
    with (build / "nearest.tsv").open("w", encoding="utf-8") as output:
        for start in range(0, len(sequences), 2048):
            cosines = unit(unit(encoder.encode_ids(sequences[start : start + 2048])) - centre) @ concepts[candidates].T
            for head, row in zip(heads[start:], cosines, strict=False):
                near = np.flatnonzero(row > LEAST_COSINE)
                best = near[np.argsort(-row[near])[:NEIGHBOURS]]
                print(head, *(f"{candidates[at]} {row[at]:.3f}" for at in best), sep="\t", file=output)


if __name__ == "__main__":
    main()
