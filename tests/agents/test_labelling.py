import csv
import io
import json
import re
import threading
import time

import pytest

from researcher import Budget, Researcher
from tests.scripted import Scripted, call

CLASSIFY = call("classify", question="Mood?", labels=["sad", "glad"], final=True)


@pytest.fixture
def messages(tmp_path):
    """600 messages, of which every third is sad."""
    lines = (f"=message {n} is {'glad' if n % 3 else 'sad'}" for n in range(600))
    (tmp_path / "messages.txt").write_text("\n".join(lines))
    return tmp_path / "messages.txt"


def truthful(sent):
    if "Label each" not in sent[0].text:
        return CLASSIFY
    return "\n".join(
        f"{n}: {mood}" for n, mood in re.findall(r"(?m)^(\d+): .* (\w+)$", sent[1].text)
    )


def test_batches_run_at_once_and_code_counts(messages, cli):
    together, events = threading.Barrier(4, timeout=10), []

    def step(sent):
        if "Label each" in sent[0].text:
            together.wait()
        return truthful(sent)

    answer = Researcher(Scripted(step), on_event=events.append).ask("q", messages)
    assert (answer.status, answer.parts[0].value, answer.usage.model_calls) == (
        "estimated",
        200,
        13,
    )
    assert [(e.done, e.total) for e in events if e.kind == "progress"][-1] == (600, 600)
    assert cli("verify", answer.run)[0] == 0
    rows = list(csv.DictReader(io.StringIO(cli("labels", answer.run, "--csv")[1])))
    assert len(rows) == 600
    assert rows[0] == {
        "line": "1",
        "text": "'=message 0 is sad",
        "label": "sad",
        "basis": "model-labelled",
    }


@pytest.mark.parametrize("agent", [True, False])
def test_an_interrupted_run_pays_for_no_batch_twice(messages, agent, monkeypatch):
    monkeypatch.setattr("researcher.agents.meter.sleep", lambda seconds: None)
    paid = []

    def step(sent):
        if "message 300 " in sent[-1].text and model is first:
            return RuntimeError("down")
        time.sleep(0.05)  # so that others are under way when one fails
        paid.extend(re.findall(r"message \d+", sent[-1].text))
        return truthful(sent)

    model = first = Scripted(step)
    researcher = Researcher(model)
    stopped = (
        researcher.ask("q", messages)
        if agent
        else researcher.classify("Mood?", ["sad", "glad"], messages)
    )
    assert stopped.failed
    assert 0 < len(paid) < 600
    model = Scripted(step)
    answer = Researcher(model).ask(None, thread=stopped.thread)
    assert answer.parts[0].value == 200
    assert len(paid) == len(set(paid)) == 600


def test_a_direct_run_has_a_readable_question_and_an_older_one_still_resumes(messages, tmp_path):
    researcher = Researcher(Scripted(truthful), budget=Budget(seconds=0))
    stopped = researcher.classify("Mood?", ["sad", "glad"], messages, thread="t")
    assert stopped.question == "Mood? (sad / glad)"
    file = tmp_path / "workspace/threads/old/thread.json"
    record = json.loads((tmp_path / "workspace/threads/t/thread.json").read_text()) | {"id": "old"}
    record["pending"]["question"] = record["pending"].pop("query")
    file.parent.mkdir()
    file.write_text(json.dumps(record))
    assert Researcher(Scripted(truthful)).ask(None, thread="old").parts[0].value == 200


def test_cancelling_stops_the_labelling(messages):
    cancel, release = threading.Event(), threading.Event()
    model = Scripted(lambda sent: (cancel.set(), release.wait(10), truthful(sent))[2])
    answer = Researcher(model).classify("Mood?", ["sad", "glad"], messages, cancel=cancel)
    release.set()
    assert answer.stopped == "interrupted"


def test_a_skipped_record_is_asked_again_and_then_reported(messages):
    def step(sent):
        skipped = re.findall(r"(?m)^(\d+): =message (?:3|6) ", sent[1].text)
        skipped = skipped[:1] if len(sent[1].text) < 100 else skipped
        return "\n".join(x for x in truthful(sent).split("\n") if x.split(":")[0] not in skipped)

    answer = Researcher(Scripted(step)).classify("Mood?", ["sad", "glad"], messages)
    assert answer.parts[0].value == 199
    assert "no valid label for 1 line" in answer.text


def test_past_the_budget_it_labels_a_sample(messages):
    answer = Researcher(Scripted(truthful), budget=Budget(calls=6)).ask("q", messages)
    low, high = answer.findings[0].interval
    assert (answer.stopped, low <= 200 <= high) == (None, True)
    assert answer.usage.model_calls <= 6
    assert "not the model's mistakes" in answer.text
