"""Markdown is kept as it was written, so that its lines are the file's. This finds its headings."""

import re
from pathlib import Path

from researcher.sources import limits
from researcher.sources.reading import Mark
from researcher.sources.streams import read_blocks

FRONT_MATTER = (
    r"\A--- *\n(?:#.*\n)*\w[\w -]*:(?s:.*?)\n(?:---|\.\.\.) *\n"  # YAML ends in either way
)
_LINE = (
    rb"(?m)^ {0,3}(?:(?P<fence>```+|~~~+)(?P<info>[^`\n]*)$"
    rb"|(?P<hashes>#{1,6})[ \t]+(?P<title>\S.{0,500})$"
    rb"|(?<!.\n)(?P<underlined>[^\s\-*>|<#].{0,200})\n {0,3}(?P<rule>==+|--+)[ \t]*$)"
)


def marks_in(text: Path) -> list[Mark]:
    marks: list[Mark] = []
    line, fence = 1, b""
    for block in read_blocks(text):
        front_matter = line == 1 and re.match(FRONT_MATTER.encode(), block)
        position = 0
        for found in re.compile(_LINE).finditer(block, front_matter.end() if front_matter else 0):
            line += block.count(b"\n", position, found.start())
            position = found.start()
            if found["fence"] and not fence:
                fence = found["fence"]
            elif found["fence"] and found["fence"].startswith(fence) and not found["info"].strip():
                fence = b""
            elif not found["fence"] and not fence:
                marks.append(_mark(line, found))
        line += block.count(b"\n", position)
        if len(marks) > limits.HEADINGS:
            return []
    return marks


def _mark(line: int, found: re.Match[bytes]) -> Mark:
    level = len(found["hashes"] or b"") or (1 if found["rule"].startswith(b"=") else 2)
    title = (found["title"] or found["underlined"]).decode(errors="replace").strip()
    title = re.sub(r"!?\[([^\[\]]*)\]\([^()]*\)", r"\1", re.sub(r"\s#+$|\s\{#[\w-]+\}$", "", title))
    return Mark(line, re.sub(r"\*+|`", "", title).strip(), level)
