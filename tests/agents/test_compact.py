"""The check of a small model's calls on text against the question, and what the calls stand for."""

import re

import pytest

from researcher.agents.compact.log.fields import field_regex, status_regex
from researcher.agents.compact.question import Question
from researcher.agents.compact.text.calls import read_calls, tool_use
from researcher.agents.compact.text.grounds import offer_for
from researcher.queries import parse_query

SERVED = (
    '10.0.0.1 - - [01/May/2020:09:00:00 +0000] "GET /a HTTP/1.1" 200 404 "-" "curl"\n'
    '10.0.0.2 - - [01/May/2020:10:00:00 +0000] "GET /a HTTP/1.1" 200 12 "-" "curl"\n'
    '10.0.0.2 - - [01/May/2020:10:30:00 +0000] "PUT /b HTTP/1.1" 404 12 "-" "wget"\n'
)


@pytest.fixture
def story(store, sample):
    return store.add(sample)


def offer(question, sources, earlier=""):
    return offer_for(Question(question, sources), read_calls(earlier))


def accepted(offer, written):
    calls = read_calls(written)
    return {call.name for call in calls} <= offer.calls.keys() and not offer.unmet(calls)


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        ("How many lines contain lamp?", 'count_lines("lamp")', 'count("lamp")'),
        ("how mnay times is Odile mentoined", 'count("Odile")', 'count_lines("Odile")'),
        ("Count grey cat, in any case", 'count("grey cat", ignore_case)', 'count("grey cat")'),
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
        ('What line is "grey cat" on?', 'first("grey cat")', "search()"),
        ("How many chapters mention Odile?", 'count_sections("Odile")', "total(chapters)"),
        ("Wie viele Zeilen enthalten Odile?", 'count_lines("Odile")', "total(lines)"),
        (
            "How many lines have Odile, and where is Tobias first?",
            'count_lines("Odile")\nfirst("Tobias")',
            'count_lines("Odile")\nfirst("Odile")',
        ),
        (
            "1) How many lines contain `lamp` (count lines, not occurrences)? 2) A short synopsis. "
            "If you cannot verify an answer, use `null` for that field.",
            'count_lines("lamp")\nsynopsis()',
            'count_lines("lamp")',
        ),
    ],
)
def test_a_true_count_of_the_wrong_thing_is_refused(story, question, right, wrong):
    assert accepted(offer(question, story), right)
    assert not accepted(offer(question, story), wrong)


def test_an_option_is_in_the_grammar_only_if_it_was_asked_for(story):
    plain, asked = (offer(q, story).grammar() for q in ("Count lamp", "Count lamp, ignoring case"))
    assert ("ignore_case" in plain, "ignore_case" in asked) == (False, True)


def test_the_commonest_word_is_not_offered_for_the_rarest(story):
    assert "top" in offer("Which word is most common?", story).calls
    assert "top" not in offer("Which word is least common?", story).calls


def test_a_qualifier_that_no_call_can_take_is_named(story):
    made = offer("How many times does Odile appear in dialogue?", story)
    assert [need.words for need in made.unmet(read_calls('count("Odile")'))] == ["dialogue"]


def test_a_follow_up_keeps_what_it_does_not_change(story):
    made = offer("And Tobias?", story, 'count_lines("Odile", within="chapter 2")')
    assert accepted(made, 'count_lines("Tobias", within="chapter 2")')
    assert not accepted(made, 'count_lines("Tobias")')


def test_in_a_log_each_word_that_it_has_narrows_the_lines(saved):
    made = offer("How many PUT lines came from wget?", saved(SERVED))
    assert accepted(made, 'count_lines("wget", also="PUT")')
    assert not accepted(made, 'count_lines("wget")')


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ('count_lines("a.b", at_start)', 1),
        ('count_lines("b", at_end)', 2),
        ('count_lines("a.b", either="c")', 2),
        ('count_lines("a.b", negated)', 3),
        ("total(blank_lines)", 1),
        ('distinct(after("c"))', 1),
        ('nth("b", 2)', 2),
    ],
)
def test_short_calls(saved, written, value):
    kind, fields = tool_use(read_calls(written)[0])
    assert parse_query({"kind": kind, **fields}).run(saved("a.b\naxb\n\nc d\n")).value == value


@pytest.mark.parametrize(
    ("name", "held", "values"),
    [
        ("URL", "", ["/a", "/a", "/b"]),
        ("path", "404", ["/b"]),
        ("hour", "GET", ["09", "10"]),
        ("user agent", "", ["curl", "curl", "wget"]),
    ],
)
def test_a_field_of_a_log(saved, name, held, values):
    regex = field_regex(Question("Which?", saved(SERVED)), name, held)
    assert re.findall(regex, SERVED, re.MULTILINE) == values


def test_a_status_is_no_number_of_bytes(saved):
    assert len(re.findall(status_regex(saved(SERVED)[0], "404"), SERVED)) == 1


def test_the_fields_of_a_proxys_log(saved):
    log = 'May 1 09:00:00 h lb: web/node7 0/3/0/404/430 200 404 - - "GET /a HTTP/1.1"\n'
    question = Question("Which?", saved(log))
    found = [re.findall(field_regex(question, name), log) for name in ("status", "method", "nodes")]
    assert found == [["200"], ["GET"], ["node7"]]
    assert [field_regex(question, name) for name in ("client", "user agent")] == [None, None]
