"""The package as a user gets it: installed outside the checkout, with only what it declares."""

import hashlib
import json
import subprocess
import sys
from pathlib import Path

import anyio
import httpx
import pytest
from mcp import Client, StdioServerParameters

from tests.provider import GEMINI, Provider
from tests.scripted import call

ROOT = Path(__file__).parents[1]
pytestmark = pytest.mark.install


def run(*command, **options):
    return subprocess.check_output(command, text=True, **options)


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    run(sys.executable, "-m", "venv", folder)
    return folder


@pytest.fixture(scope="module", params=["wheel", "git"])
def command(request, environment):
    pip = environment / "bin/python", "-m", "pip", "-q"
    package = f"git+{ROOT.as_uri()}"
    if request.param == "wheel":
        run(*pip, "wheel", "--no-deps", "-w", environment, ROOT)
        [package] = environment.glob("*.whl")
    run(*pip, "uninstall", "-y", "researcher")
    run(*pip, "install", "--no-compile", "-c", ROOT / "constraints.txt", package)
    return str(environment / "bin/researcher")


def test_ask_eval_serve_and_mcp(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.txt").write_text("sea\nland\nsea\n")
    document = {"path": "a.txt", "sha256": hashlib.sha256(Path("a.txt").read_bytes()).hexdigest()}
    question = {"document": "a", "question": "How many lines contain sea?", "answer": 2}
    Path("suite.yaml").write_text(
        json.dumps({"documents": {"a": document}, "questions": [question]})
    )
    with Provider(call("count", pattern="sea", unit="lines", final=True)) as provider:
        model = "-m", GEMINI, "--base-url", provider.url
        assert "2 lines" in run(
            command, "ask", "q", "--file", "a.txt", "--report", "a.html", *model
        )
        assert "1/1" in run(command, "eval", "suite.yaml", *model)
    assert "2 lines" in run(command, "ask", question["question"], "--file", "a.txt", "-m", "local")

    with subprocess.Popen(
        [command, "serve", "--no-open"], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            assert "<title>" in httpx.get(server.stdout.readline().strip(), trust_env=False).text
        finally:
            server.kill()

    async def count():
        arguments = ["mcp", ".", "--workspace", "workspace"]
        async with Client(StdioServerParameters(command=command, args=arguments)) as client:
            return await client.call_tool("count", {"pattern": "sea", "sources": ["a.txt"]})

    assert anyio.run(count).structured_content["value"] == 2
