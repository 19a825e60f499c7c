"""One table in each kind of file, and the options that pick from it."""

import gzip
import json
import tracemalloc
import zipfile
from dataclasses import replace
from datetime import datetime

import pytest
from openpyxl import Workbook

from trade_trace.core.errors import TradeTraceError
from trade_trace.core.tables.cells import Column
from trade_trace.core.tables.reader import Table
from trade_trace.core.tables.sources import file_source
from trade_trace.core.times import parse_time

COLUMNS = [
    Column("id", "id", required=True),
    Column("p", "probability"),
    Column("at", "time"),
    Column("fees", "number"),
    Column("shares", "json", each="probability"),
]
CSV = "id,p,at\n7,0.425,2026-03-01T10:30:05\n8,0.5,2026-03-02\n"
RECORDS = [
    {"id": 7, "p": 0.425, "at": "2026-03-01T10:30:05"},
    {"id": 8, "p": 0.5, "at": "2026-03-02"},
]
VALUES = [one | {"id": str(one["id"]), "at": parse_time(one["at"])} for one in RECORDS]


def workbook(path):
    book = Workbook()
    book.active.append(["Notes", "on this book"])
    sheet = book.create_sheet("Rows")
    for row in (["My forecasts"], [], ["id", "p", "at"]):
        sheet.append(row)
    sheet.append([7, 0.425, datetime(2026, 3, 1, 10, 30, 5), None, "a note beside the table"])
    sheet.append([8, 0.5, datetime(2026, 3, 2)])
    sheet["B4"].number_format = "0.0%"
    book.save(path)


def zipped(path, **members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name.replace("_", "."), content)


def zipped_workbook(path):
    workbook(path)
    zipped(path, book_xlsx=path.read_bytes())


WRITERS = {
    "array": lambda path: path.write_text(json.dumps(RECORDS)),
    "indented array": lambda path: path.write_text(json.dumps(RECORDS, indent=2)),
    "array in an object": lambda path: path.write_text(json.dumps({"n": 2, "rows": RECORDS})),
    "indented objects": lambda path: path.write_text(
        "\n".join(json.dumps(one, indent=2) for one in RECORDS)
    ),
    "gzip": lambda path: path.write_bytes(gzip.compress(CSV.encode())),
    "zip": lambda path: zipped(path, rows_csv=CSV, README_txt=b"caf\xe9", _hidden_csv=CSV),
    "workbook": workbook,
    "zipped workbook": zipped_workbook,
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "table"


def read(path, joined=None, part="", **options):
    source = replace(file_source(path), part=part)
    return [row.values for row in Table(source, COLUMNS, options, joined and file_source(joined))]


def refusal(path, **options):
    with pytest.raises(TradeTraceError) as caught:
        read(path, **options)
    return caught.value.message


@pytest.mark.parametrize("kind", WRITERS)
def test_each_kind_of_file_is_known_by_its_content(path, kind):
    WRITERS[kind](path)
    assert read(path) == VALUES


@pytest.mark.parametrize("kind", ["array", "array in an object", "gzip", "zip", "workbook"])
def test_a_file_that_was_cut_short_is_refused(path, kind):
    WRITERS[kind](path)
    path.write_bytes(path.read_bytes()[:-9])
    assert "table" in refusal(path)


def test_of_two_tables_that_are_alike_one_must_be_named(path):
    zipped(path, a_csv=CSV, b_csv="id,p,at\n9,,\n")

    assert "as in table/a.csv" in refusal(path)
    assert read(path, part="b.csv") == [{"id": "9"}]
    assert "It holds a.csv, b.csv" in refusal(path, part="c.csv")


def test_columns_by_position_path_list_and_object(path):
    path.write_text('a,b,extra,x,y\nX,Y,"{""odds"": [0.3, 0.7]}",1.5,25\n')
    columns = {"id": ["a", 2], "p": "extra.odds.1", "fees": ["x", "y"], "shares": {"home": "y"}}

    assert read(path, columns=columns, units={"shares": "percent"}) == [
        {"id": "X | Y", "p": 0.7, "fees": 26.5, "shares": {"home": 0.25}}
    ]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"columns": {"p": ["p", "id"]}}, "takes one column"),
        ({"columns": {"id": {"a": "id"}}}, "takes a header"),
        ({"columns": {"p": 9}}, "There is no column 9"),
        ({"columns": {"p": "2"}}, "write 2 without quotes"),
        ({"units": {"id": "cents"}}, "has no unit"),
        ({"values": {"pp": {}}}, "Did you mean p?"),
        ({"where": {"kind": ["a"]}}, "the file's columns: id, p, at"),
    ],
)
def test_an_option_that_does_not_fit_the_file_is_refused(path, options, words):
    path.write_text(CSV)
    assert words in refusal(path, **options)


def test_where_and_values_compare_cells_by_what_they_say(path):
    path.write_text("id,p,ok\n1,-1.0,TRUE\n2,0.5,false\n3,0.25,true\n")
    rows = read(path, where={"ok": [True], "id": [1.0, 2, "3"]}, values={"p": {"-1": "n/a"}})
    assert rows == [{"id": "1"}, {"id": "3", "p": 0.25}]


def test_a_join_on_two_columns_refuses_rows_that_disagree(path, tmp_path):
    path.write_text("id,day\n1,a\n1,b\n")
    (other := tmp_path / "other.csv").write_text("id,day,p\n1,a,0.1\n1,b,0.2\n1,b,0.2\n")

    assert [one["p"] for one in read(path, other, join={"on": ["id", "day"]})] == [0.1, 0.2]
    assert "Rows 2 and 3 of other.csv" in refusal(path, joined=other, join={"on": "id"})
    assert 'Both tables have ["id", "day"]' in refusal(path, joined=other, join={"on": "key"})


def test_neither_table_of_a_join_is_held_in_memory(path, tmp_path):
    rows = "".join(f"{number},{'x' * 5000}\n" for number in range(2000))
    path.write_text(f"id,note\n{rows}")
    (other := tmp_path / "other.csv").write_text(f"id,text\n{rows}")
    tracemalloc.start()
    try:
        table = Table(file_source(path), COLUMNS, {"join": {"on": "id"}}, file_source(other))
        assert sum(1 for _ in table) == 2000
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < path.stat().st_size / 5
