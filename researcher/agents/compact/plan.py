"""What the model chose to measure for one question."""

from typing import Any

from pydantic import BaseModel

from researcher.agents.tools.queries import NEED_WORDING
from researcher.queries.finding import Finding

ToolUse = tuple[str, dict[str, Any]]
PLAIN, TORN = 1.0, 2.0  # calls that surprise it less than the first are seldom wrong
FORCED = 10.0  # beyond this, the grammar wrote the call
HOPELESS = 12.0  # and beyond this, its figure is not worth giving
UNMEASURED = "no measurement of the documents gives this"
UNSURE = "the embedded model was unsure what to measure"


class Plan(BaseModel):
    question: str
    written: str  # the short calls or the SQL, as the model wrote them
    overruled: str = ""  # calls that it was sure of, and that a check objected to
    after: str = ""  # the question that this one follows on from
    restated: str = ""  # the model's own wording, where the calls answer to that
    surprise: float = 0  # how unlikely the model found its calls on text
    hesitant: bool = False  # they were not its first, or not by far its likeliest
    unsure: str = ""  # a doubt that a second reading can lift
    on_table: bool = False
    in_log: bool = False
    shows_line: bool = False  # what a line says is wanted, more than its number
    uses: list[ToolUse] = []
    nulls: list[str] = []  # what was asked and could not be measured
    doubts: list[str] = []  # said only beside a figure or a passage
    careless: list[str] = []  # patterns whose letter case may not have been meant
    rank: int = 0  # the row of a ranking that was asked for
    skipped: list[str] = []  # values that do not count in that ranking
    order: int = 0  # 1 where the least of some figures is wanted, and -1 for the greatest
    both_ends: bool = False  # the greatest row of a ranking is wanted, and the least
    chooses: bool = False  # which of them that is, is the answer
    misread_if_absent: list[str] = []  # phrases that may never have been meant as patterns

    @property
    def measures(self) -> bool:
        return bool(self.uses) and not any(name in NEED_WORDING for name, _ in self.uses)

    @property
    def outcome(self) -> tuple[list[str], int, int]:
        """Alike for two plans that would give the same answer."""
        split = any("by" in fields for _, fields in self.uses)
        uses = sorted(str((name, sorted(_essence(fields).items()))) for name, fields in self.uses)
        return uses, max(self.rank, 1), self.order * (split and self.rank > 1)

    def includes(self, other: Plan) -> bool:
        """The other has nothing but what this one has: some of its calls, or of their options."""
        return all(
            any(
                name == own and _essence(fields).items() <= _essence(has).items()
                for own, has in self.uses
            )
            for name, fields in other.uses
        )

    def decline(self, why: str = UNMEASURED, what: str = "") -> None:
        self.nulls.append(f"null: {what or 'the answer'} — {why}")

    def doubt(self, why: str) -> None:
        """The figures are still given, but not as a verified answer."""
        self.doubts = self.doubts or [f"null: whether this is what was asked — {why}"]

    def joined(self, later: Plan) -> Plan:
        """Two questions as one, for a third that takes up both."""
        return Plan(
            question=f"{self.question} {later.question}",
            written=f"{self.written}\n{later.written}",
            on_table=later.on_table,
        )

    def ranked_row(self, finding: Finding) -> int:
        """The number of the row that holds the rank that was asked for, or 0."""
        rows = dict(enumerate(finding.rows, 1))
        if "by" in finding.query:  # these stand in the document's order
            inside = (n for n, row in rows.items() if not row["label"].startswith("outside"))
            ranked = sorted(inside, key=lambda n: (self.order or -1) * rows[n]["value"])
        else:
            tallied = rows if finding.query["kind"] == "top" else {}
            ranked = [n for n, row in tallied.items() if row["label"].lower() not in self.skipped]
        return next(iter(ranked[max(self.rank - 1, 0) :]), 0)


def _essence(fields: dict[str, Any]) -> dict[str, str]:
    """Without how many rows are listed, and how a section's name is capitalised."""
    kept = {key: str(value) for key, value in fields.items() if key != "n"}
    return kept | {key: kept[key].lower() for key in {"within"} & kept.keys()}
