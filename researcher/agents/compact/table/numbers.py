"""The question's numbers against those that the model's SQL compares with."""

import re
from collections.abc import Iterator, Sequence

from researcher.agents.compact.question import Question
from researcher.agents.compact.table.statements import numbers_tested
from researcher.agents.compact.wordings import shape, table
from researcher.answers.figures import in_digits

OTHER_SIGN = "the question says"


def number_objections(
    question: Question, sql: str, names: Sequence[str], earlier: str
) -> Iterator[str]:
    """Digits in `names` are no numbers; those in the `earlier` SQL may be used again."""

    def sizes(number: float) -> set[float]:
        """In other units too; and a percentage as a factor, though not as a bound."""
        powers = [0, *(-3, 3, 6, 9) * question.says("a_scale"), *[-2] * (not tested)]
        return {round(abs(number) * 10**power, 9) for power in powers}

    asked, tested = _asked(question, names), numbers_tested(sql)
    for number, sign in asked.items():
        signs = {s for s, n in tested if abs(n) in sizes(number) and n * number >= 0}
        if not sizes(number) & _numbers(sql):
            yield f"it leaves out “{number:.15g}”"
        elif sign and signs and sign not in signs:
            yield f"{OTHER_SIGN} {sign} “{number:.15g}”"
    for year in re.findall(r"(?i)year\S* >=? (\d{4})", sql):
        if f"over {year}" in question.text:  # in the course of it
            yield f"{OTHER_SIGN} = “{year}”"
    plain = in_digits(re.sub(r"(?<=\d),(?=\d{3})", "", question.text).replace("-", " "))
    said = {0, 1, *_numbers(f"{plain} {earlier}")}
    said |= {int(decade) + n for decade in re.findall(r"\b(\d{3}0)s", plain) for n in (9, 10)}
    said |= {scaled for number in asked for scaled in sizes(number)}
    if re.search(r"(?i)month|quarter|day\w*\(|dow|hour\(", sql):  # March is rightly 3
        said |= {*range(32)}
    yield from (
        "it compares with a number that nobody gave" for _, n in tested if abs(n) not in said
    )


def _numbers(text: str) -> set[float]:
    return set(map(float, re.findall(r"\d+(?:\.\d+)?", text)))


def _asked(question: Question, names: Sequence[str]) -> dict[float, str]:
    """Each with the comparison that its words make, if they make one."""
    said = "".join(c if question.is_asked(at) else " " for at, c in enumerate(question.text))
    skipped = [match[0] for cue in ("amount", "rank", "form") for match in question.found(cue)]
    for words in (*skipped, *names, *(source.name for source in question.sources[:50])):
        said = re.sub(rf"(?<!\w){re.escape(words)}(?!\w)", " ", said)
    said = re.sub(r"(?i)(?<=\d) (?:[mb]illion|thousand)", "", said)
    said = re.sub(r"(?<=\d)k\b", "000", in_digits(shape("no_value").sub("", said)))
    return {float(m[0].replace(",", "")): _sign(said, m) for m in shape("value").finditer(said)}


def _sign(said: str, number: re.Match[str]) -> str:
    if any(
        m.start() <= number.end() and number.start() < m.end()
        for m in shape("range").finditer(said)
    ):
        return ""
    if re.search(r"(?i)\bover (?:19|20)\d\d$", said[: number.end()]):  # in the course of it
        return ""
    for sign, words in table("after").items():
        if re.match(rf"(?i)%? *(\w+ +)??({words})", said[number.end() :]):
            return sign
    for sign, words in table("before").items():
        if re.search(rf"(?i)(?<![a-z<>!])({words}) *[$€£]?$", said[: number.start()]):
            return sign
    return ""
