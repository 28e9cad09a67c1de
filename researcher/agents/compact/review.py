"""The model reads what was measured beside the question, and says whether the two agree.

The checks catch the slips that their wordings foresee. This catches some of the rest.
"""

import re
from collections.abc import Sequence

from researcher.agents.compact.asking import ask_and_weigh
from researcher.agents.compact.plan import PLAIN, Plan
from researcher.agents.run import Run
from researcher.answers.passages import READING
from researcher.queries.finding import Finding

OBJECTS = 1.5  # the surprise of its "yes"
LONGEST = 400  # characters
# What would only distract it.
_TERMS = re.compile(
    r"(?<=[( ])(?:case-sensitive|across line breaks too|whole file|extracted text|rounded"
    r"|separated by [a-z ]+|[a-z ]+ included|any contents list aside),? ?"
    r"|(?<=value) of the regex “.*?”(?= is)| \([\d,]+(?: each)?\)|; [\d,]+ outside the \w+"
)


def disagrees(run: Run, made: Plan, findings: Sequence[Finding]) -> bool:
    measured = [finding for finding in findings if finding.query["kind"] not in READING]
    singled_out = made.rank or made.skipped  # the finding's sentence is about other rows too
    if made.surprise < PLAIN or singled_out or not measured:
        return False
    said = ". ".join(_brief(finding) for finding in findings)[:LONGEST]
    turn = f"Asked: {f'{made.after} {made.question}'.strip()}\nMeasured: {said}"
    [surprise] = ask_and_weigh(
        run, "review", [turn], grammar='root ::= "yes"', n_predict=1
    ).values()
    return surprise > OBJECTS


def _brief(finding: Finding) -> str:
    says = re.sub(r",? ?\)", ")", _TERMS.sub("", finding.says)).replace(" ()", "")
    return re.sub(r"^\S+ has", "The file has", says) if len(finding.sources) == 1 else says
