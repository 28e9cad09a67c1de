"""A stretch of the day that a question names."""

import re

from researcher.agents.compact.spans import Term
from researcher.agents.compact.wordings import shape


def period_in(text: str) -> Term | None:
    """Spelled as "09:00-09:59:59", to be compared as text with both ends included."""
    if not (found := shape("period").search(text)):
        return None
    noon = (found["end"] or "").lower().endswith("pm")
    start, end = found["start"] or found["since"], found["end"] or found["until"]
    if point := found["point"]:
        whole_hour = found["hour"] or ":" not in point
        first = _clock(point, noon=False)
        first, last = (first[:3] + "00", first[:3] + "59:59") if whole_hour else (first, first)
        return Term(f"{first}-{(last + ':59')[:8]}", *found.span())
    first = _clock(start, noon and _clock(start, True) < _clock(end, False)) if start else "00:00"
    return Term(f"{first}-{_last(_clock(end, False)) if end else '23:59:59'}", *found.span())


def _clock(said: str, noon: bool) -> str:
    """With `noon`, an hour alone is in the afternoon, as in "from 2 to 4 pm"."""
    hour, *rest = re.findall(r"\d+", said)
    half = re.search(r"(?i)[ap](?=m)", said)
    if half or noon:
        hour = str(int(hour) % 12 + 12 * (half[0].lower() == "p" if half else noon))
    return ":".join([hour.zfill(2), *(rest or ["00"])])


def _last(end: str) -> str:
    """ "Until 10:00" stops before that minute, and "until 09:59" after it."""
    if end.count(":") == 2 or end.endswith("9"):
        return f"{end}:59"[:8]
    hour, minute = divmod((int(end[:2]) * 60 + int(end[3:]) - 1) % 1440, 60)
    return f"{hour:02}:{minute:02}:59"
