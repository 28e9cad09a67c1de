"""A loopback HTTP server for tests.

with Site() as site:
    url = site.serve("/book.txt", "text", headers={"ETag": '"1"'})
    site.route("/flaky", lambda request: request.reply("busy", status=503))
"""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Request(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server.site
        site.requests.append(self)
        handle = site.routes.get(self.path) or site.routes.get(self.path.partition("?")[0])
        with suppress(ConnectionError):
            handle(self) if handle else self.reply("not found", status=404)

    do_HEAD = do_GET

    def do_POST(self):
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.do_GET()

    def reply(self, body=b"", *, status=200, headers=None):
        """Send a response. A header given as None is left out."""
        body = body.encode() if isinstance(body, str) else body
        self.send_response(status)
        usual = {"Content-Type": "text/plain", "Content-Length": len(body)}
        for name, value in (usual | (headers or {})).items():
            if value is not None:
                self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class Site:
    def __init__(self):
        self.routes = {}
        self.requests = []  # each has `.path` and `.headers`
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Request)
        self._server.site = self
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def url(self, path="/"):
        return f"http://127.0.0.1:{self.port}{path}"

    def route(self, path, handle):
        """Answer `path` with `handle(request)`, and give its address."""
        self.routes[path] = handle
        return self.url(path)

    def serve(self, path, body=b"", *, status=200, headers=None):
        return self.route(path, lambda request: request.reply(body, status=status, headers=headers))

    def redirect(self, path, target, status=302):
        return self.serve(path, status=status, headers={"Location": target})

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()
