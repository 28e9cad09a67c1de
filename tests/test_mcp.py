import json
import subprocess
import sys
import zipfile
from pathlib import Path

import anyio
import pytest
from mcp import Client, StdioServerParameters

from researcher.api import Researcher
from researcher.cli import run
from researcher.mcp import build
from tests.scripted import Scripted, call
from tests.site import Site

pytestmark = pytest.mark.anyio
BOOK = "CHAPTER I\n\nThe sea, the sea.\n\nCHAPTER II\n\nA calm sea and a whale.\n"


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def shelf(tmp_path):
    """A folder to serve. Beside it is one, with a like name, that must stay out of reach."""
    for folder in ("shelf", "shelf-private"):
        (tmp_path / folder).mkdir()
    (tmp_path / "shelf-private/diary.txt").write_text("sea secret\n" * 50)
    (tmp_path / "shelf/book.txt").write_text(BOOK)
    return tmp_path / "shelf"


@pytest.fixture
async def client(shelf):
    async with Client(build(None, [str(shelf)])) as connected:
        yield connected


async def result(client, tool, *sources, **arguments):
    reply = await client.call_tool(tool, arguments | ({"sources": sources} if sources else {}))
    assert not reply.is_error, reply.content[0].text
    assert json.loads(reply.content[0].text) == reply.structured_content
    return reply.structured_content


async def refusal(client, tool="size", /, **arguments):
    reply = await client.call_tool(tool, arguments)
    assert reply.is_error
    return reply.content[0].text


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_every_tool_over_stdio_from_the_root_folder(shelf, tmp_path, mode):
    (shelf / "fish.csv").write_text("kind,n\ncod,2\nling,5\n")
    server = StdioServerParameters(
        command=sys.executable,
        args=["-m", "researcher", "mcp", str(shelf)],
        cwd="/",
        env={"HOME": str(tmp_path / "home")},
    )
    faults = []

    async def on_message(message):
        faults.extend([message] if isinstance(message, Exception) else [])

    async with Client(server, mode=mode, message_handler=on_message) as client:
        names = " ".join(tool.name for tool in (await client.list_tools()).tools)
        assert names == "count locate size top outline quote search skim sql calculate verify"
        count = await result(client, "count", "book.txt", pattern="sea", unit="lines")
        assert (count["value"], count["other_readings"][0]["value"]) == (2, 3)
        assert (await result(client, "size", "book.txt", unit="lines"))["value"] == 7
        assert (await result(client, "calculate", expression="#1 * #2"))["value"] == 14
        found = await result(client, "locate", "book.txt", pattern="whale", which="first")
        assert found["value"] == 7
        assert (await result(client, "top", "book.txt"))["rows"][0]["label"] == "sea"
        assert (await result(client, "outline", "book.txt"))["value"] == 2
        quoted = await result(client, "quote", "book.txt", lines="3")
        assert quoted["rows"][0]["text"] == "The sea, the sea."
        assert "whale" in str((await result(client, "search", "book.txt", text="whales"))["rows"])
        assert "calm" in str((await result(client, "skim", "book.txt"))["rows"])
        total = await result(client, "sql", "fish.csv", statement="SELECT sum(n) FROM t")
        assert total["value"] == 7
    assert not faults
    assert list((tmp_path / "home").rglob("original"))
    assert subprocess.check_output(count["check"], shell=True, cwd=tmp_path) == b"2\n"


def test_it_loads_no_langchain():
    code = "import sys, researcher.mcp as m; m.build(None, []); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not [name for name in loaded if name.startswith(("langchain", "langgraph"))]


def test_a_missing_folder_is_named_at_the_start(capsys):
    assert run(["mcp", "no-such-folder"]) == 2
    assert "no-such-folder" in capsys.readouterr().err


async def test_files_outside_the_folder_are_refused(client, shelf):
    diary = shelf.parent / "shelf-private/diary.txt"
    (shelf / "link.txt").symlink_to(diary)
    (shelf / "door").symlink_to(diary.parent)
    outside = [str(diary), "../shelf-private/diary.txt", "link.txt", "door/diary.txt", "door/.."]
    for location in [*outside, diary.as_uri(), "..", "-", "", "a\0b", "../absent.txt"]:
        assert "not a file under" in await refusal(client, sources=[location])
    assert not (shelf.parent / "workspace").exists()


async def test_links_out_of_a_measured_folder_are_named_and_not_followed(client, shelf):
    (shelf / "link.txt").symlink_to(shelf.parent / "shelf-private/diary.txt")
    (shelf / "door").symlink_to(shelf.parent / "shelf-private")
    finding = await result(client, "count", ".", pattern="sea")
    assert finding["value"] == 3
    assert [note.split()[0] for note in finding["notes"]] == ["door", "link.txt"]
    assert "diary" not in json.dumps(finding)


async def test_with_no_folder_no_file_is_read(shelf, monkeypatch):
    monkeypatch.chdir(shelf)
    async with Client(build(None, [])) as client:
        assert "no folder was named" in await refusal(client, sources=["book.txt"])


async def test_a_private_address_must_be_named():
    with Site() as named, Site() as host, Site() as other:
        book, beside = named.serve("/book.txt", BOOK), named.serve("/beside.txt", BOOK)
        unnamed = other.serve("/book.txt", BOOK)
        async with Client(build(None, [book], [f"127.0.0.1:{host.port}"])) as client:
            for address in (book, host.serve("/any.txt", BOOK), "book.txt"):
                assert (await result(client, "count", address, pattern="sea"))["value"] == 3
            for address in (beside, unnamed, host.redirect("/away", unnamed)):
                assert "loopback or private" in await refusal(client, sources=[address])
        assert not other.requests


async def test_a_source_as_one_tool_names_it_is_accepted_by_the_next(client, shelf):
    (shelf / "old").mkdir()
    (shelf / "old/book.txt").write_text("whale of old\n")
    with zipfile.ZipFile(shelf / "old/pack.zip", "w") as archive:
        archive.writestr("a.txt", "whale a\n")
        archive.writestr("b.txt", "whale b\n")
    found = await result(client, "locate", "old", pattern="whale")
    for names in ([r["source"] for r in found["rows"]], [s["origin"] for s in found["sources"]]):
        texts = [(await result(client, "quote", n, lines="1"))["rows"][0]["text"] for n in names]
        assert texts == ["whale of old", "whale a", "whale b"]


async def test_long_results_say_what_was_left_out(client, shelf):
    (shelf / "long.txt").write_text("x" * 200_000 + "\n" + "a line of words\n" * 9999)
    finding = await result(client, "quote", "long.txt", lines="1-10000")
    assert len(json.dumps(finding)) < 50_000
    assert finding["rows"][0]["text"].endswith("(192,000 more characters)")
    assert len(finding["rows"]) + finding["left_out"] == 10_000
    assert f"from line {len(finding['rows']) + 1};" in finding["notes"][0]
    for n in range(30):
        (shelf / f"{n}.txt").write_text("sea\n")
    finding = await result(client, "count", ".", pattern="sea")
    assert (finding["value"], len(finding["sources"])) == (33, 20)
    assert "all 32 sources" in finding["notes"][0]


@pytest.mark.parametrize(
    ("tool", "arguments", "cause"),
    [
        ("count", {"sources": ["book.txt"]}, "needs pattern"),
        ("count", {"pattern": "a", "sources": []}, "needs a source"),
        ("count", {"pattern": "a", "sources": [1]}, "must be a list"),
        ("count", {"pattern": "(", "regex": True, "sources": ["book.txt"]}, "unclosed"),
        ("count", {"pattern": "a", "unit": "fish", "sources": ["book.txt"]}, "unit"),
        ("calculate", {"expression": "#1", "operands": {"#1": "5"}}, "takes no operands"),
        ("calculate", {"expression": "#9"}, "no finding 9"),
        ("verify", {"answer": "20200101-000000-abcdef"}, "no run"),
        ("classify", {}, "no tool named"),
    ],
)
async def test_mistakes_are_tool_errors(client, tool, arguments, cause):
    assert cause in await refusal(client, tool, **arguments)


async def test_calls_at_once_get_their_own_numbers(client):
    ids = []

    async def count():
        ids.append((await result(client, "count", "book.txt", pattern="sea"))["id"])

    async with anyio.create_task_group() as group:
        for _ in range(8):
            group.start_soon(count)
    assert sorted(ids) == list(range(1, 9))


def answer_about(path, workspace=None):
    model = Scripted(call("count", pattern="sea", final=True))
    return Researcher(model, workspace=workspace).ask("How often does sea occur?", path)


async def test_verify_takes_a_run_or_an_answer_under_the_folder(client, shelf, tmp_path):
    saved = answer_about(shelf / "book.txt")
    assert (await result(client, "verify", answer=saved.run))["replayed"] == 1
    foreign = answer_about(shelf / "book.txt", tmp_path / "elsewhere").model_dump_json()
    (shelf / "answer.json").write_text(foreign)
    assert (await result(client, "verify", answer="answer.json"))["ok"]
    (shelf / "answer.json").write_text(foreign.replace('"value":3', '"value":4'))
    assert "its value is 3" in str(await result(client, "verify", answer="answer.json"))
    (outside := tmp_path / "answer.json").write_text(foreign)
    assert "not a file under" in await refusal(client, "verify", answer=str(outside))


async def test_an_edited_answer_cannot_measure_a_document_outside(client, shelf):
    diary = shelf.parent / "shelf-private/diary.txt"
    edited = answer_about(diary).model_dump_json().replace('"value":50', '"value":1')
    Path(shelf / "answer.json").write_text(edited)
    verification = await result(client, "verify", answer="answer.json")
    assert (verification["ok"], verification["replayed"]) == (False, 0)
    given = {"answer": "answer.json", "sources": [str(diary)]}
    assert "not a file under" in await refusal(client, "verify", **given)
