"""The fair readings of a question in `fresh`, for where its wording picks none."""

from collections import Counter
from itertools import product

from evals.questions.oracle import Chapters, Leader, Text, agreed, leader


def _counts(text: Text, word: str) -> list[int]:
    """Whole or not, in any case or not, and with an underscore as a letter or not."""
    texts = [Text(text.text.replace("_", stand_in)) for stand_in in "0-"]
    ways = product(texts, (False, True), (False, True))
    return [t.count(word, any_case=fold, whole=whole) for t, fold, whole in ways]


def _agreed_leader(counts: dict[str, list[int]]) -> Leader:
    readings = zip(*counts.values(), strict=True)
    leaders = [leader(Counter(dict(zip(counts, each, strict=True)))) for each in readings]
    agreed(*(first.name for first in leaders))
    return leaders[0]


def uses(text: Text, word: str) -> list[int]:
    return sorted(set(_counts(text, word)))


def named(text: Text, name: str) -> int:
    """A count that is the same on every reading."""
    return agreed(*uses(text, name))


def lines(text: Text, *literals: str) -> list[int]:
    """In any case or not."""
    return sorted({text.lines_with(*literals, any_case=fold) for fold in (False, True)})


def commonest(text: Text, *terms: str) -> Leader:
    """The term that leads on every reading."""
    return _agreed_leader({term: _counts(text, term) for term in terms})


def densest(chapters: Chapters, word: str) -> str:
    """The chapter that uses the word most on every reading."""
    counts = {str(n): _counts(text, word) for n, text in enumerate(chapters.texts, 1)}
    return f"{chapters.name} {_agreed_leader(counts).name}"


def long_words(text: Text, letters: int) -> Counter[str]:
    return Counter({word: n for word, n in text.frequencies().items() if len(word) >= letters})
