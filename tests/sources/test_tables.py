"""Delimited text and workbooks. Each expected value is written out, or comes from `csv`."""

import csv
import io
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime

import pytest

from researcher.sources.tables import delimited, draft, tables_of, why_no_table

CLEAN = "name,amount,day\nZoë,1234.5,2024-01-15\nBob,-20,2024-02-03\nAnn,0.75,2023-12-25\n"
ROWS = [
    ["Zoë", "1234.5", "2024-01-15"],
    ["Bob", "-20", "2024-02-03"],
    ["Ann", "0.75", "2023-12-25"],
]
HEADER, BODY = CLEAN.split("\n", 1)


@pytest.fixture(params=["by cell", "by batch"])
def table(saved, request, monkeypatch):
    if request.param == "by batch":
        monkeypatch.setattr(draft, "_SMALL", 0)

    def read(content, name="doc.txt"):
        (source,) = saved(content, name)
        assert source.tables, why_no_table(source)
        return source.tables[0]

    return read


def cells(table):
    return [row for _, row in table.rows()]


def column(table, *values, separator="\t"):
    """A table's second column, given its cells."""
    lines = "".join(f"r{n}{separator}{value}\n" for n, value in enumerate(values))
    read = table(f"name{separator}v\n{lines}")
    return read, [row[1] for row in cells(read)]


SAVED_OTHERWISE = {
    "clean": CLEAN,
    "windows": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "old mac": CLEAN.replace("\n", "\r"),
    "tabs": CLEAN.replace(",", "\t"),
    "pipes": CLEAN.replace(",", "|"),
    "spaces": CLEAN.replace(",", ", "),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "declared": "sep=:\n" + CLEAN.replace(",", ":"),
    "quoted": "".join('"' + line.replace(",", '","') + '"\n' for line in CLEAN.splitlines()),
    "single quotes": CLEAN.replace("Bob", "'Bob'").replace("Ann", "'Ann'"),
    "trailing separators": CLEAN.replace("\n", ",\n") + ",,,\n,,,\n",
    "empty rows": "\n" + CLEAN.replace("\nBob", "\n\n  \n,,\nBob"),
    "fenced": f"```csv\n{CLEAN}```\n",
    "decomposed": CLEAN.replace("ë", "e\u0308"),
}
LEFT_OUT = {
    "title": (f"Sales report,,\n,,\n{CLEAN}", "a title: line 1"),
    "bare title": (f"Sales report, 2024\n\n{CLEAN}", "a title: line 1"),
    "details": (f"# Exported: today\nSource:,The office\n{CLEAN}", "and 1 more"),
    "groups": (f"Who,What,\n{CLEAN}", "a title: line 1"),
    "units": (f"{HEADER}\n,EUR,\n{BODY}", "units: line 2"),
    "total": (f"{CLEAN}Total,1215.25,\n", "a total: line 5"),
    "footnote": (f"{CLEAN}\nSource: the office,,\n", "a footnote: line 6"),
    "joined files": (CLEAN.replace("Ann", f"{HEADER}\nAnn"), "a repeated header: line 4"),
}


@pytest.mark.parametrize("way", SAVED_OTHERWISE)
def test_a_table_is_the_same_however_it_was_saved(table, way):
    read = table(SAVED_OTHERWISE[way])
    assert read.columns == {"name": "VARCHAR", "amount": "DECIMAL(38,5)", "day": "DATE"}
    assert (read.records, cells(read), read.notes) == (3, ROWS, [])


@pytest.mark.parametrize("way", LEFT_OUT)
def test_rows_that_are_no_records_are_left_out_and_named(table, way):
    text, note = LEFT_OUT[way]
    read = table(text)
    assert (list(read.columns), cells(read)) == (["name", "amount", "day"], ROWS)
    assert note in read.notes[0]


def test_total_may_be_a_company(table):
    assert table("firm,sales\nShell,100\nBP,50\nTotal,150\n").records == 2
    kept = table("firm,sales\nShell,100\nBP,50\nTotal,70\n")
    assert kept.records == 3
    assert "may be a total" in kept.notes[0]


@pytest.mark.parametrize(
    ("text", "names", "records"),
    [
        ("k,v\rx,1\r", ["k", "v"], 1),
        ("1,2\n3,4\n5,6\n", ["column1", "column2"], 3),
        ("1,5;2,5\n3,5;4,5\n", ["column1", "column2"], 2),
        ("ham\thi\nspam\tbuy\nham\tok\nham\tyes\nham\tno\n", ["column1", "column2"], 5),
        ("name,city\nAnn,Paris\nBob,Rome\n", ["name", "city"], 2),
        ("country,2019,2020\nFR,1.5,2\nDE,3,4\n", ["country", "2019", "2020"], 2),
        (",a\n0,x\n1,z\n", ["column1", "a"], 2),
        ("a,A,a\n1,2,3\n", ["a", "A_2", "a_3"], 1),
        (",x,,y,\nk,lo,hi,lo,hi\na,1,2,3,4\n", ["k", "x lo", "x hi", "y lo", "y hi"], 1),
        ("Report,Sales\nDate,2024-01-01\n\nname,n\na,1\nb,2\nc,3\n", ["name", "n"], 3),
        ("id,tags\n1,a;b;c\n2,d;e;f\n", ["id", "tags"], 2),
        ("| a | b |\n|---|---|\n| 1 | x |\n| 2 | y |\n", ["a", "b"], 2),
    ],
)
def test_the_header_is_found(table, text, names, records):
    read = table(text)
    assert (list(read.columns), read.records) == (names, records)


def test_the_name_settles_what_the_content_cannot(saved, table):
    assert saved("name\nAnn\nBob, Jr\n")[0].tables == []
    assert cells(table("name\nAnn\nBob, Jr\n", "a.CSV")) == [["Ann"], ["Bob, Jr"]]
    assert cells(table("price\n1,5\n2,25\n", "b.csv")) == [["1.5"], ["2.25"]]
    assert table("a,b\n", "c.csv").records == 0


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Hello, world\nGoodbye, moon\n",
        "Roses are red, violets are blue,\nSugar is sweet, and so are you,\n",
        "2024-01-01 10:00:00,123 INFO a\n2024-01-01 10:00:01,124 INFO b\n",
        "[2024-01-01 10:00:00] a=1,b=2\n[2024-01-01 10:00:01] a=3,b=4\n",
        "[1] A note\n[2] Another\n",
        "\tindented\n\tagain\n",
    ],
)
def test_prose_and_logs_are_no_tables(saved, text):
    assert saved(text)[0].tables == []


def test_no_engine_is_loaded_for_prose_or_a_table_that_was_read(store):
    assert store.add_bytes(b"a,b\n1,2", "b")[0].tables
    script = (
        "import sys; from researcher.sources.store import Store;"
        "from researcher.workspace import Workspace;"
        "add = Store(Workspace()).add_bytes;"
        "assert not add(b'Prose, and more.', 'a')[0].tables and add(b'a,b\\n1,2', 'b')[0].tables;"
        "assert not {'duckdb', 'polars'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(
    ("values", "kind", "clean"),
    [
        (["1,234.5", "12,000", "1,23,456"], "DECIMAL", ["1234.5", "12000", "123456"]),
        (["1.234,5", "12.000"], "DECIMAL", ["1234.5", "12000"]),
        (["1\u00a0234,5", "1'000"], "DECIMAL", ["1234.5", "1000"]),
        (["(20)", "−3", "4-", "１２"], "BIGINT", ["-20", "-3", "-4", "12"]),
        (["$5", "-$6", "$(7)", "8"], "BIGINT", ["5", "-6", "-7", "8"]),
        (["12.0", "1.5e3", "N/A", "#DIV/0!"], "BIGINT", ["12", "1500", "", ""]),
        (["12345678901234567890", "1"], "HUGEINT", ["12345678901234567890", "1"]),
        (["01234", "98765", "12345"], "VARCHAR", ["01234", "98765", "12345"]),
        (["+4930123456", "+4930123457"], "VARCHAR", ["+4930123456", "+4930123457"]),
        (["NA", "FR", "DE"], "VARCHAR", ["NA", "FR", "DE"]),
        (["TRUE", "false"], "BOOLEAN", ["true", "false"]),
        (["31/01/2024", "01/02/2024"], "DATE", ["2024-01-31", "2024-02-01"]),
        (["1/31/2024", "01/02/2024"], "DATE", ["2024-01-31", "2024-01-02"]),
        (["01.02.2024", "2024/2/1", "1-Feb-24", "Feb 1, 2024"], "DATE", ["2024-02-01"] * 4),
        (["1/31/2024 1:05 PM", "2024-01-31T15:05+02:00"], "TIMESTAMP", ["2024-01-31 13:05:00"] * 2),
    ],
)
def test_spellings_of_numbers_and_dates(table, values, kind, clean):
    read, found = column(table, *values)
    assert (read.columns["v"].partition("(")[0], found, read.doubtful) == (kind, clean, [])


@pytest.mark.parametrize(
    ("values", "named"),
    [
        (["01/02/2024", "03/04/2024"], "“01/02/2024” (line 2) may be 2024-02-01 or 2024-01-02"),
        (["7", "1.234"], "“1.234” (line 3) may be 1.234 or 1234"),
        (["1", "2", "about 3", "4"], "“about 3” (line 4) is not a number"),
        (["1.5", "2.5", "3,5"], "“3,5” (line 4) is not a number"),
        (["$5", "€6"], "units differ"),
        (["5 M", "600"], "units differ"),
    ],
)
def test_what_is_ambiguous_stays_text_and_is_named(table, values, named):
    read, found = column(table, *values, separator=";")
    assert (read.columns["v"], read.doubtful, found) == ("VARCHAR", ["v"], values)
    assert named in read.remarks["v"]


def test_another_column_can_settle_a_doubt(table):
    read = table("a;b;c;d\n1.234;2,5;01/02/2024;25/12/2023\n7;3;02/03/2024;01/01/2024\n")
    assert cells(read)[0] == ["1234", "2.5", "2024-02-01", "2023-12-25"]


def test_spellings_that_differ_in_case_are_pointed_out(table):
    assert "“PARIS” and “Paris”" in column(table, "Paris", "Rome", "PARIS")[0].remarks["v"]


@pytest.mark.parametrize(
    ("odd", "record"),
    [
        ("", None),
        (",,", None),
        ("name,amount,when", None),
        ("# a remark", None),
        ('"two\nlines",1,', ["two\nlines", "1", ""]),
        ('5" disk,N/A,', ['5" disk', "", ""]),
        ("Zoe\u0308,2", ["Zoë", "2", ""]),
    ],
)
def test_blocks_of_regular_lines_read_as_single_rows_do(table, monkeypatch, odd, record):
    monkeypatch.setattr(delimited, "_BLOCK", 2000)
    lines = [f'"{n}, ""x""", {n}.50 ,2024-01-31T10:00:00.{n:03}Z' for n in range(1, 301)]
    rows = [[f'{n}, "x"', f"{n}.5", f"2024-01-31 10:00:00.{n:03}000"] for n in range(1, 301)]
    text = "\n".join(["name,amount,when", "a,N/A,", *lines, odd, *lines, "Total,90600,", ""])
    read = table(text, "doc.csv")
    odd_rows = [record] if record else []
    expected = [["a", "", ""], *rows, *odd_rows, *rows]
    assert "left out as a total" in read.notes[-1]
    assert cells(read) == expected
    assert [place for place, _ in read.rows()][-1] == text.count("\n") - 1
    assert list(read.columns.values()) == ["VARCHAR", "DECIMAL(38,4)", "TIMESTAMP"]


def test_a_small_table_is_read_without_a_batch(saved, monkeypatch):
    monkeypatch.delattr(draft.batches, "batch_of")
    assert cells(saved(CLEAN)[0].tables[0]) == ROWS


def test_the_last_cell_counts_towards_the_type(table, monkeypatch):
    monkeypatch.setattr(draft, "_BATCH", 500)
    read, found = column(table, *range(3000), "0.125")
    assert (read.columns["v"], found[-1], read.records) == ("DECIMAL(38,6)", "0.125", 3001)
    assert "(line 3,002)" in column(table, *range(3000), "oops")[0].remarks["v"]


def test_a_stray_quote_swallows_no_record(table):
    assert cells(table('a\tb\n"open\t1\nplain\t2\nshut"\t3\n')) == [
        ['"open', "1"], ["plain", "2"], ['shut"', "3"],
    ]  # fmt: skip
    assert cells(table('a,b\n"5 inch,1\n"say \\"hi\\", ok",2\n')) == [
        ['"5 inch', "1"], ['say "hi", ok', "2"],
    ]  # fmt: skip


def test_ragged_rows_are_kept_or_refused(saved, table):
    short = table(CLEAN + "Cy,3\n" + BODY)
    assert (short.records, cells(short)[3]) == (7, ["Cy", "3", ""])
    assert "line 5" in short.notes[0]
    (source,) = saved(CLEAN + "Cy, Jr,3,2024-01-01\n" + BODY)
    assert source.tables == []
    assert "line 5 (“Cy, Jr, 3, 2024-01-01”) has 4 cells" in why_no_table(source)


def test_records_of_many_lines_are_found_by_content(table):
    essay = "A line, of prose.\n" * 3000
    assert table("id,text\n" + "".join(f'{n},"{essay}"\n' for n in range(4))).records == 4


@pytest.mark.parametrize("seed", range(30))
def test_what_csv_writes_is_read_back(table, seed):
    chance = random.Random(seed)

    def text():
        return "x" + "".join(chance.choices("ab ,;\"\n'é|\\", k=chance.randrange(9))) + "y"

    rows = [[text(), str(chance.randrange(999)), text()] for _ in range(chance.randint(2, 150))]
    out = io.StringIO()
    csv.writer(out, delimiter=chance.choice(",;\t")).writerows([["a", "n", "b"], *rows])
    assert cells(table(out.getvalue())) == rows


def test_several_threads_may_read_a_table_first(saved):
    (source,) = saved(CLEAN)
    with ThreadPoolExecutor(6) as pool:
        assert [cells(found[0]) for found in pool.map(tables_of, [source] * 6)] == [ROWS] * 6


def workbook(**sheets):
    openpyxl = pytest.importorskip("openpyxl")
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def test_a_workbook_has_a_table_a_sheet(saved):
    data = [
        [], [None, "Report"], [None, "n", "x", "day", "ok"],
        [None, 1, 0.1 + 0.2, date(2024, 1, 15), True],
        [None, 2, 1.234, datetime(2024, 2, 3), False],
    ]  # fmt: skip
    (source,) = saved(workbook(Notes=[["About"], ["Made up"]], Empty=[], Data=data), "a.xlsx")
    main, notes = source.tables
    assert [(main.name, main.main), (notes.name, notes.main)] == [("Data", True), ("Notes", False)]
    assert main.columns == {"n": "BIGINT", "x": "DECIMAL(38,6)", "day": "DATE", "ok": "BOOLEAN"}
    assert list(main.rows()) == [
        (4, ["1", "0.3", "2024-01-15", "true"]),
        (5, ["2", "1.234", "2024-02-03", "false"]),
    ]


def test_of_several_data_sheets_none_is_the_main_one(saved):
    rows = [["a", "b"], [1, 2]]
    (source,) = saved(workbook(Jan=rows, Feb=rows), "a.xlsx")
    assert [(table.name, table.main) for table in source.tables] == [("Jan", False), ("Feb", False)]


@pytest.mark.parametrize(
    ("name", "records"),
    [
        ("wine-red-semicolons.csv", [1599]),
        ("poverty-codebook-multiline.csv", [108]),
        ("banking77-test.csv", [3080]),
        ("imdb-sentiment.txt", [1000]),
        ("nebraska-1033.xlsx", [1036]),
        ("gsm8k-test.jsonl", [1319]),
        ("xquad-en.json", [48, 240, 1190, 1190, 1]),
        ("gatsby.txt", []),
        ("rfc2616.txt", []),
        ("mongod-3.6.log", []),
        ("postgres-vacuum.log.gz", []),
    ],
)
def test_real_documents(corpus, store, name, records):
    assert [table.records for table in store.add(str(corpus / name))[0].tables] == records


def test_the_label_before_a_zeek_logs_names_is_no_column(table):
    log = f"#path,x\n#fields,{HEADER}\n#types,a,b,c\n{BODY}#close,2024\n".replace(",", "\t")
    read = table(log, "conn.log")
    assert (list(read.columns), cells(read)) == (HEADER.split(","), ROWS)
