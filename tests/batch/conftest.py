import csv
import json
import re
from pathlib import Path

import pytest

from researcher.cli import run
from tests.provider import Provider
from tests.scripted import call


class Counter(Provider):
    """A model that counts the word that it is asked about. `before` may reply in its place."""

    def __init__(self):
        super().__init__(self.reply)
        self.before = lambda request: None

    def reply(self, request):
        asked = json.dumps(request["messages"])
        word = re.search(r"How often does (\w+)", asked)
        return self.before(asked) or call("count", pattern=word[1], final=True)


@pytest.fixture
def model():
    with Counter() as provider:
        yield provider


@pytest.fixture
def books(tmp_path, monkeypatch):
    """books(3) writes books/01.txt to 03.txt. Book n has sea n times, and sky 2n times."""
    monkeypatch.chdir(tmp_path)

    def write(count):
        Path("books").mkdir(exist_ok=True)
        for n in range(1, count + 1):
            Path(f"books/{n:02}.txt").write_text("sea sky sky\n" * n)

    return write


@pytest.fixture
def arguments(model):
    return ["batch", "-m", "openai:test", "--base-url", model.url]


@pytest.fixture
def batch(arguments, books):
    """Runs the command, and gives its exit status."""
    return lambda *given: run([*arguments, *map(str, given)])


@pytest.fixture
def table():
    def read(path="out.csv", *columns):
        with Path(path).open(encoding="utf-8", newline="") as file:
            rows = list(csv.DictReader(file))
        return [tuple(row[name] for name in columns) for row in rows] if columns else rows

    return read
