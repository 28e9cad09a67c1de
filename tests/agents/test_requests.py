"""What a hosted model is sent."""

import json
import os
from pathlib import Path

import pytest

from researcher import Researcher
from tests.provider import GEMINI, Provider
from tests.scripted import Scripted, call

QUESTION = "How many lines contain Gatsby, and on which line does Daisy first appear?"
COLUMNS = ",".join(f"measured value {n}" for n in range(12))
TEXTS = {
    "novel.txt": "".join(f"CHAPTER {n}\n\nIt was late.\n\n" for n in range(1, 30)),
    "notes.txt": "The peer went away.\n" * 9000,
}
LOG = {"server.log": "2024-05-01T10:00:00Z WARN network the peer went away\n" * 9000}
RECORDS = LOG | {"wide.csv": f"{COLUMNS}\n" + ("1.5," * 11 + "x\n") * 3}


def test_the_prompt_and_schemas_are_as_recorded(tmp_path):
    """An upgrade or an edit shows as a diff. Set UPDATE_SNAPSHOTS=1 to accept it."""
    (folder := tmp_path / "documents").mkdir()
    for name, text in (TEXTS | LOG | {"t.csv": "k,v\nx,1\ny,2\n"}).items():
        (folder / name).write_text(text)
    model = Scripted(call("size", final=True))
    Researcher(model).ask("How long?", sorted(folder.iterdir()))
    sent = "\n".join([*(m.text for m in model.requests[0]), *map(json.dumps, model.offered[0])])
    snapshot = Path(__file__).with_name("request.snapshot.txt")
    if os.environ.get("UPDATE_SNAPSHOTS"):
        snapshot.write_text(sent, encoding="utf-8")
    assert sent == snapshot.read_text(encoding="utf-8")


@pytest.mark.parametrize(("documents", "most"), [(TEXTS, 7400), (RECORDS, 7500)])
def test_one_prefix_serves_every_step_turn_and_document_of_a_kind(tmp_path, documents, most):
    """Providers cache only what is the same to the byte."""
    note = call("write_file", path="/notes/n.md", content="x")
    turns = [[note, call("size")], "[1]", call("size", unit="words", final=True)]
    with Provider(*turns * len(documents)) as provider:
        for name, text in documents.items():
            (tmp_path / name).write_text(text)
            researcher = Researcher(GEMINI, base_url=provider.url)
            first = researcher.ask(QUESTION, tmp_path / name)
            researcher.ask("And in words?", thread=first.thread)
    prefixes = [json.dumps([r["systemInstruction"], r["tools"]]) for r in provider.requests]
    assert (len(prefixes), len(set(prefixes))) == (6, 1)
    assert max(provider.sizes[::3]) <= most


def test_a_logs_card_shows_its_first_line_without_secrets(tmp_path):
    (log := tmp_path / "a.log").write_text("10:00:00 GET https://ann:hunter2@a.example/\nlater\n")
    model = Scripted(call("size", final=True))
    Researcher(model).ask("q", log)
    card = model.requests[0][-1].text
    assert ("10:00:00 GET" in card, "hunter2" in card, "later" in card) == (True, False, False)


def test_a_tool_that_a_table_does_not_list_still_works(tmp_path):
    (table := tmp_path / "t.csv").write_text("k,v\nx,1\ny,2\n")
    model = Scripted(call("skim"), "[1.1]")
    assert Researcher(model).ask("q", table).status == "verified"
    assert "skim" not in {tool["name"] for tool in model.offered[0]}
