import csv
import errno
import hashlib
import io
import json
import os
import signal
import subprocess
import sys
import threading
import zipfile
from pathlib import Path

import pytest

from researcher.cli import MODULES
from tests.provider import GEMINI, Provider, Raw, gemini_error
from tests.scripted import call

LAMP = call("count", pattern="lamp", unit="lines", final=True)
COMMAND = [sys.executable, "-m", "researcher"]


def hosted(provider):
    return "-m", GEMINI, "--base-url", provider.url


def test_ask_shows_steps_on_stderr_and_the_proof_on_stdout(cli, sample):
    with Provider(LAMP) as provider:
        status, out, err = cli("ask", "--file", sample, "How many?", *hosted(provider))
    assert status == 0
    assert out.startswith("4 lines contain “lamp” (case-sensitive, whole file) [1].\n")
    assert "other readings: 5 occurrences" in out
    assert '→ count(pattern="lamp", unit="lines")' in err
    check = next(line for line in out.split("\n") if "check: " in line).partition("check: ")[2]
    assert subprocess.check_output(check, shell=True, text=True).strip() == "4"


def test_json_has_the_designed_shape_for_several_sources(cli, sample, site):
    url = site.serve("/b.txt", "lamp\n")
    with Provider(LAMP) as provider:
        out = cli("ask", "--file", sample, "--url", url, "q", "--json", *hosted(provider))[1]
    answer = json.loads(out)
    assert answer.keys() >= {"run", "thread", "agent", "model", "question", "text", "errors"}
    assert (answer["parts"][0]["value"], answer["parts"][0]["findings"]) == (5, [1])
    [finding] = answer["findings"]
    assert finding["query"] == {"kind": "count", "pattern": "lamp", "unit": "lines"}
    assert finding["sources"][0]["origin"] == url
    assert answer["usage"]["model_calls"] == 1


@pytest.mark.parametrize(
    ("steps", "status"),
    [
        ([call("count", pattern="zebra"), "[1]"], 0),
        ([call("count", pattern="lamp"), "[1]\nnull: her age — not given"], 1),
        ([gemini_error(404, "NOT_FOUND", "no such model")], 2),
    ],
)
def test_exit_status(cli, sample, steps, status):
    with Provider(*steps) as provider:
        assert cli("ask", "--file", sample, "q", *hosted(provider))[0] == status


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["ask", "--file", "missing.txt", "q"], "missing.txt"),
        (["ask", "--url", "example.txt", "q"], "not an address"),
        (["ask", " "], "empty"),
        (["ask"], "give a question"),
        (["ask", "-c", "q"], "no thread to continue"),
        (["ask", "q", "--max-calls", "0"], "--max-calls"),
        (["count", "x"], "SOURCE"),
        (["count", "(", "--regex", "README.md"], "("),
        (["calculate", "1/0"], "zero"),
        (["verify", "nothing"], "no run nothing"),
        (["sources", "remove", "nothing"], "no source"),
        (["cuont"], "cuont"),
    ],
)
def test_an_error_is_one_line(cli, arguments, message):
    status, out, err = cli(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_a_refused_download_asks_no_model_and_stores_nothing(cli, site):
    url = site.serve("/x", "<html>Forbidden</html>", status=403)
    with Provider("From memory: 258.") as provider:
        status, _, err = cli("ask", "--url", url, "q", *hosted(provider))
    assert (status, "403" in err, provider.requests) == (2, True, [])
    assert cli("sources", "--json")[1] == cli("threads", "--json")[1] == "[]\n"


@pytest.mark.parametrize(
    ("arguments", "value"),
    [
        (["count", "lamp", "{}"], 5),
        (["count", "LAMP", "{}", "--lines", "-i", "-w"], 4),
        (["count", "^The", "{}", "--regex", "--exact", "--within", "chapter 1"], 3),
        (["locate", "Tobias", "{}", "--last", "-C", "1"], 42),
        (["size", "{}", "--unit", "words"], 346),
        (["outline", "{}"], 3),
        (["calculate", "-2 + 0.5"], -1.5),
    ],
)
def test_queries_are_commands(cli, sample, arguments, value):
    arguments = [word.format(sample) for word in arguments]
    assert json.loads(cli(*arguments, "--json")[1])["value"] == value
    status, out, _ = cli(*arguments)
    assert (status, str(value) in out) == (0, True)


def test_tables_print_with_bars_and_export_as_text(cli, tmp_path):
    (path := tmp_path / "t.csv").write_text("k,v\n=1+1,-2\n=1+1,3\nb,4\n")
    statement = "SELECT k AS label, count(*) AS value, min(v) AS low FROM t GROUP BY 1 ORDER BY 1"
    assert cli("sql", statement, path)[1].count("█") == 45
    rows = list(csv.reader(io.StringIO(cli("sql", statement, path, "--csv")[1])))
    assert rows == [["label", "value", "low"], ["'=1+1", "2", "-2"], ["b", "1", "4"]]


def test_standard_input_and_the_workspace_flag(tmp_path):
    command = [*COMMAND, "count", "a", "-", "--workspace", tmp_path / "flag"]
    assert "2 times" in subprocess.check_output(command, input="a a", text=True)
    assert [path.name for path in tmp_path.iterdir()] == ["flag"]


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (
            ["--help"],
            {"polars", "duckdb", "tantivy", "httpx", "langchain_core", "xllamacpp", "mcp"},
        ),
        (["count", "a", "README.md"], {"duckdb", "httpx", "langchain_core", "xllamacpp"}),
    ],
)
def test_only_what_is_needed_is_imported(arguments, unwanted):
    command = [sys.executable, "-X", "importtime", "-m", "researcher", *arguments]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.split("\n")}
    assert "click" in imported
    assert not imported & unwanted


def test_compare_prints_both_sides(cli, sample):
    def step(request):
        return "lamp is on 6 lines." if "fetch tool" in json.dumps(request) else LAMP

    with Provider(step) as provider:
        status, out, _ = cli("compare", "--file", sample, "q", *hosted(provider))
        both = json.loads(cli("compare", "--file", sample, "q", "--json", *hosted(provider))[1])
    assert status == 0
    assert next(x for x in out.split("\n") if x.startswith("status")).split()[1:] == [
        "verified",
        "unchecked",
    ]
    assert "the plain agent says 6" in out
    assert list(both) == ["deep", "plain"]


@pytest.mark.parametrize(("agent", "edge"), [("plain", "tools --> model"), ("deep", "Gate")])
def test_graph(cli, agent, edge):
    assert edge in cli("graph", "--agent", agent)[1]


def test_chat_continues_past_an_error(cli, sample, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(f"/add nothing\n/add {sample}\nLamp?\n\nOdile?\n"))
    with Provider(LAMP, call("count", pattern="Odile", final=True)) as provider:
        status, out, err = cli("chat", "--thread", "t", *hosted(provider))
    assert (status, "nothing" in err, "“Odile” occurs 5 times" in out) == (0, True, True)
    assert "Lamp?" in json.dumps(provider.requests[1])
    assert "> Odile?" in cli("threads", "show", "t")[1]


def test_removing_a_source_that_a_run_needs_asks_first(cli, sample, monkeypatch):
    with Provider(LAMP) as provider:
        run = json.loads(cli("ask", "--file", sample, "q", "--json", *hosted(provider))[1])["run"]
    status, _, err = cli("sources", "remove", "lighthouse.txt")
    assert (status, "--yes" in err) == (2, True)
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("click.termui.visible_prompt_func", lambda prompt: "n")
    cli("sources", "remove", "lighthouse.txt")
    assert run in cli("sources", "show", "lighthouse.txt")[1]
    [thread] = json.loads(cli("threads", "--json")[1])
    assert cli("threads", "remove", thread["thread"])[0] == cli("verify", run)[0] == 0
    assert "4 lines" in cli("runs", "show", run)[1]
    assert cli("sources", "remove", "lighthouse.txt", "--yes")[0] == 0
    assert cli("verify", run)[0] == 1
    cli("runs", "remove", run)
    assert cli("runs")[1] == cli("sources")[1] == "There are none.\n"


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_a_run_that_was_interrupted_or_killed_resumes_in_a_new_process(cli, sample, how):
    waiting = threading.Event()

    def stall(request):
        waiting.set()
        return Raw({}, drip=60)

    with Provider(call("count", pattern="lamp"), stall, "[1]") as provider:
        command = [*COMMAND, "ask", "--file", sample, "q", *hosted(provider)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            assert waiting.wait(60)
            process.send_signal(how)
            out = process.communicate(timeout=20)[0]
        if how == signal.SIGINT:
            assert (process.returncode, "occurs 5 times" in out) == (130, True)
        status, out, _ = cli("ask", "-c", *hosted(provider))
    assert (status, "occurs 5 times" in out, len(provider.requests)) == (0, True, 3)


@pytest.mark.parametrize("command", [["count", "a"], ["ask", "q", "--file"]])
def test_a_full_disk(sample, command):
    """A limit on file size makes the kernel refuse writes, as a full disk does."""
    resource = pytest.importorskip("resource")
    most = (
        1000 if command[0] == "count" else 8000
    )  # the second lets the source in, not the database

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (most, most))

    with Provider(LAMP) as provider:
        arguments = [*COMMAND, *command, sample, *hosted(provider) * (command[0] == "ask")]
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
        done = subprocess.run(
            arguments, capture_output=True, text=True, preexec_fn=limit, env=environment
        )
        assert (done.returncode, done.stderr.count("\n")) == (2, 1)
        assert "free some space" in done.stderr
        assert subprocess.run(arguments, capture_output=True).returncode == 0


@pytest.mark.parametrize("kind", ["file", "zip", "download"])
def test_what_is_past_a_limit_is_refused_under_a_memory_cap(tmp_path, site, kind):
    resource, too_much = pytest.importorskip("resource"), 3 * 10**9
    source = tmp_path / "large"
    if kind == "download":
        source = site.serve("/large", "x", headers={"Content-Length": too_much})
    elif kind == "zip":
        with zipfile.ZipFile(source, "w") as archive:
            archive.writestr("a.txt", "x")
            archive.getinfo("a.txt").file_size = too_much
    else:
        source.touch()
        os.truncate(source, too_much)
    done = subprocess.run(
        [*COMMAND, "count", "x", source],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (2**28, 2**28)),
    )
    assert (done.returncode, "2 GB" in done.stderr) == (2, True), done.stderr


def test_compare_on_gatsby_through_a_hosted_client(cli, corpus):
    def step(request):
        sent = json.dumps(request)
        if "fetch tool" not in sent:
            return call("count", pattern="Gatsby", unit="lines", final=True)
        return (
            "Gatsby is on 250 lines."
            if "boats against" in sent
            else call("fetch", url="gatsby.txt")
        )

    with Provider(step) as provider:
        out = cli("compare", "--file", corpus / "gatsby.txt", "q", *hosted(provider))[1]
    assert "measured: 258 lines contain “Gatsby”" in out
    assert "the plain agent says 250" in out


def test_a_read_only_workspace(cli, sample, tmp_path, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(os, "mkdir", refuse)  # permissions do not bind root, who runs CI
    for command in (["count", "a", sample], ["ask", "q", "--file", sample]):
        status, _, err = cli(*command)
        assert (status, "Read-only file system" in err, "--workspace" in err) == (2, True, True)


def test_eval_scores_and_holds_a_minimum(cli, sample, tmp_path):
    digest = hashlib.sha256(Path(sample).read_bytes()).hexdigest()
    questions = [
        {"question": f"Lines with {word}?", "answer": n, "document": "a"}
        for word, n in (("lamp", 4), ("Odile", 5))
    ]
    suite = {"documents": {"a": {"path": sample, "sha256": digest}}, "questions": questions}
    (path := tmp_path / "suite.yaml").write_text(json.dumps(suite))
    with Provider(LAMP) as provider:
        status, out, _ = cli(
            "eval", path, "--min-accuracy", "0.9", "--out", tmp_path / "out", *hosted(provider)
        )
    assert (status, "1/2 (50%)" in out, "wrong yet verified" in out) == (1, True, True)
    assert cli("eval", path, "--rescore", tmp_path / "out", "--min-accuracy", "0.5")[0] == 0


def test_the_reference_is_current(cli, monkeypatch):
    """Set UPDATE_SNAPSHOTS=1 to write it anew."""
    monkeypatch.setenv("COLUMNS", "100")
    pages = [f"## {name}\n\n```text\n{cli(name, '--help')[1]}```\n" for name in MODULES]
    text = "\n".join(
        [f"# Commands\n\nGenerated from `--help`.\n\n```text\n{cli('--help')[1]}```\n", *pages]
    )
    reference = Path(__file__).parents[2] / "docs/commands.md"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        reference.write_text(text, encoding="utf-8")
    assert text == reference.read_text(encoding="utf-8")


def test_langsmith_traces_by_its_usual_variables(sample, site):
    site.serve("/info", "{}")
    site.serve("/runs/multipart", "{}", status=202)
    site.serve("/runs/batch", "{}", status=202)
    tracing = {"LANGSMITH_TRACING": "true", "LANGSMITH_API_KEY": "k"}
    environment = os.environ | tracing | {"LANGSMITH_ENDPOINT": site.url("")}
    with Provider(LAMP) as provider:
        command = [*COMMAND, "ask", "--file", sample, "How many lamps?", *hosted(provider)]
        subprocess.run(command, check=True, capture_output=True, env=environment)
    assert any(b"How many lamps?" in getattr(request, "body", b"") for request in site.requests)
