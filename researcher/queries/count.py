"""How often a pattern occurs."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from researcher.errors import QueryError
from researcher.queries.checks import check
from researcher.queries.common.bounds import Bound
from researcher.queries.common.fields import By, Having
from researcher.queries.common.groups import Groups
from researcher.queries.common.wording import amount
from researcher.queries.finding import Finding, Row
from researcher.queries.query import Option
from researcher.queries.text.matching import (
    Matching,
    other_totals,
    subject,
    terms,
    total_statement,
    verb,
)
from researcher.sources.source import Source


class Count(Matching):
    """Count a pattern's occurrences, or the lines or paragraphs that hold it."""

    kind = "count"
    brief = "Count a text, or the lines that hold it."

    by: By = None
    groups: Annotated[
        bool,
        Field(description="count the `by` that hold it"),
        Option("With --by: give the number of sections, pages or sources that hold it."),
    ] = False
    having: Having = None

    def measure(self, sources: Sequence[Source]) -> Finding:
        if (self.groups or self.having) and not self.by:
            raise QueryError("groups and having need by: source, part, section, subsection or page")
        tally = self.tally(sources)
        rule = tally.rules[0]
        total = tally.total(rule)
        rows: list[Row] = []
        extremes = ""
        if self.by:
            groups = Groups(tally.scope, self.by, self.headings)
            # A match that runs from one page into the next belongs to the one where it starts.
            whole = self.by == "source"
            totals = tally.totals(rule) if whole else groups.totals(tally.by_line(rule))
            if self.groups or self.having:
                bound = Bound(self.having or ">0")
                held, among = groups.kept(totals, bound)
                says = f"{among} {verb(rule, len(held))} {subject(rule)}"
                if self.having:
                    noun = "time" if rule.unit == "occurrences" else rule.unit
                    says += f"{' in' * (noun != 'time')} {bound.words} {amount(bound.number, noun)}"
                return self.found(value=len(held), rows=held, says=f"{says} {terms(tally)}")
            rows, extremes = groups.report(totals)
        return self.found(
            value=total,
            rows=rows,
            says=f"{total_statement(rule, total)} {terms(tally)}{extremes}",
            other_readings=other_totals(tally),
            check=check.total(tally),
        )
