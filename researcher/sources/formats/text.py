"""Text in any usual encoding and with any line ends, as UTF-8 with LF."""

import codecs
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from researcher.sources import limits
from researcher.sources.formats.encoding import detect, is_utf8
from researcher.sources.reading import Reading
from researcher.sources.streams import (
    head_of,
    link,
    read_blocks,
    read_chunks,
    tail_of,
    write_chunks,
)


def read(content: Path, target: Path) -> Reading:
    reading = Reading("text")
    clean = is_utf8(content)
    encoding = "utf-8" if clean else detect(content)
    if encoding is None:
        return Reading("binary", problem="it is a binary file, not text")

    def utf8(gaps: list[str]) -> Iterator[bytes]:
        return read_chunks(content) if clean else _decoded(content, encoding, gaps)

    if clean and head_of(content, 3) != codecs.BOM_UTF8 and not _holds(utf8([]), b"\r"):
        link(content, target)
    else:
        line_end = b"\r\n" if _holds(utf8([]), b"\n") else b"\r"
        write_chunks(_with_lf(utf8(reading.gaps), line_end), target, "as UTF-8, it")
    reading.pages = _pages(target) if _holds(read_chunks(target), b"\f") else []
    return reading


def _holds(chunks: Iterable[bytes], byte: bytes) -> bool:
    return any(byte in chunk for chunk in chunks)


def _decoded(content: Path, encoding: str, gaps: list[str]) -> Iterator[bytes]:
    lost = 0
    for text in codecs.iterdecode(read_chunks(content), encoding, errors="replace"):
        lost += text.count("\ufffd")
        yield text.encode()
    if lost:
        count = "1 character is" if lost == 1 else f"{lost:,} characters are"
        gaps.append(f"{count} not valid {encoding.upper()}, and read as \ufffd")


def _with_lf(chunks: Iterator[bytes], line_end: bytes) -> Iterator[bytes]:
    held = next(chunks, b"").removeprefix(codecs.BOM_UTF8)
    for chunk in chunks:
        if held.endswith(b"\r"):  # its LF may open the next chunk
            held, chunk = held[:-1], b"\r" + chunk
        yield held.replace(line_end, b"\n")
        held = chunk
    yield held.replace(line_end, b"\n")


def _pages(text: Path) -> list[int]:
    """A page begins on the line of a form feed that opens text, and else on the next one."""
    pages, line = [1], 1
    for block in read_blocks(text):
        position = 0
        for feeds in re.finditer(rb"\f+", block):
            start, end = feeds.span()
            line += block.count(b"\n", position, start)
            position = start
            opens_text = block[start - 1 : start] in (b"", b"\n") and block[end : end + 1] != b"\n"
            pages += [line if opens_text else line + 1] * (end - start)
            limits.check_count(len(pages), limits.PAGES, "pages")
        line += block.count(b"\n", position)
    tail = tail_of(text)
    closing = tail[len(tail.rstrip()) :].count(b"\f")  # these end the last page, and open none
    return [min(first, line - tail.endswith(b"\n")) for first in pages[: len(pages) - closing]]
