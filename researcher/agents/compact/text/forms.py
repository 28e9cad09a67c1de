"""The regexes for what a question gives by its form: a status, a speech, words of some length."""

import re
from dataclasses import replace
from typing import Any

from researcher.agents.compact.log.fields import status_regex
from researcher.agents.compact.log.spelling import labelled
from researcher.agents.compact.question import Question
from researcher.agents.compact.text.calls import (
    COUNTS,
    LETTER,
    PAIRING,
    PLACES,
    SPREADS,
    Call,
    escaped,
)
from researcher.errors import QueryError
from researcher.queries.common.scope import stretches
from researcher.queries.text.scan import holds


def as_the_text_has_it(call: Call, question: Question, earlier: str) -> Call:
    """A bare number is meant whole: "404s" are not the 4041 bytes of another request. A speech is
    a line that opens with the speaker's name."""
    if call.name not in (*COUNTS, *SPREADS, *PLACES) or "regex" in call.options:
        return call
    paired = {name: call.options[name] for name in PAIRING if name in call.options}
    asked = [each for each in (question, Question(earlier)) if not each.says("contains")]
    texts = (call.values[0], *paired.values())
    bare = [text for text in texts if any(each.is_bare(text) for each in asked)]
    regexes = {text: status_regex(question.sources[0], text) for text in bare}
    for text in texts if question.in_log else ():
        regexes[text] = regexes.get(text) or labelled(question, text)
    if question.says("speeches"):
        opening = rf"^\s*(?i:{escaped(call.values[0])})[.:]"
        if not holds(stretches(question.sources[:1], None, None), f"(?m){opening}"):
            raise QueryError("no line opens with this name, as a speech would")
        regexes[call.values[0]] = opening
    if any(regexes.values()):
        spelled = {name: regexes.get(text) or escaped(text) for name, text in paired.items()}
        pattern = regexes.get(call.values[0]) or escaped(call.values[0])
        options = call.options | spelled | {"regex": True}
        return replace(call, values=[pattern, *call.values[1:]], options=options)
    pattern = call.values[0]
    short = pattern.isdigit() or (question.in_log and re.fullmatch("[a-z]{2,3}", pattern))
    whole = bool(short) and pattern in bare and "negated" not in call.options
    whole |= question.says("edge_word")  # a line that opens with "Often" does not with "Of"
    # A count of sections has no other readings, by which to notice a name typed in lower case,
    # and asked again about several rivals, the model drops some.
    unnoticed = call.name in SPREADS or (
        question.says("choice") and not question.says("one_spelling")
    )
    careless = unnoticed and pattern in bare and not question.holds(pattern)
    added = {"whole_word": whole, "ignore_case": careless and question.holds(pattern.title())}
    return replace(call, options=call.options | {name: True for name in added if added[name]})


def of_form(call: Call, question: Question) -> dict[str, Any]:
    """The fields of `top` for phrases, or for words of some length, start or ending."""
    if lengths := question.numbers("phrases"):
        return {"ngram": lengths[0]}
    start, end = (escaped(call.options.get(side, "").strip("-")) for side in ("starting", "ending"))
    sized = "of_length" in call.options and question.says("of_length")
    if not (start or end or sized):
        return {}
    rest = _lengths(question, len(start + end)) if sized else "*"
    return {"regex": rf"\b{start}{LETTER}{rest}{end}\b", "ignore_case": True}


def _lengths(question: Question, taken: int) -> str:
    said, length = question.found("of_length")[0][0].lower(), question.numbers("of_length")[0]
    length = max(0, length - taken)
    if re.search("under|less|fewer|shorter", said):  # to be left out, or to be kept
        return f"{{{length},}}" if question.says("leaving_out") else f"{{1,{max(1, length - 1)}}}"
    least = length + bool(re.search("than|over", said))
    return f"{{{least}{',' * bool(re.search('least|than|over|min|[+]|or |up', said))}}}"
