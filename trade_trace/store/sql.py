"""Reading and writing tables by name, and the views through which a folder shows its own.

In any query, `:now` is the time at which the journal is being read.
"""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from decimal import Decimal
from functools import cache
from itertools import starmap
from operator import itemgetter
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

import orjson

Row = TypeVar("Row")
Other = TypeVar("Other")

IS_VISIBLE = "visible_at <= :now"
# A versioned row holds from its visible_at until its ends_at, which the next version sets.
HAS_NOT_ENDED = "(ends_at <= :now) IS NOT TRUE"
IS_IN_FORCE = f"{IS_VISIBLE} AND {HAS_NOT_ENDED}"


class View(NamedTuple):
    """Some rows, to put in a query where a table would stand. SQLite merges it into that query."""

    source: str
    condition: str = "TRUE"
    params: Mapping[str, Any] = MappingProxyType({})

    def where(self, condition: str, **params: Any) -> "View":
        return View(self.source, f"{self.condition} AND {condition}", {**self.params, **params})

    def where_in(self, column: str, values: list[Any]) -> "View":
        named = {f"{column.lstrip('+')}_{place}": value for place, value in enumerate(values)}
        return self.where(f"{column} IN ({', '.join(f':{name}' for name in named)})", **named)

    def where_among(self, column: str, values: Iterable[Any]) -> "View":
        """For any number of values."""
        name = f"among_{column}"
        listed = orjson.dumps([*values]).decode()
        return self.where(f"{column} IN (SELECT value FROM json_each(:{name}))", **{name: listed})

    def __str__(self) -> str:
        return f"(SELECT * FROM {self.source} WHERE {self.condition})"


def read(kind: type[Row], cursor: sqlite3.Cursor) -> Iterator[Row]:
    """Each row as a named tuple or a dataclass, whose fields take the columns of their names."""
    convert = _converter(kind, cursor.description)  # type: ignore[arg-type]
    return starmap(kind, map(convert, cursor) if convert else cursor)


def read_pairs(
    one: type[Row], other: type[Other], cursor: sqlite3.Cursor
) -> Iterator[tuple[Row, Other]]:
    """Each row as two objects."""
    pick, pick_other = (_converter(kind, cursor.description) or tuple for kind in (one, other))  # type: ignore[arg-type]
    return ((one(*pick(row)), other(*pick_other(row))) for row in cursor)


def first(db: sqlite3.Connection, kind: type[Row], query: str, **params: Any) -> Row | None:
    return next(read(kind, db.execute(query, params)), None)


def by_seq(db: sqlite3.Connection, kind: type[Row], table: str, seq: int) -> Row:
    (row,) = read(kind, db.execute(f"SELECT * FROM {table} WHERE seq = :seq", {"seq": seq}))
    return row


def insert(db: sqlite3.Connection, table: str, row: Any, verb: str = "INSERT") -> int | None:
    """`row` is a dict or a named tuple. Returns its rowid."""
    names, values = (tuple(row), tuple(row.values())) if type(row) is dict else (row._fields, row)
    return db.execute(_insertion(verb, table, names), values).lastrowid


def update(db: sqlite3.Connection, table: str, values: dict[str, Any], **key: Any) -> None:
    db.execute(f"UPDATE {table} SET {_equal(values, ',')} WHERE {_equal(key, 'AND')}", values | key)


def end_versions(db: sqlite3.Connection, table: str, at: int, **key: Any) -> None:
    """Before a new version is inserted. An import can date it before the ones that it follows."""
    ending = f"UPDATE {table} SET ends_at = :now WHERE {_equal(key, 'AND')} AND {HAS_NOT_ENDED}"
    db.execute(ending, key | {"now": at})


def _equal(names: Mapping[str, Any], separator: str) -> str:
    return f" {separator} ".join(f"{name} = :{name}" for name in names)


@cache
def _insertion(verb: str, table: str, names: tuple[str, ...]) -> str:
    return f"{verb} INTO {table} ({', '.join(names)}) VALUES ({', '.join('?' * len(names))})"


@cache
def _converter(kind: Any, description: tuple[Any, ...]) -> Callable[[Any], Any] | None:
    """None where the columns are the fields already. An exact number is stored as text."""
    columns, fields = [column[0] for column in description], list(kind.__match_args__)
    pick = itemgetter(*map(columns.index, fields))
    exact = [n for n, name in enumerate(fields) if "Decimal" in str(kind.__annotations__.get(name))]

    def with_decimals(row: Any) -> list[Any]:
        values = list(pick(row))
        for place in exact:
            if values[place] is not None:
                values[place] = Decimal(values[place])
        return values

    return with_decimals if exact else None if columns == fields else pick
