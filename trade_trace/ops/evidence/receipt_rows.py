"""One given receipt, checked and turned into its event's payload."""

from __future__ import annotations

from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from trade_trace.control.addresses import matching
from trade_trace.core import canonical
from trade_trace.core.money import to_text
from trade_trace.core.tables import orders
from trade_trace.core.tables.cells import Column
from trade_trace.core.tables.reader import Row, Table
from trade_trace.core.times import MINUTE, Instant, format_time, parse_time
from trade_trace.journal import records
from trade_trace.journal.markets import Market
from trade_trace.journal.records import Record
from trade_trace.ops import sides, trades
from trade_trace.ops.evidence import intake
from trade_trace.ops.evidence.intake import LONGEST_LABEL, LONGEST_SYMBOL, Given, Intake
from trade_trace.ops.evidence.orders import CORRECTABLE
from trade_trace.ops.moments import future_fault
from trade_trace.ops.risk import intents
from trade_trace.store.context import ReadContext

# What the venue said, apart from market and time. The rest of a receipt is the caller's own.
FACTS = ("order_id", "corrects", "side", "action", *CORRECTABLE)
LINKS = ("intent_id", "decision_id", "concern_id")

_REQUIRED = {
    "order": ("order_id", "market_id", "action", "quantity"),
    "fill": ("market_id", "action", "quantity", "price"),
    "cancel": ("order_id",),
    "rejection": ("order_id",),
    "correction": ("corrects",),
}
_IDS = ("account", "external_id", "order_id", "corrects", *LINKS)
COLUMNS = (
    Column("occurred_at", "time", required=True),
    Column("market_id", "id", longest=LONGEST_SYMBOL),
    Column("note", longest=2000),
    intake.choice(
        "type",
        tuple(_REQUIRED),
        trade="fill",
        filled="fill",
        cancelled="cancel",
        canceled="cancel",
        rejected="rejection",
    ),
    intake.choice("side", sides.SIDES),
    intake.choice("action", ("buy", "sell")),
    *(Column(name, "number") for name in CORRECTABLE),
    *(Column(name, "id", longest=LONGEST_LABEL) for name in _IDS),
    *orders.COLUMNS,
)


def rows(batch: Intake) -> Iterator[Given]:
    if "path" in batch.request:
        yield from batch.rows_of_file(COLUMNS, _was_filled)
    for place, values in enumerate(batch.request.get("receipts", ())):
        timed = values | {"occurred_at": parse_time(values["occurred_at"])}
        yield intake.inline(timed, f"receipts[{place}].")


def _was_filled(table: Table, row: Row) -> bool:
    return orders.was_filled(table, row, is_fill=row.values.get("type", "fill") == "fill")


def payload(batch: Intake, given: Given) -> dict[str, Any]:
    receipt = {"type": "fill", "account": batch.request["account"], **given.values}
    _require_fields(given, receipt["type"])
    if fault := future_fault(batch.ctx, receipt["occurred_at"]):
        raise given.refuse("occurred_at", fault)
    batch.add_to_totals(receipt["occurred_at"])
    receipt["occurred_at"] = format_time(receipt["occurred_at"])
    side = receipt.get("side") or _side_of_corrected(batch.ctx, receipt)
    receipt |= _amounts(given, receipt["type"], side)
    if receipt["type"] == "fill":
        cost = Decimal(receipt["quantity"]) * Decimal(receipt["price"])
        received = cost if receipt["action"] == "sell" else -cost
        batch.totals.add_fill(None, received, Decimal(receipt.get("fee", 0)))
    market = None
    if name := receipt.pop("market_id", None):
        market = batch.market(given)
        receipt |= (
            {"symbol": market.external_id, "market_id": market.id} if market else {"symbol": name}
        )
    needs_side = "side" in receipt or receipt["type"] in ("order", "fill")
    if needs_side and (fault := sides.side_fault(market, receipt.get("side"))):
        raise given.refuse("side", fault)
    return receipt | _follow_links(batch.ctx, given, market) | {"key": _key(receipt)}


def _require_fields(given: Given, kind: str) -> None:
    if missing := [name for name in _REQUIRED[kind] if name not in given.values]:
        needs = f"a receipt of type {kind} needs {', '.join(missing)}"
        raise given.refuse(missing[0], f"{needs}. Add it, or name the file's column in `columns`.")
    if kind == "correction" and not given.values.keys() & CORRECTABLE:
        raise given.refuse("quantity", "a correction needs a new quantity, price or fee.")
    if kind != "correction" and "corrects" in given.values:
        raise given.refuse("corrects", "belongs to a correction. Set type to correction.")


def _side_of_corrected(ctx: ReadContext, receipt: dict[str, Any]) -> str | None:
    """A correction seldom repeats its fill's side, which says what prices are possible."""
    if "corrects" not in receipt:
        return None
    key = _key({"type": "fill", "external_id": receipt["corrects"]})
    query = "SELECT side FROM external_receipts WHERE account = :account AND key = :key"
    row = ctx.db.execute(query, {"account": receipt["account"], "key": key}).fetchone()
    return row[0] if row else None


def _amounts(given: Given, kind: str, side: str | None) -> dict[str, str]:
    amounts = {name: given.amount(name, signed=name == "fee") for name in CORRECTABLE}
    if amounts["quantity"] == 0 and kind in ("order", "fill"):
        raise given.refuse("quantity", "must be above 0. To undo a fill, import a correction.")
    price = amounts["price"]
    if price and (fault := sides.price_fault(side, price)):
        raise given.refuse("price", fault)
    return {name: to_text(amount) for name, amount in amounts.items() if amount is not None}


def _follow_links(ctx: ReadContext, given: Given, market: Market | None) -> dict[str, str]:
    """Checks what the receipt points at, and copies the figures that were frozen there."""
    desk = given.values.get("concern_id")
    if desk and not matching(ctx.db, {"concern_id": desk}):
        raise given.refuse("concern_id", f"no desk is called {desk}. list_strategies lists them.")
    entry = _linked(ctx, given, "decision_id", "decision", market)
    if record := _linked(ctx, given, "intent_id", "pretrade_intent", market):
        intent = intents.get(ctx.db, record.seq)
        side, action = given.values.get("side", intent.side), given.values.get("action")
        same_side = sides.traded_side(side) == sides.traded_side(intent.side)
        if not same_side or action not in (None, intent.action):
            problem = f"{intent.id} was to {intent.action} {intent.side}, unlike this receipt."
            raise given.refuse("intent_id", f"{problem} Correct it, or leave it out.")
        return {
            "frozen_price": to_text(intent.price),
            "intended_quantity": to_text(intent.quantity),
        }
    price = trades.frozen_price(ctx, entry, given.values.get("side")) if entry else None
    return {} if price is None else {"frozen_price": to_text(price)}


def _linked(
    ctx: ReadContext, given: Given, field: str, kind: str, market: Market | None
) -> Record | None:
    if field not in given.values:
        return None
    record = records.find(ctx, given.values[field])
    if record is None or record.kind != kind:
        raise given.refuse(field, f"{given.values[field]} is no {kind}. Check record.list.")
    if "market_id" in given.values and record.market_id != (market and market.id):
        raise given.refuse(field, f"{record.id} is on another market, {record.market_id}.")
    return record


def _key(receipt: dict[str, Any]) -> str:
    """The market is no part of it, as one market goes by several names."""
    kind = receipt["type"]
    if own_id := receipt.get(id_field(kind)):
        return f"{kind}:{own_id}"
    content = [minute_of(receipt), *(receipt.get(name) for name in FACTS)]
    return f"{kind}#{canonical.digest(content)[:20]}"


def minute_of(receipt: dict[str, Any]) -> Instant:
    """Its time as a spreadsheet saves it."""
    return parse_time(receipt["occurred_at"]) // MINUTE * MINUTE


def id_field(kind: str) -> str:
    return "external_id" if kind in ("fill", "correction") else "order_id"
