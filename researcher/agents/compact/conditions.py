"""The conditions on a table's rows that a question's own values give grounds for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from researcher.agents.compact.offer import Need, strings
from researcher.agents.compact.question import Question
from researcher.agents.compact.sheet import Cells, Sheet, stems
from researcher.agents.compact.spans import Term
from researcher.agents.compact.statements import DATE, NUMBER
from researcher.agents.compact.wordings import shape, table
from researcher.answers.figures import figures_in, in_digits
from researcher.models.embedded.calls import literal, written


@dataclass(frozen=True)
class Condition:
    words: str  # the question's
    value: str  # as a call that uses it has it
    columns: list[str]  # those that it could be about
    sign: str = "=="

    @property
    def rule(self) -> str:
        if self.sign == "missing":
            return f'"missing(" {strings(self.columns)} ")"'
        if self.sign[0].isalpha():
            name, _, case = self.sign.partition(" ")
            rest = f", {written(self.value)}{', ignore_case' * bool(case)})"
            return f'"{name}(" {strings(self.columns)} {literal(rest)}'
        number = re.fullmatch(r"-?\d+(\.\d+)?", self.value)
        value = self.value if number else written(self.value)
        return f"{strings(self.columns)} {literal(f' {self.sign} {value}')}"


def conditions_of(question: Question, sheet: Sheet, columns: list[str]) -> list[Condition]:
    cells = sheet.named_cells(question)
    pieces = list(_pieces(question, sheet.columns("VARCHAR", columns), columns))
    whole = {
        words: at
        for words, at in cells.items()
        if not any(words in piece.words or piece.words in words for piece in pieces)
    }
    empty = question.found("missing")[:1] if columns else []
    return [
        *pieces,
        *_cells(question, whole),
        *_numbers(question, sheet, columns, cells),
        *(Condition(match[0], "missing", columns, "missing") for match in empty),
    ]


def beyond(question: Question, conditions: list[Condition]) -> Iterator[Need]:
    """Logic that the conditions, which are joined by AND, do not express."""
    signs = [condition.sign for condition in conditions]
    compared = sum(sign[0] in "<>" for sign in signs)
    one_column = len({column for condition in conditions for column in condition.columns}) == 1
    lost = {
        "or": not (one_column and set(signs) == {"=="}) and len(conditions) > 1,
        "not": "!=" not in signs,
        "than": compared < len(question.found("than")) and not question.says("difference"),
    }
    yield from (Need(question.found(cue)[0][0]) for cue in lost if lost[cue] and question.says(cue))


def _pieces(question: Question, texts: list[str], columns: list[str]) -> Iterator[Condition]:
    """Text that a cell is to contain, start with or end with."""
    cues = question.found("partly") or question.found("in_column")
    if not (texts and cues):
        return
    start, named = cues[0].start(), stems(" ".join(columns))
    tests = {"at_start": "starts_with", "at_end": "ends_with"}
    test = next((name for cue, name in tests.items() if question.says(cue)), "contains")

    def is_piece(term: Term) -> bool:
        if question.text.count("(", 0, term.start) > question.text.count(")", 0, term.start):
            return False
        placed = (
            term.quoted
            or term in question.phrases
            or term.start > start
            or not re.fullmatch("[a-z ]+", term.text)
        )
        return placed and not (stems(term.text) and stems(term.text) <= named)

    sign = test + " ignore_case" * question.says("ignore_case")
    yield from (Condition(t.text, t.text, texts, sign) for t in question.asked if is_piece(t))


def _cells(question: Question, cells: Cells) -> Iterator[Condition]:
    for words, (column, cell) in cells.items():
        denying = "not|n't|outside|except|other than|leave out|excluding|without"
        denied = rf"(?i)({denying})( \w+)? \W?{re.escape(words)}"
        yield Condition(words, cell, [column], "!=" if re.search(denied, question.text) else "==")


def _numbers(
    question: Question, sheet: Sheet, columns: list[str], cells: Cells
) -> Iterator[Condition]:
    said = question.text
    names = [*sheet.table.columns, *(source.name for source in sheet.sources), *cells]
    names += [term.text for term in (*question.quoted, *question.phrases)]
    amounts = [match[0] for match in question.found("amount")]
    for words in [
        *(name for name in names if figures_in(name) or re.search(r"\d", name)),
        *amounts,
    ]:
        said = said.replace(words, " ")
    said = in_digits(said)
    for match in shape("value").finditer(said):
        if match[0].count("-") == 2:
            yield Condition(match[0], match[0], sheet.columns(DATE), _sign(said, match))
            continue
        dates = sheet.columns(DATE) if re.fullmatch(r"(19|20)\d\d", match[0]) else []
        number = float(match[0].replace(",", ""))
        value = str(number) if number % 1 else str(int(match[0].replace(",", "").split(".")[0]))
        yield Condition(match[0], value, dates + sheet.columns(NUMBER, columns), _sign(said, match))


def _sign(said: str, number: re.Match[str]) -> str:
    for sign, words in table("after").items():
        if re.match(rf"(?i)%? ?(\w+ )??({words})", said[number.end() :]):
            return sign
    for sign, words in table("before").items():
        if re.search(rf"(?i)(?<![a-z<>!])({words}) ?[$€£]?$", said[: number.start()]):
            return sign
    return "=="
