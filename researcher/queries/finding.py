"""A query's result on given sources."""

from typing import Any, Literal

from pydantic import BaseModel

from researcher.sources.source import SourceRef

Value = bool | int | float | str | None
Row = dict[str, Any]


class Reading(BaseModel):
    """What another likely reading of the same question gives."""

    value: Value
    says: str


class Finding(BaseModel):
    id: int = 1
    basis: Literal["exact", "estimated", "reported"] = "exact"
    query: dict[str, Any]
    sources: list[SourceRef] = []
    value: Value = None
    rows: list[Row] = []
    says: str  # written by code: exactly what was measured, and the result
    other_readings: list[Reading] = []
    check: str | None = None
    interval: tuple[int, int] | None = None  # 95%, for a value estimated from a sample
    left_out: int = 0  # rows that exist and are not listed
    notes: list[str] = []  # what could not be read, and other limits on what `says` says

    @property
    def empty(self) -> bool:
        """Nothing was found, which may mean that the query was the wrong one."""
        return self.value == 0 or (self.value is None and not self.rows)
