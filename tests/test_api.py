import asyncio
import os
import re
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from langchain.agents import create_agent

import researcher
from researcher import Researcher
from tests.scripted import Scripted, call

ROOT = Path(__file__).parents[1]
LAMP = call("count", pattern="lamp", unit="lines", final=True)


def test_the_public_names():
    names = "Answer Budget Comparison Event Finding Researcher ResearcherError Source Verification"
    assert researcher.__all__ == names.split()
    assert [getattr(researcher, name).__name__ for name in researcher.__all__] == names.split()


def examples(page):
    return re.findall(r"```python\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


def follows_the_examples(messages):
    if "fetch tool" in messages[0].text:
        return "About 3."
    if messages[-1].type == "tool":
        return "[1]"
    word = messages[-1].text.split()[-1].strip("?")
    return (
        call("tide", harbour=word)
        if word == "Skarn"
        else call("count", pattern=word, unit="lines", final=True)
    )


@pytest.mark.parametrize("real", [False, pytest.param(True, marks=pytest.mark.model)])
def test_the_docs_examples(monkeypatch, real):
    monkeypatch.chdir(ROOT)
    if not real:
        scripted = Scripted(follows_the_examples)
        monkeypatch.setattr("researcher.agents.runner.load_model", lambda *_: scripted)
    names = {}
    for example in examples("python.md"):
        exec(example, names)
    assert "tools" in names


def test_the_docs_mcp_example(tmp_path):
    (tmp_path / "books").mkdir()
    (tmp_path / "books/gatsby.txt").write_text("Gatsby\nnobody\nGatsby\n")
    path = {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "HOME": str(tmp_path),
    }
    [example] = examples("mcp.md")
    out = subprocess.check_output(
        [sys.executable, "-c", example], cwd=tmp_path, env=os.environ | path, text=True
    )
    assert out.startswith("2 lines contain “Gatsby”")


def test_blocking_and_async_calls_work_inside_a_running_loop(sample):
    async def notebook_cell():
        own = Researcher(Scripted(LAMP))
        answers = await asyncio.gather(*(own.aask("q", sample) for _ in range(4)))
        return [own.ask("q", sample), *answers], await own.averify(answers[0])

    answers, verification = asyncio.run(notebook_cell())
    assert ([answer.parts[0].value for answer in answers], verification.ok) == ([4] * 5, True)


def test_events_come_before_the_answer(sample):
    *events, answer = Researcher(Scripted(LAMP)).stream("q", sample)
    assert ([event.kind for event in events], answer.status) == (["call", "result"], "verified")


def test_cancelling_a_task_stops_its_run(sample):
    asked, release = threading.Event(), threading.Event()
    own = Researcher(Scripted(lambda _: (asked.set(), release.wait(10), LAMP)[2]))

    async def cancel():
        task = asyncio.create_task(own.aask("q", sample))
        await asyncio.to_thread(asked.wait, 10)
        task.cancel()

    asyncio.run(cancel())
    release.set()
    assert [answer.stopped for answer in own.runs.list()] == ["interrupted"]


def test_the_queries_serve_someone_elses_agent(sample, tmp_path):
    (tmp_path / "secret.txt").write_text("lamp\n")
    calls = [
        call("count", pattern="lamp"),
        call("count", pattern="lamp", source=str(tmp_path / "secret.txt")),
    ]
    agent = create_agent(Scripted(calls, "done"), Researcher().query_tools(sample))
    counted, refused = agent.invoke({"messages": "q"})["messages"][2:4]
    assert (counted.artifact.value, refused.status) == (5, "error")
