"""Keeping a reply small: pages with a cursor, and long values cut."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any, TypeVar

from trade_trace.core import canonical
from trade_trace.core.errors import invalid
from trade_trace.core.limits import MIB, REPLY_BUDGET_BYTES

Row = TypeVar("Row")

DEFAULT_LIMIT = 20
LONGEST_PAGE = 1000
ASKED_FOR_BUDGET_BYTES = 4 * MIB


def read_cursor(cursor: str) -> int:
    if not (cursor.isascii() and cursor.isdigit() and len(cursor) < 19):
        message = "is not a next_cursor from this tool. Leave it out to start again."
        raise invalid("cursor", message, value=cursor)
    return int(cursor)


def reach(cursor: str | None) -> int:
    """How many of the first rows `page_of` can need, so that the rest need not be kept."""
    return read_cursor(cursor or "0") + LONGEST_PAGE + 1


def page(
    rows: Iterable[tuple[int, Row]],
    show: Callable[[Row], Any],
    limit: int | None,
    budget: int = REPLY_BUDGET_BYTES,
) -> tuple[list[Any], str | None]:
    """Shows rows, each given with its position, and the last position shown if more remain.

    With no limit the page fits the budget, and an item too large for it is shortened.
    """
    room = budget if limit is None else ASKED_FOR_BUDGET_BYTES
    items: list[Any] = []
    last = 0
    for position, row in rows:
        if len(items) == (limit or DEFAULT_LIMIT):
            return items, str(last)
        item = show(row)
        if limit is None and canonical.size(item) > budget:
            item = shorten(item, budget // 2) | {"shortened": True}
        room -= canonical.size(item) + 1
        if room < 0 and items:
            return items, str(last)
        items.append(item)
        last = position
    return items, None


def page_of(
    rows: Iterable[Row],
    show: Callable[[Row], Any],
    cursor: str | None,
    limit: int | None,
    budget: int = REPLY_BUDGET_BYTES,
) -> tuple[list[Any], str | None]:
    """A page of rows that are already in order, where a cursor counts those before it."""
    start = 0 if cursor is None else read_cursor(cursor)
    return page(islice(enumerate(rows, 1), start, None), show, limit, budget)


def shorten(value: Any, budget: int) -> Any:
    """Cuts texts, lists and large objects ever harder, until the value takes `budget` bytes."""
    cut = value
    for longest in (2000, 500, 120, 64):
        if canonical.size(cut) <= budget:
            break
        cut = _cut(value, longest, depth=0)
    return cut


def clip(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def first_few(names: Sequence[str], most: int, total: int | None = None) -> str:
    """`a, b and 3 more`. Give `total` when `names` are only the first of them."""
    more = (len(names) if total is None else total) - most
    return ", ".join(names[:most]) + (f" and {more:,} more" if more > 0 else "")


def _cut(value: Any, longest: int, depth: int) -> Any:
    if isinstance(value, str):
        return clip(value, longest)
    if isinstance(value, list):
        return [_cut(item, longest, depth + 1) for item in value[: max(2, longest // 25)]]
    if not isinstance(value, dict):
        return value
    cut = {key: _cut(item, longest, depth + 1) for key, item in value.items()}
    # Only a caller's free object can still be this large.
    return {} if depth and canonical.size(cut) > 20 * longest else cut
