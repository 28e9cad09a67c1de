"""Time a batch one at a time and 16 at once, repeat it on Dask, and print Markdown.

    python -m evals.benchmarks.batch [--documents 200] [--delay 1]

The model is a scripted loopback server, so this measures the harness and says nothing of any real
model. Every table is compared with the counts that the documents were written to have.
Needs the dask extra.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from researcher.api.measurer import Measurer
from tests.batch.cluster import Cluster
from tests.provider import Provider
from tests.scripted import call

AT_ONCE = 16


def write_documents(folder: Path, count: int) -> list[int]:
    """Texts of about 50 KB, and how often "sea" is in each."""
    folder.mkdir()
    counts = random.Random(0).choices(range(1, 1000), k=count)
    for number, seas in enumerate(counts):
        text = f"Log {number}\n" + "A calm sea all day.\n" * seas + "Nothing to report.\n" * 2000
        (folder / f"{number:05}.txt").write_text(text)
    return counts


class Trials:
    def __init__(self, folder: Path, model: Provider, documents: int) -> None:
        self.folder, self.model = folder, model
        self.expected = write_documents(folder / "documents", documents)
        self.first_table: list[dict] = []

    def run(self, title: str, *options: str, midway: Callable[[], None] | None = None) -> float:
        """Seconds for the whole command, start-up included, in a new workspace."""
        workspace = Path(tempfile.mkdtemp(dir=self.folder))
        command = [sys.executable, "-m", "researcher", "batch", "documents", *options]
        command += ["-q", "How often does sea occur?", "-m", "openai:scripted"]
        command += ["--base-url", self.model.url, "--workspace", str(workspace)]
        self.model.requests.clear()
        start = time.perf_counter()
        with subprocess.Popen([*command, "-o", workspace / "out.jsonl"], cwd=self.folder) as batch:
            if midway:
                while batch.poll() is None and len(self.model.requests) < len(self.expected) / 2:
                    time.sleep(0.01)
                midway()
        seconds = time.perf_counter() - start
        if batch.returncode:
            sys.exit(f"{title}: the batch ended with status {batch.returncode}")
        verified = self.check(title, workspace)
        print(f"| {title} | {seconds:.1f} | {len(self.model.requests)} | {verified} |", flush=True)
        return seconds

    def check(self, title: str, workspace: Path) -> int:
        """How many of the answers verify in the caller's workspace."""
        table = [json.loads(line) for line in (workspace / "out.jsonl").read_text().splitlines()]
        runs = [row.pop("run") for row in table]
        self.first_table = self.first_table or table
        if [row["value"] for row in table] != self.expected or table != self.first_table:
            sys.exit(f"{title}: the table is wrong, or differs from the first")
        return sum(Measurer(workspace).verify(run).ok for run in runs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--documents", type=int, default=200)
    parser.add_argument("--delay", type=float, default=1, help="seconds that a model call takes")
    options = parser.parse_args()
    model = Provider(call("count", pattern="sea", final=True), delay=options.delay)
    with model, tempfile.TemporaryDirectory() as name:
        trials = Trials(Path(name), model, options.documents)
        print(f"{options.documents} documents, {options.delay:g} s a call, {os.cpu_count()} cores.")
        print("The model is scripted: this measures the harness.\n")
        print("| Batch | Seconds | Model calls | Answers that verify |\n|---|--:|--:|--:|")
        one = trials.run("Threads, 1 at once", "--concurrency", "1")
        many = trials.run(f"Threads, {AT_ONCE} at once", "--concurrency", str(AT_ONCE))
        with Cluster(name, workers=2, threads=AT_ONCE // 2) as cluster:
            there = ("--scheduler", cluster.address)
            trials.run(f"Dask, 2 workers of {AT_ONCE // 2} threads", *there)
            trials.run("Dask, one worker killed midway", *there, midway=cluster.workers[0].kill)
        print(f"\nThe tables are the same. {AT_ONCE} at once is {one / many:.1f} times as fast.")


if __name__ == "__main__":
    main()
