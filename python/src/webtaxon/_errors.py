class WebtaxonError(Exception):
    """Misuse, a broken file or a broken process. A bad page is never an error: it is a result."""

    def __init__(self, code: str, message: str) -> None:
        # Both go into `args`, so that the error survives the way back from a worker process.
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class UsageError(WebtaxonError, ValueError):
    """A wrong call, such as a bad option or a missing column."""


class NodeError(WebtaxonError):
    """Node is not on the PATH, does not run, or is of a version that webtaxon does not support."""


class ProcessDiedError(WebtaxonError):
    """The Node process ended unasked. Its classifier is of no further use."""
