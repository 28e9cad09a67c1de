"""Time `count` against ripgrep and `top` against `tr | sort | uniq -c`, and print Markdown.

    python evals/benchmarks/counting.py BOOK... [--megabytes 500]

The books are repeated to the size asked for. Every count is compared with ripgrep's.
Needs Linux, for /proc, and `rg`.
"""

import argparse
import json
import multiprocessing
import os
import re
import resource
import shlex
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import geometric_mean
from typing import Any, NamedTuple

from researcher.queries import parse_query
from researcher.sources.source import Source
from researcher.sources.store import Store
from researcher.workspace import Workspace

COUNTS = {
    "rare": ({"pattern": "Gatsby"}, "-F Gatsby"),
    "frequent": ({"pattern": "the"}, "-F the"),
    "regex": ({"pattern": r"(?i)\bprince\b", "regex": True}, r"'(?i)\bprince\b'"),
    "wrapped phrase": ({"pattern": "old sport"}, r"-U 'old(?: *\n *| +)sport'"),
}
FREQUENCIES = r"tr -cs A-Za-z '\n' < {} | tr A-Z a-z | sort | uniq -c | sort -rn | head"


class Timing(NamedTuple):
    seconds: float
    cpu: float
    result: Any

    def __str__(self) -> str:
        return f"{self.seconds:.3f} ({self.cpu:.2f})"


def cpu_used() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def best(work: Callable[[], Any], runs: int) -> Timing:
    timings = []
    for _ in range(runs):
        start, cpu, result = time.perf_counter(), cpu_used(), work()
        timings.append(Timing(time.perf_counter() - start, cpu_used() - cpu, result))
    return min(timings, key=lambda timing: timing.seconds)


def shell(command: str, runs: int) -> Timing:
    options: dict[str, Any] = {"env": {**os.environ, "LC_ALL": "C"}, "text": True}
    return best(lambda: subprocess.check_output(command, shell=True, **options), runs)


def query(fields: dict, sources: list[Source], runs: int) -> Timing:
    return best(lambda: parse_query(fields).run(sources).value, runs)


def speeds(sources: list[Source], runs: int) -> None:
    text = shlex.quote(str(sources[0].text))
    print("| Query | Result | researcher, s (CPU) | Peer, s (CPU) | Time, ours / peer's |")
    print("|---|--:|--:|--:|--:|")
    ratios = []
    for name, (fields, options) in COUNTS.items():
        ours = query({"kind": "count", **fields}, sources, runs)
        peer = shell(f"rg --count-matches --include-zero {options} {text}; true", runs)
        if ours.result != int(peer.result):
            sys.exit(f"{name}: researcher counts {ours.result}, and rg {peer.result}")
        ratios.append(ours.seconds / peer.seconds)
        print(f"| count, {name}; `rg` | {ours.result:,} | {ours} | {peer} | {ratios[-1]:.2f} |")
    print(f"| count, geometric mean | | | | **{geometric_mean(ratios):.2f}** |")
    ours, peer = query({"kind": "top"}, sources, 1), shell(FREQUENCIES.format(text), 1)
    ratio = ours.seconds / peer.seconds
    print(rf"| top; `tr \| sort \| uniq -c` | | {ours} | {peer} | **{ratio:.2f}** |")


def allocated(path: Path, workspace: Path, queries: list[dict]) -> int:
    """Peak megabytes of a process's own memory, which leaves out the files that it maps."""
    peak = [0]

    def watch() -> None:
        while True:
            status = Path("/proc/self/status").read_text()
            peak[0] = max(peak[0], int(re.findall(r"RssAnon:\s*(\d+)", status)[0]))
            time.sleep(0.005)

    threading.Thread(target=watch, daemon=True).start()
    sources = Store(Workspace(workspace)).add(str(path))
    for fields in queries:
        parse_query(fields).run(sources)
    return peak[0] * 1024 // 10**6


def memory(files: dict[str, Path], folder: Path) -> None:
    queries = [{"kind": "count", **fields} for fields, _ in COUNTS.values()]
    queries += [{"kind": "top"}, {"kind": "locate", "pattern": "Gatsby", "which": "last"}]
    print(
        "\n| First reading, the four counts, `top` and `locate` | Peak allocation, MB |\n|---|--:|"
    )
    for name, path in files.items():
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
            peak = fresh.submit(allocated, path, folder / path.stem, queries).result()
        print(f"| {name} | {peak} |")


def start_up(book: Path, folder: Path, runs: int) -> None:
    python = Path(sys.executable)
    count = [python.with_name("researcher"), "count", "the", book, "--json", "--workspace", folder]
    ours = shell(shlex.join(map(str, count)), runs)
    peer = shell(shlex.join([str(python), "-c", "import deepagents"]), runs)
    print("\n| New process | s (CPU) |\n|---|--:|")
    print(f"| `researcher count the {book.name}`: {json.loads(ours.result)['value']:,} | {ours} |")
    print(f"| `import deepagents` | {peer} |\n| Ratio | **{ours.seconds / peer.seconds:.2f}** |")


def repeat(text: bytes, megabytes: int, path: Path) -> Path:
    with path.open("wb") as file:
        file.writelines(text for _ in range(-(-megabytes * 10**6 // len(text))))
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("books", nargs="+", type=Path, help="UTF-8 texts, such as The Great Gatsby")
    parser.add_argument("--megabytes", type=int, default=500)
    parser.add_argument("--runs", type=int, default=5, help="the quickest of these is reported")
    options = parser.parse_args()
    text = "".join(book.read_text(encoding="utf-8-sig") for book in options.books).encode()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        many = repeat(text, options.megabytes, folder / "many.txt")
        one = repeat(text.replace(b"\n", b" "), options.megabytes, folder / "one.txt")
        print(f"{many.stat().st_size / 1e6:.0f} MB, {os.cpu_count()} cores")
        memory({"Many lines": many, "One line": one}, folder)
        print()
        speeds(Store(Workspace(folder / many.stem)).add(str(many)), options.runs)
        start_up(options.books[0], folder / "book", options.runs)


if __name__ == "__main__":
    main()
