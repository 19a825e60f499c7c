"""The `snapshots` format: a price history, or a table of bars whose closes are taken."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from trade_trace.core.errors import TradeTraceError, invalid
from trade_trace.core.requests.prepare import prepare
from trade_trace.core.tables.cells import Column
from trade_trace.core.tables.reader import Row
from trade_trace.core.tables.sources import fold
from trade_trace.core.times import LATEST, SECOND, Instant
from trade_trace.files.batches import binding, labels, repeats
from trade_trace.files.batches.batch import Batch
from trade_trace.files.batches.repeats import Identity
from trade_trace.journal import markets, snapshots, stamps
from trade_trace.journal.markets import Market
from trade_trace.journal.snapshots import Snapshot
from trade_trace.store.context import ReadContext, WriteContext

_PRICES = ("price", "bid", "ask")
_TIMES = ("captured_at", "ts", "timestamp")
_AS_READ = (*_PRICES, "volume", "liquidity", "indicators")
_OPENING_TIMES = ("start", "opentime")
_VENDORS_TIMES = ("timestamp", "date", "time", "datetime")
COLUMNS = (
    *(Column(name, "id", longest=binding.LONGEST_NAME) for name in ("market_id", "symbol")),
    *(Column(name, "time") for name in (*_TIMES, "start")),
    *(Column(name, "number") for name in (*_PRICES, "close", "volume", "liquidity")),
    Column("indicators", "json"),
    Column("profile", longest=labels.LONGEST),
    Column("currency", longest=16),
    binding.TITLE,
)


def read(batch: Batch) -> None:
    batch.stage(_prices(batch), "captured_at")
    binding.warn_of_lookalikes(batch)
    _warn_of_doubtful_times(batch)
    batch.rehearse(write)


def _warn_of_doubtful_times(batch: Batch) -> None:
    """Most vendors date a bar by its opening, and a close dated so would be hindsight."""
    found, has_length = batch.table.found, "bar_s" in batch.request
    name = next((name for name in _TIMES if name in found), None)
    if name is None:
        return
    header = found[name]
    if has_length and name == "timestamp":
        batch.session.warn(
            f"{header} was read as each bar's opening time. If it is the closing time, leave "
            "out bar_s."
        )
    elif fold(header) in _OPENING_TIMES or (
        (has_length or "close" in found) and fold(header) in _VENDORS_TIMES
    ):
        batch.session.warn(
            f"{header} looks like the time at which a bar opened, when its close was not yet "
            "known. If so, read it as start, and give bar_s."
        )


def _prices(batch: Batch) -> Iterator[Row]:
    now = batch.session.now()
    for number, values in batch.read(COLUMNS):
        if "close" in values:
            values.setdefault("price", values["close"])
        if values.keys().isdisjoint(_PRICES):
            if batch.table.found.keys().isdisjoint((*_PRICES, "close")):
                raise batch.table.lacking("price")
            batch.left_out["no_price"] += 1
            continue
        if "timestamp" in values and "bar_s" in batch.request:
            values.setdefault("start", values.pop("timestamp"))
        at = _captured_at(batch, number, values)
        if "start" in values and values["start"] <= now < at:
            batch.left_out["unfinished_bar"] += 1
            continue
        if not (market := values.get("market_id") or values.get("symbol")):
            problem = "market_id is required, or else symbol. `defaults` gives one to every row."
            raise batch.refuse(number, "market_id", problem)
        arguments = {name: values[name] for name in _AS_READ if name in values}
        try:
            checked = prepare("snapshot.add", arguments | {"market_id": market})
        except TradeTraceError as error:
            raise batch.with_row(number, error) from None
        facts = {k: values[k] for k in ("symbol", "profile", "currency", "title") if k in values}
        yield Row(number, checked | facts | {"captured_at": at})


def _captured_at(batch: Batch, number: int, values: Mapping[str, Any]) -> Instant:
    for name in _TIMES:
        if name in values:
            return Instant(values[name])
    if "start" not in values:
        if batch.table.found.keys().isdisjoint((*_TIMES, "start")):
            has_bars = "close" in values or "bar_s" in batch.request
            raise batch.table.lacking("start" if has_bars else "captured_at")
        raise batch.refuse(number, "captured_at", "captured_at is required.")
    if "bar_s" not in batch.request:
        raise invalid(
            "bar_s",
            "is required, as the file gives opening times and a close is known only when its bar "
            "ends. Give a bar's length in seconds, such as 86400.",
        )
    return min(Instant(values["start"] + batch.request["bar_s"] * SECOND), LATEST)


def write(batch: Batch, ctx: WriteContext) -> None:
    repeats.skip(batch, ctx, _recorded, _identity)
    batch.write_new_rows(partial(_record, batch, ctx))


def _record(batch: Batch, ctx: WriteContext, values: dict[str, Any]) -> None:
    at = values["captured_at"]
    is_asset = "symbol" in values or any(values.get(name, 0) > 1 for name in _PRICES)
    if is_asset and "profile" not in values and not markets.find(ctx, values["market_id"]):
        raise invalid(
            "profile",
            f"is required to bind {values['market_id']} as a priced asset: give one, such as "
            "crypto, in `defaults`. A yes/no market takes market_id, and prices from 0 to 1.",
        )
    when = stamps.stated("imported", at)
    labels.create_strategy(ctx, values, when)
    market = binding.market_of(batch, ctx, values, at)
    if market.price_kind == "price" and values.get("price") == 0:
        raise invalid(
            "price",
            "is 0, which would judge a shadow as a total loss. If it stands for no price, empty "
            "the cell; if it is true, record it with snapshot.add.",
        )
    given = {name: values[name] for name in _AS_READ if name in values}
    snapshots.record(ctx, market, given, stamps.from_request(ctx, values) | when)


def _identity(values: Mapping[str, Any]) -> Identity:
    price, bid, ask = map(values.get, _PRICES)
    mid = price if bid is None or ask is None else (bid + ask) / 2
    return _moment(values["captured_at"], mid, bid, ask)


def _recorded(ctx: ReadContext, market: Market) -> Iterator[tuple[str, Identity]]:
    query = f"SELECT * FROM {snapshots.VISIBLE} WHERE market_id = :id ORDER BY captured_at, seq"
    for one in ctx.rows(Snapshot, query, id=market.id):
        yield one.id, _moment(one.captured_at, one.mid, one.bid, one.ask)


def _moment(at: Instant, *prices: Any) -> Identity:
    coarse = (None if price is None else repeats.coarse(price) for price in prices)
    return at // SECOND, "snapshot", *coarse
