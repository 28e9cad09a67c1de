"""Kill processes at seeded moments while 8 of them save and ask in one workspace, then check it.

    python -m evals.durability [--kills 100]

A script plays the model. Workers are forked from a process that has done its imports, so that a
kill lands in the work and not in start-up. Needs a system with fork.
"""

import argparse
import multiprocessing
import random
import re
import tempfile
import time
from itertools import count
from pathlib import Path

from researcher import Researcher
from researcher.agents.thread import list_threads
from tests.scripted import Scripted, call

PROCESSES = 8
PRELOAD = ["researcher.agents.deep", "researcher.agents.conduct", "tests.scripted"]


def step(messages: list) -> object:
    question = next(m.text for m in reversed(messages) if m.type == "human")
    counted = call("count", pattern="tide", source=re.findall(r"\S+$", question)[0], final=True)
    note = call("write_file", path="/notes/n.md", content=question)
    return counted if messages[-1].type == "tool" else note


def work(folder: Path, worker: int) -> None:
    """A document named N.txt holds the word N times. Workers often save the same one at once."""
    researcher = Researcher(Scripted(step), workspace=folder / "workspace")
    chance = random.Random(worker)
    for turn in count():
        name = f"{chance.randint(1, 40 + worker)}.txt"
        path = folder / f"documents-{worker}" / name
        path.parent.mkdir(exist_ok=True)
        path.write_text("tide\n" * int(path.stem) + "filler words\n" * 20_000)
        (folder / f"started-{worker}").touch()
        answer = researcher.ask(f"Count in {name}", path, thread=f"t{worker}-{turn}")
        with (folder / f"finished-{worker}").open("a") as log:
            log.write(f"{answer.run} {answer.status}\n")


def kill_at_random(folder: Path, kills: int, seed: int) -> None:
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(PRELOAD)
    chance, running, workers = random.Random(seed), {}, count()
    for left in range(kills, 0, -1):
        while len(running) < min(PROCESSES, left):
            worker = next(workers)
            running[worker] = context.Process(target=work, args=(folder, worker))
            running[worker].start()
        process = running.pop(worker := chance.choice(sorted(running)))
        while process.is_alive() and not (folder / f"started-{worker}").exists():
            time.sleep(0.005)
        time.sleep(chance.uniform(0, 1))
        process.kill()
        process.join()
        if process.exitcode != -9:
            (folder / f"finished-{worker}").write_text(f"worker-{worker} crashed\n")


def inspect(folder: Path) -> tuple[dict[str, int], list[str]]:
    """What the workspace holds, and everything that is wrong with it."""
    researcher = Researcher(Scripted(step), workspace=folder / "workspace")
    logged = [
        line.split() for log in folder.glob("finished-*") for line in log.read_text().splitlines()
    ]
    faults = [f"{run} ended {status}" for run, status in logged if status != "verified"]
    faults += [f"{run} is lost" for run, _ in logged if not researcher.runs.has(run)]
    unfinished = [thread.id for thread in list_threads(researcher.workspace) if thread.pending]
    for thread in unfinished:
        researcher.ask(None, thread=thread)
    sources, runs = researcher.store.list(), researcher.runs.list()
    faults += filter(None, (researcher.store.check(source.ref) for source in sources))
    for answer in runs:
        faults += researcher.verify(answer).differences
        if [part.value for part in answer.parts] != [int(re.findall(r"\d+", answer.question)[0])]:
            faults.append(f"{answer.run}: {answer.text} {answer.stopped}")
    return {"finished": len(logged), "resumed": len(unfinished), "sources": len(sources)}, faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        kill_at_random(Path(folder), given.kills, given.seed)
        held, faults = inspect(Path(folder))
    counts = ", ".join(f"{number} {what}" for what, number in held.items())
    print(f"{given.kills} kills; {counts}; {len(faults)} faults")
    raise SystemExit("\n".join(faults) or 0)


if __name__ == "__main__":
    main()
