"""A PDF's text layer, page by page, with its bookmarks as headings."""

import re
import threading
from contextlib import closing
from itertools import accumulate, groupby
from pathlib import Path

import pypdfium2 as pdfium
from pypdfium2 import raw

from researcher.sources import limits
from researcher.sources.reading import Mark, Reading, Unreadable
from researcher.sources.streams import write_chunks

_ONE_AT_A_TIME = threading.Lock()  # PDFium is not thread-safe
_SPELLED_OUT = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\xa0": " ", "\xad": "", "\0": ""}
    | {"\x02": "\ufffe", "\f": " ", "\r": ""}
)


def read(content: Path, target: Path) -> Reading:
    with _ONE_AT_A_TIME, closing(_open(content)) as document:
        limits.check_count(len(document), limits.PAGES, "pages")
        pages, unread, size = [], [], 0
        for index in range(len(document)):
            text, complete = _page(document, index)
            pages.append(text)
            unread += [] if complete else [index + 1]
            size += len(text)
            limits.check_size(size, limits.MARKUP_BYTES, "its text")
        if not any(pages):
            raise Unreadable("it has no text layer; a scan needs OCR first")
        pages = _dehyphenated(pages)
        starts = list(accumulate((page.count("\n") + 1 for page in pages[:-1]), initial=1))
        marks = _bookmarks(document, pages, starts)
    write_chunks((f"{page}\n".encode() for page in pages), target)
    return Reading("pdf", pages=starts, marks=marks, gaps=[_gap(unread)] if unread else [])


def _open(content: Path) -> pdfium.PdfDocument:
    try:
        return pdfium.PdfDocument(content)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise Unreadable("it is encrypted, and needs a password") from None
        raise


def _page(document: pdfium.PdfDocument, index: int) -> tuple[str, bool]:
    """A page's text, and whether that is all it shows."""
    try:
        with closing(document[index]) as page, closing(page.get_textpage()) as layer:
            text = layer.get_text_range().translate(_SPELLED_OUT).strip()
            text = "\n".join(line.rstrip() for line in text.split("\n"))
            if not text:
                return "", raw.FPDFPage_CountObjects(page) == 0
            return text, len(text) > 60 or not _is_scan(page)
    except pdfium.PdfiumError:
        return "", False


def _is_scan(page: pdfium.PdfPage) -> bool:
    """A scan may carry a stamp or a page number as its only text."""
    images = (image.get_bounds() for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in images)
    return covered > 0.7 * page.get_width() * page.get_height()


def _dehyphenated(pages: list[str]) -> list[str]:
    """PDFium marks a hyphen at a line's end. The other words show whether it should stay."""
    words: set[str] = set()
    for page in pages:
        words.update(w for w in re.findall(r"[\w\ufffe-]+", page.lower()) if "\ufffe" not in w)

    def mend(found: re.Match[str]) -> str:
        left, right = found[1].lower(), found[2].lower()
        compound = f"{left}-{right}" in words or {left, right} <= words or found[2][0].isupper()
        return found[1] + ("-" if compound and left + right not in words else "") + found[2]

    return [re.sub(r"\b(\w+)\ufffe(\w+)", mend, page).replace("\ufffe", "-") for page in pages]


def _bookmarks(document: pdfium.PdfDocument, pages: list[str], starts: list[int]) -> list[Mark]:
    marks = []
    for bookmark in document.get_toc():
        destination, title = bookmark.get_dest(), " ".join(bookmark.get_title().split())
        index = destination.get_index() if destination else None
        if title and index is not None and index < len(pages):
            line = starts[index] + _offset(title, pages[index])
            marks.append(Mark(line, title, bookmark.level + 1))
    return sorted(marks, key=lambda mark: mark.line)


def _offset(title: str, page: str) -> int:
    """A bookmark names a page: find the line on which its title stands."""
    words = r"\W*".join(map(re.escape, re.findall(r"\w+", title)[:8]))
    named = rf"^(?:chapter|appendix) (?:\w+\W+)?{words}\W*$"  # a running head ends in a number
    for pattern in (rf"^[\d. ]*{words}\W*$", named, rf"^[\d. ]*{words}", words):
        if found := re.search(f"(?im){pattern}", page):
            return page.count("\n", 0, found.start())
    return 0


def _gap(unread: list[int]) -> str:
    runs = [[n for _, n in run] for _, run in groupby(enumerate(unread), lambda p: p[1] - p[0])]
    spans = [f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    listed = ", ".join(spans[:12]) + (f" and others, {len(unread):,} in all," if spans[12:] else "")
    return (
        f"pages {listed} have no text layer" if unread[1:] else f"page {listed} has no text layer"
    )
