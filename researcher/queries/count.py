"""How often a pattern occurs."""

from collections.abc import Sequence

from researcher.queries.checks import check
from researcher.queries.common.fields import By
from researcher.queries.common.groups import Groups
from researcher.queries.finding import Finding, Row
from researcher.queries.text.matching import Matching, other_totals, terms, total_statement
from researcher.sources.source import Source


class Count(Matching):
    """Count a pattern's occurrences, or the lines or paragraphs that hold it."""

    kind = "count"
    brief = "Count a text, or the lines that hold it."

    by: By = None

    def measure(self, sources: Sequence[Source]) -> Finding:
        tally = self.tally(sources)
        rule = tally.rules[0]
        total = tally.total(rule)
        rows: list[Row] = []
        extremes = ""
        if self.by:
            groups = Groups(tally.scope, self.by, self.headings)
            # A match that runs from one page into the next belongs to the one where it starts.
            rows, extremes = groups.report(
                tally.totals(rule) if self.by == "source" else groups.totals(tally.by_line(rule))
            )
        return self.found(
            value=total,
            rows=rows,
            says=f"{total_statement(rule, total)} {terms(tally)}{extremes}",
            other_readings=other_totals(tally),
            check=check.total(tally),
        )
