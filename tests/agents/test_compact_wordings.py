"""Everyday ways of asking: the right call gets through the checks, and a lesser one does not."""

import re

import pytest

from researcher.agents.compact.question import Question
from researcher.agents.compact.table import grammar
from researcher.agents.compact.table.check import Check
from researcher.agents.compact.table.meanings import Meanings
from researcher.agents.compact.table.sheet import choose_sheet
from researcher.agents.compact.text.calls import names_of, read_calls
from researcher.agents.compact.text.grounds import offer_for
from researcher.agents.compact.text.patterns import candidates
from tests.agents.test_compact_runs import BOOK, ask  # noqa: F401

W3C = """\
#Software: a server
#Fields: date time s-ip cs-uri-stem c-ip sc-status sc-bytes time-taken
2031-03-04 09:00:00 10.0.0.9 /a 10.1.1.1 200 404 30
2031-03-04 09:00:01 10.0.0.9 /b 10.1.1.2 404 12 7
2031-03-04 09:00:02 10.0.0.9 /b 10.1.1.2 404 12 500
2031-03-04 09:00:03 10.0.0.9 /a 10.1.1.2 200 404 30
2031-03-04 09:00:04 10.0.0.9 /a 10.1.1.3 200 404 30
"""
SHIPS = "ship,port,crew\n" + "".join(
    f"S{n},{port},{n}\n"
    for n, port in enumerate(["Port Ness"] * 4 + ["Old Town"] * 3 + ["Bari"] * 2, 1)
)
BOTH = 'count("Ilse")\ncount("Bruno")'


def passes(offer, written):
    calls = read_calls(written)
    offered = {*offer.calls, *offer.options, "words", "pairs", "lines", "chapters"}
    return names_of(calls) <= offered and not offer.unmet(calls)


@pytest.mark.parametrize(
    ("question", "right", "lesser"),
    [
        ("top 20 words", "top(words, 20)", "total(words)"),
        ("What's the line count of chapter 2?", 'total(lines, within="chapter 2")', "total(lines)"),
        (
            "I must review chapter 2. How many words am I in for?",
            'total(words, within="chapter 2")',
            "total(words)",
        ),
        ("Ilse reaches how many separate chapters?", 'count_sections("Ilse")', "total(chapters)"),
        ("Give me each spot where Ilse is named.", 'every("Ilse")', 'first("Ilse")'),
        ("Sum the mentions of Ilse and Bruno.", 'plus(count("Ilse"), count("Bruno"))', BOTH),
        ("How far ahead of Bruno is Ilse?", 'difference(count("Ilse"), count("Bruno"))', BOTH),
        ("Ilse-to-Bruno ratio?", 'ratio(count("Ilse"), count("Bruno"))', BOTH),
        (
            "Ilse mentions, last chapter only",
            'count("Ilse", within="last chapter")',
            'count("Ilse")',
        ),
        ("Which two words appear side by side most often?", "top(pairs)", "total(words)"),
        ("We need 12 copies. How many lines in all?", "product(total(lines), 12)", "total(lines)"),
        (
            "Lines are cut at 40 characters. How many are longer?",
            "total(lines, over=40)",
            "total(lines)",
        ),
        ("I want Ilse and Bruno counted.", BOTH, 'count("Ilse")'),
        (
            "How many words does a line hold on average?",
            "ratio(total(words), total(lines))",
            "total(words)",
        ),
        (
            'The commonest word, without fillers like "the" and "of"?',
            "top(words, skip_common)",
            "top(words)",
        ),
        (
            "Anything above 9 words is split. How many chapters does that affect?",
            "total(chapters, over=9)",
            "total(chapters)",
        ),
    ],
)
def test_on_text(saved, question, right, lesser):
    offer = offer_for(Question(question, saved(BOOK)))
    assert (passes(offer, right), passes(offer, lesser)) == (True, False)


@pytest.mark.parametrize(
    ("question", "scopes"),
    [
        ("Name the chapter I must reach to meet Bruno.", []),
        ("How many words does chapter I have?", ["chapter I"]),
        ("How many minutes should I allow for The Ferry?", ["Chapter 1"]),
        ("Salt and Ash is which chapter number?", ["Chapter 2"]),
        ("Which chapter comes before the one on Home?", ["Chapter 2"]),
        ("Give the first page for Ilse.", []),
        ("How often is the phrase The Ferry used?", []),
        ('At what line is the heading "Salt and Ash"? Not the contents entry.', ["Chapter 2"]),
    ],
)
def test_what_names_a_section(saved, question, scopes):
    assert [scope.text for scope in Question(question, saved(BOOK)).scopes] == scopes


def test_the_files_own_name_is_nothing_to_look_for(saved):
    sources = saved("Ferry reference\nThe Ferry leaves at noon.\n", "ferry-reference.txt")
    assert candidates(Question("How many lines make up the Ferry reference?", sources)) == []
    assert Question("ferry reference line count", sources).text == "the text line count"


def test_a_keyword_in_capitals_is_no_aside(saved):
    assert "MUST NOT" in Question("Count the MUST NOT occurrences", saved("MUST NOT")).text


@pytest.mark.parametrize(
    ("questions", "replies", "value"),
    [
        ("If I skip chapter 2, how many uses of Ilse remain?", ['count("Ilse")'], 2),
        (
            "How many chapters mention Bruno? / How many don't?",
            ['count_sections("Bruno")', 'count_sections("Bruno", negated)'],
            2,
        ),
        ("Combined total of Ilse and Bruno?", [BOTH] * 2, 5),
        (
            "How many chapters are there, and how many of them mention Bruno?",
            ['total(chapters)\ncount("Bruno", per_section)'],
            1,
        ),
        ("How often does Ilse occur outside chapter 2?", ['count("Ilse")'], 2),
        (
            'What percentage of the uses of "Ilse" are "Ilse slept"?',
            ['percent(count("Ilse"), count("Ilse slept"))'],
            25,
        ),
        (
            "How often does Ilse occur? / How many fewer does Bruno have?",
            ['count("Ilse")', 'difference(count("Ilse"), count("Bruno"))'],
            3,
        ),
        (
            "How many chapters have over 9 words? / Raise the bar to 13.",
            ["total(chapters, over=9)", "total(chapters, over=13)"],
            1,
        ),
    ],
)
def test_a_whole_run_on_text(ask, questions, replies, value):  # noqa: F811
    answer = ask(questions, *replies, "no rewording")
    assert (answer.status, answer.parts[-1].value) == ("verified", value)


@pytest.mark.parametrize(
    ("question", "call"),
    [
        ("How often does Ilse occur, including chapter 2?", 'count("Ilse")'),
        ("Count Ilse in chapter 3, not chapter 2.", 'count("Ilse", within="chapter 3")'),
    ],
)
def test_only_a_part_that_is_left_out_of_the_whole_is_taken_away(ask, question, call):  # noqa: F811
    answer = ask(question, *[call] * 6)
    assert "calculate" not in [finding.query["kind"] for finding in answer.findings]


@pytest.mark.parametrize(
    ("question", "call", "value"),
    [
        ("Which client IP is the most common?", 'top("IP")', "10.1.1.2"),
        ("How many distinct c-ip values are there?", 'distinct("c-ip")', 3),
        ("How many distinct server IPs are there?", 'distinct("IPs")', 1),
        ("Which path has the most 404s?", 'top("path", also="404")', "/b"),
        ("How many 404s are there?", 'count_lines("404")', 2),
        ("What is the total time-taken?", 'sum("time-taken")', 597),
    ],
)
def test_a_log_that_names_its_fields(ask, question, call, value):  # noqa: F811
    answer = ask(question, call, "no rewording", text=W3C, name="u_ex.log")
    found = answer.parts[0].value
    assert answer.status == "verified"
    assert (found[0]["label"] if call.startswith("top") else found) == value


@pytest.mark.parametrize(
    ("question", "statement", "value"),
    [
        ("How many ports have a crew over 4?", "SELECT count(*) FROM t WHERE crew > 4", 2),
        (
            "Which port is the rarest?",
            "SELECT port FROM t GROUP BY port ORDER BY count(*) DESC LIMIT 1",
            "Bari",
        ),
    ],
)
def test_a_whole_run_on_a_table(ask, question, statement, value):  # noqa: F811
    answer = ask(question, statement, text=SHIPS, name="ships.csv")
    assert (answer.status, answer.parts[0].value) == ("verified", value)


METALS = "symbol,name,kind,density\nNe,Neon,noble gas,1\nAu,Gold,metal,19\nAg,Silver,metal,10\n"


def test_a_row_is_given_by_its_name_and_not_only_its_code(ask):  # noqa: F811
    statement = "SELECT symbol FROM t ORDER BY density DESC LIMIT 1"
    answer = ask("Which has the highest density?", statement, text=METALS, name="metals.csv")
    assert answer.findings[0].rows == [{"name": "Gold", "symbol": "Au"}]


def test_a_density_that_a_table_holds_needs_no_division(ask):  # noqa: F811
    statement = "SELECT density FROM t WHERE name = 'Gold'"
    answer = ask("What is the density of Gold?", statement, text=METALS, name="metals.csv")
    assert (answer.status, answer.parts[0].value) == ("verified", 19)


def test_a_value_is_found_from_its_plural(saved):
    sheet = choose_sheet("", saved(METALS, "metals.csv"))
    cells = sheet.cells(Question("How many noble gases are there?", sheet.sources))
    assert [cell.value for cell in cells if cell.words] == ["noble gas"]


def check(saved, text):
    sheet = choose_sheet("", saved(SHIPS, "ships.csv"))
    question = Question(text, sheet.sources)
    return Check(Meanings(question, sheet, sheet.cells(question)))


def test_a_value_may_open_the_question(saved):
    cells = check(saved, "Old Town leads Bari by how many?").cells
    assert [cell.value for cell in cells if cell.words] == ["Old Town", "Bari"]


@pytest.mark.parametrize(
    "text", ["Ratio of crew to crew?", "Difference between Bari and Old Town?", "Percent in Bari?"]
)
def test_each_rule_for_sql_is_defined_under_a_name_that_llama_cpp_takes(saved, text):
    lines = filter(None, grammar.fitted(check(saved, text), may_give_up=True).split("\n"))
    rules = dict(line.split(" ::= ", 1) for line in lines)
    bare = re.sub(r'"(?:\\.|[^"\\])*"|\[.*?\]|\{.*?\}', " ", " ".join(rules.values()))
    assert set(re.findall(r"\w+", bare)) <= rules.keys()
    assert all(name.isalpha() for name in rules)
