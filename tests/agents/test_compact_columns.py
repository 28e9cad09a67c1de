"""Questions on a table that use their own words for its columns and values."""

import pytest

from researcher.agents.compact.question import Question
from researcher.agents.compact.table.sheet import choose_sheet
from tests.agents.test_compact_runs import ask  # noqa: F401

VANS = """\
name,code,maker,origin,kind,doors,weight_kg,year
Alba,ALB,Holm,Japan,panel van,2,900,2001
Bora,BOR,Holm,Italy,panel van,4,1500,2001
Cora,COR,Ness,Japan,crew cab,4,1200,2003
Dana,DAN,Holm,Japan,panel van,2,1100,2003
Elsa,ELS,Bor,Italy,tipper,4,1000,2003
"""


@pytest.fixture
def query(ask):  # noqa: F811
    def answered(questions, *statements):
        replies = (f"SELECT {statement}" for statement in statements)
        return ask(questions, *replies, text=VANS, name="vans.csv")

    return answered


def mean(year):
    return f"(SELECT avg(weight_kg) FROM t WHERE year = {year})"


@pytest.mark.parametrize(
    ("questions", "statements", "rows"),
    [
        ("How many Japanese vans are there?", ["count(*) FROM t WHERE origin = 'Japan'"], [[3]]),
        ("How many weigh more than 1000?", ["count(*) FROM t WHERE weight_kg > 1000"], [[3]]),
        ("How many four-door vans?", ["count(*) FROM t WHERE doors = 4"], [[3]]),
        ("How heavy is Cora?", ["weight_kg FROM t WHERE name = 'Cora'"], [[1200]]),
        ("Which van is the heaviest?", ["van FROM t ORDER BY weight_kg DESC LIMIT 1"], [["Bora"]]),
        ("Which van is the heaviest?", ["name FROM t ORDER BY weight_kg LIMIT 1"], [["Bora"]]),
        ("List the tippers", ["code FROM t WHERE kind = 'tipper'"], [["Elsa", "ELS"]]),
        (
            "Count the vans with 4 doors or more",
            ["count(*) FROM t WHERE doors > 4", "count(*) FROM t WHERE doors >= 4"],
            [[3]],
        ),
        ("How many rows are in vans.csv?", ["count(*) FROM vans.csv"], [[5]]),
        ("Which makers have 2 doors?", ["maker FROM t WHERE doors = 2"], [["Holm"]]),
        ("What year is BOR from?", ["year FROM t WHERE code = 'BOR'"], [[2001]]),
        (
            "Count the vans by origin",
            ["count(*) FROM t GROUP BY origin"],
            [["Italy", 2], ["Japan", 3]],
        ),
        (
            "By how much did the mean weight drop from 2001 to 2003?",
            [f"{mean(2003)} - {mean(2001)}"],
            [[100]],
        ),
        (
            "How many vans did Holm make? / How many are from Japan?",
            ["count(*) FROM t WHERE maker = 'Holm'", "count(*) FROM t WHERE origin = 'Japan'"],
            [[2]],
        ),
        (
            "Which maker is Alba from? / What year is it from?",
            ["maker FROM t WHERE name = 'Alba'", "year FROM t"],
            [[2001]],
        ),
    ],
)
def test_verified(query, questions, statements, rows):
    answer = query(questions, *statements)
    found = sorted(list(row.values()) for row in answer.findings[-1].rows)
    assert (answer.status, found) == ("verified", rows)


@pytest.mark.parametrize(
    ("question", "statement", "doubt"),
    [
        ("Total weight in pounds?", "sum(weight_kg) FROM t", "is not in pounds"),
        ("How many weigh over 1 ton?", "count(*) FROM t WHERE weight_kg > 1", "is not in ton"),
        ("How many cabs are from Japan?", "count(*) FROM t WHERE origin = 'Japan'", "“cabs”"),
        ("How many dumpers?", "count(*) FROM t WHERE kind = 'tipper'", "a condition on kind is"),
    ],
)
def test_in_doubt(query, question, statement, doubt):
    answer = query(question, statement)
    assert answer.status == "partial"
    assert doubt in answer.text


CENSUS = {"text": "age,people\n20,300\n40,500\n60,200\n", "name": "census.csv"}


@pytest.mark.parametrize(
    ("question", "status", "value"),
    [
        ("How many people have an age over 30?", "verified", 700),
        ("How many rows have an age over 30?", "verified", 2),
        ("How many have an age over 30?", "partial", 2),
    ],
)
def test_rows_that_each_stand_for_many(ask, question, status, value):  # noqa: F811
    answer = ask(question, "SELECT count(*) FROM t WHERE age > 30", **CENSUS)
    assert (answer.status, answer.parts[0].value) == (status, value)


def test_what_each_row_is_called_is_no_value(saved, ask):  # noqa: F811
    rows = "visit_date,type,land\n2031-01-02,Visit,Germany\n2031-01-03,Call,Italy\n"
    sheet = choose_sheet("", saved(rows, "diary.csv"))
    cells = sheet.cells(Question("How many visits were German?", sheet.sources))
    assert [cell.value for cell in cells if cell.words] == ["Germany"]
    sql = "SELECT count(*) FROM t WHERE type = 'Visit'"
    assert "may mean every row" in ask("How many visits?", sql, text=rows, name="diary.csv").text
