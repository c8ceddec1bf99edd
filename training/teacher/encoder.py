"""The multilingual sentence encoder whose knowledge the bundled model keeps."""

import json
import pickle
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from huggingface_hub import snapshot_download
from numpy.typing import NDArray
from tokenizers import Tokenizer
from transformers import AutoModel

NAME = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
WIDTH = 384
START, END = 0, 2
TOKENS_A_BATCH = 1024

Matrix = NDArray[np.float32]
Ids = tuple[int, ...]


def unit(rows: Matrix) -> Matrix:
    return np.asarray(rows / np.linalg.norm(rows, axis=1, keepdims=True).clip(1e-9), dtype=np.float32)


def in_bytes(network: Any) -> Any:
    """The network with one-byte weights: half as fast again, and no longer trainable."""
    weights = {torch.nn.Linear: torch.ao.quantization.per_channel_dynamic_qconfig}
    return torch.ao.quantization.quantize_dynamic(network, weights)


def batches_by_length(sequences: Iterable[Ids]) -> Iterator[list[Ids]]:
    """Batches that need no padding."""
    by_length: dict[int, list[Ids]] = defaultdict(list)
    for ids in sequences:
        by_length[len(ids)].append(ids)
    for length, group in by_length.items():
        size = TOKENS_A_BATCH // (length + 2)
        for start in range(0, len(group), size):
            yield group[start : start + size]


class VectorCache:
    """Vectors by their sequence, kept on disk as they come, so that an interrupted run loses nothing."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.vectors: dict[Ids, NDArray[np.float16]] = {}
        if file.exists():
            with file.open("rb") as stored:
                while stored.peek(1):
                    self.vectors.update(zip(*pickle.load(stored), strict=True))

    def missing(self, sequences: Iterable[Ids]) -> list[Ids]:
        return sorted(set(sequences) - self.vectors.keys())

    def add(self, sequences: list[Ids], vectors: NDArray[np.float16]) -> None:
        self.vectors.update(zip(sequences, vectors, strict=True))
        with self.file.open("ab") as stored:
            stored.write(pickle.dumps((sequences, vectors)))

    def rows(self, sequences: Sequence[Ids]) -> Matrix:
        return np.array([self.vectors[ids] for ids in sequences], dtype=np.float32)


class Encoder:
    """Encodes texts, and keeps every vector on disk: encoding is the slow part of a rebuild."""

    def __init__(self, cache_folder: Path) -> None:
        self.folder = Path(snapshot_download(NAME, allow_patterns=["*.json", "model.safetensors"]))
        self.tokenizer = Tokenizer.from_file(str(self.folder / "tokenizer.json"))
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()
        self.cache_file = cache_folder / "encoded.pickle"
        self.cache: VectorCache | None = None

    def network(self) -> Any:
        return AutoModel.from_pretrained(self.folder, add_pooling_layer=False).eval()

    def pieces(self) -> list[tuple[str, float]]:
        """The encoder's word pieces, by id, with their log probabilities."""
        vocabulary = json.loads((self.folder / "tokenizer.json").read_text("utf-8"))["model"]["vocab"]
        return [(piece, score) for piece, score in vocabulary]

    def tokenize(self, texts: Sequence[str], max_tokens: int = 128) -> list[Ids]:
        encodings = self.tokenizer.encode_batch(list(texts), add_special_tokens=False)
        return [tuple(encoding.ids[:max_tokens]) for encoding in encodings]

    def encode(self, texts: Sequence[str], max_tokens: int = 128) -> Matrix:
        return self.encode_ids(self.tokenize(texts, max_tokens))

    def encode_ids(self, sequences: Sequence[Ids]) -> Matrix:
        self.cache = self.cache or VectorCache(self.cache_file)
        missing = self.cache.missing(sequences)
        network = in_bytes(self.network()) if missing else None
        for batch in batches_by_length(missing):
            assert network is not None
            with torch.inference_mode():
                states = network(torch.tensor([[START, *ids, END] for ids in batch])).last_hidden_state
            self.cache.add(batch, states.mean(1).numpy().astype(np.float16))
        return self.cache.rows(sequences).reshape(-1, WIDTH)
