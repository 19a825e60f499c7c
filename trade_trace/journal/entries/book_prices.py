"""The prices that mark a desk's book. The desk's projectors report them here."""

from collections.abc import Mapping
from sqlite3 import Connection, Cursor

from trade_trace.core.times import Instant


def put(db: Connection, book: str, prices: Mapping[Instant, str], *, settles: bool = False) -> None:
    marks = (
        {"book": book, "at": at, "price": price, "settles": settles} for at, price in prices.items()
    )
    db.executemany("REPLACE INTO book_prices VALUES (:book, :at, :price, :settles)", marks)


def rows(db: Connection, book: str) -> Cursor:
    return db.execute("SELECT * FROM book_prices WHERE book = :book", {"book": book})


def clear(db: Connection, book: str) -> None:
    db.execute("DELETE FROM book_prices WHERE book = :book", {"book": book})
