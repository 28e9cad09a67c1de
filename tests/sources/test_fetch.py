import gzip
import logging
import os
import time
import zlib

import httpx
import pytest

from researcher.errors import SourceError
from researcher.sources import fetch, guard, limits
from researcher.sources.addresses import Policy
from tests.site import Site
from tests.sources.documents import pdf

ANYTHING = Policy(seen=lambda _: True)


@pytest.fixture(autouse=True)
def quick_and_direct(monkeypatch):
    monkeypatch.setattr(fetch, "PAUSES", (0, 0))
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
def other():
    with Site() as site:
        yield site


@pytest.fixture
def events(store):
    events = []
    store.on_event = events.append
    return events


def text(sources):
    return sources[0].text.read_text(encoding="utf-8")


def test_a_download(store, site, events):
    url = site.serve("/my%20book.txt", "café\n")
    [source] = store.add(url + "#top")
    assert (source.name, source.ref.origin, text([source])) == ("my book.txt", url, "café\n")
    assert site.requests[0].headers["User-Agent"].startswith("researcher/")
    assert (events[-1].kind, events[-1].done, events[-1].total) == ("progress", 6, 6)


def test_headers_do_not_decide_the_kind(store, site):
    site.serve("/download", pdf(["hello"]), headers={"Content-Type": "application/octet-stream"})
    assert store.add(site.url("/download?id=1"))[0].kind == "pdf"


@pytest.mark.parametrize(("coding", "pack"), [("gzip", gzip.compress), ("deflate", zlib.compress)])
def test_compression_and_a_redirect(store, site, coding, pack):
    site.serve("/new", pack(b"text\n"), headers={"Content-Encoding": coding})
    [source] = store.add(site.redirect("/old", "/new", 301))
    assert source.original.read_bytes() == b"text\n"


CUT_GZIP = {"Content-Encoding": "gzip", "Content-Length": None}
FAULTS = {
    "403 Forbidden": {"body": "<html>No</html>", "status": 403},
    "404 Not Found": {"status": 404},
    "500 Internal": {"status": 500},
    "206 Partial": {"body": "part", "status": 206},
    "loop": {"status": 302, "headers": {"Location": "/doc"}},
    "not a web address": {"status": 302, "headers": {"Location": "file:///notes.txt"}},
    "cut off at 4 of 99 bytes": {"body": "part", "headers": {"Content-Length": 99}},
    "compressed download": {"body": gzip.compress(b"text " * 99)[:-9], "headers": CUT_GZIP},
    "limit of 2 GB": {"headers": {"Content-Length": 3 * 2**30}},
}


@pytest.mark.parametrize("cause", FAULTS)
@pytest.mark.parametrize("copies", [0, 1])
def test_a_fault_is_named_and_never_answered_from_a_copy(store, site, cause, copies):
    if copies:
        store.add(site.serve("/doc", "old"))
    with pytest.raises(SourceError, match=cause):
        store.add(site.serve("/doc", **FAULTS[cause]))
    assert len(store.list()) == copies
    assert list((store.workspace.root / "scratch").iterdir()) == []


@pytest.mark.parametrize("address", ["http://", "http://[::1", "http://127.0.0.1:port/"])
def test_an_invalid_address(store, address):
    with pytest.raises(SourceError, match="not a valid address"):
        store.add(address)


def test_a_busy_server_is_tried_again_when_it_says(store, site, events, monkeypatch):
    pauses = []
    monkeypatch.setattr(fetch.time, "sleep", pauses.append)
    replies = [{"status": 429, "headers": {"Retry-After": 7}}, {"status": 503}, {"body": "text"}]
    url = site.route("/doc", lambda request: request.reply(**replies.pop(0)))
    assert (text(store.add(url)), pauses) == ("text", [7, 0])
    assert "trying again in 7 s" in events[0].text


def test_a_stalled_download(store, site, monkeypatch):
    def stall(request):
        request.reply("part", headers={"Content-Length": 99})
        time.sleep(1)

    monkeypatch.setattr(fetch, "TIMEOUT", httpx.Timeout(0.2))
    with pytest.raises(SourceError, match="stalled"):
        store.add(site.route("/doc", stall))


def test_a_download_of_unstated_length_is_limited_too(store, site, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 1000)
    with pytest.raises(SourceError, match="limit"):
        store.add(site.serve("/doc", gzip.compress(bytes(5000)), headers=CUT_GZIP))


def test_a_changed_page_is_a_new_source(store, site):
    [old] = store.add(site.serve("/doc", "one"))
    [new] = store.add(site.serve("/doc", "two"))
    assert (text([store.open(old.ref)]), text([new])) == ("one", "two")


def test_an_unchanged_page_is_confirmed_and_not_sent(store, site):
    def handle(request):
        same = request.headers["If-None-Match"] == '"1"'
        request.reply("" if same else "text", status=304 if same else 200, headers={"ETag": '"1"'})

    url = site.route("/doc", handle)
    [first] = store.add(url)
    assert store.add(url) == [first]
    store.remove(first.ref.sha256)
    assert text(store.add(url)) == "text"
    assert [request.headers["If-None-Match"] for request in site.requests] == [None, '"1"', None]


def test_the_saved_copy_stands_in_for_a_server_that_is_down(store, site):
    url = site.serve("/doc", "text")
    [first] = store.add(url)
    site.close()
    assert store.add(url)[0].ref == first.ref.model_copy(update={"stale": True})
    with pytest.raises(SourceError, match="cannot be reached"):
        store.add(site.url("/never-saved"))


def test_secrets_reach_the_server_alone(store, site, events, caplog):
    caplog.set_level(logging.INFO)
    url = site.serve("/doc", "text").replace("//", "//ann:hunter2@") + "?token=hunter3"
    shown = url.replace("hunter2", "REDACTED").replace("hunter3", "REDACTED")
    [source] = store.add(shown, policy=Policy(typed=[url]))
    assert site.requests[0].path == "/doc?token=hunter3"
    assert site.requests[0].headers["Authorization"] == "Basic YW5uOmh1bnRlcjI="
    site.serve("/doc", status=500)
    with pytest.raises(SourceError) as error:
        store.add(url)
    kept = [f"{p}{p.read_text()}" for p in store.workspace.root.rglob("*") if p.is_file()]
    assert source.ref.origin == shown
    assert "hunter" not in f"{error.value}{events}{kept}{caplog.text}"


def test_the_model_cannot_name_a_file(store, tmp_path):
    (tmp_path / "a.txt").write_text("text")
    with pytest.raises(SourceError, match="not an http"):
        store.add(str(tmp_path / "a.txt"), policy=ANYTHING)


@pytest.mark.parametrize("policy", [ANYTHING, Policy(hosts=["127.0.0.1"])])
def test_loopback_is_only_for_what_the_user_typed(store, site, policy):
    with pytest.raises(SourceError, match="loopback or private"):
        store.add(site.serve("/doc", "text"), policy=policy)
    assert site.requests == []


def test_a_redirect_cannot_reach_another_private_server(store, site, other):
    with pytest.raises(SourceError, match="loopback or private"):
        store.add(site.redirect("/doc", other.serve("/secret", "text")))
    assert other.requests == []


def test_the_address_connected_to_is_checked_whatever_the_name_gave_before(
    store, site, monkeypatch
):
    monkeypatch.setattr(guard, "resolve", lambda host: [])
    with pytest.raises(SourceError, match="loopback or private"):
        store.add(site.serve("/doc", "text"), policy=ANYTHING)
    assert site.requests == []


def test_a_public_server_cannot_turn_private_at_a_redirect(store, site, monkeypatch):
    monkeypatch.setattr(guard, "is_public", lambda address: not site.requests)
    with pytest.raises(SourceError, match="loopback or private"):
        store.add(site.redirect("/doc", site.serve("/secret", "text")))
    assert len(site.requests) == 1


def test_a_public_address_that_was_seen_is_fetched(store, site, monkeypatch):
    monkeypatch.setattr(guard, "is_public", lambda address: True)
    assert text(store.add(site.serve("/doc", "text"), policy=ANYTHING)) == "text"


def test_a_private_copy_is_not_handed_to_the_model(store, site, monkeypatch):
    url = site.serve("/doc", "text")
    store.add(url)
    site.close()
    monkeypatch.setattr(guard, "resolve", lambda host: [])
    with pytest.raises(SourceError, match="cannot be reached"):
        store.add(url, policy=ANYTHING)


def test_behind_a_proxy(store, site, other, monkeypatch):
    """`site` is the proxy, and answers for docs.example, which is never looked up."""
    monkeypatch.setenv("HTTP_PROXY", site.url())
    monkeypatch.setattr(guard, "resolve", lambda host: [host] if host[0].isdigit() else [])
    site.serve("http://docs.example/a", "text")
    site.redirect("http://docs.example/b", other.serve("/own", "direct"))
    assert text(store.add("http://docs.example/a", policy=ANYTHING)) == "text"
    with pytest.raises(SourceError, match="loopback or private"):
        store.add("http://docs.example/b")
    assert (len(site.requests), other.requests) == (2, [])
    assert text(store.add(other.url("/own"))) == "direct"
