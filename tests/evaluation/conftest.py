import hashlib

import pytest
import yaml

from researcher.answers.answer import Answer
from researcher.workspace import Workspace

BOOK = b"apple pear\napple\nplum\n"


def make_answer(text, **fields):
    facts = {"run": "r", "thread": "t", "agent": "a", "model": "m", "question": "?"}
    return Answer(**{**facts, "status": "unchecked", "text": text, **fields})


class FakeResearcher:
    """Replies with `reply(question, agent)`, a text or an Answer, and records what it is asked."""

    def __init__(self, root, reply):
        self.workspace = Workspace(root)
        self.model_name = "fake"
        self.parallel = False
        self.reply = reply
        self.asked = []

    def ask(self, question, sources=(), *, agent="deep", thread=None, on_event=None):
        self.asked.append((question, list(sources), agent, thread))
        reply = self.reply(question, agent)
        if isinstance(reply, str):
            return make_answer(reply, thread=thread or f"thread of {question}")
        return reply


@pytest.fixture
def answer():
    return make_answer


@pytest.fixture
def researcher(tmp_path):
    return FakeResearcher(tmp_path / "workspace", lambda question, agent: "2")


@pytest.fixture
def write_suite(tmp_path):
    """write_suite(questions) saves a suite on one small book. A number gives that many."""

    def write(questions, **document):
        if isinstance(questions, int):
            questions = [{"question": "Q" + "x" * n, "answer": 2} for n in range(questions)]
        folder = tmp_path / "suite"
        folder.mkdir(exist_ok=True)
        (folder / "book.txt").write_bytes(BOOK)
        book = {"sha256": hashlib.sha256(BOOK).hexdigest(), **(document or {"path": "book.txt"})}
        path = folder / "fruit.yaml"
        path.write_text(yaml.safe_dump({"documents": {"book": book}, "questions": questions}))
        return path

    return write
