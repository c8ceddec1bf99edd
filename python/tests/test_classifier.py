import itertools
import json
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import pytest
from conftest import EXAMPLES, FOOTBALL, RECIPE, command, json_lines

from webtaxon import Classifier, UsageError, WebtaxonError, best_topic


@pytest.fixture
def site() -> Iterator[tuple[str, list[str]]]:
    """The address of a site about football, and the paths that it was asked for."""
    asked: list[str] = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            asked.append(self.path)
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(f"<title>Football</title><p>{FOOTBALL * 5}".encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}/", asked
        server.shutdown()


def test_results_are_those_of_the_command() -> None:
    files = sorted(EXAMPLES.rglob("*.html"))
    expected = json_lines(command("classify", *files, "-q", "--top", "3", "--explain", "--iab", "--names", "ro"))
    with Classifier(top=3, explain=True, iab=True, names="ro") as classifier:
        assert list(classifier.classify_all({"id": file, "html": file.read_bytes()} for file in files)) == expected
        assert classifier.model == expected[0]["model"]
        assert expected[0]["topics"][0]["id"] in classifier.labels


def test_a_model_that_reads_neighbours_sees_them_past_the_usual_batch(tmp_path: Path) -> None:
    model, pages = tmp_path / "links.model", tmp_path / "pages.jsonl"
    command("train", EXAMPLES / "linked-pages.jsonl", "--preset", "two-phase-links", "--out", model, "-q")
    linked = json_lines((EXAMPLES / "linked-pages.jsonl").read_text(encoding="utf-8"))
    rows = [*linked[::2], *[{"text": RECIPE}] * 300, *linked[1::2]]
    pages.write_text("".join(f"{json.dumps(row)}\n" for row in rows))
    with Classifier(model) as classifier:
        assert list(classifier.classify_all(rows)) == json_lines(command("classify", pages, "-m", model, "-q"))


def test_bytes_are_decoded_as_a_browser_would_and_a_string_is_taken_as_it_is(classifier: Classifier) -> None:
    page = '<meta charset="windows-1250"><title>Hypotéka s pevnou úrokovou sazbou, žádost</title>'
    result = classifier.classify({"html": page})
    assert result["title"].endswith("žádost")
    assert classifier.classify({"html": page.encode("windows-1250")}) == result


def test_a_bad_row_is_a_result_in_its_place(classifier: Classifier) -> None:
    rows: list[Any] = [None, {}, {"text": ["a"]}, {"text": float("nan")}, {"id": 7, "text": f"\ud83d\n\0 {RECIPE}"}]
    results = list(classifier.classify_all(rows))
    outcomes = [result["error"]["code"] if "error" in result else result["status"] for result in results]
    assert outcomes == ["bad-row", "no-content", "bad-row", "empty", "ok"]
    assert results[-1]["id"] == "7"


def test_long_and_odd_pages_keep_their_places(classifier: Classifier) -> None:
    titles = ["ș", "a\ud83d", "b", "😀"]
    pages = [f"<!--{'x' * 700_000}--><title>{title}</title><p>{RECIPE}" for title in titles]
    results = classifier.classify_all({"html": html} for html in [*pages, f"\ufeff{pages[0]}", ""])
    assert [result.get("title") for result in results] == ["ș", "a\ufffd", "b", "😀", "ș", None]


def test_a_cut_title_can_still_be_encoded(classifier: Classifier) -> None:
    assert classifier.classify({"title": "a" + "😀" * 3000, "text": RECIPE})["title"].encode().startswith(b"a")


def test_a_page_past_the_limit_is_cut() -> None:
    with Classifier(max_bytes=len(RECIPE)) as classifier:
        results = classifier.classify_all([{"text": RECIPE}, {"text": RECIPE * 2}, {"html": RECIPE.encode() * 2}])
        assert ["truncated" in result["warnings"] for result in results] == [False, True, True]


def test_an_unsure_page_has_no_best_topic() -> None:
    with Classifier(top=2, min_score=1) as classifier:
        result = classifier.classify({"text": "They met on Tuesday and talked about football, cake and the bank."})
    assert (result["status"], len(result["topics"]), best_topic(result)) == ("unsure", 2, None)


def test_nothing_is_fetched_unless_asked(classifier: Classifier, site: tuple[str, list[str]]) -> None:
    url, asked = site
    assert [result["error"]["code"] for result in classifier.classify_all([url, {"url": url}])] == ["not-fetched"] * 2
    with Classifier(fetch={"timeout_ms": 50_000}) as fetching:
        assert fetching.classify({"url": url, "text": None})["status"] == "empty"
        assert asked == []
        assert fetching.classify(url)["topics"][0]["id"].startswith("sports")


def test_more_than_the_pipes_hold_passes_both_ways_in_order(classifier: Classifier) -> None:
    ids = [f"{number:0500}" for number in range(6000)]
    assert [result["id"] for result in classifier.classify_all({"id": id, "text": RECIPE} for id in ids)] == ids


def test_endless_rows_are_read_only_so_far_ahead_and_leaving_the_loop_spoils_nothing(classifier: Classifier) -> None:
    numbers = itertools.count()
    assert next(classifier.classify_all({"id": number, "text": RECIPE} for number in numbers))["id"] == "0"
    assert next(numbers) <= 4096
    assert classifier.classify({"id": "next", "text": FOOTBALL})["id"] == "next"


def test_calls_may_be_nested_and_come_from_several_threads(classifier: Classifier) -> None:
    def ids_of(name: str) -> set[str]:
        inner = classifier.classify_all([{"id": name, "text": RECIPE}] * 300)
        return {result["id"] for result in classifier.classify_all({"id": one["id"], "text": "a"} for one in inner)}

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(ids_of, "abc")) == [{"a"}, {"b"}, {"c"}]


@pytest.mark.parametrize("rows", ["some text", {"text": RECIPE}, 7])
def test_one_row_is_not_a_list_of_rows(classifier: Classifier, rows: Any) -> None:
    with pytest.raises(UsageError, match=r"call classify\(\)"):
        classifier.classify_all(rows)


def test_a_bad_option_is_refused_at_once_by_its_python_name(tmp_path: Path) -> None:
    with pytest.raises(UsageError, match='Classifier cannot take 3 for its option "min_score"'):
        Classifier(min_score=3)
    with pytest.raises(WebtaxonError, match="missing.model") as refusal:
        Classifier(tmp_path / "missing.model")
    assert refusal.value.code == "model-not-found"
