"""Reading and rewriting a user's regex. Only polars' engine, which cannot backtrack, runs one."""

import re
from collections.abc import Iterator

lazy import polars as pl

from researcher.errors import QueryError

LONGEST_PATTERN = 10_000

_ESCAPE = r"\\(?:[pPxuUb]\{[^}]*\}|[pP].|x..|u....|U........|.)"
_TOKEN = re.compile(rf"{_ESCAPE}|\(\?P?<[^>]*>|\(\?[a-zA-Z-]*[:)]|\{{[\d, ]*\}}|.", re.DOTALL)
_IN_CLASS = re.compile(rf"{_ESCAPE}|\[:\^?[a-z]+:\]|\[\^?\]?|.", re.DOTALL)
_ON_A_LINE = {".": r"[^\n]", "^": "(?m:^)", r"\A": "(?m:^)", "$": "(?m:$)", r"\z": "(?m:$)"}


def escape(text: str) -> str:
    """A literal, in the syntax that the engine and Perl share."""
    return re.sub(r"[\\.+*?()|\[\]{}^$]", r"\\\g<0>", text)


def tokens(regex: str) -> Iterator[str]:
    """A valid regex in pieces: an escape, a whole class, a group's opening, or a character."""
    start = at = depth = 0
    while found := (_IN_CLASS if depth or regex.startswith("[", at) else _TOKEN).match(regex, at):
        piece, at = found[0], found.end()
        if piece[0] == "[" and not piece.endswith(":]"):
            depth += 1
        elif piece == "]" and depth:
            depth -= 1
        if not depth:
            yield regex[start:at]
            start = at


def within_a_line(regex: str) -> str:
    """The regex that finds in a text of many lines what `regex` finds in each line alone."""
    return "".join(
        rf"[{token}&&[^\n]]"
        if re.match(r"\[|\\[sWDpPxuU]", token)
        else _ON_A_LINE.get(token, token)
        for token in tokens(regex)
    )


def validate(text: str, *, regex: bool) -> None:
    """Refuse a pattern that cannot be measured, and say why."""
    if not text:
        raise QueryError("the pattern is empty")
    if len(text) > LONGEST_PATTERN:
        raise QueryError(f"the pattern is longer than {LONGEST_PATTERN:,} characters")
    if re.search("[\ud800-\udfff]", text):
        raise QueryError("the pattern is not valid UTF-8")
    if regex:
        compile_regex(text, text)
    if "\n" in text or (regex and r"\n" in tokens(text)):
        raise QueryError(
            "a regex or an exact pattern is matched line by line, so it cannot hold a line break; "
            "a space in an ordinary pattern matches one"
        )


def compile_regex(regex: str, typed: str) -> None:
    try:
        pl.Series([""]).str.contains(regex)
    except pl.exceptions.ComputeError as error:
        cause = str(error).split("\n\n")[0].splitlines()[-1].rpartition("error: ")[2]
        shown = typed if len(typed) <= 80 else f"{typed[:80]}…"
        raise QueryError(f"the pattern {shown!r} cannot be used: {cause}") from None


def has_group(regex: str) -> bool:
    return any(token == "(" or token.startswith(("(?<", "(?P<")) for token in tokens(regex))
