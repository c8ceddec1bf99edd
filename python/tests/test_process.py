import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import pytest
from conftest import RECIPE

from webtaxon import Classifier, NodeError, ProcessDiedError, UsageError

ROW = {"text": RECIPE}


def test_a_missing_node_is_named_with_the_remedy(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> None:
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(NodeError, match=r"no `node` on the PATH\. Install Node \(\d+\.\d+\+") as refusal:
        Classifier()
    assert pickle.loads(pickle.dumps(refusal.value)).code == "node-missing"


@pytest.mark.parametrize(
    ("script", "problem"),
    [
        ("echo v18.20.4", "is Node 18.20, which is too old"),
        ("echo v22.1.0", "is Node 22.1, which is too old"),
        ("echo No version is set >&2; exit 126", "gave no version, but 'No version is set'"),
    ],
)
def test_an_unfit_node_is_refused(monkeypatch: pytest.MonkeyPatch, tmp_path: Path, script: str, problem: str) -> None:
    (tmp_path / "node").write_text(f"#!/bin/sh\n{script}\n")
    (tmp_path / "node").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(NodeError, match=problem):
        Classifier()


def test_a_process_that_cannot_start_is_quoted(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("NODE_OPTIONS", "--require ./no-such-module.js")
    with pytest.raises(ProcessDiedError, match="(?s)exited with code 1.*no-such-module"):
        Classifier()


def test_a_death_in_the_middle_fails_that_call_and_the_next() -> None:
    with Classifier() as classifier:

        def rows() -> Iterator[dict[str, str]]:
            yield from [ROW] * 1000
            os.kill(classifier.pid, signal.SIGKILL)
            yield from [ROW] * 1000

        with pytest.raises(ProcessDiedError, match="signal 9.*out of memory"):
            list(classifier.classify_all(rows()))
        with pytest.raises(ProcessDiedError):
            classifier.classify(ROW)


def test_closing_or_dropping_a_classifier_ends_its_process() -> None:
    with Classifier() as closed:
        pids = [closed.pid, Classifier().pid]
        unread = closed.classify_all([ROW])
    for pid in pids:
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)
    with pytest.raises(UsageError, match="has been closed"):
        next(unread)


def test_ctrl_c_leaves_the_process_usable_and_python_exits_without_closing_it() -> None:
    program = f"""
import os, signal, time, webtaxon
signal.signal(signal.SIGINT, signal.default_int_handler)
classifier = webtaxon.Classifier()
try:
    for _ in classifier.classify_all([{ROW}] * 1000):
        os.killpg(0, signal.SIGINT)
        time.sleep(60)
except KeyboardInterrupt:
    print(classifier.classify({ROW})["status"])
"""
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, start_new_session=True)
    assert (run.stdout, run.stderr, run.returncode) == ("ok\n", "", 0)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_or_pickled_copy_has_its_own_process() -> None:
    with Classifier(top=4) as classifier:
        expected, pid = classifier.classify(ROW), classifier.pid

        def in_child() -> None:
            with classifier:
                assert classifier.classify(ROW) == expected
                assert classifier.pid != pid

        child = multiprocessing.get_context("fork").Process(target=in_child)
        child.start()
        child.join()
        assert child.exitcode == 0
        with pickle.loads(pickle.dumps(classifier)) as copy:
            assert copy.pid != pid
            assert copy.classify(ROW) == classifier.classify(ROW) == expected
