import os
import shutil
import threading
import time

import httpx
import pytest

from researcher import Researcher
from researcher.web.server import Server
from tests.scripted import Scripted

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]


class Served:
    """A real server on loopback, whose model follows a script."""

    def __init__(self, steps):
        self.model = Scripted(*steps or ["null: all — no script"])
        self.researcher = Researcher(self.model)
        self.server = Server(self.researcher)
        self.address, self.origin = self.server.address, self.server.origin
        self.token = {"Authorization": f"Bearer {self.server.token}"}
        self.http = httpx.Client(base_url=self.origin, trust_env=False, verify=False, timeout=30)
        self.thread = threading.Thread(target=self.server.run, daemon=True)
        self.thread.start()

    def post(self, action, /, **fields):
        return self.http.post(f"/api/{action}", json=fields, headers=self.token)

    def upload(self, data, name):
        return self.http.post(
            "/api/upload", params={"name": name}, content=data, headers=self.token
        )

    def ask(self, question="How many?", **fields):
        """The job's last state."""
        job = self.post("ask", question=question, **fields).json()["job"]
        while not {"run", "error"} & (state := self.post("job", job=job).json()).keys():
            time.sleep(0.02)
        return state


@pytest.fixture
def serve():
    started = []

    def start(*steps):
        started.append(Served(steps))
        return started[-1]

    yield start
    for served in started:
        served.http.close()
        served.server.stop()


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium")
    if not path:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("chromium is not on PATH")
    from playwright.sync_api import sync_playwright

    # Not for the whole session: Playwright keeps an event loop running in this thread.
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def page(browser):
    """It fails the test on a script error, a breach of the policy, or a request to outside."""
    from playwright.sync_api import expect

    expect.set_options(timeout=20_000)
    context = browser.new_context(viewport={"width": 1360, "height": 850})
    page, faults = context.new_page(), []
    own = ("http://127.0.0.1:", "file:", "data:")
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda m: "Content Security" in m.text and faults.append(m.text))
    page.on("request", lambda r: r.url.startswith(own) or faults.append(r.url))
    yield page
    context.close()
    assert not faults
