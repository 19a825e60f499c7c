"""The `decisions` format: one entry a row, checked as `decision.add` would have at its time."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from decimal import Decimal
from functools import partial
from typing import Any

from trade_trace.core.errors import TradeTraceError, invalid
from trade_trace.core.ids import seq_of
from trade_trace.core.money import ZERO
from trade_trace.core.requests.prepare import prepare
from trade_trace.core.tables import advice, orders
from trade_trace.core.tables.dates import ToTheMinute
from trade_trace.core.tables.reader import Row
from trade_trace.files.batches import binding, entry_repeats, labels
from trade_trace.files.batches.batch import Batch
from trade_trace.files.formats import decision_outcomes, round_trips
from trade_trace.files.formats.decision_columns import ARGUMENTS, COLUMNS, split
from trade_trace.journal import stamps
from trade_trace.journal.entries import decision_add, decisions, wordings
from trade_trace.journal.entries.decisions import SALES, Decision
from trade_trace.journal.entries.fills import FILLS
from trade_trace.store.context import ReadContext, WriteContext

# In an exported table these hold another journal's ids, which would name other records here.
_LINKS = ("position_ref", "forecast_id", "source_ids", "recall_id")
_FROZEN = {*ARGUMENTS, "trade_id"}

_FILL_AFTER_OUTCOME = """
SELECT min(number) FROM rows
JOIN (SELECT market, min(resolved_at) known FROM rows WHERE outcome NOTNULL GROUP BY market)
USING (market)
WHERE at >= known AND json_extract(CAST(body AS TEXT), '$.type') IN (?, ?)
"""


def read(batch: Batch) -> None:
    batch.stage(_entries(batch), "timestamp")
    binding.warn_of_lookalikes(batch)
    if row := batch.db.execute(_FILL_AFTER_OUTCOME, tuple(FILLS)).fetchone()[0]:
        problem = "A fill must come before its market's resolved_at. A bare date means 00:00 UTC."
        raise batch.refuse(row, "timestamp", problem)
    batch.rehearse(write)


def _entries(batch: Batch) -> Iterator[Row]:
    are_rebates = set()
    for row in batch.read(COLUMNS):
        number, values = row
        if fees := values.get("fees"):
            are_rebates.add(fees < 0)
        if "concern_id" in values:  # it would land on the manual book
            batch.left_out["desk_entry"] += 1
            continue
        if not orders.was_filled(batch.table, row, is_fill=values["type"] in FILLS):
            continue
        if values["type"] in FILLS and values.get("stake") == 0 and "quantity" not in values:
            batch.left_out["not_filled"] += 1
            continue
        market = values.get("market_id") or values.get("symbol")
        if market is None:
            problem = "market_id is required, or else symbol with profile."
            raise batch.refuse(number, "market_id", problem + batch.table.cure("market_id"))
        if values.get("quantity", 0) < 0 and "decision" not in batch.table.found:
            values["decision"] = "sell"  # as brokers write a sale
        values |= decision_outcomes.take(batch.table, row)
        for leg in round_trips.legs(batch.table, Row(number, _in_our_terms(values))):
            arguments, rest = split(leg)
            if isinstance(leg["timestamp"], ToTheMinute):
                rest["to_the_minute"] = True
            try:
                checked = prepare("decision.add", arguments) | rest
                for entry in wordings.spelt_out(checked):
                    yield Row(number, {"market_id": market} | entry)
            except TradeTraceError as error:
                raise batch.with_row(number, error) from None
    if are_rebates == {True}:
        batch.session.warn(
            "Every fee is negative, and so is read as a rebate, which adds to P&L. If they are "
            "charges, as some brokers write them, give "
            f"{advice.typed(batch.request, 'units', 'fees', 'negative')}."
        )


def _in_our_terms(values: dict[str, Any]) -> dict[str, Any]:
    stake, is_sale = values.pop("stake", None), values["decision"] == "sell"
    if stake and values.get("price") and not ("quantity" in values or values["decision"] in SALES):
        values["quantity"] = stake / values["price"]
    if is_sale and values.get("quantity", 0) < 0:
        values["quantity"] *= -1
    if not _is_exported(values):
        return ({"trade_id": values["id"]} if "id" in values else {}) | values
    if is_sale and values.get("side") == "long":  # a sale that named its side could open no short
        del values["side"]
    return {name: value for name, value in values.items() if name not in _LINKS}


def _is_exported(values: Mapping[str, Any]) -> bool:
    row_id = values.get("id", "")
    return row_id.startswith("dec_") and seq_of(row_id) is not None


def write(batch: Batch, ctx: WriteContext) -> None:
    batch.db.execute("CREATE TABLE ids (in_file TEXT PRIMARY KEY, in_journal TEXT)")
    entry_repeats.skip(batch, ctx, partial(_note, batch, ctx))
    batch.write_new_rows(partial(_record, batch, ctx))
    decision_outcomes.record(batch, ctx)


def _record(batch: Batch, ctx: WriteContext, values: dict[str, Any]) -> None:
    when = stamps.stated("imported", values["timestamp"])
    request = {name: value for name, value in values.items() if name in _FROZEN}
    labels.create_strategy(ctx, values, when)
    if values["market_id"] == values.get("symbol") and "profile" not in values:
        del request["market_id"]  # a symbol is never bound as a yes/no market by default
    else:
        market = binding.market_of(batch, ctx, values, values["timestamp"])
        if market.priced_0_to_1 and request["decision"] == "sell" and "side" not in request:
            raise invalid("side", "sell needs a side here. Fill it in, or give it in `defaults`.")
        if _is_exported(values) and market.rate_in_force and request["type"] in FILLS:
            request.setdefault("fees", 0)  # it has paid all that it had to
    if "parent_id" in request:
        query = "SELECT in_journal FROM ids WHERE in_file = ?"
        if parent := batch.db.execute(query, (request["parent_id"],)).fetchone():
            request["parent_id"] = parent[0]
        elif _is_exported(values):
            del request["parent_id"]
            ctx.warn("Some entries follow one that is not in the file, so they have no parent.")
    _note(batch, ctx, values, decision_add.record(ctx, request, when).id)


def _note(batch: Batch, ctx: ReadContext, values: Mapping[str, Any], entry_id: str) -> None:
    """Which entry stands for the row."""
    if batch.session.dry_run:
        _count(batch, decisions.get(ctx.db, seq_of(entry_id) or 0))
    if "id" in values:
        batch.db.execute("REPLACE INTO ids VALUES (?, ?)", (values["id"], entry_id))


def _count(batch: Batch, entry: Decision) -> None:
    """For a dry run's totals, where a short brings money in."""
    if entry.type in FILLS and entry.quantity and entry.price:
        amount = Decimal(entry.quantity) * Decimal(entry.price)
        received = amount if entry.selling != (entry.side == "short") else -amount
        fees = ZERO if entry.fees is None else Decimal(entry.fees)
        batch.totals.add_fill(entry.currency, received, fees)
