import json

import pytest

from trade_trace.core.errors import TradeTraceError
from trade_trace.core.limits import MAX_LINE_BYTES, MAX_TABLE_BYTES, MAX_TEXT_BYTES
from trade_trace.core.tables.cells import Column
from trade_trace.core.tables.reader import Table
from trade_trace.core.tables.sources import file_source
from trade_trace.core.times import parse_time

COLUMNS = [
    Column("market_id", "id", required=True),
    Column("price", "probability"),
    Column("quantity", "number"),
    Column("at", "time"),
    Column("note"),
    Column("tags", "list"),
    Column("won", "choice", choices={"yes": True, "no": False, "open": None}),
]
CLEAN = "market_id,price,at,note\n007,0.425,2027-02-03,Łódź\nm2,0.5,2027-02-13,\n"
CLEAN_VALUES = [
    {"market_id": "007", "price": 0.425, "at": parse_time("2027-02-03"), "note": "Łódź"},
    {"market_id": "m2", "price": 0.5, "at": parse_time("2027-02-13")},
]


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        path = tmp_path / "rows.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return [row.values for row in Table(file_source(path), COLUMNS, options)]

    return read


@pytest.fixture
def refused(read):
    def refused(content, **options):
        with pytest.raises(TradeTraceError) as caught:
            read(content, **options)
        return caught.value

    return refused


def places(error):
    return [(fault.get("row"), fault.get("column")) for fault in error.details["faults"]]


SAVED_OTHERWISE = {
    "clean": CLEAN,
    "bom and crlf": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "tabs": CLEAN.replace(",", "\t"),
    "continental": "sep=;\n" + CLEAN.replace(",", ";").replace(".", ","),
    "percent": CLEAN.replace("0.425", "42.5%"),
    "header case": CLEAN.replace("market_id,price", " Market ID , PRICE"),
    "title": "Forecasts, 2027\nprice\n\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n,,,\n\n"),
    "header again": CLEAN.replace("m2", "market_id,price,at,note\n# February\nm2"),
    "day first": CLEAN.replace("2027-02-03", "03/02/2027").replace("2027-02-13", "13/02/2027"),
    "month first": CLEAN.replace("2027-02-03", "2/3/27").replace("2027-02-13", "2/13/27"),
    "jsonl": '\n{"market_id": "007", "Price": "0.425", "at": "2027-02-03", "note": "Łódź"}\n\n'
    '{"at": "2027-02-13", "market_id": "m2", "price": 0.5, "note": null, "quantity": NaN}',
}


@pytest.mark.parametrize("form", SAVED_OTHERWISE)
def test_a_file_saved_otherwise_reads_like_the_clean_one(read, form):
    assert read(SAVED_OTHERWISE[form]) == CLEAN_VALUES


def test_one_cell_settles_the_decimal_mark_for_the_file(read):
    rows = read("market_id;quantity;price\na;2.000;\nb;1;0,425\n")
    assert [row["quantity"] for row in rows] == [2000, 1]


def test_what_the_file_leaves_ambiguous_is_refused_with_the_options(read, refused):
    content = "market_id;quantity;at\na;5;2027-01-01\nb;2.000;\nc;1;03/02/2027\n"
    error = refused(content)
    assert places(error) == [(3, "quantity"), (4, "at")]
    assert "`decimal`: point for 2 or comma for 2000" in error.message
    assert "`date_order`: dmy for 2027-02-03" in error.message
    rows = read(content, decimal="comma", date_order="mdy")
    assert (rows[1]["quantity"], rows[2]["at"]) == (2000, parse_time("2027-03-02"))


def test_between_commas_a_bare_point_is_decimal_and_a_quoted_comma_ambiguous(read, refused):
    assert read("market_id,quantity\na,2.125\n")[0]["quantity"] == 2.125
    assert places(refused('market_id,quantity\na,"2,125"\n')) == [(2, "quantity")]


def test_a_file_that_mixes_date_orders_settles_nothing(refused):
    error = refused("market_id,at\na,13/02/2027\nb,02/13/2027\nc,03/02/2027\n")
    assert places(error) == [(4, "at")]


def test_columns_are_renamed_and_errors_use_the_files_name(read, refused):
    content = "slug,price,est\na,junk,70\n"
    error = refused(content, columns={"market_id": "slug", "price": "est"})
    assert places(error) == [(2, "est")]
    assert "0.7 or 70%" in error.message


@pytest.mark.parametrize("content", ["market_id,est\na,0.5\n", '{"market_id": "a", "est": 0.5}'])
def test_a_slip_in_columns_is_refused(refused, content):
    assert "Did you mean est?" in refused(content, columns={"price": "ets"}).message
    assert "Did you mean price?" in refused(content, columns={"prize": "est"}).message


@pytest.mark.parametrize("cell", ["a; b", "a,b,a", '["a", "b"]', "['a', None, 'b']", ["a", "b"]])
def test_lists(read, cell):
    assert read(json.dumps({"market_id": 1, "tags": cell}))[0]["tags"] == ["a", "b"]


def test_a_long_id_written_as_a_json_number_keeps_every_digit(read):
    assert read(json.dumps({"market_id": 10**76 + 1})) == [{"market_id": str(10**76 + 1)}]


def test_another_encoding_is_read_once_named(read, refused):
    content = "market_id\na\nSão\n".encode("cp1252")
    assert places(refused(content)) == [(3, None)]
    assert read(content, encoding="cp1252")[1] == {"market_id": "São"}
    assert read(CLEAN.encode("utf-16"), encoding="utf-16") == CLEAN_VALUES


BROKEN = {
    "empty": ("\n", None, "empty"),
    "workbook": (b"PK\x03\x04\x14\x00", None, "not a zip that can be read"),
    "cut json": ('{"market_id": 1}\n{"market_id"', 2, "not JSON"),
    "deep json": ('{"a":' * 5000, 1, "not JSON"),
    "no such column": ("id,price\n1,0.5\n", 1, "Unused columns: id"),
    "column twice": ("market_id,Price,price\n", 1, "Both 'Price' and 'price'"),
    "empty required cell": ("market_id,price\n,0.5\n", 2, "market_id is required"),
    "unquoted comma": ("market_id,price\na,0,5\n", 2, "3 cells"),
    "open quote": ('market_id,note\na,"two\nlines"\nb,"cut\nc,d\n', 4, "not valid CSV"),
    "rounded id": ("market_id\n7.32E+76\n", 2, "Save the column as text"),
    "unknown word": ("market_id,won\na,maybe\n", 2, "yes, no, open"),
    "infinity": ('{"market_id": 1, "quantity": 1e999}', 1, "finite"),
    "surrogate": ('{"market_id": "\\ud800"}', 1, "surrogate"),
    "long text": ("market_id\n" + "a" * (MAX_TEXT_BYTES + 1), 2, "64 KiB"),
    "long line": ("market_id\n" + "a," * MAX_LINE_BYTES, 2, "1 MiB"),
}


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_file_is_refused_with_its_row_and_cause(refused, fault):
    content, row, cause = BROKEN[fault]
    error = refused(content)
    assert (error.code, places(error)[0][0]) == ("VALIDATION_ERROR", row)
    assert cause in error.message
    assert len(error.message.encode()) < 500


def test_a_file_past_the_size_limit_is_refused_unread(tmp_path):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(MAX_TABLE_BYTES + 1)
    with pytest.raises(TradeTraceError, match="2 GiB"):
        Table(file_source(tmp_path / "huge.csv"), COLUMNS, {})


@pytest.mark.parametrize("column", ["note", "price"])
def test_a_secret_in_a_cell_is_located_and_not_echoed(refused, column):
    secret = "sk" + "-" + "a1B2c3D4" * 4
    error = refused(f"market_id,{column}\na,\nb,{secret}\n")
    assert error.code == "SECRET_DETECTED"
    assert (error.details["row"], error.details["column"]) == (3, column)
    assert secret not in error.message


def test_a_credential_named_column_is_refused(refused):
    assert refused("market_id,API key\na,abc\n").code == "SECRET_DETECTED"


@pytest.mark.parametrize("text", ["13.2.2026 9.30", "2026-02-13 09.30", "13 Feb 2026 9.30.00"])
def test_a_dot_in_a_clock_parts_hours_from_minutes(read, text):
    assert read(f"market_id,at\nm,{text}\n")[0]["at"] == parse_time("2026-02-13T09:30")


@pytest.mark.parametrize(
    ("cells", "prices"),
    [("1 62 62,5 70%", [0.01, 0.62, 0.625, 0.7]), ("1 0,62 70%", [1, 0.62, 0.7])],
)
def test_a_header_in_percent_holds_where_its_cells_agree(read, cells, prices):
    rows = read("market_id;Price (%)\n" + "".join(f"m;{cell}\n" for cell in cells.split()))
    assert [row["price"] for row in rows] == prices


def test_one_stray_percentage_does_not_rescale_a_column(refused):
    error = refused("market_id,Price (%)\nm,0.5\nm,62\nm,0.7\n")
    assert places(error) == [(3, "Price (%)")]
