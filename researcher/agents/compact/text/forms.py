"""The fields of `top` where the question narrows a tally by the form of the words."""

import re
from typing import Any

from researcher.agents.compact.question import Question
from researcher.agents.compact.text.calls import Call, escaped

_LETTER = r"[^\W\d_]"


def of_form(call: Call, question: Question) -> dict[str, Any]:
    """Words of some length, or with some start or ending."""
    start, end = (escaped(call.options.get(side, "").strip("-")) for side in ("starting", "ending"))
    sized = "of_length" in call.options and question.says("of_length")
    if not (start or end or sized):
        return {}
    rest = _lengths(question, len(start + end)) if sized else "*"
    return {"regex": rf"\b{start}{_LETTER}{rest}{end}\b", "ignore_case": True}


def _lengths(question: Question, taken: int) -> str:
    said, length = question.found("of_length")[0][0].lower(), question.numbers("of_length")[0]
    length = max(0, length - taken)
    if re.search("under|less|fewer|shorter", said):  # to be left out, or to be kept
        return f"{{{length},}}" if question.says("leaving_out") else f"{{1,{max(1, length - 1)}}}"
    least = length + bool(re.search("than|over", said))
    return f"{{{least}{',' * bool(re.search('least|than|over|min|[+]|or |up', said))}}}"
