"""Naming a part of a source, and the two queries that only read: `outline` and `quote`."""

import pytest

from researcher.errors import QueryError
from researcher.queries.common import lines
from researcher.queries.common.scope import place, read_lines, spans
from tests.queries.checked import readings, run

NOVEL = """\
# Book One
## Chapter I. The Sea
water
## Chapter II. The Sea Again
more water
## Chapter III. Land
earth
# Book Two
## Chapter I. Air
wind
## Chapter II. Fire
smoke
"""


@pytest.fixture
def novel(saved):
    return saved(NOVEL, "novel.md")


@pytest.mark.parametrize(
    ("within", "first", "last"),
    [
        (None, 1, 12),
        ("body", 1, 12),
        *[(name, 6, 7) for name in ("chapter 3", "Chapter III", "chapter three", "3", "iii")],
        *[(name, 6, 7) for name in ("the third chapter", "ch. 3", "land", "Chapter III. Land")],
        *[(name, 9, 10) for name in ("book 2 chapter 1", "chapter 1 of Book Two")],
        ("Book Two", 8, 12),
        ("last chapter", 11, 12),
        ("The Sea", 2, 3),
        ("again", 4, 5),
        ("book 1 chapters 2-3", 4, 7),
        ("books one to two", 1, 12),
        ("lines 3-5", 3, 5),
        ("Lines 10 to 1,000", 10, 12),
    ],
)
def test_spans(novel, within, first, last):
    assert [(span.first, span.last) for span in spans(novel[0], within)] == [(first, last)]


@pytest.mark.parametrize(
    ("within", "cause"),
    [
        ("chapter 1", "ambiguous.*Book One, Chapter I.*Book Two, Chapter I"),
        ("chapter 9", "no section “chapter 9”.*Chapter III"),
        ("book 2 chapter 3", "no section"),
        ("?", "no section"),
        ("lines 13-20", "has 12 lines"),
        ("lines 5-3", "backwards"),
        ("page 1", "no pages"),
    ],
)
def test_what_cannot_be_found(novel, within, cause):
    with pytest.raises(QueryError, match=cause):
        spans(novel[0], within)


def test_pages(saved):
    [source] = saved("a\nb\n\fc\n\fd\ne\n")
    for within, expected in {"page 2": (3, 3), "pages 2-3": (3, 5), "last page": (4, 5)}.items():
        assert [(span.first, span.last) for span in spans(source, within)] == [expected]
    assert place(source, 4) == {"page": 3}


def test_the_body_leaves_out_gutenbergs_wrapper(saved):
    mark = "*** {} OF THE PROJECT GUTENBERG EBOOK X ***\n"
    sources = saved(f"word\n{mark.format('START')}word\n{mark.format('END')}word\n")
    assert [run("count", sources, pattern="word", within=w).value for w in (None, "body")] == [3, 1]


def test_the_index_of_a_long_text_is_kept_beside_it(saved, monkeypatch):
    monkeypatch.setattr(lines, "SAVE_FROM", 0)
    [source] = saved("".join(f"line {n}\n" for n in range(1, 30_001)))
    assert read_lines(source, 29_999, 30_005) == ["line 29999", "line 30000"]
    assert list(source.folder.glob("line-breaks-*"))
    lines._index.cache_clear()
    assert read_lines(source, 12_345, 12_345) == ["line 12345"]


def test_outline(novel):
    chapters = run("outline", novel)
    assert (chapters.value, readings(chapters)) == (5, ["2 books"])
    assert chapters.says.startswith("novel.md has 5 chapters")
    books = run("outline", novel, of="Books").rows
    assert books[1] == {
        "line": 8, "text": "Book Two", "label": "Book Two", "kind": "book", "level": 1, "end": 12
    }  # fmt: skip
    assert run("outline", novel, headings="water$").value == 2
    with pytest.raises(QueryError, match=r"no scene.*5 chapters"):
        run("outline", novel, of="scene")


def test_no_outline_is_not_zero_chapters(saved):
    finding = run("outline", saved("Only a sentence.\n"))
    assert (finding.value, finding.says) == (None, "No outline was found in doc.txt")


def test_quote(novel):
    finding = run("quote", novel, lines=10)
    assert finding.rows == [{"line": 10, "text": "wind", "section": "Book Two, Chapter I"}]
    assert finding.says == "Line 10 of novel.md, in Book Two, Chapter I"
    for out_of_range in ("0", "13", "12-13"):
        with pytest.raises(QueryError, match="has 12 lines"):
            run("quote", novel, lines=out_of_range)
    with pytest.raises(QueryError, match="one source"):
        run("quote", novel * 2, lines="1")


def test_a_long_line_is_quoted_whole(saved):
    assert run("quote", saved("é" * 200_000), lines="1").rows[0]["text"] == "é" * 200_000
