import json
import random
import sqlite3

import duckdb
import pytest

from researcher.errors import QueryError
from researcher.queries import sandbox
from researcher.queries.sandbox import engine
from researcher.queries.sql import Sql, table_names
from researcher.sources.store import Store
from researcher.workspace import Workspace

SALES = "city,price,day\nRome,0.1,2024-01-15\nParis,0.2,2024-02-03\nRome,1200,2024-02-04\n"
IN_A_PROCESS = sandbox.run


@pytest.fixture(autouse=True)
def in_this_process(monkeypatch):
    """A process for each statement would be slow; the tests of the limits start real ones."""
    monkeypatch.setattr(
        sandbox, "run", lambda job: json.loads(json.dumps(engine.execute(job | {"memory": 2**28})))
    )


@pytest.fixture
def sql(saved):
    return lambda statement, text=SALES: Sql(statement=statement).run(saved(text, "sales.csv"))


def test_a_lone_cell_is_the_value(sql):
    finding = sql("SELECT sum(price)\n FROM t;")
    assert (finding.value, finding.rows) == (1200.3, [{"sum(price)": 1200.3}])
    assert finding.says == "1,200.3, from sales.csv by SELECT sum(price) FROM t"


def test_any_text_is_a_table_of_its_lines(saved):
    lines = ['a, "b"', "", " c\rd ", "NULL", "\\N\x0c", "last"]
    finding = Sql(statement="SELECT * FROM lines").run(saved("\n".join(lines), "notes.txt"))
    assert finding.rows == [{"line": n, "text": text} for n, text in enumerate(lines, 1)]


def test_a_line_has_its_accents_composed(saved):
    statement = "SELECT count(*) FROM lines WHERE text = 'café'"
    assert Sql(statement=statement).run(saved("cafe\u0301\n", "a.txt")).value == 1


def test_a_statement_in_no_encoding_is_refused(sql):
    with pytest.raises(QueryError, match="UTF-8"):
        sql("SELECT count(*) FROM t WHERE city = '\udce9'")


def test_a_table_named_lines_is_not_shadowed(saved):
    assert Sql(statement="SELECT count(*) FROM lines").run(saved(SALES, "lines.csv")).value == 3


def test_the_lines_are_those_of_one_source(saved):
    with pytest.raises(QueryError, match="reads one source"):
        Sql(statement="FROM lines").run([*saved("a\n", "a.txt"), *saved("b\n", "b.txt")])


def test_decimals_are_exact_and_medians_uncut(sql):
    row = sql("SELECT sum(price) = 0.3 a, median(price) b FROM t WHERE price < 1").rows[0]
    assert row == {"a": True, "b": 0.15}


def test_groups_come_in_order_and_records_in_the_files(sql):
    finding = sql("SELECT city, count(*) FROM sales GROUP BY city")
    assert finding.rows == [{"city": "Paris", "count(*)": 1}, {"city": "Rome", "count(*)": 2}]
    assert (finding.value, finding.says[:6]) == (None, "2 rows")
    assert [row["city"] for row in sql("SELECT city FROM t").rows] == ["Rome", "Paris", "Rome"]


def test_every_cell_is_json(sql):
    finding = sql("SELECT day, [price] l, price / 0 i, day - NULL::INT n FROM t LIMIT 1")
    assert finding.rows == [{"day": "2024-01-15", "l": [0.1], "i": "inf", "n": None}]
    long = sql("SELECT x FROM t", "x,y\n123456789012345.678,a\n")
    assert long.value == "123456789012345.678"


def test_odd_cells_and_names_come_through(sql):
    text = '"a ""b""",c\n"x\0\r\ny",' + "z" * 300_000 + "\n"
    assert sql('SELECT "a ""b""" a, length(c) n FROM t', text).rows == [
        {"a": "x\0\ny", "n": 300_000}
    ]


@pytest.mark.parametrize("seed", range(5))
def test_results_are_those_of_sqlite(sql, seed):
    chance = random.Random(seed)
    rows = [(chance.choice("abc"), chance.randint(-9999, 9999)) for _ in range(200)]
    oracle = sqlite3.connect(":memory:")
    oracle.execute("CREATE TABLE t (k, n)")
    oracle.executemany("INSERT INTO t VALUES (?, ?)", rows)
    statement = "SELECT k, count(*), sum(n), max(n) FROM t WHERE n > -5000 GROUP BY k ORDER BY k"
    found = sql(statement, "k,n\n" + "".join(f'{k},"{n:,}"\n' for k, n in rows)).rows
    assert [tuple(row.values()) for row in found] == oracle.execute(statement).fetchall()


def test_several_tables_are_named_after_their_files(saved):
    sources = saved(SALES, "2024 Sales.csv") + saved("city,land\nRome,IT\n", "order.csv")
    sources += saved('[{"a": [{"b": 1}]}]', "Nest.json") + saved("Prose.", "notes.txt")
    assert list(table_names(sources)) == ["t_2024_sales", "t_order", "nest", "nest_a"]
    finding = Sql(statement="SELECT count(*) FROM t_2024_sales JOIN t_order USING (city)").run(
        sources
    )
    assert finding.value == 2
    assert "notes.txt holds no table" in finding.notes[0]
    with pytest.raises(QueryError, match=r"there is no table t\. The tables are t_2024_sales"):
        Sql(statement="SELECT count(*) FROM t").run(sources)


def test_nested_lists_join_and_plain_lists_unnest(sql):
    text = (
        '{"k": "a", "tags": ["x", "y"], "v": [{"n": 1}, {"n": 2}]}\n{"k": "b", "v": [{"n": 4}]}\n'
    )
    joined = sql("SELECT sum(n) FROM t JOIN v ON v._parent_row = t._row WHERE k = 'a'", text)
    assert joined.value == 3
    assert sql("SELECT max(tag) FROM t, unnest(tags) u(tag)", text).value == "y"


def test_an_error_is_one_line_that_names_the_columns(sql):
    with pytest.raises(QueryError, match=r'"cost" not found.*"city" VARCHAR, "price"') as caught:
        sql("SELECT cost FROM t")
    assert "\n" not in str(caught.value)


def test_a_broken_table_says_why(sql):
    with pytest.raises(QueryError, match="cannot be read as a table: line 5"):
        sql("SELECT count(*) FROM t", SALES + "a,1,2024-01-01,extra\n")


@pytest.mark.parametrize(
    "statement",
    [
        "SELECT max(d) FROM t",
        "SELECT n FROM t ORDER BY d",
        "SELECT count(*) FROM t WHERE d > '02/01/2024'",
        "SELECT count(*) FROM t WHERE d = '2024-02-01'",
        "SELECT count(*) FROM t WHERE d = DATE '2024-02-01'",
        "SELECT year(d) FROM t",
        "SELECT d FROM t ORDER BY 1",
        "SELECT first(n ORDER BY d) FROM t",
        "SELECT rank() OVER (ORDER BY d) FROM t",
        "SELECT d AS day FROM t ORDER BY day",
    ],
)
def test_an_ambiguous_column_is_not_compared_as_text(sql, statement):
    with pytest.raises(QueryError, match=r"“01/02/2024” \(line 2\) may be"):
        sql(statement, "d,n\n01/02/2024,1\n02/01/2024,2\n")


def test_an_ambiguous_column_can_be_settled_or_avoided(sql):
    text = "d,n\n01/02/2024,1\n02/01/2024,2\n"
    assert sql("SELECT max(strptime(d, '%d/%m/%Y'))::DATE FROM t", text).value == "2024-02-01"
    assert sql("SELECT sum(n) FROM t", text).notes == []


def test_what_was_left_out_is_noted(sql):
    finding = sql("SELECT sum(price) FROM t", SALES + "Oslo,n/a,\nTotal,1200.3,\n")
    assert finding.value == 1200.3
    assert ["a total" in finding.notes[0], "count as NULL" in finding.notes[1]] == [True, True]


@pytest.mark.parametrize(
    "statement",
    [
        "SELECT 258",
        "SELECT 258 FROM t",
        "SELECT '258' FROM t",
        "SELECT max(250 + 8) FROM t",
        "SELECT count(*), 258 FROM t",
        "SELECT count(*) FROM t UNION ALL SELECT 258",
        "WITH t AS (SELECT 258 AS n) SELECT * FROM t",
        "SELECT n FROM (VALUES (258)) v(n), t",
        "SELECT (SELECT 258) FROM t",
        "SELECT count(*) FROM range(258)",
    ],
)
def test_a_figure_that_was_only_typed_is_refused(sql, statement):
    with pytest.raises(QueryError, match="measures nothing"):
        sql(statement)


@pytest.mark.parametrize(
    ("statement", "last"),
    [
        ("SELECT 'all', sum(1) FROM t", 3),
        ("SELECT count(*) FROM (SELECT 1 FROM t GROUP BY city)", 2),
        ("SELECT 100 * (SELECT count(*) FROM t)", 300),
        ("SELECT EXISTS (SELECT 1 FROM t WHERE price > 5)", True),
        ("WITH c(n) AS (SELECT count(*) FROM t) SELECT n * 2 FROM c", 6),
    ],
)
def test_constants_may_take_part_in_a_measurement(sql, statement, last):
    assert list(sql(statement).rows[0].values())[-1] == last


@pytest.mark.parametrize(
    "part", ["ORDER BY random()", "WHERE day < now()", "WHERE day < current_date", "USING SAMPLE 1"]
)
def test_what_would_differ_on_replay_is_refused(sql, part):
    with pytest.raises(QueryError, match="differ on replay"):
        sql(f"SELECT city FROM t {part}")


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("SELECT * FROM t, read_text('{file}')", "not available"),
        ("SELECT * FROM t, '{file}'", "no table"),
        ("SELECT * FROM t, glob('{file}')", "not available"),
        ("SELECT * FROM t, query('SELECT 1')", "not available"),
        ("SELECT * FROM t, duckdb_views", "no table"),
        ("COPY t TO '{file}'", "only SELECT"),
        ("ATTACH '{file}'", "only SELECT"),
        ("LOAD json", "only SELECT"),
        ("SET enable_external_access = true", "only SELECT"),
        ("DELETE FROM t", "only SELECT"),
        ("SELECT city FROM t; DROP VIEW t", "one statement"),
    ],
)
def test_only_the_tables_can_be_reached(sql, tmp_path, statement, cause):
    file = tmp_path / "private.csv"
    file.write_text("secret\nhush\n")
    with pytest.raises(QueryError, match=cause):
        sql(statement.format(file=file))
    assert file.read_text() == "secret\nhush\n"


def test_the_engine_is_locked_behind_the_check_too(tmp_path):
    file = tmp_path / "private.csv"
    file.write_text("secret\nhush\n")
    with duckdb.connect() as db:
        engine._lock(db, [])
        for statement in (f"SELECT * FROM '{file}'", "SET enable_external_access = true"):
            with pytest.raises(duckdb.Error, match=r"disabled|locked"):
                db.sql(statement).fetchall()


def test_rows_past_the_limit_are_counted(sql):
    finding = sql("SELECT city FROM t, range(4000)")
    assert (len(finding.rows), finding.left_out) == (10_000, 2000)
    assert finding.says.startswith("12,000 rows (the first 10,000 are listed)")


def test_a_real_process_in_an_awkward_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(sandbox, "run", IN_A_PROCESS)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "duckdb.py").write_text("raise SystemExit(1)")
    sources = Store(Workspace(tmp_path / "Zoë's [1] a=b")).add_bytes(SALES.encode(), "a.csv")
    assert Sql(statement="SELECT count(*) FROM t").run(sources).value == 3


def test_time_and_memory_are_bounded(sql, monkeypatch):
    monkeypatch.setattr(sandbox, "run", IN_A_PROCESS)
    with pytest.raises(QueryError, match="more memory"):
        sql("SELECT length(repeat(city, 900000000)) FROM t")
    monkeypatch.setattr(sandbox, "SECONDS", 1)
    with pytest.raises(QueryError, match="limit of 1 seconds"):
        sql("SELECT sum(price * range) FROM t, range(1000000000000)")


@pytest.mark.parametrize(
    ("name", "statement", "value"),
    [
        ("wine-red-semicolons.csv", "SELECT count(*) FROM t WHERE quality >= 7", 217),
        ("nebraska-1033.xlsx", "SELECT sum(quantity) FROM t", 2915),
        ("xquad-en.json", "SELECT count(*) FROM qas", 1190),
        ("imdb-sentiment.txt", "SELECT sum(column2) FROM t", 500),
        ("poverty-codebook-multiline.csv", "SELECT count(*) FROM t", 108),
    ],
)
def test_real_documents(corpus, store, name, statement, value):
    assert Sql(statement=statement).run(store.add(str(corpus / name))).value == value


def test_json_on_one_line(corpus, sql):
    text = json.dumps(json.loads((corpus / "xquad-en.json").read_text()))
    assert sql("SELECT count(*) FROM qas", text).value == 1190
