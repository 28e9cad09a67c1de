import json
import signal
import threading
from pathlib import Path

import pytest

from researcher.errors import ModelError
from researcher.evaluation import Report, SuiteError, evaluate, rescore


def interrupt_at(researcher, number):
    def reply(question, agent):
        if len(researcher.asked) == number:
            raise KeyboardInterrupt
        return "2"

    researcher.reply = reply


def test_every_verdict_is_counted_and_written(researcher, write_suite, answer, tmp_path):
    replies = {
        "Q": "2 lines",
        "Qx": answer("3 lines", status="verified"),
        "Qxx": "null",
        "Qxxx": answer("2 lines", failed=True, stopped="HTTP 500"),
    }
    researcher.reply = lambda question, agent: replies[question]
    events = []
    report = evaluate(researcher, write_suite(5), out=tmp_path / "out", on_event=events.append)
    assert [r.verdict for r in report.results] == ["right", "wrong", "declined", *["crashed"] * 2]
    assert report.results[4].error == "KeyError: 'Qxxxx'"
    assert report.accuracy("deep") == 0.2
    written = (tmp_path / "out/report.json").read_text()
    assert Report.model_validate_json(written) == report
    assert json.loads(written)["overall"][0]["wrong_yet_verified"] == 1
    assert (tmp_path / "out/report.md").read_text() == report.markdown()
    assert [(e.done, e.total) for e in events if e.kind == "progress"] == [(n, 5) for n in range(6)]


def test_a_follow_up_continues_its_thread(researcher, write_suite):
    suite = write_suite([{"earlier": "Pears?", "question": "And apples?", "answer": 2}])
    researcher.reply = lambda question, agent: {"Pears?": "1", "And apples?": "2"}[question]
    assert evaluate(researcher, suite).accuracy("deep") == 1
    assert researcher.asked == [
        ("Pears?", [str(suite.parent / "book.txt")], "deep", None),
        ("And apples?", [], "deep", "thread of Pears?"),
    ]


def test_an_error_of_set_up_ends_the_evaluation(researcher, write_suite):
    def reply(question, agent):
        raise ModelError("no key")

    researcher.reply = reply
    with pytest.raises(ModelError):
        evaluate(researcher, write_suite(3))
    assert len(researcher.asked) == 1


def test_only_an_unfinished_evaluation_of_the_same_settings_resumes(researcher, write_suite):
    suite = write_suite(4)
    interrupt_at(researcher, 3)
    with pytest.raises(KeyboardInterrupt):
        evaluate(researcher, suite)
    other = evaluate(researcher, suite, agents=["plain"])
    researcher.asked.clear()
    resumed = evaluate(researcher, suite)
    assert [asked[0] for asked in researcher.asked] == ["Qxx", "Qxxx"]
    assert len(resumed.results) == 4
    researcher.reply = lambda question, agent: "3"
    again = evaluate(researcher, suite)
    assert again.accuracy("deep") == 0
    assert len({other.out, resumed.out, again.out}) == 3
    assert Path(again.out).parent == researcher.workspace.root / "evals"


def test_what_changed_is_asked_again(researcher, write_suite, tmp_path):
    def newly_asked(questions, **options):
        researcher.asked.clear()
        evaluate(researcher, write_suite(questions), out=tmp_path / "out", **options)
        return [asked[0] for asked in researcher.asked]

    first, second = {"question": "A?", "answer": 2}, {"question": "B?", "answer": 2}
    assert newly_asked([first, second]) == ["A?", "B?"]
    assert newly_asked([second, {**first, "answer": 3}]) == []
    assert newly_asked([first, {**second, "question": "C?"}]) == ["C?"]
    assert newly_asked([first], repeats=2) == ["A?"]
    researcher.model_name = "another"
    assert newly_asked([first]) == ["A?"]
    for code in ("", "# edited"):
        (tmp_path / "peer.py").write_text(code)
        assert newly_asked([first], agents=[str(tmp_path / "peer.py")]) == ["A?"]
    for result in (tmp_path / "out/results").iterdir():
        result.write_text("{")
    assert newly_asked([first]) == ["A?"]


def test_rescoring_uses_the_corrected_answers(researcher, write_suite, tmp_path):
    evaluate(researcher, write_suite(3), out=tmp_path / "out")
    suite = write_suite([{"question": "Q", "answer": 2}, {"question": "Qx", "answer": 3}])
    (suite.parent / "book.txt").unlink()
    report = rescore(suite, tmp_path / "out")
    assert (report.accuracy("deep"), report.missing) == (0.5, 1)
    assert "Unfinished" in (tmp_path / "out/report.md").read_text()
    with pytest.raises(SuiteError, match="no saved evaluation"):
        rescore(suite, tmp_path)


def test_every_agent_gets_the_same_seeded_sample(researcher, write_suite):
    def sampled(**options):
        report = evaluate(researcher, write_suite(20), agents=["deep", "plain"], **options)
        deep, plain = ({r.id for r in report.results if r.agent == a} for a in report.agents)
        assert deep == plain
        return deep

    assert len(sampled(sample=5)) == 5
    assert sampled(sample=5) < sampled(sample=8)
    assert sampled(sample=5) != sampled(sample=5, seed=1)
    assert len(sampled(sample=99)) == 20


def test_kinds_narrow_the_suite(researcher, write_suite):
    suite = write_suite([{"question": k, "kind": k, "answer": 2} for k in ("count", "size")])
    assert [r.kind for r in evaluate(researcher, suite, kinds=["size"]).results] == ["size"]


def test_a_peer_is_found_beside_the_suite_then_in_evals(
    researcher, write_suite, tmp_path, monkeypatch
):
    suite = write_suite(1)
    monkeypatch.chdir(tmp_path)
    for folder in (tmp_path / "evals", suite.parent):
        folder.mkdir(exist_ok=True)
        (folder / "stock.py").touch()
        assert evaluate(researcher, suite, agents=["stock"]).agents == ["stock"]
        assert researcher.asked[-1][2] == str(folder / "stock.py")
    with pytest.raises(SuiteError, match="both be reported as stock"):
        evaluate(researcher, suite, agents=["stock", "evals/stock.py"])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"agents": ["deep", "stok"]}, "'stok' is not deep or plain"),
        ({"kinds": ["cuont"]}, "choose from other"),
        ({"sample": 0}, "sample must be 1 or more"),
        ({"corpus": [Path("absent")]}, "absent is not a folder"),
        ({"out": Path(__file__)}, "cannot save results"),
    ],
)
def test_bad_options_fail_before_any_question(researcher, write_suite, options, cause):
    with pytest.raises(SuiteError, match=cause):
        evaluate(researcher, write_suite(1), **options)
    assert not researcher.asked


def test_questions_run_at_once_only_where_the_model_allows(researcher, write_suite):
    threads = set()
    researcher.reply = lambda question, agent: threads.add(threading.get_ident()) or "2"
    evaluate(researcher, write_suite(6), concurrency=3)
    assert threads == {threading.get_ident()}
    researcher.parallel = True
    together = threading.Barrier(3, timeout=10)
    researcher.reply = lambda question, agent: f"{together.wait() * 0 + 2}"
    assert evaluate(researcher, write_suite(6), concurrency=3).accuracy("deep") == 1


def test_ctrl_c_does_not_wait_for_runs_under_way(researcher, write_suite):
    release, ended, together = threading.Event(), [], threading.Barrier(2, timeout=10)

    def reply(question, agent):
        together.wait()
        if question == "Q":
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        release.wait(10)
        ended.append(question)
        return "2"

    researcher.parallel, researcher.reply = True, reply
    with pytest.raises(KeyboardInterrupt):
        evaluate(researcher, write_suite(9), concurrency=2)
    assert (len(researcher.asked), ended) == (2, [])
    release.set()
