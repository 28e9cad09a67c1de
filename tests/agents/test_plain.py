import threading
from pathlib import Path

from researcher import Researcher
from tests.scripted import Scripted, call

FETCH = call("fetch", url="lighthouse.txt")
LAMP = call("count", pattern="lamp", unit="lines", final=True)


def test_it_reads_the_whole_text_and_its_figures_are_unchecked(sample):
    model = Scripted(
        FETCH, call("calculate", expression="3 + 4"), "There are 7.\nnull: age — not given"
    )
    answer = Researcher(model).ask("q", sample, agent="plain")
    assert model.results()[0] == Path(sample).read_text()
    assert {tool["name"] for tool in model.offered[0]} == {"fetch", "calculate"}
    assert (answer.status, answer.usage.model_calls) == ("unchecked", 3)
    assert [(part.value, part.reason) for part in answer.parts] == [
        ("There are 7.", None),
        (None, "not given"),
    ]


def test_a_document_too_large_is_reported_and_never_cut(sample):
    model = Scripted(FETCH, "3", profile={"max_input_tokens": 100})
    answer = Researcher(model).ask("q", sample, agent="plain")
    assert "too large for the model's context (lighthouse.txt" in answer.stopped
    assert answer.text.endswith("stopped early: the document is too large for the model's context")
    assert (len(model.requests), answer.failed, answer.complete) == (1, False, False)


def test_its_fetch_keeps_to_the_address_policy(sample, site, tmp_path):
    (tmp_path / "secret").write_text("x")
    calls = [call("fetch", url=site.serve("/x", "x")), call("fetch", url=str(tmp_path / "secret"))]
    answer = Researcher(Scripted(calls, "null")).ask("q", sample, agent="plain")
    assert (len(answer.errors), site.requests) == (2, [])


def by_agent(deep, plain):
    def step(messages):
        chosen = plain if "fetch tool" in messages[0].text else deep
        return chosen(messages) if callable(chosen) else chosen

    return Scripted(step)


def test_compare_runs_both_at_once_and_names_the_disagreement(sample):
    both = threading.Barrier(2, timeout=10)
    tobias = call("locate", pattern="Tobias", which="first", final=True)
    model = by_agent(
        lambda _: (both.wait(), [LAMP, tobias])[1],
        lambda _: (both.wait(), "lamp is on 24 lines, and Tobias comes on line 24.")[1],
    )
    comparison = Researcher(model).compare("q", sample)
    assert (comparison.deep.status, comparison.plain.status) == ("verified", "unchecked")
    [disagreement] = comparison.disagreements
    assert "4 lines contain “lamp”" in disagreement
    assert disagreement.endswith("the plain agent says 24")


def test_one_agents_failure_leaves_the_other_standing(sample, monkeypatch):
    monkeypatch.setattr("researcher.agents.meter.sleep", lambda seconds: None)
    comparison = Researcher(by_agent(LAMP, RuntimeError("down"))).compare("q", sample)
    assert (comparison.deep.parts[0].value, comparison.plain.failed) == (4, True)


def test_the_stock_peer_runs_on_the_same_meter(sample):
    stock = str(Path(__file__).parents[2] / "evals/stock.py")
    model = Scripted(FETCH, "Four.")
    answer = Researcher(model).ask("q", sample, agent=stock)
    assert (answer.agent, answer.text, answer.usage.model_calls) == ("stock", "Four.", 2)
    assert 'url "lighthouse.txt"' in model.requests[0][-1].text
    assert "Odile Fenwick" in model.results()[0]
