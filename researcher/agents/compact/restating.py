"""A second reading of a question that the model was not sure of.

It words a question plainly far better than it turns a roundabout one into calls. The plain wording
is planned afresh, and the two plans are held against each other.
"""

import re

from researcher.agents.compact.asking import ask
from researcher.agents.compact.plan import Plan
from researcher.agents.compact.question import Question
from researcher.agents.run import Run

LONGEST = 60  # tokens


def restated(run: Run, question: Question, follows: Plan | None) -> str:
    """Empty where it adds nothing, or looks for words that nobody gave."""
    turns = [follows.question] if follows else []
    said = "(log) " * question.in_log + " | ".join([*turns, question.text])
    plain = ask(
        run, "restate", [said], grammar='root ::= [^\\n?]+ "?"', n_predict=LONGEST, plain=True
    )
    given = all(words.lower() in said.lower() for words in re.findall(r'"([^"]+)"', plain))
    if question.in_log:  # which has its own spelling of what was not quoted
        plain = re.sub(
            r'"([^"]+)"', lambda m: m[m[0] not in said and not question.holds(m[1])], plain
        )
    return plain if given and plain.endswith("?") and plain != question.text else ""


def reconciled(first: Plan, second: Plan, plain: str) -> Plan:
    """The plain one stands in only where the first failed: it may have lost something."""
    if not second.measures or second.nulls or second.unsure:
        return first
    if first.outcome == second.outcome and not first.nulls:
        first.unsure = ""
        return first
    if first.measures and not (first.nulls or first.unsure):
        first.doubt(f"the embedded model also read it as: {plain}")
        return first
    second.restated, second.doubts = plain, []
    second.doubt(f"the embedded model read it as: {plain}")
    sought = re.findall(r'"([^"]+)"', plain)
    second.careless = [words for words in sought if f'"{words}"' not in first.question]
    return second
