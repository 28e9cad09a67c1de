"""Tells HTML and Markdown from other text, and prose from logs and tables."""

import re
from collections import Counter
from pathlib import Path

from researcher.sources.formats.markdown import FRONT_MATTER
from researcher.sources.streams import head_of, tail_of

_PROLOG = r"(?:\s|<\?[^>]*>|<!--.*?-->)*+"
_PAGE = r"<(?:!doctype\s+html|html|head|body)[\s>]"
_FRAGMENT = (
    r"<(?:p|div|h[1-6]|table|ul|ol|dl|pre|article|section|main|header|nav|blockquote|center"
    r"|meta|title|link|script|style|span|a|b|i|em|strong|font|form|figure|img|br)[\s>/]"
)
_CODE = r"^(?:import|from|def|class) \w|^\s*[\w.]+(?: ?=|: )|[({\[;]$|^    [^-*]"
_STAMP = (
    r"\d{4}[-/.]\d\d[-/.]\d\d|\d\d:\d\d:\d\d|^\W?\d{10}|\b(?:INFO|WARN|WARNING|ERROR|DEBUG|TRACE)\b"
)


def is_html(text: Path) -> bool:
    head = _opening(text)
    if re.search(r"(?i)</html>[,;|\t]+[^\s<]", head):  # a table whose first cell holds a page
        return False
    if re.match(f"(?is){_PROLOG}{_PAGE}", head):
        return True
    if not re.match(f"(?is){_PROLOG}{_FRAGMENT}", head):
        return False
    if re.search(f"(?i){_PAGE}", head):
        return True
    return tail_of(text).rstrip().endswith(b">") and not re.match(r"[^\n]*>[,;\t]<", head)


def is_markdown(text: Path) -> bool:
    """It has `#` headings that stand alone, as the comments of a script or table do not."""
    head = _opening(text)
    if "# " not in head or re.match(f"(?is)#!|= \\w|{_PROLOG}{_PAGE}", head):  # "= " opens AsciiDoc
        return False
    head = re.sub(FRONT_MATTER, "", head)
    head = re.sub(r"(?ms)^(```+|~~~+).*?(?:^\1|\Z)", "", head)
    lines = head.strip().split("\n")
    levels = [len(m[1]) if (m := re.match(r"(#{1,6}) +\S", line)) else 0 for line in lines]
    around = zip([0, *levels], levels, [*levels[1:], 0], strict=False)
    alone = [level for before, level, after in around if level and level not in (before, after)]
    if 2 * len(alone) <= sum(map(bool, levels)):
        return False
    rest = [line for line, level in zip(lines, levels, strict=True) if line and not level]
    if max(levels) == 1:  # as every comment is, so more must speak for it
        titled = levels[0] or len(alone) > 1 or re.search(r"(?m)^# .*\n\n", head)
        code = sum(bool(re.search(_CODE, line)) for line in rest)
        prompts = not levels[0] and 2 * len(re.findall(r"(?m)^# [a-z]", head)) > len(alone) > 1
        if not titled or prompts or 4 * code > len(rest):
            return False
    return not _are_records(rest)


def holds_records(text: Path) -> bool:
    """It is a log, a table or JSON, whose lines are data whatever they look like."""
    return _are_records([line for line in _opening(text).split("\n") if line.strip()])


def _are_records(lines: list[str]) -> bool:
    if not lines:
        return False
    if re.match(r'\s*(?:\[\s*)?\{\s*"|\s*\[\s*["\[]', "".join(lines[:3])):
        return True
    entries = [line for line in lines[:200] if not line[0].isspace()]
    stamped = [line for line in entries if line[0] not in "-*|" and re.search(_STAMP, line[:60])]
    if len(stamped) > 1 and 2 * len(stamped) > len(entries):
        return True
    opening = re.sub(r'"[^"]*"', "x", "\n".join(lines[:200]))
    unquoted = [line.strip()[:2000] for line in opening.split("\n")]
    for separator in (r",(?! )", r";(?! )", r"\t", r", (?=\d)"):
        if len(re.findall(separator, "\n".join(unquoted))) < 0.7 * len(unquoted):
            continue  # as in most prose, which is so spared a look at each line
        widths = Counter(_width(line, separator) for line in unquoted)
        width, rows = widths.most_common(1)[0]
        if width and rows > 1 and rows >= 0.7 * len(unquoted):
            return True
    return False


def _width(line: str, separator: str) -> int:
    """A comma that only ends a line is a verse's, not a row's."""
    return len(re.findall(separator, line)) if re.search(f"{separator}.", line) else 0


def _opening(text: Path) -> str:
    return head_of(text).decode(errors="ignore")
