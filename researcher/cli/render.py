"""Findings, answers and comparisons, as text for a terminal."""

import re
import shutil
from collections.abc import Iterator, Sequence
from itertools import zip_longest

lazy from rich.cells import cell_len
lazy from rich.console import Console
lazy from rich.text import Text

from researcher.answers.passages import READING, lists_passages, place_of
from researcher.cli.terminal import safe, styled
from researcher.queries.common.wording import amount
lazy from researcher.answers.answer import Answer, Usage
lazy from researcher.answers.comparison import Comparison
lazy from researcher.queries.finding import Finding, Row

COLOURS = {"verified": "green", "unanswered": "red"}
ROWS_IN_AN_ANSWER = 40
BAR = 30


def finding_text(finding: Finding) -> str:
    notes = [styled(f"Note: {note}", fg="yellow") for note in finding.notes]
    return "\n".join([styled(finding.says, bold=True), *notes, *_details(finding, finding.rows)])


def answer_text(answer: Answer) -> str:
    prose = {part.value for part in answer.parts if part.prose and isinstance(part.value, str)}
    lines = [
        safe(line) + styled("  (the model's wording)", dim=True)
        if line in prose
        else styled(line, bold=answer.status != "unchecked")
        for line in answer.text.split("\n")
    ]
    for finding in answer.findings:
        names = [ref.name for ref in finding.sources[:3]] + ["…"] * (len(finding.sources) > 3)
        stated = finding.says.removesuffix(".") in answer.text
        about = " · ".join(filter(None, ["" if stated else finding.says, ", ".join(names)]))
        details = [f"    {line}" for line in _details(finding, _worth_showing(finding, answer))]
        if details or not stated:
            lines += ["", safe(f"[{finding.id}] {about}"), *details]
    if answer.stopped and not answer.failed:
        lines += ["", styled(f"Stopped: {answer.stopped}", fg="yellow")]
    status = styled(answer.status, fg=COLOURS.get(answer.status, "yellow"))
    spent = styled(f" · {usage_text(answer.usage)} · run {answer.run}", dim=True)
    return "\n".join([*lines, "", status + spent])


def usage_text(usage: Usage) -> str:
    calls = amount(usage.model_calls, "model call")
    cost = "" if usage.cost is None else f" · ${usage.cost:.4f}"
    tokens = usage.input_tokens + usage.output_tokens
    return f"{calls} · {tokens:,} tokens · {usage.seconds:.1f} s{cost}"


def comparison_text(comparison: Comparison) -> str:
    width = max(24, (min(shutil.get_terminal_size((100, 24)).columns, 140) - 16) // 2)
    console = Console()
    sides = [_facts(comparison.deep), _facts(comparison.plain)]
    lines = [styled(f"{'':13}{'deep':{width}}  plain", bold=True)]
    for name in sides[0]:
        columns = [Text(safe(side[name])).wrap(console, width) for side in sides]
        for at, (deep, plain) in enumerate(zip_longest(*columns, fillvalue=Text())):
            deep.truncate(width, pad=True)
            label = styled(f"{name if at == 0 else '':13}", dim=True)
            lines.append(f"{label}{deep.plain}  {plain.plain}".rstrip())
    differences = [styled(f"Disagreement: {d}", fg="yellow") for d in comparison.disagreements]
    return "\n".join(lines + ["", *differences] * bool(differences))


def table(rows: Sequence[Row]) -> list[str]:
    """Numbers to the right, and a bar for each where the rows are labels with counts."""
    names = list(dict.fromkeys(name for row in rows for name in row))
    grid = [names, *([_cell(row.get(name)) for name in names] for row in rows)]
    widths = [max(map(cell_len, column)) for column in zip(*grid, strict=True)]
    numeric = [all(isinstance(row.get(name), int | float | None) for row in rows) for name in names]

    def line(cells: list[str]) -> str:
        padded = (
            gap + cell if right else cell + gap
            for cell, width, right in zip(cells, widths, numeric, strict=True)
            for gap in [" " * (width - cell_len(cell))]
        )
        return "  ".join(padded)

    header, *body = map(line, grid)
    values = [row.get("value") for row in rows]
    counts = [value for value in values if isinstance(value, int) and value >= 0]
    if "label" in names and len(counts) == len(rows) > 1 and (most := max(counts)):
        bars = ("█" * round(BAR * count / most) or "▏" * bool(count) for count in counts)
        body = [f"{text}  {styled(bar, fg='cyan')}" for text, bar in zip(body, bars, strict=True)]
    heading = [] if names == ["label", "value"] else [styled(header.rstrip(), dim=True)]
    return [*heading, *(text.rstrip() for text in body)]


def _details(finding: Finding, rows: Sequence[Row]) -> Iterator[str]:
    if rows:
        yield from _passages(rows, finding) if lists_passages(finding) else table(rows)
    if rows and (more := len(finding.rows) - len(rows) + finding.left_out):
        yield styled(f"… and {more:,} more", dim=True)
    if finding.other_readings:
        readings = "; ".join(reading.says for reading in finding.other_readings)
        yield styled("other readings: ", dim=True) + safe(readings)
    if finding.check:
        yield styled("check: ", dim=True) + safe(finding.check)


def _passages(rows: Sequence[Row], finding: Finding) -> Iterator[str]:
    """Numbered lines, under their place wherever that changes."""
    width, last = len(str(max(row["line"] for row in rows))) + 1, ""
    for row in rows:
        if (place := place_of(row)) != last:
            yield styled(last := place, fg="cyan")
        before, indent = row.get("before", ()), "  " * (row.get("level", 1) - 1)
        texts = [*before, *(indent + row["text"]).split("\n"), *row.get("after", ())]
        for number, text in enumerate(texts, row["line"] - len(before)):
            around = "before" in row and number != row["line"]
            yield styled(f"{number:>{width}}  ", dim=True) + styled(text, dim=around)
        if "before" in row or finding.query["kind"] in ("search", "skim"):
            yield ""


def _worth_showing(finding: Finding, answer: Answer) -> Sequence[Row]:
    """Of what was merely read, only the passages that prose cites."""
    if finding.query["kind"] == "sql" and finding.value is not None:
        return []
    if finding.query["kind"] not in READING:
        return finding.rows[:ROWS_IN_AN_ANSWER]
    stated = any(finding.id in part.findings and not part.prose for part in answer.parts)
    if finding.query["kind"] == "quote" and stated and len(finding.rows) > 1:
        return finding.rows[:ROWS_IN_AN_ANSWER]  # with their line breaks
    prose = " ".join(str(part.value) for part in answer.parts if part.prose)
    cited = sorted({int(row) for row in re.findall(rf"[\[ ,]{finding.id}\.(\d+)(?=[\],])", prose)})
    return [finding.rows[row - 1] for row in cited if row <= len(finding.rows)][:8]


def _facts(answer: Answer) -> dict[str, str]:
    usage = answer.usage
    return {
        "answer": answer.text,
        "status": answer.status + (f": {answer.stopped}" if answer.stopped else ""),
        "steps": "\n".join(answer.steps) or "none",
        "model calls": str(usage.model_calls),
        "tokens": f"{usage.input_tokens:,} in, {usage.output_tokens:,} out",
        "seconds": f"{usage.seconds:.1f}",
        "run": answer.run,
    }


def _cell(value: object) -> str:
    text = "" if value is None else safe(" ".join(str(value).split()))
    return text if len(text) <= 80 else f"{text[:79]}…"
