"""A bound on the figures of a breakdown or a tally, as in "chapters of under 1,000 words"."""

import operator
import re
from typing import Any

from researcher.errors import QueryError

_SIGNS = {
    ">=": ("at least", operator.ge),
    "<=": ("at most", operator.le),
    ">": ("more than", operator.gt),
    "<": ("fewer than", operator.lt),
    "=": ("exactly", operator.eq),
}


class Bound:
    def __init__(self, written: str) -> None:
        found = re.fullmatch(rf" *({'|'.join(_SIGNS)})=? *(\d[\d,]{{0,15}}) *", written)
        if not found:
            raise QueryError(f"having takes a sign and a number, such as >=10, and not {written!r}")
        self.words, self._compare = _SIGNS[found[1]]
        self.number = int(found[2].replace(",", ""))

    def holds(self, figure: Any) -> Any:
        """Of a number, or of each in a column."""
        return self._compare(figure, self.number)
