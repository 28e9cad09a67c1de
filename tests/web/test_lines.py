import pytest

from researcher.answers.answer import Answer
from researcher.answers.gate import settle
from researcher.queries import parse_query
from researcher.web.lines import lines_of

BOOK = "".join(
    f"Chapter {n}\n\n{text}\n" + "calm water and a long quiet day of sailing\n" * 30 + "\n"
    for n, text in enumerate(["3 [1] 3", "3"], 1)
)


@pytest.fixture
def lines(saved):
    def draw(draft, **query):
        findings = [parse_query(query).run(saved(BOOK))]
        said = settle(draft, findings, "?").model_dump(include={"text", "parts"})
        facts = {"run": "r", "thread": "t", "agent": "deep", "model": "m", "question": "?"}
        return list(lines_of(Answer(**facts, **said, status="verified", findings=findings)))

    return draw


def buttons(line):
    return [(piece["text"], piece["to"]) for piece in line["pieces"] if "to" in piece]


def test_results_are_figures_and_a_pattern_or_a_chapter_number_is_not(lines):
    [line] = lines("[1]", kind="count", pattern="3", by="section")
    whole = {"finding": 1}
    rows = [("2", whole | {"row": 1}), ("1", whole | {"row": 2})]
    assert buttons(line) == [("3", whole), *rows, ("1", whole)]
    before = line["pieces"][line["pieces"].index({"text": "2", "to": rows[0][1]}) - 1]
    assert before["text"].endswith("Chapter 1 (")


def test_another_reading_leads_to_its_own_lines(lines):
    *_, line = lines("It is on 2 lines [1].", kind="count", pattern="3")
    assert buttons(line)[0] == ("2", {"finding": 1, "reading": 1})


def test_brackets_in_a_quotation_are_the_documents(lines):
    [line] = lines("[1]", kind="quote", lines="3")
    assert (line["kind"], line["pieces"][0]) == ("quotation", {"text": "3 [1] 3"})
    assert len(buttons(line)) == 1


def test_prose_cites_a_row_and_a_null_keeps_its_reason(lines):
    prose, null = lines("It was calm [1.2].\nnull: the wind — not said", kind="quote", lines="3-4")
    assert (prose["kind"], buttons(prose)) == ("prose", [("1.2", {"finding": 1, "row": 2})])
    assert null == {"kind": "null", "label": "the wind", "reason": "not said"}
