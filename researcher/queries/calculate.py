"""Exact arithmetic, on typed numbers and on the values of earlier findings."""

import re
from collections.abc import Sequence
from decimal import Context, Decimal, Inexact
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import ConfigDict, Field
from pydantic.json_schema import SkipJsonSchema

from researcher.errors import QueryError
from researcher.queries.common.arithmetic import DIGITS, REFERENCE, Expression
from researcher.queries.common.digits import json_number, written
from researcher.queries.finding import Finding
from researcher.queries.query import Option, Query
from researcher.sources.source import Source

_SHOWN = 15  # significant digits of a result that has no end


class Calculate(Query):
    """Work out exactly: + - * / % **, round, ceil, floor, abs, min, max and sqrt."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    kind = "calculate"
    brief = "Exact arithmetic."
    reads_sources = False

    expression: Annotated[
        str,
        Field(description="#1/#2.3 is finding 1 over row 3 of finding 2"),
        Option('Such as "round(258 / 6407 * 100, 2)".', positional=True),
    ]
    operands: SkipJsonSchema[dict[str, str]] = Field(default_factory=dict)
    basis: SkipJsonSchema[Literal["exact", "estimated", "reported"]] = "exact"

    def bound(self, findings: Sequence[Finding]) -> Calculate:
        """With the values that `#2` and `#2.3` stand for, and the weakest basis among them."""
        known = {finding.id: finding for finding in findings}
        operands, bases = {}, set()
        for reference in REFERENCE.findall(self.expression):
            number, _, row = reference[1:].partition(".")
            if int(number) not in known:
                raise QueryError(f"there is no finding {number}")
            operands[reference] = _operand(known[int(number)], row, reference)
            bases.add(known[int(number)].basis)
        basis = next((weak for weak in ("estimated", "reported") if weak in bases), "exact")
        return self.model_copy(update={"operands": operands, "basis": basis})

    def literals(self) -> list[Decimal]:
        """The numbers typed in the expression, apart from how many places to round to."""
        return Expression(self.expression).literals()

    def measure(self, sources: Sequence[Source]) -> Finding:
        expression = Expression(self.expression)
        result = expression.value(self.operands)
        number, rounded = _as_decimal(result, expression.exact)
        value = json_number(number)
        typed = REFERENCE.sub(
            lambda found: self._operand(found[0]), " ".join(self.expression.split())
        )
        says = f"{typed} {'≈' if rounded else '='} {written(value)}"
        remarks = {
            "rounded": rounded,
            "from an estimate, whose uncertainty it shares": self.basis == "estimated",
            "from what an outside tool reported": self.basis == "reported",
        }
        if said := "; ".join(remark for remark, holds in remarks.items() if holds):
            says += f" ({said})"
        return self.found(value=value, says=says, basis=self.basis)

    def _operand(self, reference: str) -> str:
        text = written(self.operands[reference])
        return f"({text})" if text.startswith("-") else text


def _operand(finding: Finding, row: str, reference: str) -> str:
    value = finding.value
    if row:
        if not 1 <= int(row) <= len(finding.rows):
            raise QueryError(f"{reference}: finding {finding.id} lists {len(finding.rows)} rows")
        cells = finding.rows[int(row) - 1]
        # A row from SQL has its own column names, and mostly one figure.
        figures = [cell for cell in cells.values() if type(cell) in (int, float)]
        lone = figures[0] if len(figures) == 1 and "text" not in cells else None
        value = cells.get("value", lone)
    if not re.fullmatch(r"-?\d+(\.\d+)?([eE][-+]?\d{1,3})?", str(value).strip()):
        hint = "name its column value" if row else f"#{finding.id}.1 is the value of its first row"
        raise QueryError(f"{reference} is not one number" + (f"; {hint}" if finding.rows else ""))
    return str(value).strip()


def _as_decimal(result: Fraction, exact: bool) -> tuple[Decimal, bool]:
    """The result, and whether it had to be rounded. Its whole part never is."""
    context = Context(prec=4 * DIGITS)
    number = context.divide(*result.as_integer_ratio())
    if exact and not context.flags[Inexact]:
        return number, False
    return Context(prec=max(_SHOWN, number.adjusted() + 4)).plus(number), True
