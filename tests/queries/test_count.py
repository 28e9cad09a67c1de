import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from researcher.errors import QueryError, SourceError
from researcher.queries.text import engine, scan
from tests.queries.checked import checked, pairs, readings, run

BOOK = "Tom's preface\n\n# Sea\n\nTom and Tom\n\n# Land\n\nnobody\n\n# Air\n\nTom, Tom\n"
PAGES = "one old\nsport\nold\n\fsport two\n\fthree\nold sport\n"


@pytest.mark.parametrize(
    ("text", "pattern", "lenient", "exact"),
    [
        ("old\n  sport, old sport", "old sport", 2, 1),
        ("old\n\nsport", "old sport", 0, 0),
        ("Mr.\u00a0Darcy, Mr.  Darcy", "Mr. Darcy", 2, 0),
        ("a b a  b", "a  b", 1, 1),
        ("well-\nknown", "well-known", 1, 0),
        ("Gats\nby", "Gatsby", 0, 0),
        ("悟\n空", "悟空", 1, 0),
        ('“don’t” "don\'t"', "“don't”", 2, 0),
        ("café cafe\u0301", "cafe\u0301", 2, 1),
        ("café cafe\u0301", "cafe", 0, 1),
        ("か\u3099 が か", "が", 2, 1),
        ("か\u3099 が か", "か", 1, 2),
        ("\u1112\u1161\u11ab 한", "한", 2, 1),
        ("\u212b", "\u212b", 1, 1),
        ("λ\u1f79γος", "λ\u03ccγος", 1, 0),
        ("aaaa", "aa", 2, 2),
        ("", "a", 0, 0),
    ],
)
def test_a_literal_matches_as_a_reader_sees_it(saved, text, pattern, lenient, exact):
    sources = saved(text)
    assert checked("count", sources, pattern=pattern).value == lenient
    assert checked("count", sources, pattern=pattern, exact=True).value == exact


def test_a_pasted_line_break_is_a_space(saved):
    assert checked("count", saved("old sport\nold\nsport"), pattern="old\r\n sport").value == 2


def test_the_finding_says_whether_a_regex_ran(saved):
    sources = saved("a.b\naxb\n")
    literal, regex = (checked("count", sources, pattern="a.b", regex=r) for r in (False, True))
    assert literal.says == "“a.b” occurs once (case-sensitive, whole file)"
    assert regex.says == "The regex “a.b” matches 2 times (case-sensitive, whole file)"


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1", "utf-16"])
def test_an_accent_after_megabytes_of_ascii(saved, encoding):
    sources = saved(("plain words here\n" * 412_000 + "café\n").encode(encoding))
    assert run("locate", sources, pattern="café", which="first").value == 412_001


def test_other_readings_are_those_that_differ(saved):
    sources = saved("Tom Tom Tomb\ntom\n")
    assert readings(run("count", sources, pattern="Tom")) == [
        "1 line",
        "4 occurrences in any letter case",
        "2 occurrences as a whole word",
    ]
    assert readings(run("count", sources, pattern="Tomb")) == []


def test_with_a_second_pattern_occurrences_are_lines(saved):
    sources = saved("a a b\na b c\na\n")
    finding = checked("count", sources, pattern="a", also="b", without="c")
    assert finding.says == "1 line contains “a” and “b” but not “c” (case-sensitive, whole file)"
    assert checked("count", sources, pattern="a", without="b").value == 1
    assert run("count", sources, pattern="a", also="", within="").value == 4


def test_by_section_has_zeros_ties_and_the_rest(saved):
    sources = saved(BOOK, "book.md")
    finding = checked("count", sources, pattern="Tom", by="section")
    assert pairs(finding) == [("Sea", 2), ("Land", 0), ("Air", 2), ("outside the sections", 1)]
    assert finding.says.endswith(
        "; most in Sea and Air (2 each); fewest in Land (0); 1 outside the sections"
    )
    assert len(run("count", sources, pattern="nobody", by="section").rows) == 3


def test_how_many_groups_hold_it(saved):
    finding = run("count", saved(BOOK, "book.md"), pattern="Tom", by="section", groups=True)
    assert (finding.value, pairs(finding)) == (2, [("Sea", 2), ("Air", 2)])
    assert finding.says.startswith("2 of 3 sections contain “Tom”")
    with pytest.raises(QueryError, match="groups and having need by"):
        run("count", saved(BOOK, "book.md"), pattern="Tom", groups=True)


@pytest.mark.parametrize(
    ("having", "labels"), [(">=2", ["Sea", "Air"]), ("=0", ["Land"]), (">2", [])]
)
def test_groups_within_a_bound(saved, having, labels):
    finding = run("count", saved(BOOK, "book.md"), pattern="Tom", by="section", having=having)
    assert (finding.value, [row["label"] for row in finding.rows]) == (len(labels), labels)


def test_by_page(saved):
    finding = checked("count", saved(PAGES), pattern="old", by="page")
    assert pairs(finding) == [("page 1", 2), ("page 2", 0), ("page 3", 1)]


@pytest.mark.parametrize(("by", "cause"), [("section", "no sections"), ("page", "no pages")])
def test_by_what_a_source_does_not_have(saved, by, cause):
    with pytest.raises(QueryError, match=cause):
        run("count", saved("just text\n"), pattern="t", by=by)


def test_a_phrase_does_not_run_from_one_source_into_the_next(saved):
    sources = saved("old\nsport old", "a.txt") + saved("sport", "b.txt") + saved("", "c.txt")
    finding = checked("count", sources, pattern="old sport", by="source")
    assert pairs(finding) == [("a.txt", 1), ("b.txt", 0), ("c.txt", 0)]
    assert finding.check
    assert checked("count", sources[:2], pattern="sport", within="line 1").value == 1


def test_many_sources_share_a_call_of_the_engine(saved, monkeypatch):
    sources = [source for n in range(60) for source in saved("x " * n, f"{n}.txt")]
    calls, counts = [], engine.counts
    monkeypatch.setattr(engine, "counts", lambda *given: calls.append(1) or counts(*given))
    finding = run("count", sources, pattern="x", by="source")
    assert [row["value"] for row in finding.rows] == list(range(60))
    assert (len(calls), finding.check) == (1, None)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"pattern": ""}, "empty"),
        ({"pattern": "\n"}, "empty"),
        ({"pattern": "a" * 10_001}, "longer than"),
        ({"pattern": "\udcff"}, "UTF-8"),
        ({"pattern": "a\nb", "exact": True}, "line break"),
        ({"pattern": r"a\nb", "regex": True}, "line break"),
        ({"pattern": "(a", "regex": True}, "unclosed group"),
        ({"pattern": "a)(b", "regex": True}, "unopened group"),
        ({"pattern": "a", "also": "[", "regex": True}, "unclosed character class"),
        ({"pattern": r"(a)\1", "regex": True}, "backreferences"),
        ({"pattern": "a(?=b)", "regex": True}, "look-around"),
        ({"pattern": r"(\w{100}){100}", "regex": True}, "size limit"),
    ],
)
def test_a_bad_pattern_gets_one_line_that_says_why(saved, fields, cause):
    with pytest.raises(QueryError, match=cause) as raised:
        run("count", saved("a\n"), **fields)
    assert "\n" not in str(raised.value)


def test_a_pattern_that_would_backtrack_for_ever(saved):
    finding = run("count", saved("a" * 50_000 + "!\n"), pattern="(a+)+$", regex=True)
    assert (finding.value, finding.check) == (0, None)


def test_an_engine_that_does_not_come_back_is_given_up_on(saved, monkeypatch):
    release = threading.Event()
    monkeypatch.setattr(scan, "PATIENCE", 0.01)
    monkeypatch.setattr(engine, "counts", lambda *_: release.wait())
    with pytest.raises(QueryError, match="too slow"):
        run("count", saved("a\n"), pattern="a")
    release.set()


def test_a_saved_text_that_was_cut_short_is_not_counted(saved):
    [source] = saved("a\r\na\r\n")
    source.text.unlink()
    source.text.write_text("a")
    with pytest.raises(SourceError, match="changed"):
        run("count", [source], pattern="a")


def test_from_several_threads(saved):
    sources = saved("".join(f"w{n} " * n + "\n" for n in range(16)))
    with ThreadPoolExecutor(4) as pool:
        found = pool.map(lambda n: run("count", sources, pattern=f"w{n} ").value, range(16))
    assert list(found) == list(range(16))
