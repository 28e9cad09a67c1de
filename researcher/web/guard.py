"""Keeps other sites, and other users of this machine, from driving or reading the page."""

import re
import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# Trusted types with no policy: the browser itself refuses to take any string as markup.
POLICY = (
    "default-src 'none'; img-src data:; base-uri 'none'; form-action 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)
HEADERS = {
    "Content-Security-Policy": (
        f"{POLICY}; script-src 'self'; style-src 'self'; connect-src 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guard:
    """The token travels in a header. A cookie would go to every other port of this host too."""

    def __init__(self, app: ASGIApp, token: str) -> None:
        self.app, self._expected = app, f"Bearer {token}".encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        refusal = self._refusal(scope)
        app = JSONResponse({"error": refusal}, 403) if refusal else self.app
        await app(scope, receive, with_headers)

    def _refusal(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        # Any port, so that a forwarded one works. Another site's name may resolve to loopback.
        if not re.fullmatch(r"(127\.0\.0\.1|localhost)(:\d+)?", host):
            return "the page answers only as 127.0.0.1 or localhost"
        if headers.get("origin", f"http://{host}") != f"http://{host}":
            return "another site may not use the page"
        if scope["method"] == "GET" and not scope["path"].startswith("/api/"):
            return None  # the page's own files, which hold nothing of the user's
        if not secrets.compare_digest(headers.get("authorization", "").encode(), self._expected):
            return "open the whole address that “researcher serve” printed: it ends with a token"
        return None
