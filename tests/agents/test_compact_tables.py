"""The check of a small model's SQL against the question."""

import pytest

from researcher.agents.compact.question import Question
from researcher.agents.compact.table import mending, statements
from researcher.agents.compact.table.check import Check
from researcher.agents.compact.table.direction import divided_as_asked
from researcher.agents.compact.table.following import carried_over
from researcher.agents.compact.table.meanings import Meanings
from researcher.agents.compact.table.sheet import choose_sheet

TABLE = (
    "port,Weight (kg),day,owner\nOslo,3,2020-01-05,Ann\nO'Hara,7,2021-02-01,Bo\n"
    "Oslo,7,2021-03-01,Cy\n"
)
COUNT = "SELECT count(*) FROM t"


@pytest.fixture
def sheet(saved):
    return choose_sheet("", saved(TABLE, "crates.csv"))


def objection(sheet, question, sql, earlier="", strict=False):
    question = Question(question, sheet.sources)
    found = Check(Meanings(question, sheet, sheet.cells(question)), earlier).objection(
        [sql], strict
    )
    return found.says if found else ""


def meanings(sheet, text):
    question = Question(text, sheet.sources)
    return Meanings(question, sheet, sheet.cells(question))


@pytest.mark.parametrize(
    ("question", "right", "wrong", "cause"),
    [
        ("How many weigh 5 or more?", "weight_kg >= 5", "weight_kg > 5", "says >= “5”"),
        ("How many weigh over 2 tonnes?", "weight_kg > 2000", "weight_kg < 2000", "says > “2”"),
        (
            "How many came in May?",
            "month(day) = 5",
            "year(day) = 2021 AND month(day) = 5",
            "nobody",
        ),
        ("How many came in March?", "month(day) = 3", "weight_kg > 0", "leaves out the month"),
        ("How many came in 2021?", "year(day) = 2021", "year(day) > 0", "leaves out “2021”"),
        ("How many are for O'Hara?", "port = 'O''Hara'", "port = 'Oslo'", "leaves out port"),
        ("How many from oslo?", "port = 'Oslo'", "port = 'Oslo' AND weight_kg > 4", "nobody gave"),
        ("How many from Oslo?", "port = 'Oslo'", "port = 'Oslo' AND owner = 'Cy'", "of owner"),
        ("How many are not from Oslo?", "port <> 'Oslo'", "port = 'Oslo'", "a negation"),
        ("How many from Oslo?", "port = 'Oslo'", "town = 'Oslo'", "no column town"),
    ],
)
def test_a_condition_is_held_to_the_question(sheet, question, right, wrong, cause):
    assert objection(sheet, question, f"{COUNT} WHERE {right}") == ""
    assert cause in objection(sheet, question, f"{COUNT} WHERE {wrong}")


def test_a_value_that_no_row_has_is_no_count_of_zero(sheet):
    assert "no row has" in objection(sheet, "How many from Rome?", f"{COUNT} WHERE port = 'Rome'")


def test_after_doubt_every_word_must_show(sheet):
    assert "fare" in objection(sheet, "Mean fare?", "SELECT avg(weight_kg) FROM t", strict=True)
    assert not objection(sheet, "Mean weight?", "SELECT avg(weight_kg) FROM t", strict=True)


def test_a_follow_up_keeps_its_conditions(sheet):
    earlier = f"{COUNT} WHERE port = 'Oslo'"
    assert "keep port" in objection(sheet, "Only 2021.", f"{COUNT} WHERE year(day) = 2021", earlier)


@pytest.mark.parametrize(("order", "owners"), [("DESC", ["Bo", "Cy"]), ("ASC", ["Ann"])])
def test_a_tie_is_shown(sheet, order, owners):
    written = f"SELECT owner FROM t ORDER BY weight_kg {order} LIMIT 1"
    statement = mending.with_ties(statements.runnable(written, sheet), sheet)
    assert [row["owner"] for row in sheet.rows(statement)] == owners


@pytest.mark.parametrize(
    ("question", "written", "rows"),
    [
        ("How many from oslo?", f"{COUNT} WHERE port = 'oslo'", [(2,)]),
        ("How many in 2021?", f"{COUNT} WHERE year = 2021", [(2,)]),
        ("How many under 1,000 kg?", f"{COUNT} WHERE weight_kg < 1,000", [(3,)]),
        ("Weight of the first?", "SELECT max(weight_kg) FROM t ORDER BY day LIMIT 1", [(3,)]),
        (
            "How much more is Bo's than Ann's?",
            "SELECT sum(weight_kg) - sum(weight_kg) FROM t WHERE owner = 'Bo' AND owner = 'Ann'",
            [(4,)],
        ),
        (
            "Lightest port on average?",
            "SELECT port FROM t ORDER BY avg(weight_kg) LIMIT 1",
            [("Oslo",)],
        ),
        ("What is the lightest crate?", "SELECT min(weight_kg) FROM t", [("Ann", 3)]),
        (
            "Whose is the first from O'Hara?",
            "SELECT owner FROM t WHERE port = 'O''Hara' AND day = (SELECT min(day) FROM t)",
            [("Bo",)],
        ),
        (
            "Name the port with most crates",
            "SELECT owner FROM t GROUP BY port ORDER BY count(*) DESC LIMIT 1",
            [("Oslo",)],
        ),
    ],
)
def test_slips_are_mended(sheet, question, written, rows):
    sql = mending.mended(written, Question(question, sheet.sources), sheet)
    assert [tuple(row.values()) for row in sheet.rows(statements.runnable(sql, sheet))] == rows


@pytest.mark.parametrize(
    ("question", "tests"),
    [
        ("How many weigh over 2 tonnes?", "weight_kg > 2000"),
        ("How many of Ann's crates are there?", "owner = 'Ann'"),
        ("How many seven-kilo crates?", "weight_kg = 7"),
    ],
)
def test_a_right_reading_meets_no_objection(sheet, question, tests):
    assert objection(sheet, question, f"{COUNT} WHERE {tests}") == ""


@pytest.mark.parametrize(
    ("question", "columns"),
    [
        ("Home games of Rovers?", ["home"]),
        ("Games of Rovers?", ["away", "home"]),
        ("In Utah?", ["state"]),
    ],
)
def test_a_value_is_given_with_the_columns_that_may_be_meant(saved, question, columns):
    sheet = choose_sheet("", saved("home,away,state\nRovers,City,UT\nCity,Rovers,NV\n", "g.csv"))
    assert [cell.column for cell in meanings(sheet, question).cells if cell.words] == columns


@pytest.mark.parametrize(
    ("question", "written", "value"),
    [
        ("Whose was that?", "SELECT owner FROM t", "Cy"),
        ("How many of them in 2021?", f"{COUNT} WHERE year(day) = 2021", 1),
        ("How many overall?", COUNT, 3),
    ],
)
def test_what_a_follow_up_takes_over(sheet, question, written, value):
    earlier = "SELECT max(weight_kg) FROM t WHERE port = 'Oslo'"
    sql = carried_over(written, earlier, meanings(sheet, question))
    assert [[*row.values()] for row in sheet.rows(statements.runnable(sql, sheet))] == [[value]]


@pytest.mark.parametrize(
    ("question", "written", "value"),
    [
        (
            "Ratio of Oslo to O'Hara?",
            f"SELECT ({COUNT} WHERE port = 'O''Hara') / ({COUNT} WHERE port = 'Oslo')",
            2,
        ),
        (
            "Of the Oslo crates, what percent are Ann's?",
            "SELECT 100.0 * count_if(port = 'Oslo' AND owner = 'Ann') / count(*) FROM t",
            50,
        ),
    ],
)
def test_the_sides_of_a_division(sheet, question, written, value):
    sql = divided_as_asked(written, meanings(sheet, question))
    assert [[*row.values()] for row in sheet.rows(statements.runnable(sql, sheet))] == [[value]]


def test_a_journey_has_a_direction(saved):
    sheet = choose_sheet("", saved("origin,dest\nOslo,Riga\nRiga,Oslo\n", "trips.csv"))
    cells = meanings(sheet, "How many go from Riga to Oslo?").cells
    assert [(c.column, c.value) for c in cells if c.words] == [("origin", "Riga"), ("dest", "Oslo")]


@pytest.mark.parametrize(
    ("said", "kept"),
    [("In March?", "month(day) = 3"), ("In March 2019?", "year(day) = 2019 AND month(day) = 3")],
)
def test_a_month_is_of_any_year_unless_one_was_given(said, kept):
    written = f"{COUNT} WHERE year(day) = 2019 AND month(day) = 3"
    assert mending.without_made_up_dates(written, said) == f"{COUNT} WHERE {kept}"


@pytest.mark.parametrize(
    ("question", "named"),
    [
        ("How many rows are missing a tongue?", []),
        ('How many are called "missing"?', [("title", "Missing")]),
        ('How many of them have "fr" as their tongue?', [("tongue", "fr")]),
        ("How many of Ohio's counties are there?", [("state", "OH")]),
        ("How many rows has Ohio county?", [("county", "Ohio")]),
    ],
)
def test_a_word_is_a_value_only_of_the_column_that_is_meant(saved, question, named):
    rows = "title,tongue,land_of_birth,county,state\nMissing,fr,FR,Ohio,IN\nTide,de,DE,Lake,OH\n"
    cells = meanings(choose_sheet("", saved(rows, "films.csv")), question).cells
    assert [(cell.column, cell.value) for cell in cells if cell.words] == named


def test_how_many_times_bigger_is_a_division(sheet):
    sides = (f"(SELECT sum(weight_kg) FROM t WHERE owner = '{who}')" for who in ("Bo", "Ann"))
    assert not objection(
        sheet, "How many times bigger is Bo than Ann?", f"SELECT {' / '.join(sides)}"
    )
