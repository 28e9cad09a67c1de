import gzip
import socket
import subprocess
import threading
import time
from pathlib import Path

import pytest

from researcher.api.measurer import Measurer
from tests.scripted import call
from tests.site import Site

pytest.importorskip("distributed", reason="the dask extra is not installed")

SEA, SKY = "How often does sea occur?", "How often does sky occur?"
SAME = ("document", "question", "value", "status", "text", "error")
TOOL = '''
import os
from langchain_core.tools import tool

@tool
def key() -> str:
    """Whose key is in use."""
    return os.environ["OPENAI_API_KEY"]
'''


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    from tests.batch.cluster import Cluster

    with Cluster(tmp_path_factory.mktemp("cluster"), OPENAI_API_KEY="the worker's") as started:
        yield started


@pytest.fixture
def on_cluster(batch, cluster, table):
    """Runs a batch there, and gives its answers, each verified here."""

    def run(*given):
        assert batch(*given, "--scheduler", cluster.address, "-o", "out.csv") == 0
        answers = [Measurer().load(row["run"]) for row in table()]
        assert [Measurer().verify(answer).differences for answer in answers] == [[]] * len(answers)
        return answers

    return run


def test_the_table_is_the_same_as_on_threads(batch, on_cluster, cluster, books, model, table):
    books(3)
    Path("books/it's.txt.gz").write_bytes(gzip.compress("sea sky\r\n".encode("utf-16")))
    Path("books/page.html").write_text("<!doctype html><html><p class='sea'>sea sky</p></html>")
    given = ("-q", SEA, "-q", SKY, "books", "--raw")
    answers = on_cluster(*given)
    assert [answer.parts[0].value for answer in answers] == [1, 2, 2, 4, 3, 6, 1, 1, 2, 1]
    assert batch(*given, "--workspace", "other", "-o", "threads.csv") == 0
    assert table("out.csv", *SAME) == table("threads.csv", *SAME)
    assert not list(cluster.folder.rglob("original"))
    for [finding] in (answer.findings for answer in answers):
        assert int(subprocess.check_output(finding.check, shell=True)) == finding.value
    model.requests.clear()
    assert on_cluster(*given) == answers and not model.requests


def test_labels_and_fetched_documents_come_back(on_cluster, books, model):
    books(0)
    with Site() as site:
        address = site.serve("/more.txt", "good\nbad\ngood\n")
        Path("books/a.txt").write_text("See the reviews.\n")

        def reply(asked):
            if "1: good" in asked:
                return "1: yes\n2: no\n3: yes"
            if "tool_call_id" not in asked:
                return call("fetch_url", url=address)
            fields = {"question": "Praise?", "labels": ["yes", "no"], "source": "more.txt"}
            return call("classify", **fields, final=True)

        model.before = reply
        [answer] = on_cluster("-q", f"How many lines of {address} praise?", "books")
    assert [ref.name for ref in answer.sources] == ["a.txt", "more.txt"]
    assert [row["label"] for row in Measurer().labels(answer)] == ["yes", "no", "yes"]


def test_tools_go_out_and_keys_do_not(on_cluster, books, model, monkeypatch):
    books(1)
    monkeypatch.setenv("OPENAI_API_KEY", "the caller's")
    Path("mine.py").write_text(TOOL)
    model.before = lambda asked: "[1]" if "tool_call_id" in asked else call("key")
    [answer] = on_cluster("-q", "Whose key?", "books", "--tools", "mine.py")
    assert answer.findings[0].value == "the worker's"


def test_the_rate_holds_across_workers(on_cluster, books, model):
    books(6)
    times = []
    model.before = lambda asked: times.append(time.monotonic())
    answers = on_cluster("-q", SEA, "books", "--rate", 150)
    # Two workers that each kept the rate would take half as long.
    assert max(times) - min(times) > 4 * 0.4
    assert answers[0].model == "openai:test"


def test_a_worker_without_a_key_stops_the_batch(batch, cluster, books, capsys):
    books(1)
    given = ("-m", "anthropic:test", "--base-url", "", "--scheduler", cluster.address)
    assert batch("-q", SEA, "books", *given) == 2
    assert "needs a key" in capsys.readouterr().err


def test_a_scheduler_that_is_not_there_is_named(batch, books, capsys, monkeypatch):
    books(1)
    monkeypatch.setattr("researcher.batch.cluster.CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        assert batch("-q", SEA, "books", "--scheduler", address) == 2
    assert f"cannot reach a Dask scheduler at {address}" in capsys.readouterr().err


def test_a_killed_worker_loses_no_cell(on_cluster, cluster, books, model):
    """This test and the next come last, as they break the cluster."""
    books(8)
    # Four requests at once are two from each worker.
    busy = threading.Barrier(4, action=cluster.workers[0].kill, timeout=60)

    def hold(asked):
        if len(model.requests) <= 4:
            busy.wait()

    model.before = hold
    answers = on_cluster("-q", SEA, "books")
    assert [answer.parts[0].value for answer in answers] == list(range(1, 9))
    assert len(model.requests) == 8 + 2


def test_a_lost_scheduler_stops_the_batch(batch, cluster, books, model, table, capsys):
    books(4)
    model.before = lambda asked: "03.txt" in asked and cluster.scheduler.kill()
    given = ("-q", SEA, "books", "--concurrency", 1, "-o", "out.csv")
    assert batch(*given, "--scheduler", cluster.address) == 2
    assert "lost the Dask scheduler" in capsys.readouterr().err
    assert table("out.csv", "status") == [("verified",)] * 2 + [("pending",)] * 2
