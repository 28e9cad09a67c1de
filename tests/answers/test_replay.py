import json

import pytest

from researcher import Answer, Researcher
from researcher.answers.replay import seal_of
from tests.scripted import Scripted, call


@pytest.fixture
def answer(sample):
    calls = [
        call("count", pattern="lamp", unit="lines"),
        call("search", text="why did she leave the rock"),
        call("calculate", expression="#1 * 2"),
    ]
    answer = Researcher(Scripted(calls, "[1]\n[3]\nThe house was sold [2.1].")).ask("q", sample)
    assert answer.status == "verified"
    return answer


def test_a_run_and_its_json_verify(answer, cli, tmp_path):
    (tmp_path / "a.json").write_text(json.dumps(answer.model_dump(), sort_keys=True))
    for name in (answer.run, tmp_path / "a.json"):
        assert cli("verify", name)[:2] == (0, "ok: 3 findings replayed, no difference\n")


def edit(path, value):
    def apply(fields):
        for key in path[:-1]:
            fields = fields[key]
        fields[path[-1]] = value(fields[path[-1]]) if callable(value) else value

    return apply


@pytest.mark.parametrize(
    "change",
    [
        edit(["text"], lambda text: text.replace("4 lines", "5 lines")),
        edit(["text"], lambda text: text.replace("“lamp”", "“cat”")),
        edit(["parts", 0, "value"], 5),
        edit(["findings", 0, "value"], 5),
        edit(["findings", 0, "says"], "4 lines contain “cat”"),
        edit(["findings", 0, "query", "pattern"], "Odile"),
        edit(["findings", 0, "basis"], "reported"),
        edit(["findings", 1, "rows", 0, "text"], "She never left."),
        edit(["findings", 0, "sources", 0, "sha256"], "0" * 64),
        edit(["findings", 0, "sources", 0, "sha256"], "../../x"),
        edit(["findings"], []),
        edit(["status"], "estimated"),
        edit(["status"], "unchecked"),
    ],
)
@pytest.mark.parametrize("resealed", [False, True])
def test_a_changed_answer_fails_even_with_a_new_seal(answer, change, resealed):
    fields = answer.model_dump()
    change(fields)
    changed = Answer(**fields)
    if resealed:
        changed.seal = seal_of(changed)
    assert not Researcher().verify(changed).ok


def test_changed_prose_breaks_the_seal(answer):
    answer.text = answer.parts[-1].value = answer.text.replace("sold", "burnt")
    assert "was changed" in Researcher().verify(answer).differences[0]


@pytest.mark.parametrize("file", ["original", "text.txt"])
def test_a_changed_source_fails(answer, cli, file):
    path = Researcher().store.open(answer.sources[0]).folder / file
    text = path.read_text()
    path.unlink()
    path.write_text(text.replace("kettle", "bottle"))
    status, out, _ = cli("verify", answer.run)
    assert (status, out.startswith("differs: source lighthouse.txt")) == (1, True)


def test_another_workspace_needs_the_document(answer, cli, sample, tmp_path):
    (tmp_path / "a.json").write_text(answer.model_dump_json())
    elsewhere = ("verify", tmp_path / "a.json", "--workspace", tmp_path / "other")
    status, out, _ = cli(*elsewhere)
    assert (status, "--source" in out) == (1, True)
    assert cli(*elsewhere, "--source", sample)[0] == 0


@pytest.mark.parametrize("text", ["", "[]", '{"run": "x"}'])
def test_a_file_that_is_no_answer(cli, tmp_path, text):
    (tmp_path / "a.json").write_text(text)
    status, _, error = cli("verify", tmp_path / "a.json")
    assert (status, "not an answer's JSON" in error) == (2, True)
