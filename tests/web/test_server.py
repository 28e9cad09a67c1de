import signal
import socket
import subprocess
import sys
import threading

import httpx
import pytest

from researcher import Researcher, ResearcherError
from researcher.web import server
from researcher.web.actions import NAMES
from tests.scripted import call
from tests.site import Site

COUNT = call("count", pattern="sea", final=True)


def test_every_action_needs_the_token_in_its_header(serve):
    served = serve()
    token = served.server.token
    for name in (*NAMES, "upload"):
        for headers in ({}, {"Authorization": "Bearer x"}, {"Cookie": f"token={token}"}):
            reply = served.http.post(f"/api/{name}?token={token}", json={}, headers=headers)
            assert reply.status_code == 403
    assert served.post("about").status_code == 200


@pytest.mark.parametrize(
    "header",
    [
        {"Host": "other.example"},
        {"Host": "127.0.0.1.other.example"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_another_host_or_origin_is_refused_even_with_the_token(serve, header):
    served = serve()
    assert served.http.post("/api/runs", json={}, headers=served.token | header).status_code == 403
    assert served.http.get("/", headers=header).status_code == 403


def test_the_page_itself_holds_no_token_and_sets_no_cookie(serve):
    served = serve()
    reply = served.http.get("/")
    assert served.server.token not in reply.text
    assert "set-cookie" not in reply.headers
    policy = reply.headers["content-security-policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


def test_a_local_path_is_never_opened(serve, tmp_path):
    served, secret = serve(COUNT), tmp_path / "secret.txt"
    secret.write_text("sea\n")
    for path in (str(secret), secret.as_uri(), "-"):
        assert (
            "not an address" in served.post("ask", question="?", addresses=[path]).json()["error"]
        )
        assert served.post("ask", question="?", uploads=[path]).status_code == 400
        assert served.post("verify", run=path).status_code == 400
    assert served.researcher.store.list() == []


def test_bad_requests_get_one_line(serve, monkeypatch):
    served = serve(COUNT)
    assert served.ask(" ")["error"] == "the question is empty"
    assert served.post("ask", question="?", agent="mine.py").json()["error"].startswith("agent: ")
    assert served.http.post("/api/ask", content="{", headers=served.token).status_code == 400
    assert "cannot read x.bin" in served.upload(bytes(range(256)) * 9, "x.bin").json()["error"]
    run = served.ask(uploads=[served.upload(b"sea\n", "a.txt").json()["key"]])["run"]
    for wrong in ({"index": 1}, {"source": 1}, {"finding": 2}, {"facet": {"reading": 9}}):
        reply = served.post("text", **{"run": run, "finding": 1, "facet": {}} | wrong)
        assert reply.status_code == 400
    monkeypatch.setattr(server, "UPLOAD_BYTES", 10)
    assert "larger than the limit" in served.upload(b"sea\n" * 3, "a.txt").json()["error"]


def test_stop_ends_a_download(serve):
    begun = threading.Event()

    def endless(request):
        request.reply(headers={"Content-Length": 10**9})
        while not threading.Event().wait(0.01):
            request.wfile.write(b"sea\n" * 100)
            begun.set()

    served = serve(COUNT)
    with Site() as site:
        job = served.post("ask", question="?", addresses=[site.route("/a", endless)]).json()["job"]
        assert begun.wait(10)
        served.post("stop", job=job)
        while "error" not in (state := served.post("job", job=job).json()):
            assert "run" not in state
    assert "stopped" in state["error"]
    assert served.researcher.store.list() == []


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(ResearcherError, match=f"cannot listen on port {port}"):
            server.Server(Researcher("local"), port)


def test_the_command_prints_its_address_and_ends_on_ctrl_c():
    command = [sys.executable, "-m", "researcher", "serve", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            origin, _, token = process.stdout.readline().strip().partition("/#token=")
            assert origin.startswith("http://127.0.0.1:")
            headers = {"Authorization": f"Bearer {token}"}
            reply = httpx.post(f"{origin}/api/about", json={}, headers=headers, trust_env=False)
            assert reply.json() == {"model": "local"}
            process.send_signal(signal.SIGINT)
            assert process.wait(10) == 130
        finally:
            process.kill()
