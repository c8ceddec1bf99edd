"""Says what a web page is about.

>>> with Classifier() as classifier:
...     classifier.classify({"text": "Bake the cake for forty minutes"})["topics"][0]["id"]
'food/recipes'
"""

from ._classifier import Classifier
from ._errors import NodeError, ProcessDiedError, UsageError, WebtaxonError
from ._result import Evidence, Failure, Kind, Result, Risk, Topic, best_topic

__all__ = [
    "Classifier",
    "Evidence",
    "Failure",
    "Kind",
    "NodeError",
    "ProcessDiedError",
    "Result",
    "Risk",
    "Topic",
    "UsageError",
    "WebtaxonError",
    "best_topic",
]
