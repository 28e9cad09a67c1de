"""JSON values from a file of any size. What is too large to hold is given a member at a time."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TextIO

from researcher.sources.tables.table import CELL_CHARACTERS, NESTING, TOO_DEEP, NotATable

WINDOW = 2**22  # characters
_GAP = re.compile(r"(?:\s+|//.*|```\w*)*+")  # comments and code fences come with pasted JSON


@dataclass
class Streamed:
    """An object or a list. Each member must be used before the next is taken."""

    is_list: bool
    members: Iterator[tuple[str, Any]]


def starts_as_json(head: str) -> bool:
    """`[2024-01-31 …] started` and `[1] A footnote` do not."""
    opening = r'\{\s*"[^\n]*?"\s*:|\[\s*(?:[\[{]\s*["\d\[{\]}-]|"|\]\s*$|-?[\d.]+\s*,\s*[-\d])'
    return bool(re.compile(opening).match(head, _skip(head, 0)))


class Values:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._text, self._at, self._lines = "", 0, 1
        self._ended = False
        self._decode = json.JSONDecoder(strict=False).raw_decode

    def __iter__(self) -> Iterator[Any]:
        """The file's values: one for a JSON document, one a line for JSON Lines."""
        while self._peek():
            yield self._value(0)
            self._take(",")

    def _peek(self) -> str:
        """The next character that matters; none at the end."""
        while True:
            self._fill(WINDOW)
            self._at = _skip(self._text, self._at)
            if self._ended or self._at < len(self._text):
                return self._text[self._at : self._at + 1]

    def _fill(self, size: int) -> None:
        if not self._ended and len(self._text) - self._at < size:
            self._lines += self._text.count("\n", 0, self._at)
            more = self._stream.read(size)
            self._text, self._at, self._ended = self._text[self._at :] + more, 0, len(more) < size

    def _take(self, mark: str) -> bool:
        found = self._peek() == mark
        self._at += found
        return found

    def _value(self, depth: int) -> Any:
        first = self._peek()
        if depth > NESTING:
            raise NotATable(TOO_DEEP)
        for _ in range(2):
            try:
                value, self._at = self._decode(self._text, self._at)
                return value
            except ValueError, RecursionError:
                if first in ("[", "{"):
                    self._at += 1
                    return Streamed(first == "[", self._members(first == "[", depth + 1))
                self._fill(CELL_CHARACTERS)
        raise self._broken()

    def _members(self, is_list: bool, depth: int) -> Iterator[tuple[str, Any]]:
        close = "]" if is_list else "}"
        while not self._take(close):
            key = "" if is_list else self._value(depth)
            if not is_list and not (isinstance(key, str) and self._take(":")):
                raise self._broken()
            yield key, self._value(depth)
            if not self._take(",") and self._peek() != close:
                raise self._broken()

    def _broken(self) -> NotATable:
        if not self._peek():
            return NotATable("its JSON is cut off before the end")
        line = self._lines + self._text.count("\n", 0, self._at)
        return NotATable(f"its JSON is broken at or just before line {line:,}")


def _skip(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at
