"""The `decisions` format: one entry a row, checked as `decision.add` would have at its time."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from trade_trace.core.errors import TradeTraceError
from trade_trace.core.ids import seq_of
from trade_trace.core.requests.prepare import prepare
from trade_trace.core.tables.reader import Row
from trade_trace.core.times import SECOND
from trade_trace.files.batches import binding, labels, outcomes, repeats
from trade_trace.files.batches.batch import Batch
from trade_trace.files.batches.repeats import ANY, Identity
from trade_trace.files.formats.decision_columns import ARGUMENTS, COLUMNS, SELL, split
from trade_trace.journal import records, stamps
from trade_trace.journal.entries import decision_add, decisions
from trade_trace.journal.entries.fills import FILLS
from trade_trace.journal.markets import Market
from trade_trace.store.context import ReadContext, WriteContext

# In an exported table these hold another journal's ids, which would name other records here.
_LINKS = ("position_ref", "forecast_id", "source_ids", "recall_id")

_FILL_AFTER_OUTCOME = """
SELECT min(number) FROM rows
JOIN (SELECT market, min(resolved_at) known FROM rows WHERE outcome NOTNULL GROUP BY market)
USING (market)
WHERE at >= known AND json_extract(CAST(body AS TEXT), '$.type') IN (?, ?)
"""


def read(batch: Batch) -> None:
    batch.stage(_entries(batch), "timestamp")
    outcomes.check(batch, "market_outcome")
    binding.warn_of_lookalikes(batch)
    if row := batch.db.execute(_FILL_AFTER_OUTCOME, tuple(FILLS)).fetchone()[0]:
        problem = "A fill must come before its market's resolved_at. A bare date means 00:00 UTC."
        raise batch.refuse(row, "timestamp", problem)
    batch.rehearse(write)


def _entries(batch: Batch) -> Iterator[Row]:
    for number, values in batch.read(COLUMNS):
        if "concern_id" in values:  # it would land on the manual book
            batch.left_out["desk_entry"] += 1
            continue
        market = values.get("market_id") or values.get("symbol")
        if market is None:
            problem = "market_id is required, or else symbol with profile."
            raise batch.refuse(number, "market_id", problem)
        if values["decision"] == SELL:
            values |= _as_sale(batch, number, values)
        arguments, rest = split(values)
        if _is_exported(rest):
            arguments = {name: value for name, value in arguments.items() if name not in _LINKS}
        try:
            yield Row(number, {"market_id": market} | prepare("decision.add", arguments) | rest)
        except TradeTraceError as error:
            raise batch.with_row(number, error) from None


def _as_sale(batch: Batch, number: int, values: Mapping[str, Any]) -> dict[str, str]:
    """A statement lists buys and sells together, so one default `type` must serve for both."""
    if "side" not in values:  # it would reduce whatever is held, even a short
        problem = "sell needs a side: yes, no or long. Fill it in, or give it in `defaults`."
        raise batch.refuse(number, "side", problem)
    if values["side"] == "short":
        problem = "On a short, sell is ambiguous. Write buy to open one, and reduce to cover it."
        raise batch.refuse(number, "decision", problem)
    return {"decision": "reduce", "type": "EXIT" if values["type"] in FILLS else values["type"]}


def _is_exported(values: Mapping[str, Any]) -> bool:
    row_id = values.get("id", "")
    return row_id.startswith("dec_") and seq_of(row_id) is not None


def write(batch: Batch, ctx: WriteContext) -> None:
    batch.db.execute("CREATE TABLE ids (in_file TEXT PRIMARY KEY, in_journal TEXT)")
    repeats.skip(batch, ctx, _recorded, _identity, partial(_remember_id, batch))
    batch.write_new_rows(partial(_record, batch, ctx))
    outcomes.record(batch, ctx)


def _record(batch: Batch, ctx: WriteContext, values: dict[str, Any]) -> None:
    when = stamps.stated("imported", values["timestamp"])
    request = {name: value for name, value in values.items() if name in ARGUMENTS}
    labels.create_strategy(ctx, values, when)
    if values["market_id"] == values.get("symbol") and "profile" not in values:
        del request["market_id"]  # a symbol is never bound as a yes/no market by default
    else:
        binding.market_of(batch, ctx, values, values["timestamp"])
    if "parent_id" in request:
        query = "SELECT in_journal FROM ids WHERE in_file = ?"
        if parent := batch.db.execute(query, (request["parent_id"],)).fetchone():
            request["parent_id"] = parent[0]
        elif _is_exported(values):
            del request["parent_id"]
            ctx.warn("Some entries follow one that is not in the file, so they have no parent.")
    _remember_id(batch, values, decision_add.record(ctx, request, when).id)


def _remember_id(batch: Batch, values: Mapping[str, Any], entry_id: str) -> None:
    if "id" in values:
        batch.db.execute("REPLACE INTO ids VALUES (?, ?)", (values["id"], entry_id))


def _identity(values: Mapping[str, Any]) -> Identity:
    fill = values.get("simulated_fill", {})
    price = fill.get("price", values.get("price"))
    quantity = abs(fill["qty"]) if "qty" in fill else values.get("quantity")
    if price is None and values["type"] in FILLS:
        quantity = None  # a paper fill may have been partial
    inherits = "parent_id" in values or "position_ref" in values
    return (
        values["timestamp"] // SECOND,
        values["type"],
        values["decision"],
        values.get("side", ANY),
        values.get("mode", ANY if inherits else "paper"),
        *(ANY if amount is None else _coarse(amount) for amount in (quantity, price)),
    )


def _recorded(ctx: ReadContext, market: Market) -> Iterator[tuple[str, Identity]]:
    made = records.labelled(decisions.VISIBLE, records.on_market(market.id, "decision"))
    columns = "id, visible_at, type, decision, side, mode, quantity, price"
    rows = ctx.query(f"SELECT {columns} FROM {made} WHERE book = ''", made)
    for entry_id, at, *words, quantity, price in rows:
        amounts = (amount and _coarse(float(amount)) for amount in (quantity, price))
        yield entry_id, (at // SECOND, *words, *amounts)


def _coarse(amount: float) -> str:
    """To the digits that survive a spreadsheet."""
    return f"{amount:.9g}"
