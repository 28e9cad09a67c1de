"""A finding as a model reads it: bounded, and saying what was left out."""

import json

from researcher.answers.passages import lists_passages, place_of, with_context
from researcher.queries.finding import Finding, Row

LONGEST = 8000  # characters
LONGEST_SKIM = 40_000  # its size is chosen to fit the model's context
LONGEST_ROW = 1500


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[:most]}… ({len(text) - most:,} more characters)"


def written(finding: Finding, numbered: bool = True) -> str:
    """Without numbers for a note of the model's own, which is no finding and cannot be cited."""
    if finding.basis == "reported":
        return f"[{finding.id}] {clipped(str(finding.value), LONGEST)}"
    lines = [(f"[{finding.id}] " if numbered else "") + clipped(finding.says, LONGEST_ROW)]
    if finding.other_readings:
        lines.append("Other readings: " + "; ".join(r.says for r in finding.other_readings[:8]))
    lines += [f"Note: {note}" for note in finding.notes]
    room = LONGEST_SKIM if finding.query["kind"] == "skim" else LONGEST
    shown = 0
    for number, row in enumerate(finding.rows, 1):
        line = (f"[{finding.id}.{number}] " if numbered else "") + _row(row, finding)
        room -= len(line)
        if room < 0:
            break
        lines.append(line)
        shown = number
    if more := len(finding.rows) - shown + finding.left_out:
        rest = finding.rows[shown : shown + 1]
        start = f", from line {rest[0]['line']}" if rest and lists_passages(finding) else ""
        lines.append(f"{more:,} more not shown{start}")
    return "\n".join(lines)


def _row(row: Row, finding: Finding) -> str:
    if not lists_passages(finding):
        return clipped(json.dumps(row, ensure_ascii=False), LONGEST_ROW)
    line = f"line {row['line']}"
    # A quote's sentence gives the rest of the place, once.
    place = line if finding.query["kind"] == "quote" else place_of(row, line)
    return f"{place}: " + clipped("\n".join(with_context(row)), LONGEST_ROW)
