"""Serves the page's files and its actions, on loopback."""

import secrets
import socket
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

import uvicorn
from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from researcher.api import Researcher
from researcher.errors import ResearcherError
from researcher.sources.limits import check_size
from researcher.web.actions import NAMES, Actions
from researcher.web.guard import Guard
from researcher.web.jobs import explain
from researcher.web.report import STATIC

TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
UPLOAD_BYTES = 2**30  # an upload is held in memory while it is saved
REQUEST_BYTES = 2**20

Endpoint = Callable[[Request], Awaitable[Response]]


class Server:
    """It listens from the moment it is made, so `address` can be opened before `run`."""

    def __init__(self, researcher: Researcher, port: int = 0) -> None:
        try:
            self._socket = socket.create_server(("127.0.0.1", port))
        except OSError as error:
            cause = str(error.strerror).partition(" (")[0].lower()
            raise ResearcherError(f"cannot listen on port {port}: {cause}") from None
        self.token = secrets.token_urlsafe(24)
        self.origin = f"http://127.0.0.1:{self._socket.getsockname()[1]}"
        self.address = f"{self.origin}/#token={self.token}"  # a fragment is in no request or log
        self._actions = Actions(researcher)
        config = uvicorn.Config(
            Guard(_app(self._actions), self.token),
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,
            timeout_graceful_shutdown=1,
        )
        self._uvicorn = uvicorn.Server(config)

    def run(self) -> None:
        """Until Ctrl-C, or `stop`."""
        try:
            self._uvicorn.run([self._socket])
        finally:
            self._actions.close()

    def stop(self) -> None:
        self._uvicorn.should_exit = True


def _app(actions: Actions) -> Starlette:
    async def upload(request: Request) -> Response:
        name = request.query_params.get("name") or "upload"
        return await _reply(request, UPLOAD_BYTES, name, lambda data: actions.upload(data, name))

    routes = [Route("/api/upload", upload, methods=["POST"])]
    routes += [Route(f"/api/{n}", _action(getattr(actions, n)), methods=["POST"]) for n in NAMES]
    routes += [Route(f"/{p.name}", _file(p)) for p in STATIC.iterdir() if p.suffix in TYPES]
    return Starlette(routes=[*routes, Route("/", _file(STATIC / "index.html"))])


def _file(path: Path) -> Endpoint:
    async def endpoint(request: Request) -> Response:
        return Response(path.read_bytes(), media_type=TYPES[path.suffix])

    return endpoint


def _action(method: Any) -> Endpoint:
    call = TypeAdapter(method).validate_json  # checks the arguments, then calls the method

    async def endpoint(request: Request) -> Response:
        return await _reply(request, REQUEST_BYTES, "the request", call)

    return endpoint


async def _reply(request: Request, most: int, what: str, work: Callable[[Any], Any]) -> Response:
    try:
        check_size(int(request.headers.get("content-length", 0)), most, what)
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            check_size(len(body), most, what)
        result, status = await run_in_threadpool(work, body), 200
    except ValidationError as error:
        fault = error.errors()[0]
        result, status = {"error": ": ".join([*map(str, fault["loc"]), fault["msg"]])}, 400
    except Exception as error:
        result = {"error": explain(error)}
        status = 400 if isinstance(error, ResearcherError) else 500
    return Response(to_json(result, inf_nan_mode="strings"), status, media_type="application/json")
