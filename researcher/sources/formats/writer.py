"""Writes the text of a structured document: a paragraph to a line, a table's row to a line."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from researcher.sources import limits
from researcher.sources.reading import Mark

LINE, PARAGRAPH = 1, 2  # line breaks


class Writer:
    """Breaks are held back until more text comes, so that empty elements leave no trace."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream
        self.size = 0
        self.line = 1  # where the last text went
        self.marks: list[Mark] = []
        self._breaks = 0
        self._gap = ""  # a space, or the tabs before a cell
        self._cell_opens = False
        self._cells = 0
        self._heading: Mark | None = None

    def write(self, text: str, keep_spacing: bool = False) -> None:
        text = text.replace("\xad", "")  # a soft hyphen is not seen, and would split its word
        if keep_spacing:
            for index, line in enumerate(re.split(r"\r\n?|\n", text)):
                self._breaks += bool(index)
                self._emit(line)
            return
        words = " ".join(text.split())
        if text[:1].isspace():
            self.space()
        self._emit(words)
        if text[-1:].isspace():
            self.space()

    def space(self) -> None:
        if self.size and not self._breaks:
            self._gap = self._gap or " "

    def end(self, breaks: int) -> None:
        """End the line or the paragraph. In a heading, or at the start of a cell, nothing ends."""
        if self._heading and self._heading.title:
            self.space()
        elif not self._cell_opens:
            self._breaks, self._gap = max(self._breaks, breaks), ""

    def row(self) -> None:
        self._cell_opens, self._cells = False, 0
        self.end(LINE)

    def cell(self) -> None:
        if self._cells:
            self._gap = self._gap.strip(" ") + "\t"
            self._breaks = self._breaks if self._cell_opens else 0
        self._cell_opens, self._cells = True, self._cells + 1

    def open_heading(self, level: int) -> None:
        self.close_heading()
        self._heading = Mark(0, "", level)

    def close_heading(self) -> None:
        heading, self._heading = self._heading, None
        if heading and heading.title and len(self.marks) <= limits.HEADINGS:
            self.marks.append(heading._replace(title=" ".join(heading.title.split())))
        self.end(PARAGRAPH)

    @property
    def next_line(self) -> int:
        """Where the next text will go."""
        return self.line + self._breaks if self.size else 1

    def _emit(self, text: str) -> None:
        if not text:
            return
        line, text = self.next_line, self._gap + text
        data = ("\n" * (line - self.line) + text).encode(errors="replace")
        self.line, self._breaks, self._gap, self._cell_opens = line, 0, "", False
        self.size += self._stream.write(data)
        limits.check_size(self.size, limits.FILE_BYTES, "its text")
        if heading := self._heading:
            self._heading = Mark(heading.line or line, (heading.title + text)[:300], heading.level)


@contextmanager
def writing(target: Path) -> Iterator[Writer]:
    with target.open("wb") as stream:
        writer = Writer(stream)
        yield writer
        stream.write(b"\n" if writer.size else b"")
