import pytest

from researcher import events
from researcher.api.measurer import Measurer
from researcher.sources import streams
from researcher.sources.tables import json_stream

PROSE = "The lamp was lit at dusk, and the keeper slept.\n\n" * 2000


@pytest.fixture
def heard(tmp_path):
    def run(query, argument, text):
        told = []
        (tmp_path / "doc.txt").write_text(text)
        getattr(Measurer(on_event=told.append), query)(argument, tmp_path / "doc.txt")
        return told

    return run


@pytest.mark.parametrize(
    ("query", "argument", "text", "bar"),
    [
        ("locate", "lamp", PROSE, "Outlining doc.txt"),
        ("search", "lamp", PROSE, "Indexing doc.txt"),
        ("sql", "FROM t", "a,b\n" + "1,2\n" * 50_000, "Reading the records of doc.txt"),
        ("sql", "FROM t", '{"a": 1}\n' * 9000, "Reading the records of doc.txt"),
    ],
    ids=["outline", "index", "csv", "json"],
)
def test_a_first_reading_shows_progress(heard, monkeypatch, query, argument, text, bar):
    monkeypatch.setattr(events, "STEP", 4000)
    monkeypatch.setattr(streams, "CHUNK", 8000)
    monkeypatch.setattr(json_stream, "WINDOW", 8000)
    steps = [event for event in heard(query, argument, text) if event.text == bar]
    assert 0 < steps[0].done < steps[-1].done == steps[-1].total == len(text)
    assert heard(query, argument, text) == []


def test_brief_work_says_nothing(heard):
    assert heard("search", "lamp", PROSE) == []
