"""Compressed files, and the members of zip and tar archives."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path, PurePosixPath
from typing import NamedTuple
lazy import tarfile
lazy from tarfile import TarFile, TarInfo
lazy from zipfile import ZipFile, ZipInfo

from researcher.sources import limits
from researcher.sources.reading import Unreadable, explaining
from researcher.sources.streams import chunks_of, head_of, tail_of, write_chunks

COMPRESSIONS = {"gzip": rb"\x1f\x8b\x08", "bz2": rb"BZh[1-9]1AY&SY", "lzma": rb"\xfd7zXZ\x00"}


class Member(NamedTuple):
    name: str
    size: int
    chunks: Iterator[bytes]


def compression_of(head: bytes) -> str | None:
    return next((module for module, magic in COMPRESSIONS.items() if re.match(magic, head)), None)


def unpack(original: Path) -> Path:
    """The file itself or, where it is compressed, its content in a file beside it."""
    module = compression_of(head_of(original, 16))
    if module is None:
        return original
    content = original.with_name("unpacked")
    with explaining(module), import_module(module).open(original) as stream:
        write_chunks(chunks_of(stream), content, "unpacked, it")
    return content


def open_zip(path: Path) -> ZipFile:
    # Opening reads the whole directory, so ask the zip64 record for its length first.
    _, found, record = tail_of(path, 2**17).rpartition(b"PK\x06\x06")
    if found and record[4:8] == bytes(4):
        limits.check_count(int.from_bytes(record[28:36], "little"), limits.FILES, "files")
    return ZipFile(path)


@contextmanager
def members_of(path: Path, kind: str) -> Iterator[list[Member]]:
    """The files of a zip or tar that are not hidden, sorted. Their names never touch the disk."""
    with explaining(kind):
        archive = open_zip(path) if kind == "zip" else tarfile.TarFile(path)
    with archive:
        with explaining(kind):
            members = _in_tar(archive) if isinstance(archive, tarfile.TarFile) else _in_zip(archive)
        yield sorted((m for m in members if not _hidden(m.name)), key=lambda m: m.name.split("/"))


def _in_zip(archive: ZipFile) -> list[Member]:
    def read(entry: ZipInfo) -> Iterator[bytes]:
        if entry.flag_bits & 1:
            raise Unreadable("it is encrypted")
        with explaining("zip"), archive.open(entry) as stream:
            yield from chunks_of(stream)

    files = (entry for entry in archive.infolist() if not entry.is_dir())
    return [Member(_tidy(entry.filename), entry.file_size, read(entry)) for entry in files]


def _in_tar(archive: TarFile) -> list[Member]:
    def read(entry: TarInfo) -> Iterator[bytes]:
        with explaining("tar"):
            if stream := archive.extractfile(entry):
                yield from chunks_of(stream)

    members = []
    for count, entry in enumerate(archive, 1):
        limits.check_count(count, limits.FILES, "files")
        if entry.isfile():
            members.append(Member(_tidy(entry.name), entry.size, read(entry)))
    return members


def _tidy(name: str) -> str:
    parts = PurePosixPath(name.replace("\\", "/")).parts
    return "/".join(part for part in parts if part.strip("/") not in ("", ".."))


def _hidden(name: str) -> bool:
    return any(part.startswith(".") or part == "__MACOSX" for part in name.split("/"))
