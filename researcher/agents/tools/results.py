"""A finding as a model reads it: bounded, and saying what was left out."""

import json

from researcher.queries.finding import Finding, Row

LONGEST = 8000  # characters
LONGEST_SKIM = 40_000  # its size is chosen to fit the model's context
LONGEST_ROW = 1500


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[:most]}… ({len(text) - most:,} more characters)"


def written(finding: Finding, numbered: bool = True) -> str:
    """Without numbers for a note of the model's own, which is no finding and cannot be cited."""
    lines = [(f"[{finding.id}] " if numbered else "") + clipped(finding.says, LONGEST_ROW)]
    if finding.basis == "reported":
        return f"[{finding.id}] {clipped(str(finding.value), LONGEST)}"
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
        start = f", from line {rest[0]['line']}" if rest and "line" in rest[0] else ""
        lines.append(f"{more:,} more not shown{start}")
    return "\n".join(lines)


def _row(row: Row, finding: Finding) -> str:
    if "line" not in row or "text" not in row:
        return clipped(json.dumps(row, ensure_ascii=False), LONGEST_ROW)
    page = f"page {row['page']}" if row.get("page") else None
    place = [row.get("source"), f"line {row['line']}", page, row.get("section")]
    if finding.query["kind"] == "quote":
        place = place[1:2]  # the sentence above gives the rest, once
    around = [*row.get("before", ()), row["text"], *row.get("after", ())]
    return f"{', '.join(filter(None, place))}: " + clipped("\n".join(around), LONGEST_ROW)
