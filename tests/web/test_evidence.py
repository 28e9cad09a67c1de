"""Marks and places are held against Python's own searching of the same text."""

import random
import re
import unicodedata

import pytest

from researcher.queries import parse_query
from researcher.web.evidence import Facet, evidence_for, window

CHAPTERS = "sea first\n\n" + "".join(
    f"CHAPTER {n}\n\n{text}\n" + "calm water and a long quiet day of sailing\n" * 30 + "\n"
    for n, text in enumerate(["sea sea\nsea", "land", "a sea"], 1)
)


@pytest.fixture
def evidence(store, saved):
    def gather(texts, facet=None, **query):
        texts = [texts] if isinstance(texts, str) else texts
        sources = [saved(text, f"{n}.txt")[0] for n, text in enumerate(texts)]
        finding = parse_query({"kind": "count", **query}).run(sources)
        return evidence_for(finding, facet or Facet(), store)

    return gather


def marked(shown, only=None):
    pieces = ((row["line"], *piece) for row in shown["rows"] for piece in row["pieces"])
    return [(line, text) for line, text, at in pieces if at is not None and only in (None, at)]


def counted(shown):
    return [row["line"] for row in shown["rows"] if row.get("counted")]


def pages(found):
    offset, size = 0, found.sources[0].size
    while offset < size:
        shown = window.beside(found, 0, offset, later=True)
        offset = shown["end"]
        yield shown


def text_of(rows):
    return "".join(
        "".join(text for text, _ in row["pieces"]) + "\n" * (not row.get("continues"))
        for row in rows
    )


@pytest.mark.parametrize(
    ("text", "query", "marks", "lines"),
    [
        ("old\n  sport\nold sport\n", {"pattern": "old sport"},
         [(1, "old"), (2, "  sport"), (3, "old sport")], [1, 2, 3]),
        ("old\nsport\nold sport, old sport\n", {"pattern": "old sport", "unit": "lines"},
         [(3, "old sport")] * 2, [3]),
        ("don’t\n", {"pattern": "don't"}, [(1, "don’t")], [1]),
        ("Tom Tomato tom\n", {"pattern": "tom", "whole_word": True, "ignore_case": True},
         [(1, "Tom"), (1, "tom")], [1]),
        ("a b\na\nb\n", {"pattern": "a", "also": "b"}, [(1, "a"), (1, "b")], [1]),
        ("a b\na\n", {"pattern": "a", "without": "b"}, [(2, "a")], [2]),
        ("x\na\nb\n\na\n", {"pattern": "a", "also": "b", "unit": "paragraphs"},
         [(2, "a"), (3, "b")], [1, 2, 3]),
        ("a\na\na\n", {"pattern": "a", "within": "lines 2-2"}, [(2, "a")], [2]),
        ("ab\n\nba\n", {"pattern": "^a", "regex": True}, [(1, "a")], [1]),
        ("a\n\nb\n", {"pattern": "^$", "regex": True, "unit": "lines"}, [], [2]),
        ("a" * 60 + "\n", {"pattern": "(a+)+b", "regex": True}, [], []),
    ],
)  # fmt: skip
def test_only_what_was_counted_is_marked(evidence, text, query, marks, lines):
    shown = window.at_line(evidence(text, **query), 0, 1)
    assert (marked(shown), counted(shown)) == (marks, lines)


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_each_place_is_its_own_mark_among_accents(evidence, form):
    text = unicodedata.normalize(form, "“é” 한글\nété café, café\n\n— café\n")
    found, word = evidence(text, pattern="café"), unicodedata.normalize(form, "café")
    starts = [match.start() for match in re.finditer(word.encode(), text.encode())]
    for index, line in enumerate([2, 2, 4]):
        shown = window.at_index(found, index)
        assert shown["offset"] == starts[index]
        assert marked(shown, only=shown["offset"]) == [(line, word)]


def test_paging_gives_every_byte_and_every_match_once(evidence):
    chance = random.Random(7)
    lengths = [chance.choice([0, 3, 12, 12, 40, 3000]) for _ in range(60)]
    text = "".join(" ".join(chance.choices(["sea", "悟空", "é"], k=n)) + "\n" for n in lengths)
    found = evidence(text, pattern="sea")
    rows = [row for shown in pages(found) for row in shown["rows"]]
    assert text_of(rows) == text
    assert rows[-1]["line"] == 60
    starts = {at for row in rows for _, at in row["pieces"] if at is not None}
    assert starts == {match.start() for match in re.finditer(b"sea", text.encode())}

    backwards, offset = [], len(text.encode())
    while offset:
        shown = window.beside(found, 0, offset, later=False)
        backwards, offset = shown["rows"] + backwards, shown["start"]
    assert text_of(backwards) == text


def test_a_match_at_the_end_of_a_huge_line_comes_in_a_small_window(evidence):
    found = evidence("a\n" + "x" * 3_000_000 + " whale\nb\n", pattern="whale")
    for shown in (window.at_index(found, 0), window.excerpt(found, *found.places([0]))):
        assert marked(shown, only=shown["offset"]) == [(2, "whale")]
        assert len(text_of(shown["rows"])) < 10_000
        assert shown["rows"][0]["resumes"]


def test_a_row_opens_at_its_first_match_or_else_at_its_heading(evidence):
    found = evidence(CHAPTERS, pattern="sea", by="section")
    heading = CHAPTERS.split("\n").index("CHAPTER 2") + 1
    outside = {"index": 0}
    assert found.rows() == [{"index": 1}, {"source": 0, "line": heading}, {"index": 4}, outside]


def test_rows_that_were_picked_out_open_at_their_own_matches(evidence):
    found = evidence(CHAPTERS, pattern="sea", by="section", groups=True)
    assert found.rows() == [{"index": 1}, {"index": 4}]


def test_bins_hold_every_match_of_a_million(evidence):
    lines = ["e" * (n % 100) for n in range(21_000)]
    found = evidence("\n".join(lines), pattern="e")
    [plot] = found.plots()
    width = plot["width"]
    expected = [sum(map(len, lines[at : at + width])) for at in range(0, len(lines), width)]
    assert plot["bins"] == expected
    assert len(expected) <= 240
    assert found.total == sum(expected) > 1_000_000
    assert window.at_index(found, found.total - 1)["line"] == 21_000


def test_places_run_on_from_one_source_into_the_next(evidence):
    found = evidence(["sea\n", "", "land\nsea sea\n"], pattern="sea")
    shown = window.at_index(found, 1)
    assert (shown["name"], shown["line"]) == ("2.txt", 2)
    assert [(plot["name"], plot["before"]) for plot in found.plots()] == [
        ("0.txt", 0),
        ("2.txt", 1),
    ]
    assert window.at_line(found, 1, 5)["rows"] == []


def test_another_reading_marks_its_own_matches(evidence):
    found = evidence("Sea\nsea\n", Facet(reading=1), pattern="sea")
    assert marked(window.at_index(found, 0)) == [(1, "Sea"), (2, "sea")]
    assert "any letter case" in found.says


def test_locate_opens_at_the_match_that_it_gave(evidence):
    found = evidence("sea\nsea\nsea\n", kind="locate", pattern="sea", which="last", nth=2)
    assert found.opening() == {"index": 1}


def test_a_ranked_word_says_where_a_search_counts_otherwise(evidence):
    found = evidence("Tom tom Tom’s\n", Facet(word=1), kind="top")
    assert (found.total, found.note[:17]) == (3, "The ranking has 2")


def test_a_quotation_marks_its_lines(evidence):
    found = evidence("a\nb\nc\nd\n", kind="quote", lines="2-3")
    assert marked(window.at_index(found, 0)) == [(2, "b"), (3, "c")]
