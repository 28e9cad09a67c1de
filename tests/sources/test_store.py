import errno
import gzip
import hashlib
import io
import os
import random
import subprocess
import sys
import tarfile
import time
import tracemalloc

import pytest

from researcher.errors import SourceError, WorkspaceError
from researcher.sources import files, limits
from researcher.sources.source import SourceRef
from researcher.sources.store import Store
from researcher.workspace import Workspace
from tests.sources.documents import PNG, docx, paragraph, xlsx, zipped

OPENING = """
import sys
from researcher.sources.store import Store
from researcher.workspace import Workspace
store = Store(Workspace(sys.argv[1]))
"""


def start(store, code, *arguments):
    command = [sys.executable, "-c", OPENING + code, store.workspace.root, *arguments]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def make(folder, contents):
    for name, content in contents.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return str(folder)


def names(sources):
    return [source.name for source in sources]


def test_text_is_stored_once_and_apart_from_the_users_file(saved, store, tmp_path):
    [source] = saved("a\nb\n")
    assert source.ref.sha256 == hashlib.sha256(b"a\nb\n").hexdigest()
    assert source.text.samefile(source.original)
    assert source.local == store.open(source.ref).local == str(tmp_path / "doc.txt")
    (tmp_path / "doc.txt").write_text("changed")
    assert (store.check(source.ref), store.open(source.ref).local) == (None, None)


def test_local_is_only_a_file_that_equals_the_text(saved, store, tmp_path, monkeypatch):
    monkeypatch.chdir(make(tmp_path, {"-a.txt": b"a\n"}))
    assert store.add("-a.txt")[0].local == "./-a.txt"
    assert saved("a\r\n")[0].local is None
    assert store.open(saved(zipped({"a": "a\n"}))[0].ref).local is None


def test_the_same_bytes_keep_both_names(saved, store):
    [a], [b] = saved("x", "a.txt"), saved("x", "b.txt")
    assert a.folder == b.folder
    assert names(store.list()) == ["a.txt", "b.txt"]
    store.remove(a.ref.sha256)
    assert store.list() == []
    with pytest.raises(SourceError, match="not in the workspace"):
        store.open(b.ref)


def test_an_unchanged_file_is_not_read_again(store, tmp_path, monkeypatch):
    folder = make(tmp_path / "docs", {"a.txt": b"one", "b.zip": zipped({"c": "two"})})
    time.sleep(0.06)
    first = store.add(folder)
    monkeypatch.setattr(files, "read_file", None)
    assert store.add(folder) == first
    assert store.add(f"{folder}/b.zip") == first[1:]


def test_a_change_that_keeps_size_and_date_is_seen(store, tmp_path):
    path = tmp_path / "a.txt"
    for content in ("one", "two"):
        path.write_text(content)
        os.utime(path, (1, 1))
        time.sleep(0.06)
        assert store.add(str(path))[0].text.read_text() == content


def test_a_change_within_one_tick_of_the_clock_is_seen(saved, monkeypatch):
    second = time.time_ns() // 10**9 * 10**9
    monkeypatch.setattr(files, "signature", lambda path: [3, 1, second, second])
    assert [saved(content)[0].text.read_text() for content in ("one", "two")] == ["one", "two"]


def test_a_folder(store, tmp_path):
    contents = {"b.txt": b"b", "a/z.txt": b"z", ".git/x": b"x", ".env": b"x", "c.png": PNG}
    make(tmp_path, contents)
    (tmp_path / "a/up").symlink_to(tmp_path)
    (tmp_path / "again").symlink_to(tmp_path / "a")
    (tmp_path / "broken").symlink_to(tmp_path / "absent")
    os.mkfifo(tmp_path / "pipe")
    for _ in range(2):  # the second time, the workspace lies in the folder
        sources = store.add(str(tmp_path))
        assert names(sources) == ["a/z.txt", "b.txt", "broken", "c.png"]
        assert [bool(source.problem) for source in sources] == [False, False, True, True]


def test_a_file_that_may_not_be_read(store, tmp_path, monkeypatch):
    def refuse(path):
        raise PermissionError(errno.EACCES, "Permission denied")

    folder = make(tmp_path / "docs", {"a.txt": b"a"})
    monkeypatch.setattr(files, "read_chunks", refuse)
    [source] = store.add(folder)
    assert store.open(source.ref).problem == "permission denied"
    with pytest.raises(SourceError, match=r"a\.txt: permission denied"):
        store.add(f"{folder}/a.txt")


@pytest.mark.parametrize(
    ("location", "cause"),
    [
        ("absent", "no such file"),
        ("", "no such file"),
        (".", "no files"),
        ("ftp://a/b", "only http"),
    ],
)
def test_a_bad_location(store, tmp_path, monkeypatch, location, cause):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SourceError, match=cause):
        store.add(location)


def test_odd_names_are_made_printable(saved, store):
    [source] = saved("x", os.fsdecode(b"a\x1b\xff.txt"))
    assert names(store.list()) == [source.name] == ["a\ufffd\ufffd.txt"]


def test_standard_input_and_uploads(store, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(gzip.compress(b"a\nb\n"))))
    sources = store.add("-") + store.add_bytes(b"c", "../up.txt")
    assert [(s.name, s.lines, s.local) for s in sources] == [
        ("stdin", 2, None),
        ("../up.txt", 1, None),
    ]


def test_bytes_from_elsewhere_keep_their_origin(store):
    store.add_bytes(b"a", "a.txt", "https://a.example/a.txt")
    assert [source.ref.origin for source in store.list()] == ["https://a.example/a.txt"]


def test_a_zip_gives_a_source_for_each_member(saved):
    inner = zipped({"d.docx": docx(paragraph("word"))})
    members = {"../b.txt": "b", "a/c.zip": inner, "__MACOSX/x": "x", ".hidden": "x", "a/": ""}
    assert [(source.name, source.kind) for source in saved(zipped(members), "all.zip")] == [
        ("all.zip/a/c.zip/d.docx", "docx"),
        ("all.zip/b.txt", "text"),
    ]


def test_an_encrypted_member_is_named(saved):
    archive = bytearray(zipped({"a.txt": "secret", "b.txt": "open"}))
    archive[archive.index(b"PK\x01\x02") + 8] |= 1
    assert [source.problem for source in saved(bytes(archive))] == ["it is encrypted", None]


def test_a_compressed_tar(store, tmp_path):
    with tarfile.open(tmp_path / "a.tgz", "w:gz") as archive:
        archive.add(make(tmp_path / "docs", {"b.txt": b"b\n"}), "docs")
    [source] = store.add(str(tmp_path / "a.tgz"))
    assert (source.name, source.text.read_text()) == ("a.tgz/docs/b.txt", "b\n")


def test_raw_markup_lives_beside_the_readable_text(saved, store, tmp_path):
    [page] = saved("<html><p>a</p></html>")
    [raw] = store.add(str(tmp_path / "doc.txt"), raw=True)
    assert store.open(raw.ref).text.read_text() == "<html><p>a</p></html>"
    assert store.open(page.ref).text.read_text() == "a\n"
    assert (raw.ref.sha256, store.check(raw.ref)) == (page.ref.sha256, None)


@pytest.mark.parametrize(("part", "says"), [("original", "copy"), ("text", "text")])
def test_check_says_what_changed(saved, store, part, says):
    [source] = saved("a\r\n")
    getattr(source, part).write_text("b\n")
    assert store.check(source.ref) == f"the saved {says} of doc.txt has changed"


def test_a_damaged_source_is_refused_and_then_saved_anew(saved, store):
    [source] = saved("a\nb\n")
    source.text.write_text("")
    with pytest.raises(SourceError, match="damaged"):
        store.open(source.ref)
    assert store.check(saved("a\nb\n")[0].ref) is None


def test_a_hash_is_never_a_path(store):
    with pytest.raises(SourceError, match="not a SHA-256"):
        store.remove("..")
    with pytest.raises(SourceError, match="not a SHA-256"):
        store.open(SourceRef(name="a", origin="a", sha256="../runs"))


def test_a_full_disk_is_not_blamed_on_the_document(saved, store, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("researcher.sources.archives.write_chunks", full)
        with pytest.raises(WorkspaceError, match="No space left"):
            saved(gzip.compress(b"a"))
    assert store.list() == []


def nested(depth):
    return zipped({"in": nested(depth - 1)}) if depth else b"text"


TOO_MUCH = {
    "file": ("FILE_BYTES", 99, b"a" * 100),
    "gzip": ("FILE_BYTES", 99, gzip.compress(b"a" * 100)),
    "member": ("FILE_BYTES", 999, zipped({"a": "a" * 1000})),
    "total": ("UNPACKED_BYTES", 99, zipped({"a": "a" * 50, "b": "b" * 50})),
    "count": ("FILES", 1, zipped({"a": "a", "b": "b"})),
    "markup": ("MARKUP_BYTES", 99, docx(paragraph("a"))),
    "depth": ("ARCHIVE_DEPTH", limits.ARCHIVE_DEPTH, nested(6)),
    "cells": ("CELLS", limits.CELLS, xlsx({"S": {"A1": 1, "XFD1048576": 2}})),
}


@pytest.mark.parametrize("case", TOO_MUCH)
def test_limits(saved, store, monkeypatch, case):
    limit, most, content = TOO_MUCH[case]
    monkeypatch.setattr(limits, limit, most)
    with pytest.raises(SourceError, match=r"doc\.txt: .* the limit of"):
        saved(content)
    assert store.list() == []


def test_limits_in_a_folder(store, tmp_path, monkeypatch):
    folder = make(tmp_path / "docs", {"a": b"a", "b": b""})
    os.truncate(f"{folder}/b", limits.FILE_BYTES + 1)
    assert [s.problem for s in store.add(folder)] == [None, "it is larger than the limit of 2 GB"]
    monkeypatch.setattr(limits, "FILES", 1)
    with pytest.raises(SourceError, match="limit of 1 files"):
        store.add(folder)


@pytest.mark.parametrize(("encoding", "end"), [("utf-8", ""), ("utf-16", "\r"), ("cp1252", "\r\n")])
def test_memory_does_not_grow_with_the_file(saved, store, tmp_path, encoding, end):
    line = f"Un café, s’il vous plaît, et un verre d’eau.{end}"
    saved(line.encode(encoding))  # imports and the detector's tables are a fixed cost
    (tmp_path / "big").write_bytes((line * 700_000).encode(encoding))
    tracemalloc.start()
    store.add(str(tmp_path / "big"))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 20 * 2**20


def test_saving_a_book_loads_no_engine(store, tmp_path):
    make(tmp_path, {"a.txt": "café\r\n".encode()})
    code = "store.add(sys.argv[2]); print(*sys.modules)"
    loaded = start(store, code, tmp_path / "a.txt").communicate()[0].decode().split()
    assert "researcher.sources.store" in loaded
    assert not {"httpx", "chardet", "lxml", "polars", "pypdfium2"} & set(loaded)


def test_a_killed_save_is_cleared_away_and_a_live_one_is_not(store):
    with start(store, "store.add('-')") as saver:
        saver.stdin.write(b"a" * 3 * 2**20)
        saver.stdin.flush()
        scratch = store.workspace.root / "scratch"
        store.add_bytes(b"one", "one")
        assert len(list(scratch.glob("*/*/original"))) == 1
        saver.kill()
    store.add_bytes(b"two", "two")
    assert (list(scratch.iterdir()), names(store.list())) == ([], ["one", "two"])


def test_processes_that_race_and_are_killed_corrupt_nothing(store, tmp_path):
    contents = {f"{n:03}.txt": f"line {n}\r\n".encode() * 500 for n in range(150)}
    folder, chance = make(tmp_path / "docs", contents), random.Random(6)
    code = "print(flush=True); sys.stdin.read(); store.add(sys.argv[2])"
    savers = [start(store, code, folder) for _ in range(8)]
    for saver in savers:
        saver.stdout.readline()
    for saver in savers:
        saver.stdin.close()
    for saver in savers[:6]:
        time.sleep(chance.uniform(0, 0.05))
        saver.kill()
    for saver in savers:
        saver.stdout.close()
    assert [saver.wait() for saver in savers][6:] == [0, 0]
    sources = Store(Workspace(store.workspace.root)).list()
    assert [store.check(source.ref) for source in sources] == [None] * 150
    assert {s.name: s.original.read_bytes() for s in sources} == contents
