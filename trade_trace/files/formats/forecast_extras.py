"""The columns of a forecast that a file may also have for a purpose of its own.

So a cell that does not fit is refused only where `columns` names it, and is otherwise passed over.
"""

from collections.abc import Callable, Mapping
from typing import Any

from trade_trace.core.errors import TradeTraceError
from trade_trace.core.requests.bounds import check_bounds
from trade_trace.core.tables.cells import Column
from trade_trace.core.tables.reader import Row
from trade_trace.files.batches import ensembles, labels
from trade_trace.files.batches.batch import Batch

COLUMNS = (
    Column("bid", "probability", tentative=True),
    Column("ask", "probability", tentative=True),
    Column("resolve_by", "time", tentative=True),
    Column("variant", "id", longest=labels.LONGEST, tentative=True),
    Column("crowd", "probability", tentative=True),
    Column("members", "json", each="probability", tentative=True),
    Column("cost_usd", "number", tentative=True),
    Column("tokens", "number", tentative=True),
    Column("latency_s", "number", tentative=True),
    Column("metadata", "json", each="text", tentative=True),
)

_LARGEST = 1e15
_MOST_KEYS = 1000


def check(batch: Batch, row: Row) -> Row:
    values = row.values
    for name in _READERS.keys() & values.keys():
        try:
            values[name] = _READERS[name](values[name])
        except ValueError as problem:
            _drop(batch, row, [name], f"{name} {problem}")
    if ("bid" in values) != ("ask" in values):
        has_both_columns = {"bid", "ask"} <= batch.table.found.keys()  # a book may have no bids
        _drop(batch, row, ["bid", "ask"], "bid and ask go together.", excused=has_both_columns)
    elif "bid" in values and values["bid"] > values["ask"]:
        _drop(batch, row, ["bid", "ask"], "bid cannot be above ask.")
    return row


def _drop(batch: Batch, row: Row, names: list[str], problem: str, *, excused: bool = False) -> None:
    if not excused and any(name in batch.request.get("columns", ()) for name in names):
        raise batch.refuse(row.number, names[0], problem)
    batch.table.warn_once(names[0], f"Row {row.number}: {problem} Such cells were not read.")
    for name in names:
        row.values.pop(name, None)


def _amount(number: float) -> float:
    if not 0 <= number <= _LARGEST:
        raise ValueError(f"must be from 0 to {_LARGEST:g}.")
    return number


def _count(number: float) -> int:
    if number != int(number):
        raise ValueError("must be a whole number.")
    return int(_amount(number))


def _object(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict) or len(value) > _MOST_KEYS:
        raise ValueError(f"must be a JSON object of at most {_MOST_KEYS:,} keys.")
    try:
        check_bounds(value, "metadata")
    except TradeTraceError as error:
        raise ValueError(error.details["faults"][0]["message"]) from None
    return value


def _members(value: Any) -> list[dict[str, Any]]:
    """From columns by their headers, from a list of numbers, or as `forecast.add` takes them."""
    if isinstance(value, dict):
        value = [{"probability": p, "variant": name} for name, p in value.items()]
    listed = value if isinstance(value, list) else [value]
    members = [one if isinstance(one, dict) else {"probability": one} for one in listed]
    if len(members) > ensembles.MOST_MEMBERS or not all(map(_is_member, members)):
        raise ValueError(f"must be at most {ensembles.MOST_MEMBERS} probabilities: [0.6, 0.7].")
    return members


def _is_member(member: Mapping[str, Any]) -> bool:
    p, names = member.get("probability"), member.keys() - {"probability"}
    return (
        isinstance(p, int | float)
        and not isinstance(p, bool)
        and 0 <= p <= 1
        and names <= set(ensembles.MEMBER_LABELS)
        and all(isinstance(member[name], str) for name in names)
        and all(
            len(member[name]) <= labels.LONGEST and member[name].isprintable() for name in names
        )
    )


_READERS: dict[str, Callable[[Any], Any]] = {
    "members": _members,
    "cost_usd": _amount,
    "tokens": _count,
    "latency_s": _amount,
    "metadata": _object,
}
