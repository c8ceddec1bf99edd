"""What the encoders know of each piece of the table. Usage: piece_features.py list|describe BUILD_FOLDER

list      writes encoder-pieces.tsv: the encoder's own pieces with their log probabilities.
describe  reads vocabulary.jsonl and writes piece-features.npy: for each piece the encoder's input embedding, its output
          for the piece alone, XLM-R's embedding, and last the piece's log probability.
"""

import json
import math
import sys
from pathlib import Path

import numpy as np
from encoder import WIDTH, Encoder, Matrix, unit
from huggingface_hub import hf_hub_download
from safetensors import safe_open

# It has the same pieces, and knows languages that the sentence encoder was not taught, such as Swahili and Tamil.
XLM_R = "FacebookAI/xlm-roberta-base"
# What a whole word is given, for which the encoder has no probability.
WORD_LOG_PROBABILITY = -14.0


def list_pieces(build: Path, encoder: Encoder) -> None:
    lines = (f"{piece}\t{score:.3f}\n" for piece, score in encoder.pieces())
    (build / "encoder-pieces.tsv").write_text("".join(lines), "utf-8")


def centred(rows: Matrix) -> Matrix:
    return unit(unit(rows) - unit(rows).mean(0))


def xlm_r_embeddings() -> Matrix:
    """Their principal components, without the first two, which tell only how common a piece is."""
    weights = safe_open(hf_hub_download(XLM_R, "model.safetensors"), "np")
    embeddings = weights.get_tensor("roberta.embeddings.word_embeddings.weight")
    embeddings -= embeddings.mean(0)
    axes = np.linalg.eigh(embeddings[::10].T @ embeddings[::10])[1][:, ::-1]
    return np.asarray(embeddings @ axes[:, 2 : 2 + WIDTH].copy())


def describe(build: Path, encoder: Encoder) -> None:
    pieces = [json.loads(line) for line in (build / "vocabulary.jsonl").read_text("utf-8").split("\n") if line]
    embeddings = encoder.network().embeddings.word_embeddings.weight.detach().numpy()
    others = xlm_r_embeddings()
    rarities = np.array([-score for _, score in encoder.pieces()], dtype=np.float32) ** 2 + 1
    # Each spelling of a piece, as the encoder reads it, with the piece's place and the spelling's share of its uses.
    spellings: list[tuple[int, tuple[int, ...], float]] = []
    words = encoder.tokenize([piece.get("word", "") for piece in pieces])
    for place, (piece, word) in enumerate(zip(pieces, words, strict=True)):
        spellings += [(place, (source,), share) for source, share in piece["sources"]] or [(place, word, 1.0)]
    outputs = unit(encoder.encode_ids([ids for _, ids, _ in spellings]))
    sums = np.zeros((3, len(pieces), WIDTH), dtype=np.float32)
    for (place, ids, share), output in zip(spellings, outputs, strict=True):
        parts = list(ids)
        vectors = [rarities[parts] @ embeddings[parts], output, rarities[parts] @ others[parts]]
        # Only the direction of a sum matters, and a probability alone would leave it too small to keep one.
        sums[:, place] += 1e6 * share * np.array(vectors)
    totals = [sum(share for _, share in piece["sources"]) for piece in pieces]
    logs = np.array([[math.log(total) if total else WORD_LOG_PROBABILITY] for total in totals])
    np.save(build / "piece-features.npy", np.hstack([*map(centred, sums), logs]).astype(np.float16))


if __name__ == "__main__":
    {"list": list_pieces, "describe": describe}[sys.argv[1]](Path(sys.argv[2]), Encoder(Path(sys.argv[2])))
