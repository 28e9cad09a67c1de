"""The small model's calls on a log, with a script in its place."""

import pytest

from researcher import Researcher
from researcher.agents.compact.log.periods import period_in
from tests.agents.test_compact_runs import Small

LOG = """\
2031-03-04 08:59:59 [41] Passed login user="ann" note=bob elapsed: 2.5 ms
2031-03-04 09:00:00 [7] Passed login user="bob" note=41 elapsed: 1,200 ms
2031-03-04 09:41:10 [41] Passed upload user="bob" note=x elapsed: 30 ms

2031-03-04 10:00:00 [7] Denied login user="cy" note=x wait 3 s
2031-03-04 22:07:41 [7] Passed upload user="ann" note=x wait 900 ms
"""


@pytest.fixture
def ask(tmp_path):
    def answer_to(question, call):
        (log := tmp_path / "a.log").write_text(LOG)
        researcher = Researcher(Small(replies=[call, *["yes"] * 4]))
        answer = researcher.ask(question, log)
        assert researcher.verify(answer).ok
        return answer

    return answer_to


@pytest.mark.parametrize(
    ("question", "call", "value"),
    [
        ("How many lines between 09:00 and 10:00?", "total(lines, timed)", 2),
        ("How many lines have login after 9am?", 'count_lines("login", timed)', 2),
        ("What is the total elapsed?", 'sum("elapsed")', 1232.5),
        ("Median elapsed for login?", 'median("elapsed", also="login")', 601.25),
        ("How many took over 2.5 ms?", 'count_values("elapsed", over=2)', 2),
        ("How many lines have PID 41?", 'count_lines("PID 41")', 2),
        ("How many lines have username bob?", 'count_lines("username bob")', 2),
        ("How many lines say passed?", 'count_lines("Passed")', 4),
        ("How many distinct PIDs are there?", 'distinct("PIDs")', 2),
    ],
)
def test_numbers_times_and_labels(ask, question, call, value):
    answer = ask(question, call)
    assert (answer.status, answer.parts[0].value) == ("verified", value)


def test_the_greatest_number_comes_with_its_line(ask):
    assert ask("Which was slowest?", 'max("elapsed")').findings[0].rows == [
        {"line": 2, "max": 1200}
    ]


def test_numbers_in_two_units_are_not_added(ask):
    answer = ask("What is the total wait?", 'sum("wait")')
    assert (answer.status, answer.findings) == ("unanswered", [])


def test_no_line_with_both_words_is_a_reason_for_doubt(ask):
    answer = ask("How many lines have Denied and upload?", 'count_lines("Denied", also="upload")')
    assert (answer.status, answer.parts[0].value) == ("partial", 0)


def test_a_restated_status_is_still_no_number_of_bytes(tmp_path):
    lines = (f'h - - [1/May/2020:09:00:00] "GET /a" {end}\n' for end in ("302 5", "200 302"))
    (log := tmp_path / "a.log").write_text("".join(lines))
    call = 'count_lines("302")'
    model = Small(replies=[call, 'How many lines contain "302"?', call])
    answer = Researcher(model).ask("how many 302s did we serve", log)
    assert (answer.status, answer.parts[0].value, model.replies) == ("verified", 1, [])


@pytest.mark.parametrize(
    ("said", "period"),
    [
        ("between 9:00 and 09:59", "09:00-09:59:59"),
        ("from 09:00:05 to 09:00:10", "09:00:05-09:00:10"),
        ("from 2 to 4 pm", "14:00-15:59:59"),
        ("from 11 to 1pm", "11:00-12:59:59"),
        ("before 12am", "00:00-23:59:59"),
        ("since 22:15", "22:15-23:59:59"),
        ("at 14:05", "14:05-14:05:59"),
        ("in the 14:00 hour", "14:00-14:59:59"),
    ],
)
def test_a_stretch_of_the_day(said, period):
    assert period_in(f"Errors {said}?").text == period
