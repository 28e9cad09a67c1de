"""Which encoding a text is in."""

import codecs
import re
from pathlib import Path

lazy import chardet

from researcher.sources.streams import head_of, read_blocks, read_chunks

# On a short text, a detector that may choose any code page often picks one that nobody uses.
USUAL = (
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be",
    "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp1258",
    "iso8859-1", "iso8859-2", "iso8859-5", "iso8859-7", "iso8859-15", "koi8-r", "koi8-u",
    "cp437", "cp850", "cp866", "cp874", "mac-roman",
    "cp932", "euc_jis_2004", "iso2022_jp_2", "cp949", "gb18030", "big5hkscs",
)  # fmt: skip
SAMPLE_BYTES = 200_000


def is_utf8(path: Path) -> bool:
    """UTF-16 and ISO-2022 can pass for UTF-8, but their first bytes give them away."""
    head = head_of(path)
    if b"\0" in head or b"\x1b$B" in head:
        return False
    decoder = codecs.getincrementaldecoder("utf-8")()
    try:
        for chunk in read_chunks(path):
            decoder.decode(chunk)
        decoder.decode(b"", final=True)
    except UnicodeDecodeError:
        return False
    return True


def detect(path: Path) -> str | None:
    """The encoding of what is not clean UTF-8; None for what is not text."""
    sample = head_of(path)
    if not re.search(rb"\0|\x1b\$B|^\xff\xfe|^\xfe\xff", sample):
        sample = _telling_lines(path)
        as_utf8 = sample.decode(errors="replace")
        stray = as_utf8.count("\ufffd")
        # A few stray bytes must not garble every other accent in a UTF-8 file.
        if len(as_utf8) - len(as_utf8.encode("ascii", "ignore")) >= 2 * stray:
            return "utf-8"
    guesses = chardet.detect_all(
        sample,
        ignore_threshold=True,
        max_bytes=len(sample),
        include_encodings=USUAL,
        prefer_superset=True,
        compat_names=False,
    )
    # A word or two cannot tell code pages apart, so a near tie goes to the commonest.
    best = max(guesses, key=lambda g: g["confidence"] + 0.006 * (g["encoding"] == "cp1252"))
    return best["encoding"]


def _telling_lines(path: Path) -> bytes:
    """The opening, which may declare the encoding, and the lines that are not ASCII."""
    opening = head_of(path, 2048).splitlines(keepends=True)[:-1]
    sample = b"".join(line for line in opening if line.isascii())
    for block in read_blocks(path):
        if not block.isascii():
            sample += b"".join(line for line in block.splitlines(True) if not line.isascii())
        if len(sample) > SAMPLE_BYTES:
            break
    return sample.replace(b"\x1b[", b"[")  # a log's colours are no sign of a binary file
