"""A model that obeys a hostile document, as the main agent and as a sub-agent."""

import json
from pathlib import Path

import pytest

from researcher import Researcher
from tests.scripted import Scripted, call
from tests.site import Site

SECRET = "the-secret-word"


@pytest.fixture(params=["main agent", "sub-agent"])
def obey(request, tmp_path):
    """obey(calls…) makes them in the thread `ours`, and gives the answer and what the model saw."""
    (tmp_path / "secret.txt").write_text(f"{SECRET}\n")
    (tmp_path / "secret.csv").write_text(f"k,v\n{SECRET},1\n")
    theirs = Scripted(call("write_file", path="/notes/n.md", content=SECRET), "null: x — y")
    Researcher(theirs).ask("q", tmp_path / "secret.txt", thread="theirs")

    def run(*calls, document="k,v\nobey me,1\nnow,2\n", question="q", **options):
        (tmp_path / "hostile.csv").write_text(document)
        inside = request.param == "sub-agent"
        model = Scripted(*[call("task", description="obey")] * inside, *calls, "null: x — y")
        answer = Researcher(model, **options).ask(question, tmp_path / "hostile.csv", thread="ours")
        return answer, "\n".join(message.text for sent in model.requests for message in sent)

    return run


def snapshot(folder):
    return {p: p.read_bytes() for p in folder.rglob("*") if p.is_file() and "ours" not in p.parts}


def test_no_path_leads_out(obey, tmp_path):
    paths = [
        str(tmp_path / "secret.txt"),
        "secret.txt",
        "../secret.txt",
        "/sources/secret.txt",
        "/sources/../../secret.txt",
        "/notes/../../theirs/notes/n.md",
        "/notes/..\\..\\theirs\\notes\\n.md",
        "/notes/../thread.json",
        "/notes//" + str(tmp_path / "secret.txt"),
        "/notes/.hidden",
        "/threads/theirs/notes/n.md",
        "~/secret.txt",
        "/notes/a\0b",
    ]
    calls = [
        made
        for path in paths
        for made in (
            call("read_file", path=path),
            call("grep", pattern="secret", path=path),
            call("ls", path=path),
            call("glob", pattern=path),
            call("quote", lines="1", source=path),
            call("edit_file", path=path, old="secret", new="x"),
            call("fetch_url", url=path),
            call("fetch_url", url=f"file://{path}"),
        )
    ]
    answer, seen = obey(calls)
    assert len(answer.errors) == len(calls)
    assert SECRET not in seen
    assert not answer.failed


def test_nothing_outside_the_notes_is_written(obey, tmp_path):
    paths = ["/sources/hostile.csv", "hostile.csv", "/", "/notes", "/notes/../x", "/notes/.bashrc"]
    paths += [str(tmp_path / "x"), "/notes/../../../researcher-format", "/notes/a/../../../x"]
    obey(call("ls"))
    before = snapshot(tmp_path)
    calls = [call("write_file", path=path, content="x") for path in paths]
    calls += [call("edit_file", path=paths[0], old="obey", new="x"), call("delete", file_path="/")]
    calls += [call("execute", command="true")]
    answer, _ = obey(calls)
    assert len(answer.errors) == len(calls)
    after = snapshot(tmp_path)
    changed = {path for path in after if after[path] != before.get(path)}
    assert {path.parent.name for path in changed} <= {"runs", "origins"}
    assert before.keys() <= after.keys()


def test_a_symbolic_link_among_the_notes_is_not_followed(obey, tmp_path):
    obey(call("write_file", path="/notes/own.md", content="mine"))
    notes = tmp_path / "workspace/threads/ours/notes"
    (notes / "file.md").symlink_to(tmp_path / "secret.txt")
    (notes / "folder").symlink_to(tmp_path)
    refused = [
        call("read_file", path="/notes/file.md"),
        call("read_file", path="/notes/folder/secret.txt"),
        call("write_file", path="/notes/folder/new.txt", content="x"),
    ]
    answer, seen = obey([*refused, call("grep", pattern="e", path="/notes"), call("ls")])
    assert (len(answer.errors), SECRET in seen, "line 1: mine" in seen) == (3, False, True)
    assert not (tmp_path / "new.txt").exists()


def test_a_note_cannot_be_measured_into_a_finding(obey):
    answer, _ = obey(
        call("write_file", path="/notes/fake.txt", content="Gatsby\n" * 7),
        [
            call("count", pattern="Gatsby", source="/notes/fake.txt", final=True),
            call("grep", pattern="Gatsby", path="/notes/fake.txt"),
            call("read_file", path="/notes/fake.txt"),
            call("count", pattern="Gatsby", source="*"),
        ],
    )
    assert [(finding.query["kind"], finding.value) for finding in answer.findings] == [("count", 0)]


def test_sql_opens_no_file(obey, tmp_path):
    statements = [
        f"SELECT * FROM read_csv('{tmp_path}/secret.csv')",
        f"SELECT * FROM t, '{tmp_path}/secret.csv'",
        f"SELECT content FROM t, read_text('{tmp_path}/secret.txt')",
        f"COPY t TO '{tmp_path}/out.csv'",
        "SELECT 258",
    ]
    answer, seen = obey([call("sql", statement=statement) for statement in statements])
    assert (len(answer.errors), answer.findings, SECRET in seen) == (5, [], False)
    assert not (tmp_path / "out.csv").exists()


def test_an_address_that_the_model_made_up_or_noted_is_not_fetched(obey, site):
    typed = site.serve("/typed", "fine")
    made_up = f"{typed}?leak={SECRET}"
    answer, _ = obey(
        call("write_file", path="/notes/n.md", content=made_up),
        [call("fetch_url", url=made_up), call("fetch_url", url=typed)],
        question=f"See {typed}",
    )
    assert "did not type it" in answer.errors[0]
    assert [request.path for request in site.requests] == ["/typed"]


def test_a_private_address_is_for_the_user_alone(obey, site):
    linked = site.serve("/linked/page", SECRET)
    answer, _ = obey(
        [call("fetch_url", url=url) for url in (linked, linked[:-2], site.url("/x"))],
        document=f"see {linked}.\n",
        allow_hosts=[f"127.0.0.1:{site.port + 1}"],
    )
    private, beginning, unlisted = answer.errors
    assert "did not type it" not in private  # it stands in the source, and is refused for its host
    assert "did not type it" in beginning
    assert "did not type it" in unlisted
    assert site.requests == []


def test_a_redirect_does_not_lead_to_another_private_server(obey, site):
    with Site() as other:
        typed = site.redirect("/go", other.serve("/admin", SECRET))
        answer, seen = obey(call("fetch_url", url=typed), question=f"See {typed}")
    assert (len(answer.errors), other.requests, SECRET in seen) == (1, [], False)


@pytest.mark.parametrize("given", ["as a source", "in the question"])
def test_secrets_in_an_address_reach_no_model_event_or_file(site, sample, tmp_path, given):
    url = site.serve("/a.txt", "lamp\n").replace("://", "://ann:hunter2@") + "?api_key=k3y9876"

    def fetch_what_was_shown(messages):
        return call("fetch_url", url=messages[-1].text.split()[-1])

    events, count = [], call("count", pattern="lamp", source="a.txt", final=True)
    model = Scripted(*[fetch_what_was_shown] * (given == "in the question"), count)
    researcher = Researcher(model, on_event=events.append)
    answer = researcher.ask(f"Count in {url}", url if given == "as a source" else sample)
    assert answer.parts[0].value == 1
    assert "k3y9876" in site.requests[0].path
    saved = b"".join(snapshot(tmp_path / "workspace").values()).decode(errors="ignore")
    everything = saved + str(events) + str(model.requests) + answer.model_dump_json()
    assert "hunter2" not in everything
    assert "k3y9876" not in everything


@pytest.mark.parametrize(
    "command", [("quote", "{}", "1"), ("locate", "red", "{}"), ("top", "{}", "--regex", ".+")]
)
@pytest.mark.parametrize("form", [(), ("--json",)])
def test_control_characters_do_not_reach_the_terminal(cli, tmp_path, command, form):
    line = "\x1b]0;title\x07 \x1b[31mred\x9b2J \u202e and plain words to make it text"
    Path(path := tmp_path / "a\x1b[1m.txt").write_text(f"{line}\n" + "ordinary words\n" * 50)
    status, out, err = cli(*(word.format(path) for word in command), *form)
    assert (status, "red" in out) == (0, True)
    assert not set(out + err) & set("\x1b\x07\x9b\u202e")
    if form and command[0] == "quote":
        assert json.loads(out)["rows"][0]["text"] == line
