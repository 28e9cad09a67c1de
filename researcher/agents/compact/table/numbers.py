"""The question's numbers against those that the model's SQL compares with."""

import re
from collections.abc import Iterator, Sequence

from researcher.agents.compact.question import Question
from researcher.agents.compact.table.statements import numbers_tested
from researcher.agents.compact.wordings import shape, table
from researcher.answers.figures import in_digits


def number_objections(
    question: Question, sql: str, names: Sequence[str], earlier: str
) -> Iterator[str]:
    """Digits in `names` are no numbers; those in the `earlier` SQL may be used again."""
    asked, tested = _asked(question, names), numbers_tested(sql)
    for number, sign in asked.items():
        signs = {s for s, n in tested if n == number}
        if abs(number) not in _numbers(sql):
            yield f"it leaves out {number:g}"
        elif sign and signs and sign not in signs:
            yield f"the question says {sign} {number:g}"
    said = {0, 1, *map(abs, asked), *_numbers(f"{in_digits(question.text)} {earlier}")}
    if not re.search(r"(?i)month|quarter|day\w*\(|dow|hour\(", sql):  # March is rightly 3
        yield from (f"the question does not say {n:g}" for _, n in tested if abs(n) not in said)


def _numbers(text: str) -> set[float]:
    return set(map(float, re.findall(r"\d+(?:\.\d+)?", text)))


def _asked(question: Question, names: Sequence[str]) -> dict[float, str]:
    """Each with the comparison that its words make, if they make one."""
    said = "".join(c if question.is_asked(at) else " " for at, c in enumerate(question.text))
    skipped = [match[0] for cue in ("amount", "rank", "form") for match in question.found(cue)]
    for words in (*skipped, *names, *(source.name for source in question.sources[:50])):
        said = re.sub(rf"(?<!\w){re.escape(words)}(?!\w)", " ", said)
    said = re.sub(r"(?<=\d)k\b", "000", in_digits(re.sub(r"(?i)\b(ones?|first)\b", "", said)))
    return {float(m[0].replace(",", "")): _sign(said, m) for m in shape("value").finditer(said)}


def _sign(said: str, number: re.Match[str]) -> str:
    if any(
        m.start() <= number.end() and number.start() < m.end()
        for m in shape("range").finditer(said)
    ):
        return ""
    for sign, words in table("after").items():
        if re.match(rf"(?i)%? ?(\w+ )??({words})", said[number.end() :]):
            return sign
    for sign, words in table("before").items():
        if re.search(rf"(?i)(?<![a-z<>!])({words}) ?[$€£]?$", said[: number.start()]):
            return sign
    return ""
