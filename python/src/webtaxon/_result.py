"""The result of the command and the library, with the same keys."""

from typing import TypedDict


class _CertainTopic(TypedDict):
    id: str
    name: str
    score: float


class Topic(_CertainTopic, total=False):
    runnerUp: bool
    iab: dict[str, list[str]]


class Kind(TypedDict):
    id: str
    score: float


class Risk(TypedDict):
    id: str
    score: float


class Failure(TypedDict):
    code: str
    message: str


class Evidence(TypedDict):
    text: str
    section: str
    topic: str
    weight: float


class _CertainResult(TypedDict):
    status: str
    topics: list[Topic]
    warnings: list[str]
    model: str


class Result(_CertainResult, total=False):
    id: str
    url: str
    finalUrl: str
    httpStatus: int
    language: str
    title: str
    kind: Kind
    risks: list[Risk]
    scores: dict[str, float]
    error: Failure
    evidence: list[Evidence]
    siteTopics: list[Topic]


def best_topic(result: Result) -> Topic | None:
    """The first accepted topic. None where there is none, or only runners-up, as with the status `unsure`."""
    topics = result["topics"]
    return topics[0] if topics and not topics[0].get("runnerUp") else None
