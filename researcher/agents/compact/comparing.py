"""Figures that a question sets against each other: which comes first, and the winner's name."""

from collections.abc import Sequence

from researcher.agents.compact.plan import Plan
from researcher.agents.run import Run
from researcher.answers.citation import Citation
from researcher.queries.common.scope import spans
from researcher.queries.finding import Finding


def rivals_among(found: Sequence[Finding | None], made: Plan) -> list[Finding]:
    """From the winner down; none, unless all were measured, as whole numbers of one kind."""
    measured = [finding for finding in found if finding and finding.query["kind"] != "calculate"]
    figures = {f.id: f.value for f in measured if isinstance(f.value, int)}
    kinds = {(finding.query["kind"], finding.query.get("unit")) for finding in measured}
    alike = all(found) and len(kinds) == 1 and 1 < len(figures) == len(measured)
    if not (alike and made.order) or made.rank:
        return []
    return sorted(measured, key=lambda finding: made.order * figures[finding.id])


def winner(run: Run, rivals: Sequence[Finding], made: Plan) -> list[str]:
    """A line that names it. A tie has none: its figures speak for themselves."""
    if not (rivals and made.chooses) or made.nulls or rivals[0].value == rivals[1].value:
        return []
    first, second = (finding.query for finding in rivals[:2])
    differing = {key for key in first | second if first.get(key) != second.get(key)}
    if differing == {"pattern"} and not first.get("regex"):
        name = first["pattern"]
    elif differing == {"within"} and first.get("within") and len(run.thread.sources) == 1:
        name = spans(run.thread.sources[0], first["within"])[0].label
    else:
        return []
    # The gate lets a quotation through only where the finding has it.
    if Citation(rivals[0]).original(name) != name or {*"“”"} & {*name}:
        return []
    return [f"“{name}” has the {'fewest' if made.order > 0 else 'most'} [{rivals[0].id}]."]
