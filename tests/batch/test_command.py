import json
import signal
import subprocess
import sys
import threading
import time
import zipfile
from pathlib import Path

import pytest

from researcher.api.measurer import Measurer
from researcher.batch.threads import Threads
from researcher.events import ignore
from tests.provider import Raw
from tests.scripted import call
from tests.site import Site

SEA, SKY = "How often does sea occur?", "How often does sky occur?"
OUT = ("-o", "out.csv")


def test_a_row_for_each_cell_in_input_order(batch, books, model, table):
    books(3)
    model.before = lambda asked: time.sleep(0.2 * ("03.txt" in asked))
    assert batch("-q", SEA, "-q", SKY, "books/03.txt", "books", *OUT) == 0
    assert table("out.csv", "document", "question", "value", "status") == [
        (f"books/0{n}.txt", question, str(n * times), "verified")
        for n in (3, 1, 2)
        for question, times in ((SEA, 1), (SKY, 2))
    ]
    assert all(Measurer().verify(row["run"]).ok for row in table())


def test_json_lines_on_stdout_keep_types(batch, books, model, capsys):
    books(2)
    both = [call("count", pattern=word, final=True) for word in ("sea", "sky")]
    model.before = lambda asked: "02.txt" in asked and both
    assert batch("-q", SEA, "books", "--json") == 0
    rows = map(json.loads, capsys.readouterr().out.splitlines())
    assert [row["value"] for row in rows] == [1, [2, 4]]


def test_files_of_questions_and_sources_as_people_save_them(batch, books, table):
    books(2)
    Path("questions.txt").write_text(f"{SEA}\r\n\r\n {SKY} \r\n{SEA}", encoding="utf-16")
    with zipfile.ZipFile("more.zip", "w") as archive:
        archive.writestr("a.txt", "sea " * 5 + "sky")
    with Site() as site:
        address = site.serve("/b.txt", "sea " * 7 + "sky")
        listed = f'# some\n"02.txt"\n\nmore.zip\n{address}?token=hunter2hunter2\n'
        Path("books/list").write_text(listed, encoding="utf-8-sig")
        assert batch("--questions", "questions.txt", "--list", "books/list", *OUT) == 0
    assert table("out.csv", "document", "value")[::2] == [
        ("books/02.txt", "2"),
        ("more.zip#a.txt", "5"),
        (f"{address}?token=REDACTED", "7"),
    ]
    assert not any(
        b"hunter2" in f.read_bytes() for f in Path("workspace").rglob("*") if f.is_file()
    )


def test_it_carries_on_past_bad_documents(batch, books, model, table):
    books(1)
    Path("broken.pdf").write_bytes(b"%PDF-1.7 cut off")
    assert batch("-q", SEA, "missing.txt", "broken.pdf", "books", *OUT) == 1
    missing, broken, good = table()
    assert (missing["status"], broken["status"], good["value"]) == ("failed", "failed", "1")
    assert "no such file" in missing["error"] and "broken.pdf" in broken["error"]
    assert len(model.requests) == 1


def test_a_name_is_never_a_formula(batch, books, table):
    Path("=1+1.txt").write_text("sea")
    assert batch("-q", SEA, "=1+1.txt", *OUT) == 0
    assert table("out.csv", "document") == [("'=1+1.txt",)]


def test_only_what_changed_is_asked_again(batch, books, model, table):
    books(3)

    def calls(*given):
        model.requests.clear()
        assert batch("-q", SEA, "books", "-o", "books/out.csv", *given) == 0
        return len(model.requests)

    assert calls() == 3
    first = table("books/out.csv")
    assert calls("--concurrency", 2, "--rate", 6000) == 0
    assert table("books/out.csv") == first
    Path("books/02.txt").write_text("sea sea sea sky\n" * 3)
    assert calls() == 1
    assert table("books/out.csv", "value") == [("1",), ("9",), ("3",)]
    assert calls("-q", SKY) == 3
    assert calls("-m", "openai:other") == 3
    assert calls("--temperature", 0) == 3
    assert calls("--fresh") == 3


def test_failed_cells_are_retried(batch, books, model, table):
    books(3)
    model.before = lambda asked: "02.txt" in asked and Raw({"error": {"message": "no"}}, 400)
    assert batch("-q", SEA, "books", *OUT) == 1
    assert table("out.csv", "value", "status")[1] == ("", "failed")
    model.before = lambda asked: None
    assert batch("-q", SEA, "books", *OUT) == 0
    assert table("out.csv", "value") == [("1",), ("2",), ("3",)]
    assert len(model.requests) == 4


def test_a_wrong_key_stops_it_early_and_spares_the_last_table(batch, books, model, table, capsys):
    books(30)
    batch("-q", SEA, "books/01.txt", *OUT)
    model.before = lambda asked: Raw({"error": {"message": f"request {time.time()}"}}, 401)
    assert batch("-q", SKY, "books", *OUT) == 2
    assert len(model.requests) < 10
    assert "refused the key" in capsys.readouterr().err.splitlines()[-1]
    assert table("out.csv", "value") == [("1",)]


def test_a_second_try_gets_past_what_stopped_the_first(batch, books, model, table):
    books(7)
    refusal = Raw({"error": {"message": "no"}}, 400)
    model.before = lambda asked: "07.txt" not in asked and "06.txt" not in asked and refusal
    given = ("-q", SEA, "books", "--concurrency", 1, *OUT)
    assert (batch(*given), batch(*given)) == (2, 1)
    assert table("out.csv", "value")[5:] == [("6",), ("7",)]


def test_quick_failures_do_not_stop_slow_answers(batch, books, model, table):
    books(12)
    refusal = Raw({"error": {"message": "no"}}, 400)
    model.before = lambda asked: (
        refusal if any(f"0{n}.txt" in asked for n in range(1, 7)) else time.sleep(0.3)
    )
    assert batch("-q", SEA, "books", "--concurrency", 8, *OUT) == 1
    assert table("out.csv", "status") == [("failed",)] * 6 + [("verified",)] * 6


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_it_resumes_in_the_middle_of_a_cell(batch, arguments, books, model, table, stop, status):
    books(3)
    held = threading.Event()

    def two_calls(asked):
        if "tool_call_id" not in asked:
            return call("size", unit="lines")
        if "02.txt" in asked and not held.is_set():
            held.set()
            model.closed.wait(60)
        return None

    model.before = two_calls
    given = ["-q", SEA, "books", "--concurrency", "1", *OUT]
    with subprocess.Popen([sys.executable, "-m", "researcher", *arguments, *given]) as process:
        assert held.wait(60)
        process.send_signal(stop)
        assert process.wait(30) == status
    if stop == signal.SIGINT:
        assert table("out.csv", "status") == [("verified",), ("pending",), ("pending",)]
    assert batch(*given) == 0
    assert table("out.csv", "value") == [("1",), ("2",), ("3",)]
    assert len(model.requests) == 3 * 2 + 1  # the one request that never got its reply


def test_concurrency_is_how_many_calls_are_out(batch, books, model):
    books(6)
    together, out, most = threading.Barrier(3, timeout=30), [], []

    def meet(asked):
        out.append(asked)
        together.wait()
        most.append(len(out))
        together.wait()
        out.remove(asked)

    model.before = meet
    assert batch("-q", SEA, "books", "--concurrency", 3) == 0
    assert max(most) == 3


def test_the_embedded_model_takes_one_at_a_time():
    assert Threads({"model": "local"}, "deep", 8, ignore).at_once == 1


def test_the_rate_holds_across_threads(batch, books, model):
    books(4)
    times = []
    model.before = lambda asked: times.append(time.monotonic())
    assert batch("-q", SEA, "books", "--rate", 200) == 0
    assert max(times) - min(times) > 2 * 0.3


def test_an_unrelated_or_edited_file_is_not_overwritten(batch, books, model, capsys):
    books(1)
    Path("mine.csv").write_text("a,b\n1,2\n")
    assert batch("-q", SEA, "books", "-o", "mine.csv") == 2
    assert Path("mine.csv").read_text() == "a,b\n1,2\n" and not model.requests
    assert batch("-q", SEA, "books", *OUT) == 0
    Path("out.csv").write_text(edited := Path("out.csv").read_text() + "my note\n")
    assert batch("-q", SEA, "books", *OUT) == 2
    assert Path("out.csv").read_text() == edited
    assert "out.csv exists" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (["books"], "give a question"),
        (["-q", SEA], "give files"),
        (["--questions", "none.txt", "books"], "no such file"),
        (["--questions", "questions.yaml", "books"], "plain text"),
        (["-q", SEA, "nowhere"], "no such file"),
        (["-q", SEA, "books", "-o", "out.xlsx"], ".csv or .jsonl"),
        (["-q", SEA, "books", "-o", "no/out.csv"], "folder is missing"),
        (["-q", SEA, "books", "--json", *OUT], ".jsonl"),
        (["-q", SEA, "books", "--tools", "none.py"], "none.py"),
        (["-q", SEA, "books", "-m", "nonsense"], "PROVIDER:NAME"),
    ],
)
def test_bad_input_is_named_before_any_call(batch, books, model, capsys, given, cause):
    books(1)
    assert batch(*given) == 2
    assert cause in capsys.readouterr().err.splitlines()[-1]
    assert not model.requests


def test_a_missing_extra_is_named(batch, books, capsys, monkeypatch):
    books(1)
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.delitem(sys.modules, "researcher.batch.cluster", raising=False)
    assert batch("-q", SEA, "books", "--scheduler", "tcp://127.0.0.1:1") == 2
    assert "[dask]" in capsys.readouterr().err
