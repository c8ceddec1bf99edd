"""A step for datatrove pipelines."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext
from typing import Any

from datatrove.data import Document
from datatrove.pipeline.base import PipelineStep
from datatrove.pipeline.writers.disk_base import DiskWriter
from datatrove.utils.batching import batched
from datatrove.utils.typeshelper import StatHints

from . import Classifier, Result, UsageError, best_topic

# Not None, from which a Parquet writer could not tell the type, and not blank, which would make no folder's name.
NONE = "none"


class WebtaxonClassifier(PipelineStep):  # type: ignore[misc]
    """Adds `webtaxon_status`, `_root`, `_topic`, `_score`, `_kind` and `_language` to each document's metadata.

    Args:
        only: keeps the documents that have one of these topics, or one under them. By default all are kept.
        html: the documents' text is HTML, as it is straight after `WarcReader`.
        exclusion_writer: saves the documents that `only` drops.
        batch_size: the documents that are held at once.
        options: those of `Classifier`. `threads` is 1 by default, since datatrove runs a task on each core.
    """

    type = "🏷️ - CLASSIFIER"
    name = "webtaxon"

    def __init__(
        self,
        *,
        only: str | Sequence[str] | None = None,
        html: bool = False,
        exclusion_writer: DiskWriter | None = None,
        batch_size: int = 512,
        **options: Any,
    ) -> None:
        super().__init__()
        self.only = None if only is None else [only] if isinstance(only, str) else list(only)
        self.html = html
        self.exclusion_writer = exclusion_writer
        self.batch_size = batch_size
        self.options: dict[str, Any] = {"threads": 1, **options}

    def run(self, data: Iterable[Document], rank: int = 0, world_size: int = 1) -> Iterator[Document]:
        field = "html" if self.html else "text"
        with Classifier(**self.options) as classifier, self.exclusion_writer or nullcontext() as writer:
            self._check_topics(classifier)
            for documents in batched(data, self.batch_size):
                rows = ({field: document.text, "url": document.metadata.get("url")} for document in documents)
                with self.track_time("batch"):
                    results = list(classifier.classify_all(rows))
                for document, result in zip(documents, results, strict=True):
                    document.metadata.update(_metadata_of(result))
                    self.stat_update(StatHints.total, f"status_{result['status']}")
                    if self._keeps(result):
                        self.stat_update(StatHints.forwarded)
                        self.update_doc_stats(document)
                        yield document
                    else:
                        self.stat_update(StatHints.dropped)
                        if writer:
                            writer.write(document, rank)

    def _check_topics(self, classifier: Classifier) -> None:
        """A mistyped topic would drop every document."""
        labels = classifier.labels
        if unknown := [topic for topic in self.only or [] if topic not in labels]:
            roots = ", ".join(label for label in labels if "/" not in label)
            raise UsageError("unknown-topic", f"The model has no topic {unknown[0]!r}. Its roots are {roots}.")

    def _keeps(self, result: Result) -> bool:
        accepted = (f"{topic['id']}/" for topic in result["topics"] if not topic.get("runnerUp"))
        return self.only is None or any(topic.startswith(f"{wanted}/") for topic in accepted for wanted in self.only)


def _metadata_of(result: Result) -> dict[str, str | float]:
    topic = best_topic(result)
    return {
        "webtaxon_status": result["status"],
        "webtaxon_root": topic["id"].split("/")[0] if topic else NONE,
        "webtaxon_topic": topic["id"] if topic else NONE,
        "webtaxon_score": float(topic["score"]) if topic else 0.0,
        "webtaxon_kind": result["kind"]["id"] if "kind" in result else NONE,
        "webtaxon_language": result.get("language", NONE),
    }
