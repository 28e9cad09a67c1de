import pytest

from researcher.errors import QueryError
from tests.queries.checked import checked, readings, run


def test_a_form_feed_ends_no_line_in_any_query(saved):
    sources = saved("a\n\f\nb\n")
    assert checked("size", sources).value == 3
    assert checked("locate", sources, pattern="b", which="first").value == 3
    assert run("quote", sources, lines="3").rows[0]["text"] == "b"


def test_a_long_line_shows_its_match_and_paging_skips_nothing(saved):
    sources = saved(f"hit\n{'é' * 200_000}hit\nhit\nhit\n")
    pages = [run("locate", sources, pattern="hit", limit=2, offset=n) for n in (0, 2, 4)]
    assert [[row["line"] for row in page.rows] for page in pages] == [[1, 2], [3, 4], []]
    assert pages[0].rows[1]["text"] == "…" + "é" * 120 + "hit"
    assert (pages[0].value, pages[0].left_out) == (4, 2)
    assert pages[0].says.endswith("listing 1–2, with 2 more to come")
    assert pages[2].says.endswith("none is left after the first 4")


@pytest.mark.parametrize("filler", ["x ", "e\u0301 "])
def test_each_match_in_a_long_line_has_its_own_excerpt(saved, filler):
    sources = saved("".join(f"{filler * 900}hit{n}" for n in range(3)))
    rows = run("locate", sources, pattern="hit").rows
    assert [row["text"][121:125] for row in rows] == ["hit0", "hit1", "hit2"]


def test_first_last_and_nth(saved):
    sources = saved("a a\nb\na\nA\n")

    def line(**fields):
        return checked("locate", sources, pattern="a", **fields).value

    assert [line(which="first"), line(which="last"), line(nth=2)] == [1, 3, 1]
    assert [line(nth=2, unit="lines"), line(which="last", nth=2), line(nth=4)] == [3, 1, None]
    assert readings(run("locate", sources, pattern="a", which="last")) == [
        "line 4 in any letter case"
    ]


def test_what_is_absent_is_said_to_be(saved):
    finding = run("locate", saved("Daisy\n"), pattern="daisy", which="first")
    assert (finding.value, finding.rows, finding.check) == (None, [], None)
    assert finding.says.startswith("“daisy” was not found")
    assert readings(finding) == ["line 1 in any letter case"]


def test_source_section_and_context(saved):
    sources = saved("nothing\n", "a.txt") + saved("# One\n\nx\n\n# Two\nDaisy\n", "b.md")
    finding = checked("locate", sources, pattern="Daisy", which="first", context=2)
    assert finding.rows == [
        {
            "source": "b.md",
            "line": 6,
            "text": "Daisy",
            "section": "Two",
            "before": ["", "# Two"],
            "after": [],
        }
    ]
    assert finding.says == (
        "The first occurrence of “Daisy” is on line 6 of b.md, in Two "
        "(case-sensitive, a.txt and b.md)"
    )


def test_the_rest_of_a_wrapped_match_is_shown(saved):
    finding = checked("locate", saved("my old\nsport\nend\n"), pattern="old sport")
    assert finding.rows == [{"line": 1, "text": "my old", "after": ["sport"]}]


def test_lines_within_a_part_keep_their_numbers(saved):
    fields = {"pattern": "a", "which": "first", "within": "lines 2-4"}
    assert checked("locate", saved("a\nb\na\na\n"), **fields).value == 3


@pytest.mark.parametrize("fields", [{"nth": 0}, {"limit": 0}, {"offset": 1, "which": "first"}])
def test_bad_positions(saved, fields):
    with pytest.raises(QueryError):
        run("locate", saved("a\n"), pattern="a", **fields)
