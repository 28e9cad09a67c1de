import random

import pytest

from researcher.answers.figures import figures_in
from researcher.answers.gate import settle, status_of
from researcher.queries.finding import Finding, Reading

QUESTION = "Do 300 lines contain Gatsby, and where is Daisy first, in chapter 3?"
LINES = "258 lines contain “Gatsby” (case-sensitive, whole file)"
FIRST = "The first occurrence of “Daisy” is on line 181"
PASSAGE = "He came home in 1919,\nafter five years. “It’s a bona-fide piece,” he said [12]."
FINDINGS = [
    Finding(
        id=1,
        query={"kind": "count", "pattern": "Gatsby"},
        value=258,
        says=LINES,
        other_readings=[Reading(value=264, says="264 occurrences")],
    ),
    Finding(
        id=2,
        query={"kind": "locate", "pattern": "Daisy"},
        value=181,
        rows=[{"line": 181, "text": "Daisy was 23 that year"}],
        says=FIRST,
    ),
    Finding(
        id=3,
        query={"kind": "search", "text": "home"},
        rows=[
            {"line": 40, "end": 41, "text": PASSAGE, "section": "Chapter II"},
            {"line": 90, "end": 90, "text": "There were 77 steps."},
        ],
        says="2 passages",
    ),
    Finding(
        id=4,
        query={"kind": "count", "pattern": "Tom", "by": "section"},
        value=34,
        rows=[{"label": "Chapter I", "value": 30}, {"label": "Chapter II", "value": 4}],
        says="“Tom” occurs 34 times",
    ),
    Finding(id=5, query={"kind": "sql"}, value=10.422983, says="10.422983: SELECT avg(a) FROM t"),
    Finding(id=6, query={"kind": "count"}, value=0, says="“Zelda” occurs 0 times"),
    Finding(id=7, basis="reported", query={"kind": "tool"}, value="4.5 °C", says="It said 4.5 °C"),
    Finding(id=8, basis="estimated", query={"kind": "classify"}, value=9, says="9 are sad"),
]


def shown(draft):
    return settle(draft, FINDINGS, QUESTION)


@pytest.mark.parametrize(
    ("draft", "false"),
    [
        ("Gatsby is on 999 lines [1].", "999"),
        ("Gatsby is on 285 lines [1].", "285"),
        ("Gatsby is on 258 lines [2].", "258"),
        ("Gatsby is on 258 lines.", "258"),
        ("Gatsby is on 258 lines [9].", "258"),
        ("Gatsby is on 181 lines [1], and Daisy first on line 258 [2].", "258"),
        ("Yes, 300 lines contain Gatsby [1].", "300"),
        ("Yes, 300 lines contain Gatsby.", "300"),
        ("Gatsby is on two hundred and sixty lines [1].", "sixty"),
        ("Gatsby is on one line [1].", "one"),
        ("Gatsby appears twice [1].", "twice"),
        ("Gatsby never appears [1].", "never"),
        ("Gatsby is on about 260 lines [1].", "260"),
        ('Gatsby is on "259" lines [1].', "259"),
        ("Gatsby is on **259** lines [1].", "259"),
        ("Gatsby kommt zweihundert Mal vor [1].", "zweihundert"),
        ("Gatsby出现了三百次 [1]。", "三百"),
        ("Daisy appears 23 times [2].", "23"),
        ("Gatsby appears 77 times [3].", "77"),
        ("Gatsby appears 40 times [3].", "40"),
        ("There were 77 steps [3.1].", "77"),
        ("He came home in 1920 [3.1].", "1920"),
        ("He came home in Chapter IX [3.1].", "IX"),
        ("He said “it is a fake piece” [3.1].", "fake"),
        ("He said 'it is a fake piece' [3.1].", "fake"),
        ("> it is a fake piece [3.1]", "fake"),
        ("He said “There were 77 steps” [3.1].", "77"),
        ("The mean is 10.5 [5].", "10.5"),
        ("It is 14 °C [7].", "14"),
        ("null: lines with Gatsby — probably 999", "999"),
    ],
)
def test_what_is_not_proved_is_never_shown(draft, false):
    verdict = shown(draft)
    assert false not in verdict.model_dump_json(exclude={"objections"})
    assert verdict.parts[-1].value is None
    assert verdict.parts[-1].reason


@pytest.mark.parametrize(
    "draft",
    [
        "[1]\n[2]",
        "258 lines have Gatsby [1], and Daisy comes on line 181 [2].",
        "1. Gatsby: two hundred and fifty-eight lines [1]\n2. Daisy: line 181. [2]",
        # Each figure with its own citation, and each attached to the wrong thing.
        "Daisy is first on line 258 [1]. Gatsby is on 181 lines [2].",
        "They are 258 and 181 [1, 2].",
    ],
)
def test_measurements_are_stated_by_code(draft):
    verdict = shown(draft)
    assert verdict.text == f"{LINES} [1].\n{FIRST} [2]."
    assert [(part.value, part.findings) for part in verdict.parts] == [(258, [1]), (181, [2])]
    assert not verdict.objections


@pytest.mark.parametrize(
    ("draft", "text"),
    [
        ("He was away five years [3.1].", "He was away five years [3.1]."),
        ("He came home in 1919. He was tired [3].", "He came home in 1919. [3] He was tired [3]."),
        ("One of them, at first, went home [3].", "One of them, at first, went home [3]."),
        ("That is on line 41, in Chapter II [3.1].", "That is on line 41, in Chapter II [3.1]."),
        (
            'He calls it "it\'s a BONA-FIDE piece" [3.1].',
            "He calls it “It’s a bona-fide piece” [3.1].",
        ),
        ("[3.2]", "“There were 77 steps.” (line 90) [3.2]"),
        ("Chapter II has 4 [4.2].", "“Tom” occurs 34 times [4].\n- Chapter II: 4 [4.2]"),
        ("Chapter I has 4 and Chapter II has 30 [4].", "“Tom” occurs 34 times [4]."),
        ("It occurs 264 times [1].", f"{LINES} [1].\nRead another way: 264 occurrences [1]."),
        ("The mean is 10.42 [5].", "10.422983: SELECT avg(a) FROM t [5]."),
        ("Zelda does not appear [6].", "“Zelda” occurs 0 times [6]."),
        ("It is 4.5 °C there [7].", "It is 4.5 °C there [7]."),
        ("Gatsby is common [1].", f"Gatsby is common [1].\n{LINES} [1]."),
    ],
)
def test_what_is_proved_passes(draft, text):
    verdict = shown(draft)
    assert (verdict.text, verdict.objections) == (text, [])


@pytest.mark.parametrize(
    ("draft", "status"),
    [
        ("[1]", "verified"),
        ("[6]", "verified"),
        ("[1]\n[8]", "estimated"),
        ("[1]\nnull: his age — the book does not say", "partial"),
        ("I recall that it was Zelda.\nnull: his wife — not in the book", "unanswered"),
        ("It was Zelda.", "unanswered"),
    ],
)
def test_status(draft, status):
    verdict = shown(draft)
    assert status_of(verdict.parts, FINDINGS) == status
    assert "it was Zelda" not in verdict.text.replace("It", "it")


def test_a_tables_row_that_a_saved_run_gave_as_a_quotation_still_passes():
    table = Finding(query={"kind": "sql"}, rows=[{"line": 7, "text": "up"}], says="1 row")
    verdict = settle("“up” (line 7) [1.1]", [table], "q")
    assert (verdict.text, verdict.parts[0].value) == ("“up” (line 7) [1.1]", "up")


def test_a_settled_text_passes_again_unchanged():
    """`verify` depends on it."""
    pieces = [
        *"[1] [2] [3] [3.1] [4.1] [2.1] [7] [9] 999 264 “Gatsby” . . ,".split(" "),  # noqa: SIM905
        *("258 lines", "line 181", "in 1919", "“bona-fide piece”", "'made up'", "He left"),
        *("\n", "\n", "- ", "1. ", "null: x — y", "five years", "Mr. Wolf", "chapter 3"),
    ]
    chance = random.Random(1)
    for _ in range(1500):
        draft = " ".join(chance.choices(pieces, k=chance.randint(1, 9)))
        once = shown(draft)
        again = shown(once.text)
        assert (again.text, again.objections) == (once.text, []), draft
        assert [p.value for p in again.parts] == [p.value for p in once.parts], draft
        assert "999" not in once.text


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("1,599 rows and 3.5 more", ["1,599", "3.5"]),
        ("twenty-one lines, a hundred times", ["21", "100"]),
        ("no one came at first, per second", []),
        ("B737 and HTTP/1.1 in gatsby-2021.txt", []),
        ("the 181st line, the third page", ["181", "3"]),
        ("cinquante-huit lignes", ["58"]),
    ],
)
def test_figures(text, written):
    assert [figure.written for figure in figures_in(text)] == written
