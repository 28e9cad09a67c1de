"""Telling a log from other text."""

import re

from researcher.sources.source import Source

GLANCE = 20  # lines


def is_log(source: Source) -> bool:
    """It is named so, or its first lines have times of day."""
    if not source.lines:
        return False
    if re.search(r"(?i)[._]log(?:\.\d+)?(?:\.gz)?$", source.name):
        return True
    with source.text.open(encoding="utf-8", newline="\n") as text:
        lines = text.read(2**16).splitlines()[:GLANCE]
    return sum(bool(re.search(r"\d:\d\d:\d\d", line[:200])) for line in lines) > len(lines) / 10
