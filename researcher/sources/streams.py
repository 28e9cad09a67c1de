"""Bytes move a chunk at a time, so memory does not grow with the document."""

import hashlib
import os
import shutil
from collections.abc import Iterable, Iterator
from io import BufferedIOBase
from pathlib import Path
from typing import IO

from researcher.sources import limits

CHUNK = 2**20


def chunks_of(stream: IO[bytes] | BufferedIOBase) -> Iterator[bytes]:
    while chunk := stream.read(CHUNK):
        yield chunk


def read_chunks(path: Path) -> Iterator[bytes]:
    with path.open("rb", buffering=0) as stream:
        yield from chunks_of(stream)


def read_blocks(path: Path) -> Iterator[bytes]:
    """Chunks that end where a line ends, unless that line is longer than a chunk."""
    with path.open("rb") as stream:
        for chunk in chunks_of(stream):
            yield chunk + stream.readline(CHUNK)


def head_of(path: Path, size: int = 2**16) -> bytes:
    with path.open("rb", buffering=0) as stream:
        return stream.read(size)


def tail_of(path: Path, size: int = 2**12) -> bytes:
    with path.open("rb", buffering=0) as stream:
        stream.seek(max(0, stream.seek(0, os.SEEK_END) - size))
        return stream.read(size)


def write_chunks(chunks: Iterable[bytes], path: Path, what: str = "it") -> str:
    """Write a file of at most the limit's size, and give its SHA-256."""
    digest, size = hashlib.sha256(), 0
    with path.open("wb") as stream:
        for chunk in chunks:
            size += len(chunk)
            limits.check_size(size, limits.FILE_BYTES, what)
            digest.update(chunk)
            stream.write(chunk)
    return digest.hexdigest()


def sha256_of(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def link(existing: Path, path: Path) -> None:
    """Give the same bytes a second name, or a copy on a disk that has no hard links."""
    try:
        path.hardlink_to(existing)
    except OSError:
        shutil.copyfile(existing, path)
