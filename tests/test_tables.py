"""A table is private to the folder whose .sql file makes it. Other folders read its views."""

import ast
import re
from pathlib import Path

import trade_trace

ROOT = Path(trade_trace.__file__).parent
OWNERS = {
    table: path.parent
    for path in ROOT.rglob("*.sql")
    for table in re.findall(r"CREATE (?:VIRTUAL )?TABLE (\w+)", path.read_text("utf-8"))
}
_IN_SQL = re.compile(r"\b(?:FROM|JOIN|INTO|UPDATE|TABLE)\s+\"?(\w+)")
_TAKE_A_TABLE = {"View", "insert", "update", "by_seq", "end_versions"}


def texts(source):
    nodes = ast.walk(ast.parse(source))
    return [n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)]


def tables_named(source):
    named = {table for text in texts(source) for table in _IN_SQL.findall(text)}
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] in _TAKE_A_TABLE:
            named |= {
                a.value.split()[0] for a in node.args if isinstance(a, ast.Constant) and a.value
            }
    return named & OWNERS.keys()


def sources():
    return {path: path.read_text("utf-8") for path in ROOT.rglob("*.py")}


def test_a_table_is_named_only_in_its_own_folder():
    trespasses = [
        f"{path.relative_to(ROOT)} names {table}"
        for path, source in sources().items()
        for table in tables_named(source)
        if OWNERS[table] != path.parent
    ]
    assert trespasses == []


def test_the_check_sees_a_table_however_it_is_named():
    source = 'f"SELECT * FROM {x} JOIN links l"; View("records r"); sql.insert(db, "notes", row)'
    assert tables_named(source) == {"links", "records", "notes"}


def test_a_query_of_the_journal_binds_by_name():
    by_place = [
        f"{path.relative_to(ROOT)}: {text}"
        for path, source in sources().items()
        for text in texts(source)
        if "?" in text and OWNERS.keys() & _IN_SQL.findall(text)
    ]
    assert by_place == []


def test_no_sql_looks_inside_a_payload():
    reads = re.compile(r"json_\w+\((\w+\.)?payload")
    assert [path for path, source in sources().items() if reads.search(source)] == []


def test_the_manual_maps_every_table_to_its_folder():
    manual = (ROOT.parent / "docs/architecture.md").read_text("utf-8")
    rows = re.findall(r"(?m)^\| `([a-z/]+)/` \| (.*?) \|", manual)
    listed = {t: ROOT / folder for folder, tables in rows for t in re.findall(r"`(\w+)`", tables)}
    assert listed == OWNERS
