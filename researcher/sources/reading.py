"""What a format's reader gives back, besides the text that it writes."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from researcher.errors import ResearcherError, SourceError


class Mark(NamedTuple):
    """A heading that the format itself declares."""

    line: int
    title: str
    level: int
    kind: str = ""  # empty where the title decides


@dataclass
class Reading:
    kind: str
    pages: list[int] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)
    problem: str | None = None


class Unreadable(SourceError):
    """A document has no text to give. It becomes a source's `problem`."""


@contextmanager
def explaining(kind: str) -> Iterator[None]:
    """Parsers raise all manner of errors on a damaged file. Only the machine's own faults pass."""
    try:
        yield
    except ResearcherError, MemoryError, ImportError:
        raise
    except Exception as error:
        if isinstance(error, OSError) and error.errno not in (None, errno.EINVAL):
            raise
        cause = " ".join(str(error).split())[:120] or type(error).__name__
        raise Unreadable(f"it is a damaged {kind} file ({cause})") from None
