"""Clusters pages with scikit-learn, and scores those and other answers. Usage: clustering.py ROWS ANSWERS

ANSWERS is JSON: {"groups": N, "seeds": N, "answers": {name: [a group for each row, for each seed]}}.
"""

import json
import sys
from pathlib import Path
from statistics import mean

from sklearn.cluster import KMeans
from sklearn.decomposition import TruncatedSVD
from sklearn.metrics import normalized_mutual_info_score
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import Normalizer
from training import read_texts, words

LSA_AXES = 100


def peers(groups: int, seed: int) -> dict[str, Pipeline]:
    def k_means() -> KMeans:
        return KMeans(groups, n_init=10, random_state=seed)

    lsa = TruncatedSVD(LSA_AXES, random_state=seed)
    return {
        "scikit-learn k-means": make_pipeline(words(), k_means()),
        "scikit-learn LSA and k-means": make_pipeline(words(), lsa, Normalizer(), k_means()),
    }


def main(rows: Path, given: Path) -> None:
    task = json.loads(given.read_text())
    texts, labels = read_texts(rows)
    classes = [own[0] for own in labels]
    languages = [json.loads(line).get("lang", "") for line in rows.read_bytes().splitlines()]
    answers = task["answers"]
    for seed in range(task["seeds"]):
        for name, peer in peers(task["groups"], seed).items():
            answers.setdefault(name, []).append(peer.fit_predict(texts))
    reports = [
        {
            "name": name,
            "withClasses": [normalized_mutual_info_score(classes, run) for run in runs],
            "withLanguages": mean(normalized_mutual_info_score(languages, run) for run in runs),
        }
        for name, runs in answers.items()
    ]
    print(json.dumps(reports))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
