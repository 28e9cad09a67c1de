import pytest

from researcher.answers.answer import Usage
from researcher.evaluation import evaluate
from researcher.evaluation.report import wilson


@pytest.mark.parametrize(
    ("right", "asked", "interval"),
    # The worked examples of Newcombe (1998), for the score method.
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_wilson_intervals(right, asked, interval):
    assert wilson(right / asked, asked) == pytest.approx(interval, abs=1e-4)


def test_the_tables(researcher, write_suite, answer):
    def reply(question, agent):
        n = {"A": 1, "B": 2, "C": 9}[question]
        usage = Usage(model_calls=n, input_tokens=n, output_tokens=n, request_bytes=n * 1000)
        return answer("2", status="verified", usage=usage.model_copy(update={"seconds": n}))

    researcher.reply = reply
    suite = write_suite(
        [
            {"question": "A", "kind": "count", "answer": 2},
            {"question": "B", "kind": "count", "answer": 3},
            {"question": "C", "kind": "unanswerable", "answer": None},
        ]
    )
    lines = evaluate(researcher, suite).markdown().split("\n")
    assert "| all | deep | 1/3 (33%) | 6–79% | 2 | 0 | 0 | 2 | 2.0 | 4.0 | 8 | 4,000 |" in lines
    for kind in ("exact", "count"):
        assert any(line.startswith(f"| {kind} | deep | 1/2 (50%) | 9–91% |") for line in lines)
    assert "- **wrong yet verified**, deep, 2: B" in lines


def test_repeats_do_not_narrow_the_interval(researcher, write_suite):
    once, thrice = (evaluate(researcher, write_suite(4), repeats=n).overall[0] for n in (1, 3))
    assert (thrice.asked, thrice.interval) == (12, once.interval)


def test_a_reply_stays_text(researcher, write_suite):
    researcher.reply = lambda question, agent: "<img src=x>\n# ![a](b) \x1b[31m|"
    markdown = evaluate(researcher, write_suite(1)).markdown()
    assert r"  - Got: \<img src=x> # ![a\](b) [31m\|" in markdown.split("\n")
