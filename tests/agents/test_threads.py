import os
import shutil
import socket
import threading
from pathlib import Path

import pytest
from langgraph.checkpoint.memory import InMemorySaver

from researcher import Researcher
from researcher.errors import WorkspaceError
from tests.scripted import Scripted, call


def counting(pattern):
    return Scripted(call("count", pattern=pattern, unit="lines", final=True))


def said(model):
    return "\n".join(message.text for message in model.requests[-1])


@pytest.fixture(scope="module")
def postgres():
    """`.ci/run` starts a server and names it."""
    if not (address := os.environ.get("TEST_POSTGRES")):
        pytest.skip("set TEST_POSTGRES to the address of a database that tests may use")
    return address


@pytest.fixture(params=["sqlite", "postgres", "own"])
def checkpointer(request):
    if request.param == "postgres":
        return request.getfixturevalue("postgres")
    return InMemorySaver() if request.param == "own" else None


def test_a_thread_keeps_its_sources_notes_findings_and_answers(sample, checkpointer):
    note = call("write_file", path="/notes/n.md", content="remember me")
    model = Scripted([note, call("count", pattern="lamp", unit="lines")], "[1]")
    first = Researcher(model, checkpointer=checkpointer).ask("Lines with lamp?", sample)
    later = Scripted(
        [call("read_file", path="/notes/n.md"), call("calculate", expression="#1*2")], "[2]"
    )
    second = Researcher(later, checkpointer=checkpointer).ask("Doubled?", thread=first.thread)
    assert second.parts[0].value == 8
    for remembered in ("Lines with lamp?", "4 lines contain", "lighthouse.txt", "remember me"):
        assert remembered in said(later)
    assert [finding.id for finding in second.findings] == [1, 2]
    assert Researcher().verify(second).ok


def test_either_agent_continues_a_thread(sample, checkpointer):
    first = Researcher(counting("lamp"), checkpointer=checkpointer).ask("Lamp?", sample)
    for question in ("And the cat?", "And the dog?"):
        plain = Scripted(call("fetch", url="lighthouse.txt"), f"I see none. {question}")
        agent = "plain" if "cat" in question else None
        answer = Researcher(plain, checkpointer=checkpointer).ask(
            question, thread=first.thread, agent=agent
        )
    assert answer.agent == "plain"
    assert "4 lines contain" in said(plain)
    assert "I see none. And the cat?" in said(plain)


def test_a_stopped_run_resumes_from_its_last_step(sample, checkpointer):
    cancel, release = threading.Event(), threading.Event()

    def stall(messages):
        cancel.set()
        release.wait(10)
        return "too late"

    researcher = Researcher(
        Scripted(call("count", pattern="lamp"), stall), checkpointer=checkpointer
    )
    stopped = researcher.ask("q", sample, cancel=cancel)
    release.set()
    assert (stopped.stopped, stopped.parts[0].value, stopped.complete) == ("interrupted", 5, False)
    model = Scripted("[1]")
    answer = Researcher(model, checkpointer=checkpointer).ask(None, thread=stopped.thread)
    assert (answer.run, answer.status, len(model.requests)) == (stopped.run, "verified", 1)
    assert "occurs 5 times" in model.results()[0]
    with pytest.raises(WorkspaceError, match="no unfinished run"):
        Researcher(model, checkpointer=checkpointer).ask(None, thread=stopped.thread)


def test_a_new_question_may_follow_a_run_that_never_ended(sample):
    broken = Researcher(Scripted(call("count", pattern="lamp"))).ask("loop", sample, thread="t")
    assert broken.stopped
    model = counting("Odile")
    assert Researcher(model).ask("next", thread="t").parts[0].value == 5
    assert not any(message.type == "tool" for message in model.requests[0])


def test_postgres_holds_the_messages_and_removing_the_thread_removes_them(
    cli, sample, postgres, tmp_path
):
    import psycopg

    thread = Researcher(counting("lamp"), checkpointer=postgres).ask("q", sample).thread
    assert not list(tmp_path.rglob("*.sqlite"))
    with psycopg.connect(postgres, autocommit=True) as database:
        query = "SELECT count(*) FROM checkpoints WHERE thread_id = %s", [thread]
        assert database.execute(*query).fetchone()[0] > 0
        assert cli("threads", "remove", thread, "--threads-db", postgres)[0] == 0
        assert database.execute(*query).fetchone()[0] == 0


def test_a_database_that_is_not_there_is_named_without_its_password(sample):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"postgresql://ann:hunter2@127.0.0.1:{unused.getsockname()[1]}/db"
        answer = Researcher(counting("lamp"), checkpointer=address).ask("q", sample)
    assert "cannot use the database" in answer.stopped
    assert "hunter2" not in answer.model_dump_json()


def test_a_follow_up_sees_a_changed_file_and_outlives_a_removed_one(tmp_path):
    (path := tmp_path / "a.txt").write_text("x\n")
    first = Researcher(counting("x")).ask("q", path, thread="t")
    path.write_text("x\nx\n")
    second = Researcher(counting("x")).ask("q", thread="t")
    path.unlink()
    third = Researcher(counting("x")).ask("q", thread="t")
    assert [answer.parts[0].value for answer in (first, second, third)] == [1, 2, 2]
    assert "the copy saved on" in third.text
    assert all(Researcher().verify(answer).ok for answer in (first, second, third))


def test_one_run_at_a_time_in_a_thread(sample):
    def meanwhile(messages):
        with pytest.raises(WorkspaceError, match="busy"):
            Researcher(counting("x")).ask("q", thread="t")
        return "null: it — was busy"

    assert "was busy" in Researcher(Scripted(meanwhile)).ask("q", sample, thread="t").text


@pytest.mark.parametrize("name", ["../x", ".", "a/b", "x" * 65])
def test_a_threads_name_is_no_path(sample, name):
    with pytest.raises(WorkspaceError, match="cannot name a thread"):
        Researcher(counting("x")).ask("q", sample, thread=name)


@pytest.mark.parametrize("agent", ["deep", "plain"])
def test_a_long_thread_grows_evenly_holds_no_book_and_fits_the_context(tmp_path, agent):
    (book := tmp_path / "book.txt").write_text("a sentence that only the book has\n" * 200)

    def step(messages):
        if agent == "deep":
            return call("count", pattern="a", final=True)
        return "It is long." if messages[-1].type == "tool" else call("fetch", url="book.txt")

    model = Scripted(step, profile={"max_input_tokens": 4000})
    researcher, sizes = Researcher(model), []
    database = tmp_path / "workspace/threads/t/checkpoints.sqlite"
    for number in range(1, 41):
        researcher.ask(f"Question {number}: " + "please " * 20, book, thread="t", agent=agent)
        sizes.append(database.stat().st_size)
    assert 1.6 < sizes[39] / sizes[19] < 2.5
    assert b"only the book has" not in database.read_bytes()
    assert "Question 39:" in said(model)
    assert "Question 9:" not in said(model)


def test_a_workspace_of_format_1_opens_whole(tmp_path):
    """The archive was written by the first release. Never rebuild it: add one for a new format."""
    shutil.unpack_archive(Path(__file__).with_name("workspace-format-1.tar.gz"), tmp_path)
    model = Scripted("[3]", call("read_file", path="/notes/plan.md"), "[1]")
    researcher = Researcher(model, workspace=tmp_path / "workspace")
    runs = researcher.runs.list()
    assert len(runs) == 5
    assert [researcher.verify(run).differences for run in runs] == [[]] * 5
    assert {source.name for source in researcher.store.list()} == {"lighthouse.txt", "tides.csv"}
    assert researcher.ask(None, thread="unfinished").parts[0].value == 346
    assert researcher.ask("Again?", thread="story").parts[0].value == 4
    assert "How many lines contain lamp?" in said(model)
    assert "count the lamp" in said(model)


def test_a_newer_format_is_refused(cli, tmp_path):
    (tmp_path / "workspace").mkdir()
    (tmp_path / "workspace/researcher-format").write_text("2\n")
    status, _, error = cli("runs")
    assert (status, "upgrade researcher" in error) == (2, True)


def test_a_follow_up_to_a_comparison_sees_a_changed_file_too(tmp_path):
    (path := tmp_path / "a.txt").write_text("x\n")
    model = Scripted(
        lambda sent: "1" if "fetch tool" in sent[0].text else counting("x").script.steps[0]
    )
    thread = Researcher(model).compare("q", path).deep.thread
    path.write_text("x\nx\n")
    assert Researcher(model).ask("q", thread=thread).parts[0].value == 2
