"""A source's text as a stream, under a bar that shows how much has been read."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader, TextIOWrapper
from typing import TextIO

from researcher.events import progress
from researcher.sources.source import Source


@contextmanager
def opened(source: Source) -> Iterator[TextIO]:
    with progress(source.on_event, f"Reading the records of {source.name}", source.size) as advance:

        class Told(BufferedReader):
            def read1(self, size: int = -1) -> bytes:
                chunk = super().read1(size)
                advance(len(chunk))
                return chunk

        file = Told(source.text.open("rb", buffering=0))
        with TextIOWrapper(file, encoding="utf-8", newline="\n") as stream:
            yield stream
