"""A cited finding, or one row of it: what it can prove, and how code states it."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from researcher.answers.answer import Part
from researcher.answers.figures import Figure, figures_in
from researcher.answers.passages import READING, lists_passages, place_of, with_context
from researcher.queries.finding import Finding, Row

LONGEST_QUOTATION = 1500

Statement = tuple[str, Part | None]  # a line of an answer, and the part that it gives


@dataclass(frozen=True)
class Citation:
    finding: Finding
    row: int | None = None  # from 1

    def __str__(self) -> str:
        return f"[{self.finding.id}.{self.row}]" if self.row else f"[{self.finding.id}]"

    @property
    def rows(self) -> list[Row]:
        return self.finding.rows[self.row - 1 : self.row] if self.row else self.finding.rows

    @property
    def measured(self) -> bool:
        return self.finding.basis != "reported" and self.finding.query["kind"] not in READING

    @cached_property
    def passage(self) -> str:
        """The words that came from the document or the outside tool."""
        if self.finding.basis == "reported":
            return str(self.finding.value)
        cells = with_context if lists_passages(self.finding) else dict.values
        texts = (cell for row in self.rows for cell in cells(row) if isinstance(cell, str))
        return " ".join(" ".join(texts).split())

    def measures(self, figure: Figure) -> bool:
        """The figure is this measurement's result, or part of how it is described."""
        finding = self.finding
        results = [finding.value, *(finding.interval or ())]
        results += [reading.value for reading in finding.other_readings]
        results += [cell for row in self.rows for cell in row.values()]
        labels = [str(row.get(key, "")) for row in self.rows for key in ("label", "section")]
        described = figures_in(" ; ".join([finding.says, *labels]))
        return self.measured and (
            any(equals(figure, result) for result in results)
            or (figure.values == {0} and finding.empty)
            or any(figure.values & other.values for other in described)
        )

    def mentions(self, figure: Figure) -> bool:
        """The passage itself gives the figure, or the figure is the passage's place."""
        if figure.place and lists_passages(self.finding) and any(_at(figure, r) for r in self.rows):
            return True
        return any(
            figure.values & other.values and (not figure.tally or figure.after == other.after)
            for other in figures_in(self.passage)
        )

    def original(self, quotation: str) -> str | None:
        """The document's own spelling of a quotation, if it is there."""
        pieces = [piece.strip(" ,.;:") for piece in re.split(r"\[?(?:…|\.\.\.)\]?", quotation)]
        for text in (self.passage, self.finding.says if self.measured else ""):
            found, start = [], 0
            for piece in filter(None, pieces):
                match = _loosely(piece).search(unicodedata.normalize("NFC", text), start)
                if not match:
                    break
                found.append(match[0])
                start = match.end()
            else:
                return " … ".join(found)
        return None

    def statements(self) -> list[Statement]:
        """What code prints for this citation."""
        finding = self.finding
        says = " ".join(finding.says.split()).removesuffix(".")
        if finding.query["kind"] in READING and self.rows:
            whole = self.row or finding.query["kind"] == "quote"
            return [(self if whole else Citation(finding, 1))._quotation()]
        value = finding.value if finding.value is not None else finding.rows or None
        part = Part(label=says, value=value, findings=[finding.id])
        part.reason = says if value is None else None
        lines: list[Statement] = [(f"{says} [{finding.id}].", part)]
        if self.row:
            lines.append(self._quotation() if lists_passages(finding) else self._row())
        return lines

    def other_readings(self) -> list[Statement]:
        ids = [self.finding.id]
        return [
            (f"Read another way: {r.says} {ids}.", Part(label=r.says, value=r.value, findings=ids))
            for r in self.finding.other_readings
        ]

    def recognised(self) -> list[Statement]:
        """Every line that code may have printed for this citation."""
        lines = self.statements() + self.other_readings()
        row = self.rows[0] if self.row else {}
        # Saved runs may hold a table's row with a column `line`, written as a quotation.
        if type(row.get("line")) is type(row.get("end", 0)) is int:
            lines.append(self._quotation())
        return lines

    def _quotation(self) -> Statement:
        first, last = self.rows[0], self.rows[-1]
        end = last.get("end", last["line"])
        lines = f"line {end:,}" if end == first["line"] else f"lines {first['line']:,}–{end:,}"
        place = place_of(first, lines)
        words = " ".join(" ".join(str(row.get("text", "")) for row in self.rows).split())
        shown = words if len(words) <= LONGEST_QUOTATION else f"{words[:LONGEST_QUOTATION]} …"
        part = Part(label=place, value=words, findings=[self.finding.id])
        return f"“{shown}” ({place}) {self}", part

    def _row(self) -> Statement:
        row = self.rows[0]
        pair = row.keys() == {"label", "value"}
        cells = {row["label"]: row["value"]} if pair else row
        line = " ".join(", ".join(f"{key}: {cell}" for key, cell in cells.items()).split())
        label = str(row["label"]) if pair else f"row {self.row}"
        value = row["value"] if pair else [row]
        return f"- {line} {self}", Part(label=label, value=value, findings=[self.finding.id])


def nested(words: str) -> str:
    """Inside a quotation, double quotation marks become single ones."""
    return words.translate(str.maketrans('“”"', "‘’'"))


def _at(figure: Figure, row: Row) -> bool:
    if figure.before.startswith(("line", "zeile", "ligne")):
        last = row.get("end") or row["line"]
        return any(row["line"] <= value <= last for value in figure.values)
    places = figures_in(f"page {row.get('page')}; {row.get('section')}")
    return any(figure.values & place.values for place in places)


def equals(figure: Figure, result: object) -> bool:
    """Equal, or a fraction rounded to the figure's own precision, or that as a percentage."""
    if isinstance(result, bool) or not isinstance(result, int | float):
        return False
    exact = abs(Decimal(str(result)))
    readings = (exact, exact * 100) if figure.after in ("%", "percent") else (exact,)
    return any(
        abs(reading - value) * 2 <= Decimal(1).scaleb(int(value.as_tuple().exponent))
        for reading in readings
        for value in figure.values
    )


def _loosely(words: str) -> re.Pattern[str]:
    """As a reader would match it: any case, any style of quote, any line wrapping."""
    signs = unicodedata.normalize("NFC", "".join(words.split()))
    quotes = "'‘’\"“”"
    pattern = r"[\s_]*".join(f"[{quotes}]" if s in quotes else re.escape(s) for s in signs)
    # "258" must not be found inside "1258".
    return re.compile(rf"(?<![A-Za-z\d]){pattern}(?![A-Za-z\d])", re.IGNORECASE)
