import logging
import os
from pathlib import Path

import pytest

CORPUS = Path(os.environ.get("RESEARCHER_CORPUS") or Path(__file__).parents[2] / "shared/corpus")
PROVIDER_VARIABLES = ("GOOGLE_API_KEY", "GEMINI_API_KEY", "OPENAI_API_KEY", "ANTHROPIC_API_KEY")


def pytest_addoption(parser):
    parser.addoption("--model", action="store_true", help="also run the real embedded model")
    parser.addoption("--install", action="store_true", help="also install the package afresh")
    parser.addoption("--live", action="store_true", help="also call hosted services")


def pytest_runtest_setup(item):
    for mark in ("model", "install", "live"):
        if item.get_closest_marker(mark) and not item.config.getoption(mark):
            pytest.skip(f"opt in with --{mark}")


@pytest.fixture(autouse=True)
def isolated(request, tmp_path, monkeypatch):
    """No test reaches the user's workspace, or a paid service that it did not ask for."""
    for name in [name for name in os.environ if name.startswith(("RESEARCHER_", "LANGSMITH_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("RESEARCHER_WORKSPACE", str(tmp_path / "workspace"))
    if not request.node.get_closest_marker("live"):
        for name in (*PROVIDER_VARIABLES, "TAVILY_API_KEY"):
            monkeypatch.delenv(name, raising=False)


@pytest.fixture(scope="session")
def corpus():
    if not CORPUS.is_dir():
        pytest.skip("the corpus of real documents is absent; RESEARCHER_CORPUS can name a copy")
    return CORPUS.resolve()


@pytest.fixture
def store(tmp_path):
    from researcher.sources.store import Store
    from researcher.workspace import Workspace

    return Store(Workspace(tmp_path / "workspace"))


@pytest.fixture
def saved(store, tmp_path):
    """saved("a\\nb\\n") writes a file and gives its sources."""

    def save(content, name="doc.txt"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return store.add(str(path))

    return save


@pytest.fixture(scope="session")
def sample():
    """Our own short story. By grep, 4 lines hold "lamp", and "Tobias" is first on line 24."""
    return str(Path(__file__).parents[1] / "samples/lighthouse.txt")


@pytest.fixture
def site():
    from tests.site import Site

    with Site() as running:
        yield running


@pytest.fixture
def cli(capsys):
    """cli("count", "sea", path) gives the exit status, stdout and stderr."""
    from researcher.cli import run

    def call(*arguments):
        status = run([str(argument) for argument in arguments])
        logging.disable(logging.NOTSET)
        return status, *capsys.readouterr()

    return call
