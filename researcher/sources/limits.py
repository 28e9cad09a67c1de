"""How much input is accepted. Each limit is far above real use, and listed in docs/sources.md."""

from researcher.errors import SourceError

FILE_BYTES = 2 * 2**30  # one file, download or archive member, packed or unpacked
UNPACKED_BYTES = 8 * 2**30  # everything in one archive, nested ones included
MARKUP_BYTES = 2**30  # the XML inside one EPUB, DOCX or XLSX
INDEX_BYTES = 2**26  # one of their lists of parts, styles or contents
FILES = 100_000  # in one folder or archive
ARCHIVE_DEPTH = 5  # archives within archives
FOLDER_DEPTH = 100
CELLS = 50_000_000  # in the rectangle that one sheet spans
PAGES = 1_000_000
HEADINGS = 250_000  # lines that look like a heading
REDIRECTS = 10
DOWNLOAD_SECONDS = 3600


class OverLimit(SourceError):
    """The input is refused, where a document that merely cannot be read is kept and named."""


def check_size(size: int, most: int, what: str) -> None:
    if size > most:
        shown = f"{most / 2**30:g} GB" if most >= 2**30 else f"{most / 2**20:g} MB"
        raise OverLimit(f"{what} is larger than the limit of {shown}")


def check_count(count: int, most: int, what: str) -> None:
    if count > most:
        raise OverLimit(f"it has more than the limit of {most:,} {what}")
