"""The check of a small model's calls against the question, and what the calls stand for."""

import pytest

from researcher import Researcher
from researcher.agents.compact.calls import read_calls, tool_use
from researcher.agents.compact.question import Question
from researcher.agents.compact.sheet import choose_sheet
from researcher.agents.compact.statements import statement
from researcher.agents.compact.table_offer import table_offer
from researcher.agents.compact.text_offer import text_offer
from researcher.queries import parse_query

TABLE = "port,weight,day\nOslo,3,2020-01-05\nO'Hara,5,2021-02-01\nOslo,7,2021-03-01\n"


@pytest.fixture
def story(store, sample):
    return store.add(sample)


def accepted(offer, written):
    calls = read_calls(written)
    return offer.allows(calls) and not offer.unmet(calls)


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        ("How many lines contain lamp?", 'count_lines("lamp")', 'count("lamp")'),
        ("how mnay times is Odile mentoined", 'count("Odile")', 'count_lines("Odile")'),
        ("Count grey cat, in any case", 'count("grey cat", ignore_case)', 'count("grey cat")'),
        ("How often is the grey cat named?", 'count("grey cat")', 'count("cat")'),
        ("Where is Odile last named?", 'last("Odile")', 'first("Odile")'),
        ("Count Odile in chapter 2", 'count("Odile", within="chapter 2")', 'count("Odile")'),
        ("Count Odile and Tobias", 'count("Odile")\ncount("Tobias")', 'count("Odile")'),
        (
            "Lines with cat but not Odile?",
            'count_lines("cat", without="Odile")',
            'count_lines("cat")',
        ),
        ("How many boats were built there?", "search()", 'count("boats")'),
        ("How often does First Mate occur?", 'count("First Mate")', 'first("Mate")'),
        ("Wie viele Zeilen enthalten Odile?", 'count_lines("Odile")', "total(lines)"),
        (
            "How many lines have Odile, and where is Tobias first?",
            'count_lines("Odile")\nfirst("Tobias")',
            'count_lines("Odile")\nfirst("Odile")',
        ),
        ("灯塔出现了几次？", 'count("灯塔")', 'first("灯塔")'),
        (
            "1) How many lines contain `lamp` (count lines, not occurrences)? 2) A short synopsis. "
            "If you cannot verify an answer, use `null` for that field.",
            'count_lines("lamp")\nsynopsis()',
            'count_lines("lamp")',
        ),
    ],
)
def test_a_true_count_of_the_wrong_thing_is_refused(story, question, right, wrong):
    offer = text_offer(Question(question, story), story, [])
    assert accepted(offer, right)
    assert not accepted(offer, wrong)


def test_an_option_is_in_the_grammar_only_if_it_was_asked_for(story):
    plain, asked = (
        text_offer(Question(question, story), story, []).grammar(free=True)
        for question in ("Count lamp", "Count lamp, ignoring case")
    )
    assert ("ignore_case" in plain, "ignore_case" in asked) == (False, True)


def test_a_qualifier_that_no_call_can_take_is_named(story):
    offer = text_offer(Question("How many times does Odile appear in dialogue?", story), story, [])
    assert [need.words for need in offer.unmet(read_calls('count("Odile")'))] == ["dialogue"]


@pytest.mark.parametrize(
    ("question", "lost"),
    [
        ("This is about Tobias. How many times does Odile appear?", "Tobias"),
        ("How many times does Odile appear until the fog?", "until"),
    ],
)
def test_talk_that_may_turn_the_question_is_named(story, question, lost):
    offer = text_offer(Question(question, story), story, [])
    assert lost in [need.words for need in offer.unmet(read_calls('count("Odile")'))]


def test_a_follow_up_keeps_what_it_does_not_change(story):
    earlier = read_calls('count_lines("Odile", within="chapter 2")')
    offer = text_offer(Question("And Tobias?", story), story, earlier)
    assert accepted(offer, 'count_lines("Tobias", within="chapter 2")')
    assert not accepted(offer, 'count_lines("Tobias")')


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ('count_lines("a.b", at_start)', 1),
        ('count_lines("b", at_end)', 2),
        ('count_lines("a.b", either="c")', 2),
        ('count_lines("a.b", negated)', 3),
        ("total(blank_lines)", 1),
        ("distinct(field(2))", 1),
        ('nth("b", 2)', 2),
    ],
)
def test_short_calls_on_text(saved, written, value):
    kind, fields = tool_use(read_calls(written)[0])
    assert parse_query({"kind": kind, **fields}).run(saved("a.b\naxb\n\nc d\n")).value == value


@pytest.mark.parametrize(
    ("question", "written", "cells"),
    [
        ("How many crates have a weight of 5 or more?", 'count_rows("weight" >= 5)', [2]),
        ("Total weight from oslo?", 'sum("weight", "port" == "Oslo")', [10]),
        ("How many rows are for O'Hara?", """count_rows("port" == "O'Hara")""", [1]),
        ("How many crates came in 2021?", 'count_rows("day" == 2021)', [2]),
        (
            "Which port has the highest average weight?",
            'most("port", average("weight"))',
            ["O'Hara", 5, "Oslo", 5],
        ),
        ("How many columns?", "count_columns()", [3]),
    ],
)
def test_short_calls_on_a_table(saved, question, written, cells):
    sheet = choose_sheet(question, saved(TABLE, "t.csv"))
    offer = table_offer(Question(question), sheet, [])
    assert accepted(offer, written)
    assert not accepted(offer, "count_rows()")
    finding = Researcher().sql(statement(read_calls(written)[0], sheet), *sheet.sources)
    assert [cell for row in finding.rows for cell in row.values()] == cells


def test_a_column_that_is_not_there_leaves_only_unknown(saved):
    sheet = choose_sheet("", saved(TABLE, "t.csv"))
    assert list(table_offer(Question("What is the average fare?"), sheet, []).calls) == ["unknown"]


@pytest.mark.parametrize(
    ("question", "written", "lost"),
    [
        ("How many are from Oslo or have weight 5?", '"port" == "Oslo", "weight" == 5', "or"),
        ("How many have a weight above the rest?", "", "above"),
        ("How many don't have a weight of 5?", '"weight" == 5', "don't"),
    ],
)
def test_logic_that_no_call_expresses_is_named(saved, question, written, lost):
    offer = table_offer(Question(question), choose_sheet("", saved(TABLE, "t.csv")), [])
    assert lost in [need.words for need in offer.unmet(read_calls(f"count_rows({written})"))]
