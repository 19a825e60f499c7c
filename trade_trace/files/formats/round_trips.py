"""Many logs keep a whole trade in one row. Such a row is two entries: the way in, and out."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from trade_trace.core.tables.cells import Column
from trade_trace.core.tables.reader import Row, Table

COLUMNS = (
    Column("exit_at", "time", tentative=True),
    Column("exit_price", "number", tentative=True, unit_of="price"),
)
_SHARED = (
    *("market_id", "symbol", "profile", "currency", "side", "mode", "quantity", "reasoning"),
    *("trade_id", "strategy_id", "model_id", "run_id", "tags"),
)


def legs(table: Table, row: Row) -> Iterator[dict[str, Any]]:
    """The row's own entry, and then its exit if it has one."""
    values = row.values
    at, price = values.pop("exit_at", None), values.pop("exit_price", None)
    yield values
    decision = _closing(values)
    if decision is None:
        return
    if at is None or price is None:
        lacking = "exit_at" if at is None else "exit_price"
        if (at, price) != (None, None) and lacking not in table.found and "outcome" not in values:
            said = f"Row {row.number} has an exit and no {lacking}, so its trade stays open."
            table.warn_once(lacking, said + table.cure(lacking))
        return
    if at < values["timestamp"]:
        raise table.refuse(row, "exit_at", "A trade's exit cannot come before its entry.")
    if "resolved_at" in values and at >= values["resolved_at"]:  # the outcome settles it
        return
    way_out = {name: values[name] for name in _SHARED if name in values}
    way_out |= {"timestamp": at, "price": price, "decision": decision}
    way_out["type"] = "EXECUTED" if decision == "buy" else "EXIT"
    yield way_out | ({"fees": 0} if "fees" in values else {})  # the row's fees cover both


def _closing(values: dict[str, Any]) -> str | None:
    """A symbol traded with no side is netted, so there a sale and a buy undo each other."""
    if values["type"] != "EXECUTED" or "quantity" not in values:
        return None
    if "symbol" in values and "side" not in values:
        return {"buy": "sell", "sell": "buy"}.get(values["decision"])
    return "reduce" if values["decision"] == "buy" else None
