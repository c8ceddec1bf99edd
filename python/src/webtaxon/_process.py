"""The Node process, and the messages to it and from it. `src/cli/python-bridge.ts` is the other end."""

import contextlib
import io
import itertools
import json
import os
import queue
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from typing import Any, cast

from ._errors import ProcessDiedError, UsageError, WebtaxonError
from ._node import node_command

Message = dict[str, Any]

_CLOSING_SECONDS = 2
_STDERR_BYTES_SHOWN = 2000
_PIPE_BYTES = 1 << 20
# Parts of this size are written one by one, which costs less than joining them.
_LONG_PART_BYTES = 8192


class NodeProcess:
    """One thread writes and another reads, so that no full pipe blocks a caller and no Ctrl-C cuts a message in two."""

    def __init__(self, options: Mapping[str, object]) -> None:
        command = node_command("python-bridge.js")
        opening = _framed(options)
        self.owner = os.getpid()
        self._stderr = tempfile.TemporaryFile()  # noqa: SIM115 (it lives as long as the process)
        # In a session of its own, so that interrupting a notebook's cell leaves it running. Unbuffered, so that a
        # forked child inherits no half-written message and no lock.
        self._child = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._stderr,
            bufsize=0,
            start_new_session=True,
        )
        self.pid = self._child.pid
        self._outbox: queue.SimpleQueue[list[bytes] | None] = queue.SimpleQueue()
        self._numbers = itertools.count(1)
        self._lock = threading.Lock()
        self._end: WebtaxonError | None = None
        self._is_closing = False
        self.greeting: Future[Message] = Future()
        self._waiting = {0: self.greeting}
        self._outbox.put(opening)
        threading.Thread(target=self._write, name="webtaxon writer", daemon=True).start()
        threading.Thread(target=self._read, name="webtaxon reader", daemon=True).start()

    def ask(self, rows: object, fields: Sequence[bytes]) -> Future[Message]:
        answer: Future[Message] = Future()
        with self._lock:
            if self._end is not None:
                raise type(self._end)(*self._end.args)
            number = next(self._numbers)
            self._waiting[number] = answer
        self._outbox.put(_framed({"number": number, "rows": rows}, fields))
        return answer

    def close(self) -> None:
        if self.owner != os.getpid():
            return
        self._is_closing = True
        # Closing the pipe would not do: a forked child may hold it open too.
        self._outbox.put(_framed(None))
        try:
            self._child.wait(_CLOSING_SECONDS)
        except subprocess.TimeoutExpired:
            self._child.kill()
            self._child.wait()

    def _write(self) -> None:
        # If the pipe breaks, the reader finds out why.
        with contextlib.suppress(OSError), cast(io.FileIO, self._child.stdin) as pipe:
            _widen(pipe)
            for parts in iter(self._outbox.get, None):
                for part in parts:
                    rest = memoryview(part)
                    while rest:
                        rest = rest[pipe.write(rest) :]

    def _read(self) -> None:
        try:
            with contextlib.suppress(EOFError), cast(io.FileIO, self._child.stdout) as pipe:
                while True:
                    self._deliver(json.loads(_read_exactly(pipe, int.from_bytes(_read_exactly(pipe, 4), "little"))))
        except BaseException:
            self._child.kill()
            raise
        finally:
            self._finish()

    def _deliver(self, message: Message) -> None:
        with self._lock:
            answer = self._waiting.pop(message["number"])
        if error := message.get("error"):
            answer.set_exception((UsageError if error["isUsage"] else WebtaxonError)(error["code"], error["message"]))
        else:
            answer.set_result(message)

    def _finish(self) -> None:
        code = self._child.wait()
        self._outbox.put(None)
        with self._stderr:
            self._stderr.seek(max(0, self._stderr.seek(0, os.SEEK_END) - _STDERR_BYTES_SHOWN))
            last_words = self._stderr.read().decode(errors="replace").strip()
        with self._lock:
            self._end = closed_error() if self._is_closing else _died_error(code, last_words)
        for answer in self._waiting.values():
            answer.set_exception(self._end)


def closed_error() -> UsageError:
    return UsageError("closed", "The classifier has been closed. Read its results inside the `with` block.")


def _died_error(code: int, last_words: str) -> ProcessDiedError:
    how = f"exited with code {code}" if code >= 0 else f"was ended by signal {-code} ({signal.strsignal(-code)})"
    cause = ", as happens when the machine runs out of memory" if code == -9 else ""
    said = f"\nIt wrote:\n{last_words}" if last_words else ""
    return ProcessDiedError("process-died", f"webtaxon's Node process {how}{cause}. Open a new Classifier.{said}")


def _framed(message: object, fields: Sequence[bytes] = ()) -> list[bytes]:
    encoded = json.dumps(message, separators=(",", ":"), allow_nan=False).encode()
    size = sum(map(len, fields))
    parts = [len(encoded).to_bytes(4, "little") + size.to_bytes(4, "little") + encoded, *fields]
    return parts if size > _LONG_PART_BYTES * len(parts) else [b"".join(parts)]


def _widen(pipe: io.FileIO) -> None:
    """Or the two processes would take turns several times for each page."""
    if sys.platform == "linux":
        import fcntl

        with contextlib.suppress(OSError):
            fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)


def _read_exactly(pipe: io.FileIO, length: int) -> bytearray:
    content = bytearray()
    while len(content) < length:
        part = pipe.read(min(length - len(content), 1 << 20))
        if not part:
            raise EOFError
        content += part
    return content
