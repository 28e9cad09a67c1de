import json

import pytest

from researcher.sources.tables import json_stream, why_no_table

ORDERS = [
    {"id": 1, "to": {"city": "Paris"}, "tags": ["a"], "items": [{"n": 2}, {"n": 3}]},
    {"id": 2, "to": {"city": None}, "tags": [], "items": []},
    {"id": 3, "items": [{"n": 5}]},
]
LINES = "".join(json.dumps(order) + "\n" for order in ORDERS)


def read(saved, text):
    (source,) = saved(text)
    return [(t.name, list(t.columns), [row for _, row in t.rows()]) for t in source.tables]


@pytest.mark.parametrize("window", [16, 2**22], ids=["streamed", "whole"])
@pytest.mark.parametrize(
    "text",
    [
        json.dumps(ORDERS),
        json.dumps(ORDERS, indent=2),
        json.dumps({"page": 1, "result": {"orders": ORDERS}, "errors": []}),
        "// exported\n" + json.dumps(ORDERS)[:-1] + ",]",
        LINES,
        f"```json\n{LINES}\n```\n",
        "".join(json.dumps(order, indent=1) for order in ORDERS),
    ],
    ids=["list", "indented", "wrapped", "lenient", "lines", "fenced", "joined"],
)
def test_records_and_their_lists_become_tables(saved, monkeypatch, text, window):
    monkeypatch.setattr(json_stream, "WINDOW", window)
    (source,) = saved(text)
    orders, items = source.tables[0], next(t for t in source.tables if t.name == "items")
    assert orders.main
    assert orders.columns["id"] == "BIGINT"
    found = [dict(zip(orders.columns, row, strict=True)) for _, row in orders.rows()]
    assert [(o["id"], o["to_city"], o["_row"]) for o in found] == [
        ("1", "Paris", "1"), ("2", "", "2"), ("3", "", "3"),
    ]  # fmt: skip
    assert list(items.columns) == ["n", "_parent_row"]
    assert [row for _, row in items.rows()] == [["2", "1"], ["3", "1"], ["5", "3"]]


def test_a_list_of_plain_values_stays_in_its_record(saved):
    columns = saved(LINES)[0].tables[0].columns
    assert columns == {"id": "BIGINT", "to_city": "VARCHAR", "tags": "VARCHAR[]", "_row": "BIGINT"}


@pytest.mark.parametrize(
    ("text", "tables"),
    [
        ('{"a": 1}', [("", ["a"], [["1"]])]),
        ('{"k": {"x": 1}, "l": {"x": 2}}', [("", ["_key", "x"], [["k", "1"], ["l", "2"]])]),
        ('[["a", "b"], [1, 2], [3, 4]]', [("", ["a", "b"], [["1", "2"], ["3", "4"]])]),
        ("[1, 2]", [("", ["value"], [["1"], ["2"]])]),
        ('{"items": []}', [("items", ["value"], [])]),
        ('[{"a": NaN}, {"a": 1.234}, {}]', [("", ["a"], [[""], ["1.234"], [""]])]),
    ],
)
def test_other_shapes(saved, text, tables):
    assert read(saved, text) == tables


def test_of_several_outermost_lists_none_is_the_main_one(saved):
    (source,) = saved('{"users": [{"a": 1}], "orders": [{"b": 1}, {"b": 2}]}')
    assert {table.name: table.main for table in source.tables} == {"users": False, "orders": False}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"a": 1}\n{"a": 2}\nplain text\n', "line 3"),
        ('[{"a": 1}, {"a": 2', "cut off"),
        ("[" * 5000 + "1" + "]" * 5000, "nested deeper than the limit"),
        ('{"a":' * 200 + "1" + "}" * 200, "nested deeper than the limit"),
    ],
    ids=["broken", "cut", "deep lists", "deep objects"],
)
def test_what_cannot_be_read_gives_no_table_and_a_cause(saved, text, cause):
    (source,) = saved(text)
    assert source.tables == []
    assert cause in why_no_table(source)
