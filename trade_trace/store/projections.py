"""The tables beside the log, and the running of an event's projectors.

Each folder keeps its tables and views in `*.sql` files beside its projectors. Every table but
`events` and those named `cache_*` is a projection: a function of the events alone.
"""

import os
import re
import sqlite3
from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Any, Literal, NamedTuple
from zlib import crc32

from trade_trace.core.lazy import load_function
from trade_trace.store.events import Event
from trade_trace_contracts.index import EVENTS

_PACKAGE = os.path.dirname(os.path.dirname(__file__))
# Every cold call looks for `.sql` files, and these folders would take half of that time.
_WITHOUT_TABLES = {"__pycache__", "core", "engine", "files", "reports", "scoring", "transports"}
_CREATE = r"(?ms)^(CREATE (?:VIRTUAL |UNIQUE )?(\w+) (\w+).*);"


class Definition(NamedTuple):
    kind: str
    sql: str
    folder: str = ""  # as a package, such as trade_trace.journal

    @property
    def is_search(self) -> bool:
        return self.sql.startswith("CREATE VIRTUAL")

    @property
    def is_part_of_search(self) -> bool:
        """FTS5 quotes the names of its own tables, which come and go with their index."""
        return self.sql.startswith("CREATE TABLE '")


def project(db: sqlite3.Connection, event: Event, folders: Container[str] | None = None) -> None:
    for projector in EVENTS[event.type].projectors:
        if folders is None or projector.rpartition(".")[0] in folders:
            load_function(projector)(db, event)


def project_key(db: sqlite3.Connection, seq: int, actor: str, call: Mapping[str, Any]) -> None:
    """Only a call with an explicit key has its reply in the log."""
    if "reply" in call:
        row = {"actor": actor, "key": call["key"], "seq": seq}
        db.execute("INSERT INTO call_keys VALUES (:actor, :key, :seq)", row)


def is_projection(name: str, definition: Definition) -> bool:
    return definition.kind == "table" and name != "events" and not name.startswith("cache_")


def tables() -> dict[str, Definition]:
    """Today's projections."""
    return {name: one for name, one in schema().items() if is_projection(name, one)}


def last_seq(db: sqlite3.Connection) -> int:
    """The latest event of which any table has a row."""
    query = """SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c
        WHERE t.type = 'table' AND c.name = 'seq'"""
    names = [name for (name,) in db.execute(query) if name in schema()]
    return max(db.execute(f"SELECT max(seq) FROM {name}").fetchone()[0] or 0 for name in names)


def empty_caches(db: sqlite3.Connection) -> None:
    for name, found in stored(db).items():
        if found.kind != "table" or not name.startswith("cache_") or found.is_part_of_search:
            continue
        if found.is_search:  # deleting its rows would only make it larger
            db.execute(f'DROP TABLE "{name}"')
            db.execute(found.sql)
        else:
            db.execute(f'DELETE FROM "{name}"')


def reset_tables(db: sqlite3.Connection, folders: Container[str] | None = None) -> None:
    """Gives any journal, or a blank database, today's definitions.

    The projections of these folders, or of all, are emptied. The log stays, and so does whatever
    else is defined as it was.
    """
    for name, found in stored(db).items():
        wanted = schema().get(name)
        unchanged = wanted is not None and wanted.sql == found.sql
        if folders is None:
            stays = unchanged and found.kind == "table" and not is_projection(name, found)
            stays &= not found.is_search
        elif wanted is None:
            stays = found.is_part_of_search
        else:
            stays = unchanged and not (is_projection(name, wanted) and wanted.folder in folders)
        if not stays and name != "events":
            quoted = name.replace('"', '""')
            db.execute(f'DROP {found.kind} IF EXISTS main."{quoted}"')
    present = stored(db)
    # One by one, because `executescript` would commit the open transaction.
    for name in schema():
        if name not in present:
            create(db, "main", name)
    db.execute("DELETE FROM cache_checkpoints")
    db.execute(f"PRAGMA application_id = {shape()}")


def create(db: sqlite3.Connection, where: Literal["main", "temp"], name: str) -> None:
    """SQLite keeps the definition without `where`, just as it is written."""
    db.execute(schema()[name].sql.replace(f" {name}", f" {where}.{name}", 1))


@contextmanager
def indexing_last(db: sqlite3.Connection) -> Iterator[None]:
    """For a replay into empty tables. FTS5 is far quicker with all of its rows at once."""
    searches = [name for name, one in tables().items() if one.is_search]
    for name in searches:
        create_draft(db, name)
    yield
    for name in searches:
        copy_draft(db, name)
        db.execute(f"DROP TABLE temp.{name}")


def create_draft(db: sqlite3.Connection, name: str) -> None:
    """A temporary twin, which SQLite finds first. That of a search index only keeps its rows."""
    db.execute(f"DROP {schema()[name].kind} IF EXISTS temp.{name}")
    if schema()[name].is_search:
        db.execute(f"CREATE TEMP TABLE {name} (rowid INTEGER PRIMARY KEY, {_searched(name)})")
    else:
        create(db, "temp", name)


def copy_draft(db: sqlite3.Connection, name: str) -> None:
    """With no columns named, SQLite copies a table and its indexes without sorting."""
    columns = f"(rowid, {_searched(name)})" if schema()[name].is_search else ""
    db.execute(f"INSERT INTO main.{name} {columns} SELECT * FROM temp.{name}")


def _searched(name: str) -> str:
    """The columns of a search index, which stand before its options."""
    return ", ".join(re.findall(r"(\w+),", schema()[name].sql.partition("=")[0]))


def stored(db: sqlite3.Connection) -> dict[str, Definition]:
    """What a database has. Virtual tables come before the tables that hold their content."""
    rows = db.execute(
        "SELECT name, type, sql FROM sqlite_master WHERE name NOT GLOB 'sqlite_*'"
        " ORDER BY rootpage > 0, rowid"
    )
    return {name: Definition(kind, sql) for name, kind, sql in rows}


@cache
def schema() -> dict[str, Definition]:
    """What today's code needs. Tables come first; a view may name one that is made after it."""
    found = [
        (name, Definition(kind.lower(), sql, folder))
        for folder, text in _files()
        for sql, kind, name in _statements(text)
    ]
    if len(dict(found)) < len(found):
        raise RuntimeError("Two .sql files define one name.")
    return dict(sorted(found, key=lambda item: item[1].kind != "table"))


@cache
def shape() -> int:
    """The tables' own version: a checksum of their definitions, kept in the journal's header."""
    return crc32("".join(text for _, text in _files()).encode()) >> 1


@cache
def _files() -> list[tuple[str, str]]:
    found = []
    for place, folders, names in os.walk(_PACKAGE):
        folders[:] = sorted(set(folders) - _WITHOUT_TABLES)
        package = "trade_trace" + place.removeprefix(_PACKAGE).replace(os.sep, ".")
        for name in sorted(name for name in names if name.endswith(".sql")):
            with open(os.path.join(place, name), encoding="utf-8") as file:
                found.append((package, file.read()))
    return found


def _statements(text: str) -> Iterator[tuple[str, str, str]]:
    """Each as SQLite keeps it, with its kind and its name."""
    statement = ""
    for line in text.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            (parts,) = re.findall(_CREATE, statement)
            yield parts
            statement = ""
