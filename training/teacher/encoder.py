"""The multilingual sentence encoder whose knowledge the word table keeps."""

import json
import pickle
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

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


class Encoder:
    """Encodes texts, and keeps every vector on disk: encoding is the slow part of a rebuild."""

    def __init__(self, cache_folder: Path) -> None:
        self.folder = Path(snapshot_download(NAME, allow_patterns=["*.json", "model.safetensors"]))
        self.tokenizer = Tokenizer.from_file(str(self.folder / "tokenizer.json"))
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()
        self.cache_file = cache_folder / "teacher.pickle"
        self.cache: dict[tuple[int, ...], NDArray[np.float16]] = {}
        if self.cache_file.exists():
            with self.cache_file.open("rb") as file:
                while file.peek(1):
                    keys, vectors = pickle.load(file)
                    self.cache.update(zip(keys, vectors, strict=True))

    def pieces(self) -> list[tuple[str, float]]:
        """The encoder's word pieces, by id, with their log probabilities."""
        vocabulary = json.loads((self.folder / "tokenizer.json").read_text("utf-8"))["model"]["vocab"]
        return [(piece, score) for piece, score in vocabulary]

    def tokenize(self, texts: Sequence[str], max_tokens: int = 128) -> list[tuple[int, ...]]:
        encodings = self.tokenizer.encode_batch(list(texts), add_special_tokens=False)
        return [tuple(encoding.ids[:max_tokens]) for encoding in encodings]

    def encode(self, texts: Sequence[str], max_tokens: int = 128) -> Matrix:
        return self.encode_ids(self.tokenize(texts, max_tokens))

    def encode_ids(self, sequences: Sequence[tuple[int, ...]]) -> Matrix:
        self._fill_cache(sorted(set(sequences) - self.cache.keys()))
        return np.array([self.cache[ids] for ids in sequences], dtype=np.float32).reshape(-1, WIDTH)

    def _fill_cache(self, missing: list[tuple[int, ...]]) -> None:
        if not missing:
            return
        model = AutoModel.from_pretrained(self.folder).eval()
        by_length: dict[int, list[tuple[int, ...]]] = defaultdict(list)
        for ids in missing:
            by_length[len(ids)].append(ids)
        for length, group in by_length.items():
            size = TOKENS_A_BATCH // (length + 2)
            for start in range(0, len(group), size):
                keys = group[start : start + size]
                with torch.inference_mode():
                    states = model(torch.tensor([[START, *ids, END] for ids in keys])).last_hidden_state
                vectors = states.mean(1).numpy().astype(np.float16)
                self.cache.update(zip(keys, vectors, strict=True))
                with self.cache_file.open("ab") as file:
                    file.write(pickle.dumps((keys, vectors)))
