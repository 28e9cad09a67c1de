"""Downloads one address, whole or not at all."""

import gzip
import hashlib
import logging
import ssl
import time
import zlib
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from email.message import Message
from pathlib import Path, PurePosixPath

import httpx

from researcher.errors import SourceError
from researcher.events import Event, Listener
from researcher.sources import limits
from researcher.sources.addresses import redact
from researcher.sources.guard import Guard
from researcher.sources.streams import chunks_of, write_chunks

HEADERS = {"User-Agent": "researcher/0.1 (document reader)", "Accept-Encoding": "gzip"}
TIMEOUT = httpx.Timeout(20, connect=10)
PAUSES = (0.25, 1.0)  # seconds before the second and the third try
LONGEST_PAUSE = 30  # that a server's Retry-After may ask for
NEVER_PROXIED = ("all://localhost", "all://127.0.0.1", "all://[::1]")


class Passing(SourceError):
    """A fault that another try may not meet."""

    pause = 0


class Unreachable(Passing):
    """The server gave no answer of its own, so a saved copy may stand in."""


@dataclass(frozen=True)
class Download:
    sha256: str
    name: str
    version: str  # names these bytes at this address; empty where the server has no strong ETag
    private: bool


def fetch(
    address: str, target: Path, *, typed: bool, version: str, on_event: Listener
) -> Download | None:
    """Write the document to `target`; or give None, where `version` is still the current one."""
    logging.getLogger("httpx").addFilter(_without_secrets)
    shown, pauses = redact(address), list(PAUSES)
    while True:
        try:
            return _attempt(address, target, typed, version, on_event)
        except SourceError as error:
            if not (isinstance(error, Passing) and pauses and error.pause <= LONGEST_PAUSE):
                raise type(error)(f"cannot fetch {shown}: {redact(str(error))}") from None
            pause = max(pauses.pop(0), error.pause)
            on_event(Event("note", f"{shown}: {redact(str(error))}; trying again in {pause:g} s"))
            time.sleep(pause)


def _attempt(
    address: str, target: Path, typed: bool, version: str, on_event: Listener
) -> Download | None:
    try:
        url = httpx.URL(address)
        if not url.host:
            raise httpx.InvalidURL(address)
        guard = Guard(url, typed)
        with _client() as client, closing(_follow(client, url, guard, version)) as response:
            if response.status_code == 304 and "If-None-Match" in response.request.headers:
                return None
            _require_document(response)
            name = _name(url, response)
            sha256 = _save(response, target, _body(response, name, on_event))
            return Download(sha256, name, _version(response), guard.private)
    except httpx.InvalidURL, UnicodeError, OverflowError:
        raise SourceError("it is not a valid address") from None
    except httpx.HTTPError as error:
        raise _explained(error) from None


def _client() -> httpx.Client:
    # With no connection kept, each redirect connects anew, and so passes the guard.
    fresh = httpx.Limits(max_keepalive_connections=0)
    try:
        return httpx.Client(
            headers=HEADERS, timeout=TIMEOUT, limits=fresh, mounts=dict.fromkeys(NEVER_PROXIED)
        )
    except (ImportError, ValueError, OSError) as error:
        raise SourceError(f"the proxy or certificate settings cannot be used: {error}") from None


def _follow(client: httpx.Client, url: httpx.URL, guard: Guard, version: str) -> httpx.Response:
    request = client.build_request("GET", url, extensions={"trace": guard.trace})
    place, _, etag = version.partition(" ")
    for _hop in range(limits.REDIRECTS + 1):
        guard.admit(request.url)
        request.headers.pop("If-None-Match", None)
        if place == _place(request.url):
            request.headers["If-None-Match"] = etag
        response = client.send(request, stream=True)
        if response.next_request is None:
            return response
        response.close()
        request = response.next_request
    raise SourceError(f"it redirects in a loop, or more than {limits.REDIRECTS} times")


def _require_document(response: httpx.Response) -> None:
    status = response.status_code
    if status in (200, 203):
        return
    says = f"the server answered {status} {httpx.codes.get_reason_phrase(status)}".strip()
    if status not in (408, 429, 500, 502, 503, 504):
        raise SourceError(says)
    error = Unreachable(says) if status > 500 else Passing(says)
    if (pause := response.headers.get("Retry-After", "")).isdecimal():
        error.pause = int(pause[:9])
    raise error


def _body(response: httpx.Response, name: str, on_event: Listener) -> Iterator[bytes]:
    length = response.headers.get("Content-Length", "")
    total = int(length) if length.isdecimal() else None
    limits.check_size(total or 0, limits.FILE_BYTES, "it")
    text, began, told = f"Fetching {name}", time.monotonic(), 0.0
    try:
        for chunk in (
            response.iter_bytes() if _coding(response) == "deflate" else response.iter_raw()
        ):
            yield chunk
            now, done = time.monotonic(), response.num_bytes_downloaded
            if now - began > limits.DOWNLOAD_SECONDS:
                raise SourceError(f"it takes more than the limit of {limits.DOWNLOAD_SECONDS} s")
            if now - told > 0.1 and done != total:
                told = now
                on_event(Event("progress", text, done, total))
    except httpx.TransportError as error:
        how = "stalled" if isinstance(error, httpx.TimeoutException) else "was cut off"
        of = f" of {total:,}" if total else ""
        raise Passing(
            f"the download {how} at {response.num_bytes_downloaded:,}{of} bytes"
        ) from None
    on_event(Event("progress", text, response.num_bytes_downloaded, response.num_bytes_downloaded))


def _save(response: httpx.Response, target: Path, body: Iterator[bytes]) -> str:
    coding = _coding(response)
    if coding not in ("gzip", "x-gzip"):
        if coding in ("br", "zstd", "compress"):
            raise SourceError(f"the server sent it as {coding}, which was not asked for")
        return write_chunks(body, target)
    # httpx would pass a gzip stream that ends early as a whole document.
    packed = target.with_name("packed")
    write_chunks(body, packed)
    try:
        with gzip.open(packed) as stream:
            return write_chunks(chunks_of(stream), target)
    except EOFError, gzip.BadGzipFile, zlib.error:
        raise Passing("the compressed download is damaged or was cut off") from None
    finally:
        packed.unlink()


def _coding(response: httpx.Response) -> str:
    return response.headers.get("Content-Encoding", "").strip().lower()


def _explained(error: httpx.HTTPError) -> SourceError:
    cause: BaseException | None = error
    while cause and not isinstance(cause, ssl.SSLError):
        cause = cause.__cause__ or cause.__context__
    if cause:
        return SourceError(f"the secure connection failed ({error})")
    if isinstance(error, httpx.TimeoutException):
        return Unreachable("the server did not answer in time")
    if isinstance(error, httpx.TransportError):
        return Unreachable(f"the server cannot be reached ({error})")
    return SourceError(str(error))


def _name(url: httpx.URL, response: httpx.Response) -> str:
    header = Message()
    header["Content-Disposition"] = response.headers.get("Content-Disposition", "")
    offered = PurePosixPath(header.get_filename("").replace("\\", "/")).name
    return (offered or PurePosixPath(url.path).name or url.host)[:200]


def _version(response: httpx.Response) -> str:
    # A date or a weak ETag can stay the same while the bytes change.
    etag = response.headers.get("ETag", "")
    return f"{_place(response.url)} {etag}" if etag.startswith('"') and etag.isascii() else ""


def _place(url: httpx.URL) -> str:
    return hashlib.sha256(str(url).encode()).hexdigest()


def _without_secrets(record: logging.LogRecord) -> bool:
    record.msg, record.args = redact(record.getMessage()), ()
    return True
