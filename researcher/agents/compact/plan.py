"""What the model chose to measure for one question."""

from typing import Any

from pydantic import BaseModel

ToolUse = tuple[str, dict[str, Any]]


class Plan(BaseModel):
    question: str
    written: str  # the short calls or the SQL, as the model wrote them
    on_table: bool = False
    uses: list[ToolUse] = []
    nulls: list[str] = []  # what was asked and could not be measured
    careless: list[str] = []  # patterns whose letter case may not have been meant
    rank: int = 0  # the row of a ranking that was asked for
    doubtful: list[str] = []  # phrases that, if absent from the text, were never meant as patterns

    def decline(self, what: str, why: str = "no measurement of the documents gives this") -> None:
        self.nulls.append(f"null: {what} — {why}")
