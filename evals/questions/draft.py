"""A suite as it is being written: its documents, and the questions put to each."""

import csv
import hashlib
from collections.abc import Sequence
from functools import partialmethod
from pathlib import Path
from typing import Any

import yaml

from evals.questions.oracle import Leader, Table, Text
from evals.questions.reading import records_of, text_of


class MissingDocument(Exception):
    """No corpus folder holds the document, byte for byte."""


def find_document(name: str, corpus: Sequence[Path]) -> tuple[Path, dict[str, str]]:
    """A copy of the document, and how a suite names it."""
    with Path(__file__).with_name("documents.tsv").open(encoding="utf-8") as listing:
        entry = next(row for row in csv.DictReader(listing, delimiter="\t") if row["name"] == name)
    for path in (folder / name for folder in corpus):
        if path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == entry["sha256"]:
            return path, {"url": entry["url"], "sha256": entry["sha256"]}
    raise MissingDocument(f"no --corpus folder holds {name}; it comes from {entry['url']}")


class Draft:
    def __init__(self, corpus: Sequence[Path]) -> None:
        self.corpus = corpus
        self.documents: dict[str, dict[str, str]] = {}
        self.questions: list[dict[str, Any]] = []

    def text(self, name: str) -> tuple[Asker, Text]:
        text = Text(text_of(self._add(name)))
        return Asker(self, name, len(text.lines)), text

    def table(self, name: str) -> tuple[Asker, Table]:
        table = Table(records_of(self._add(name)))
        return Asker(self, name, table.count()), table

    def yaml(self) -> str:
        suite = {"documents": self.documents, "questions": self.questions}
        return yaml.safe_dump(suite, sort_keys=False, allow_unicode=True, width=200)

    def _add(self, name: str) -> Path:
        path, self.documents[name] = find_document(name, self.corpus)
        return path


class Asker:
    """Adds questions on one document; there is a method for each kind."""

    def __init__(self, draft: Draft, document: str, length: int) -> None:
        self.draft, self.document = draft, document
        self.length = length  # in lines or records

    def add(self, kind: str, question: str, answer: Any, **more: Any) -> None:
        number = 1 + sum(q["document"] == self.document for q in self.draft.questions)
        parts = answer.values() if isinstance(answer, dict) else [answer]
        if rivals := [r for part in parts if isinstance(part, Leader) for r in part.rivals]:
            more["rivals"] = rivals
        if kind in ("count", "table"):  # "there are 1,599 wines, and 217 qualify" is no hedge
            more["working"] = [*more.get("working", []), self.length]
        head = {"id": f"{self.document}/{number}", "document": self.document, "kind": kind}
        self.draft.questions.append(
            {**head, "question": question, "answer": _plain(answer), **more}
        )

    count = partialmethod(add, "count")
    place = partialmethod(add, "place")
    size = partialmethod(add, "size")
    chapters = partialmethod(add, "chapters")
    frequency = partialmethod(add, "frequency")
    table = partialmethod(add, "table")
    parts = partialmethod(add, "multi-part")
    meaning = partialmethod(add, "meaning")
    unanswerable = partialmethod(add, "unanswerable", answer=None)

    def follow_up(self, turns: list[str], answer: Any) -> None:
        self.add("follow-up", turns[-1], answer, earlier=turns[:-1])

    def difference(self, question: str, a: int, b: int) -> None:
        self.add("arithmetic", question, a - b, working=[a, b])

    def total(self, question: str, a: int, b: int) -> None:
        self.add("arithmetic", question, a + b, working=[a, b])

    def ratio(self, question: str, a: int, b: int, per: int = 1) -> None:
        self.add("arithmetic", question, per * a / b, working=[a, b, per])


def _plain(answer: Any) -> Any:
    match answer:
        case Leader():
            return answer.name
        case dict():
            return {cue: _plain(part) for cue, part in answer.items()}
        case [only]:
            return _plain(only)
        case float():
            return round(answer, 6)
    return answer
