"""Time each feature through each interface, cold and warm, on five sizes of input.

    python -m evals.benchmarks.interfaces CORPUS [--megabytes 500] [--files 5000]

Cold is the first use of a feature on an input, in one new workspace for each interface; `count`
comes first, so it also pays for saving the input. `ask` runs on a scripted loopback model, and so
measures the harness. The page's time is that of its requests, with no browser.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

from researcher import Researcher
from researcher.queries import parse_query
from researcher.web.server import Server
from tests.provider import GEMINI, Provider
from tests.scripted import call

COMMAND = [sys.executable, "-m", "researcher"]
FEATURES = {
    "count": ({"pattern": "the sea"}, ["count", "the sea", "{}"]),
    "locate": ({"pattern": "lamp", "which": "last"}, ["locate", "lamp", "{}", "--last"]),
    "size": ({"unit": "words"}, ["size", "{}", "--unit", "words"]),
    "top": ({}, ["top", "{}"]),
    "search": ({"text": "why did she leave"}, ["search", "why did she leave", "{}"]),
    "skim": ({}, ["skim", "{}"]),
}
STOCK_SCRIPT = """
import sys
from deepagents import create_deep_agent
from langchain.chat_models import init_chat_model
def fetch(url: str) -> str:
    "Return a page's text."
    return open(url).read()
model = init_chat_model(sys.argv[1], base_url=sys.argv[2], api_key="none")
create_deep_agent(model, [fetch]).invoke({"messages": "How many?"})
"""

Use = Callable[[str], object]


@contextmanager
def command_line(path: Path, workspace: Path, url: str) -> Iterator[Use]:
    asking = ["ask", "q", "--file", "{}", "-m", GEMINI, "--base-url", url]

    def use(feature: str) -> None:
        words = [word.format(path) for word in FEATURES.get(feature, ({}, asking))[1]]
        subprocess.run(
            [*COMMAND, *words, "--workspace", workspace], check=True, capture_output=True
        )

    yield use


@contextmanager
def python(path: Path, workspace: Path, url: str) -> Iterator[Use]:
    researcher = Researcher(GEMINI, base_url=url, workspace=workspace)

    def use(feature: str) -> None:
        if feature in FEATURES:
            researcher.measure(parse_query({"kind": feature, **FEATURES[feature][0]}), path)
        elif not researcher.ask("q", path).complete:
            raise SystemExit("ask failed")

    yield use


@contextmanager
def mcp(path: Path, workspace: Path, url: str) -> Iterator[Use]:
    arguments = [*COMMAND[1:], "mcp", str(path.parent), "--workspace", str(workspace)]
    client = Client(StdioServerParameters(command=COMMAND[0], args=arguments))
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(client):

        def use(feature: str) -> None:
            fields = {**FEATURES[feature][0], "sources": [str(path)]}
            if (result := portal.call(client.call_tool, feature, fields)).is_error:
                raise SystemExit(result.content)

        yield use


@contextmanager
def page(path: Path, workspace: Path, url: str) -> Iterator[Use]:
    server = Server(Researcher(GEMINI, base_url=url, workspace=workspace))
    threading.Thread(target=server.run, daemon=True).start()
    token = {"Authorization": f"Bearer {server.token}"}
    http = httpx.Client(base_url=f"{server.origin}/api/", headers=token, timeout=None)
    data = Path(shutil.make_archive(f"{workspace}-up", "zip", path)) if path.is_dir() else path
    state: dict = {}

    def post(action: str, **fields: object) -> dict:
        return http.post(action, json=fields).raise_for_status().json()

    def use(feature: str) -> None:
        if feature == "open a figure":
            post("overview", run=state["run"], finding=1, facet={})
            post("text", run=state["run"], finding=1, facet={}, index=0)
            return
        if not state:
            upload = http.post("upload", params={"name": data.name}, content=data.read_bytes())
            state["key"] = upload.raise_for_status().json()["key"]
        job = post("ask", question="q", uploads=[state["key"]])["job"]
        while not {"run", "error"} & (reply := post("job", job=job)).keys():
            time.sleep(0.01)
        state["run"] = reply["run"]

    yield use
    server.stop()


INTERFACES = {
    "CLI": (command_line, [*FEATURES, "ask"]),
    "Python": (python, [*FEATURES, "ask"]),
    "MCP": (mcp, list(FEATURES)),
    "page": (page, ["ask", "open a figure"]),
}


def make_inputs(corpus: Path, folder: Path, megabytes: int, files: int) -> dict[str, Path]:
    long = (corpus / "war-and-peace.txt").read_bytes().removeprefix(b"\xef\xbb\xbf")
    (folder / "many").mkdir(parents=True)
    lines = long.split(b"\n")
    for number in range(files):
        (folder / f"many/{number}.txt").write_bytes(
            b"\n".join(lines[number * 13 : number * 13 + 40])
        )
    texts = {
        "short": (Path(__file__).parents[2] / "samples/lighthouse.txt").read_bytes(),
        "book": (corpus / "moby-dick.txt").read_bytes(),
        "10 × War and Peace": long * 10,
        f"{megabytes} MB": long * (megabytes * 10**6 // len(long)),
    }
    paths = {name: folder / f"{at}.txt" for at, name in enumerate(texts)}
    for name, text in texts.items():
        paths[name].write_bytes(text)
    return paths | {f"{files:,} files": folder / "many"}


def seconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def against_stock(book: Path, workspace: Path, provider: Provider) -> str:
    """Whole processes, on a model that takes no time; the best of five."""
    with command_line(book, workspace, provider.url) as use:
        ours = min(seconds(use, "ask") for _ in range(5))
    command, times = [sys.executable, "-c", STOCK_SCRIPT, GEMINI, provider.url], []
    for _ in range(5):
        provider.script.steps = [call("fetch", url=str(book)), call("grep", pattern="sea"), "1"]
        times.append(seconds(subprocess.check_call, command))
    return f"`ask` on the book: {ours:.2f} s. The stock script: {min(times):.2f} s."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--megabytes", type=int, default=500)
    parser.add_argument("--files", type=int, default=5000)
    parser.add_argument("--interface", action="append", choices=INTERFACES)
    given = parser.parse_args()
    counting = call("count", pattern="the sea", final=True)
    with tempfile.TemporaryDirectory() as folder, Provider(counting) as provider:
        inputs = make_inputs(given.corpus, Path(folder, "inputs"), given.megabytes, given.files)
        print(f"| Seconds, cold / warm | {' | '.join(inputs)} |\n|---|{'--:|' * len(inputs)}")
        for name in given.interface or INTERFACES:
            interface, features = INTERFACES[name]
            rows = {feature: f"| {name}: {feature} |" for feature in features}
            for path in inputs.values():
                with interface(path, workspace := Path(folder, "workspace"), provider.url) as use:
                    for feature in features:
                        rows[feature] += (
                            f" {seconds(use, feature):.2f} / {seconds(use, feature):.2f} |"
                        )
                shutil.rmtree(workspace)
            print("\n".join(rows.values()), flush=True)
        print("\n" + against_stock(inputs["book"], Path(folder, "workspace"), provider))


if __name__ == "__main__":
    main()
