"""The sentence encoder, fine-tuned to tell topics. Usage: teacher.py train|label BUILD_FOLDER

train  reads teacher-train.jsonl (text, topics) and shows the teacher each text once. Its checkpoint knows which it has
       seen, so a run that was stopped goes on, and texts that are added later cost only their own time.
label  reads teacher-label.jsonl (text) and writes teacher-labels.bin: a row of float16 scores for each text.
"""

import copy
import json
import random
import sys
import zlib
from pathlib import Path
from typing import Any

import numpy as np
import torch
from encoder import END, START, WIDTH, Encoder, Ids, VectorCache, batches_by_length, in_bytes, unit
from topics import CLASSES, NAMES, target_of, topic_losses
from torch import Tensor, nn

# Every piece costs time, so those without a letter are left out.
MOST_PIECES = 64
FROZEN_LAYERS = 6
BATCH = 32
RATES = {"layers": 1.2e-4, "head": 1.5e-3}
WARM_UP_STEPS = 30
# The rate halves over this many steps, and the weights that are used are the mean of about this many.
HALVING_STEPS = 800
AVERAGED_STEPS = 150
STEPS_A_CHECKPOINT = 100
PADDING = 1


class Teacher(nn.Module):  # type: ignore[misc]
    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        network = encoder.network()
        self.embeddings = network.embeddings.requires_grad_(False)
        self.frozen = in_bytes(network.encoder.layer[:FROZEN_LAYERS])
        self.learnt = nn.ModuleDict(
            {"layers": network.encoder.layer[FROZEN_LAYERS:], "head": nn.Linear(WIDTH, len(CLASSES))}
        )

    def forward(self, sequences: list[Ids]) -> Tensor:
        longest = max(map(len, sequences))
        ids = torch.tensor([[START, *ids, END] + [PADDING] * (longest - len(ids)) for ids in sequences])
        is_text = ids != PADDING
        mask = is_text[:, None, None, :]
        with torch.no_grad():
            states = self.embeddings(ids)
            for layer in self.frozen:
                states = layer(states, mask)
        for layer in self.learnt["layers"]:
            states = layer(states, mask)
        return self.learnt["head"]((states * is_text[..., None]).sum(1) / is_text.sum(1, keepdim=True))


def read_texts(file: Path, encoder: Encoder) -> list[dict[str, Any]]:
    """Gives each row its `ids`."""
    rows = [json.loads(line) for line in file.read_text("utf-8").split("\n") if line]
    has_letter = [any(map(str.isalpha, piece)) and not piece.startswith("<") for piece, _ in encoder.pieces()]
    for row, ids in zip(rows, encoder.tokenize([row["text"] for row in rows], 4 * MOST_PIECES), strict=True):
        row["ids"] = tuple(piece for piece in ids if has_letter[piece])[:MOST_PIECES]
    return rows


def start_from_names(teacher: Teacher, encoder: Encoder) -> None:
    """A random head would spend the first steps spoiling the layers."""
    names = unit(encoder.encode([f"{NAMES[topic.split('/')[0]]}: {NAMES[topic]}" for topic in CLASSES]))
    teacher.learnt["head"].weight.data = 3 * torch.from_numpy(unit(names - names.mean(0)))
    teacher.learnt["head"].bias.data.zero_()


def mixed_batches(rows: list[dict[str, Any]]) -> list[list[dict[str, Any]]]:
    """In random order, but with short texts together, so that little is padding."""
    shuffler = random.Random(0)
    shuffler.shuffle(rows)
    rows.sort(key=lambda row: len(row["ids"]) // 16)
    batches = [rows[start : start + BATCH] for start in range(0, len(rows), BATCH)]
    shuffler.shuffle(batches)
    return batches


def train(build: Path, encoder: Encoder) -> None:
    teacher, file = Teacher(encoder), build / "teacher.pt"
    start_from_names(teacher, encoder)
    learnt = teacher.learnt
    averaged = copy.deepcopy(learnt)
    optimiser = torch.optim.AdamW([{"params": learnt[part].parameters()} for part in RATES], fused=True)
    parts = {"learnt": learnt, "averaged": averaged, "optimiser": optimiser}
    checkpoint: dict[str, Any] = torch.load(file) if file.exists() else {"step": 0, "seen": set()}
    for name in parts.keys() & checkpoint.keys():
        parts[name].load_state_dict(checkpoint[name])
    step, seen = checkpoint["step"], checkpoint["seen"]
    rows = read_texts(build / "teacher-train.jsonl", encoder)
    batches = mixed_batches([row for row in rows if zlib.crc32(row["text"].encode()) not in seen])
    recent: list[float] = []
    for done, batch in enumerate(batches, 1):
        step += 1
        for group, rate in zip(optimiser.param_groups, RATES.values(), strict=True):
            group["lr"] = rate * min(1, step / WARM_UP_STEPS) / (1 + step / HALVING_STEPS)
        targets = torch.stack([target_of(row["topics"]) for row in batch])
        loss = topic_losses(teacher([row["ids"] for row in batch]), targets).mean()
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(learnt.parameters(), 5)
        optimiser.step()
        for mean, weights in zip(averaged.parameters(), learnt.parameters(), strict=True):
            mean.data.lerp_(weights.data, max(1 / AVERAGED_STEPS, 4 / (step + 3)))
        seen.update(zlib.crc32(row["text"].encode()) for row in batch)
        recent.append(loss.item())
        if done % STEPS_A_CHECKPOINT == 0 or done == len(batches):
            states = {name: part.state_dict() for name, part in parts.items()}
            torch.save({"step": step, "seen": seen, **states}, file.with_suffix(".new"))
            file.with_suffix(".new").replace(file)
            print(f"{done} of {len(batches)} batches, loss {np.mean(recent):.3f}", file=sys.stderr, flush=True)
            recent.clear()


def label(build: Path, encoder: Encoder) -> None:
    teacher, checkpoint = Teacher(encoder), torch.load(build / "teacher.pt")
    teacher.learnt.load_state_dict(checkpoint["averaged"])
    teacher.learnt["layers"] = in_bytes(teacher.learnt["layers"])
    cache = VectorCache(build / f"teacher-{checkpoint['step']}.pickle")
    sequences = [row["ids"] for row in read_texts(build / "teacher-label.jsonl", encoder)]
    with torch.inference_mode():
        for batch in batches_by_length(cache.missing(sequences)):
            cache.add(batch, teacher(batch).numpy().astype(np.float16))
    cache.rows(sequences).astype(np.float16).tofile(build / "teacher-labels.bin")


if __name__ == "__main__":
    {"train": train, "label": label}[sys.argv[1]](Path(sys.argv[2]), Encoder(Path(sys.argv[2])))
