import pytest

from researcher.errors import QueryError
from tests.queries.checked import checked, pairs, run


@pytest.mark.parametrize(
    ("text", "sizes"),
    [("", [0, 0, 0, 0]), ("\n", [1, 0, 1, 0]), ("é b\r\n \r\nc", [3, 3, 7, 2])],
)
def test_lines_words_characters_and_paragraphs(saved, text, sizes):
    units = ["lines", "words", "characters", "paragraphs"]
    assert [checked("size", saved(text), unit=unit).value for unit in units] == sizes


def test_by_and_within(saved):
    sources = saved("# One\na b c\n# Two\nd\n", "book.md")
    finding = checked("size", sources, unit="words", by="section")
    assert pairs(finding) == [("One", 5), ("Two", 3)]
    assert finding.says.endswith("; most in One (5); fewest in Two (3)")
    within = checked("size", sources, within="Two")
    assert within.says == "book.md has 2 lines in Two (blank ones included)"


def test_sections_within_a_bound(saved):
    sources = saved("# One\na b c\n# Two\nd\n", "book.md")
    finding = run("size", sources, unit="words", by="section", having="<5")
    assert (finding.value, pairs(finding)) == (1, [("Two", 3)])
    assert finding.says.startswith("1 of 2 chapters has fewer than 5 words")
    with pytest.raises(QueryError, match="a sign and a number"):
        run("size", sources, by="section", having="short")


@pytest.mark.parametrize(("text", "sizes"), [("", [0, 0]), ("a\r\nééé\r\nbc", [13, 3])])
def test_bytes_and_width(saved, text, sizes):
    assert [run("size", saved(text), unit=unit).value for unit in ("bytes", "width")] == sizes


def test_records_with_bare_carriage_returns(saved):
    assert run("size", saved("k,v\rx,1\r", "t.csv"), unit="records").value == 1


def test_several_tables_are_listed(saved):
    sources = saved('{"cats": [{"a": 1}, {"a": 2}], "dogs": [{"a": 3}]}', "pets.json")
    finding = run("size", sources, unit="records")
    assert {("cats", 2), ("dogs", 1)} <= set(pairs(finding))
    assert "2 in cats" in finding.says


@pytest.mark.parametrize(("unit", "cause"), [("pages", "no pages"), ("records", "no table")])
def test_a_unit_that_the_source_does_not_have(saved, unit, cause):
    with pytest.raises(QueryError, match=cause):
        run("size", saved("Some prose.\n"), unit=unit)
