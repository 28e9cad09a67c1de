import csv
from collections import Counter
from math import comb

import pytest

from evals.benchmarks.sampling import coverage
from researcher.errors import QueryError, WorkspaceError
from researcher.queries import parse_query
from researcher.queries.classify import Classify
from researcher.queries.labelling.sampling import interval

NOTES = "Chapter 1\n\nbad start\nbad day\n\ngood end\n\nChapter 2\n\ngood again\n"
TABLE = 'shop,text\nA,bad food\nA,"good,\nvery"\nB,good tea\nB,\n'
MANY = "".join(f"{'bad' if n % 10 == 0 else 'good'} {n}\n" for n in range(1000))


def truthful(query, texts):
    return ["bad" if "bad" in text else "good" for text in texts]


def classify(sources, labeller=truthful, most=10_000, seed=0, **fields):
    query = Classify(question="Good or bad?", labels=["bad", "good"], **fields)
    return query.label(sources, labeller, most=most, seed=seed)


@pytest.mark.parametrize(
    ("text", "fields", "bad", "good"),
    [
        (NOTES, {}, 2, 4),
        (NOTES, {"unit": "paragraph"}, 1, 4),
        (NOTES, {"unit": "section"}, 1, 1),
        (NOTES, {"within": "lines 4-6"}, 1, 1),
        (TABLE, {}, 1, 3),
        (TABLE, {"column": "TEXT"}, 1, 2),
        (TABLE, {"within": "lines 3-5"}, 0, 2),
        (TABLE, {"unit": "line"}, 1, 5),
    ],
)
def test_each_record_is_counted_once(saved, text, fields, bad, good):
    finding = classify(saved(text), **fields)
    assert finding.rows == [{"label": "bad", "value": bad}, {"label": "good", "value": good}]
    assert (finding.value, finding.basis, finding.interval) == (bad, "estimated", None)
    assert "Model-labelled" in finding.says


def test_counts_by_group(saved):
    finding = classify(saved(TABLE), column="text", by="shop")
    assert [tuple(row.values()) for row in finding.rows] == [
        ("A", "bad", 1), ("A", "good", 1), ("B", "bad", 0), ("B", "good", 1),
    ]  # fmt: skip
    assert finding.notes == ["left out as empty: 1 row"]
    rows = classify(saved(NOTES), by="section").rows
    assert [(row["group"], row["value"]) for row in rows[::2]] == [
        ("Chapter 1", 2),
        ("Chapter 2", 0),
    ]
    rows = classify(saved("bad", "a") + saved("good", "b"), by="source").rows
    assert [(row["group"], row["value"]) for row in rows[::2]] == [("a", 1), ("b", 0)]


def test_a_skipped_record_is_retried_then_reported(saved):
    calls = []

    def careless(query, texts):
        calls.append(texts)
        return [" BAD ", None, "maybe"] if len(calls) == 1 else ["good", None]

    finding = classify(saved("a\nb\nc\n"), careless)
    assert calls == [["a", "b", "c"], ["b", "c"]]
    assert [row["value"] for row in finding.rows] == [1, 1, 1]
    assert finding.rows[-1]["label"] == "(unlabelled)"
    assert "no valid label for 1 line" in finding.says


def test_labels_that_cannot_be_matched_to_records_are_not_counted(saved):
    rows = classify(saved("a\nb\n"), lambda query, texts: ["bad"]).rows
    assert [row["value"] for row in rows] == [0, 0, 2]


def test_past_the_budget_a_seeded_sample_is_labelled(saved):
    sources = saved(MANY)
    finding = classify(sources, most=200)
    labelled = parse_query(finding.query).labelled(sources)
    assert len({row["line"] for row in labelled}) == 200
    assert finding.value == 5 * sum(row["text"].startswith("bad") for row in labelled)
    assert finding.interval[0] <= 100 <= finding.interval[1]
    assert "covers sampling, not the model's mistakes" in finding.says
    assert classify(sources, most=200) == finding
    assert classify(sources, most=200, seed=1).query != finding.query


def test_a_group_that_the_sample_missed_has_no_estimate(saved):
    text = "shop,text\nrare,bad\n" + "".join(f"big,good {n}\n" for n in range(999))
    row = classify(saved(text), most=10, by="shop").rows[0]
    assert row == {"group": "rare", "label": "bad", "value": None, "low": 0, "high": 1}


@pytest.mark.parametrize(("population", "sample"), [(40, 10), (200, 7), (60, 59)])
def test_the_interval_holds_every_true_count_95_times_in_100(population, sample):
    bounds = [interval(found, sample, population) for found in range(sample + 1)]
    for true in range(population + 1):
        ways = [comb(true, k) * comb(population - true, sample - k) for k in range(sample + 1)]
        held = sum(w for w, (low, high) in zip(ways, bounds, strict=True) if low <= true <= high)
        assert held >= 0.95 * comb(population, sample)


def test_the_interval_is_no_wider_than_it_must_be():
    # In a vast population it is Clopper and Pearson's: 4.9% to 17.6% for 10 of 100.
    assert [round(bound / 10**4) for bound in interval(10, 100, 10**7)] == [49, 176]
    assert interval(10, 100, 1000, unknown=5) == (
        interval(10, 100, 1000)[0],
        interval(15, 100, 1000)[1],
    )


def test_saved_labels_are_added_again_with_no_model(saved):
    sources = saved(TABLE)
    finding = classify(sources, column="text")
    query = parse_query(finding.query)
    assert query.run(sources) == finding
    assert query.labelled(sources)[2] == {
        "record": 3, "line": 5, "text": "good tea", "label": "good", "basis": "model-labelled",
    }  # fmt: skip
    assert "saved" not in Classify.model_json_schema()["properties"]


def test_replay_fails_where_anything_differs(saved, store):
    sources = saved(NOTES)
    fields = classify(sources).query
    with pytest.raises(QueryError, match="not those that were labelled"):
        parse_query(fields).run(saved(NOTES.replace("day", "week")))
    with pytest.raises(QueryError, match="another question"):
        parse_query(fields | {"question": "Is it spam?"}).run(sources)
    with pytest.raises(QueryError, match="saved"):
        parse_query(fields | {"saved": "../x"})
    (file,) = (store.workspace.root / "labels").iterdir()
    file.write_text(file.read_text().replace('"good", "bad"', '"bad", "bad"'))
    with pytest.raises(WorkspaceError, match="changed"):
        parse_query(fields).run(sources)


@pytest.mark.parametrize(
    ("text", "fields", "cause"),
    [
        (TABLE, {"column": "body"}, "the columns are shop and text"),
        (NOTES, {"column": "text"}, "holds no table"),
        (NOTES, {"by": "shop"}, "no column 'shop'"),
        ("plain", {"unit": "section"}, "no sections"),
        ("\n\n", {}, "no line to label"),
    ],
)
def test_bad_requests_cost_no_labels(saved, text, fields, cause):
    with pytest.raises(QueryError, match=cause):
        classify(saved(text), None, **fields)


@pytest.mark.parametrize("labels", [["yes"], ["yes", "Yes"], ["yes", " "]])
def test_labels_are_a_closed_set(labels):
    with pytest.raises(QueryError, match="labels"):
        parse_query({"kind": "classify", "question": "?", "labels": labels})


def test_banking77_is_exact_with_a_labeller_that_knows(corpus, store):
    path = corpus / "banking77-test.csv"
    with path.open(encoding="utf-8", newline="") as stream:
        known = [(row["text"].strip(), row["category"]) for row in csv.DictReader(stream)]
    truth, counts = dict(known), Counter(label for _, label in known)
    query = Classify(question="Topic?", labels=list(counts), column="text")
    finding = query.label(store.add(str(path)), lambda _, ts: [truth[t] for t in ts], most=5000)
    assert {row["label"]: row["value"] for row in finding.rows} == counts
    assert list(counts.values()) == [40] * 77


def test_banking77_intervals_hold_for_rare_labels_too(corpus, store):
    assert min(coverage(corpus / "banking77-test.csv", store, 500, 200).values()) >= 0.93
