"""The measurements, one file each. They need no model."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

lazy from pydantic import ValidationError

from researcher.errors import QueryError
lazy from researcher.queries.query import Query

MODEL_FREE = (
    "count", "locate", "size", "top", "outline", "quote", "search", "skim", "sql", "calculate",
)  # fmt: skip
KINDS = (*MODEL_FREE, "classify")


def query_class(kind: str) -> type[Query]:
    """`count` is the class `Count` in `count.py`; it is imported only when wanted."""
    if kind not in KINDS:
        raise QueryError(f"there is no query named {kind!r}; choose from {', '.join(KINDS)}")
    return getattr(import_module(f"{__name__}.{kind}"), kind.capitalize())


def parse_query(fields: Mapping[str, Any]) -> Query:
    """The query that a finding's `query` describes."""
    given = dict(fields)
    kind = given.pop("kind", "")
    try:
        return query_class(kind)(**given)
    except ValidationError as error:
        faults = (
            ": ".join([*map(str, fault["loc"][:1]), fault["msg"].removeprefix("Value error, ")])
            for fault in error.errors()
        )
        raise QueryError(f"{kind}: {'; '.join(faults)}") from None
