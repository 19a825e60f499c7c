"""The price that a forecast freezes: typed, or taken from a snapshot."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from trade_trace.core.errors import invalid
from trade_trace.core.money import to_decimal
from trade_trace.core.times import DAY, HOUR, format_time
from trade_trace.journal import snapshots
from trade_trace.journal.markets import Market
from trade_trace.journal.snapshots import Snapshot
from trade_trace.scoring.terms import WIDEST_SPREAD, is_wide
from trade_trace.store.context import ReadContext

# An old price flatters a forecaster who has read the news since.
FRESH_PRICE = DAY
AGING_PRICE = HOUR


def frozen(ctx: ReadContext, market: Market, request: Mapping[str, Any]) -> dict[str, Any]:
    """The fields of a live forecast's event that say what the market thought."""
    stated = typed(request)
    if "snapshot_id" in request:
        return _of_snapshot(_named_snapshot(ctx, market, request))
    latest = None if "bid" in stated else _fresh(ctx, market)
    if latest is None or latest.mid is None:
        return stated
    if stated.get("market_price") == float(latest.mid) and is_wide(latest.bid, latest.ask):
        ctx.warn(
            f"market_price is that of {latest.id}, whose spread of over {WIDEST_SPREAD} makes it "
            "no price. It counts on your word, and may flatter the verdict: give bid and ask "
            "with it."
        )
    return stated or _of_snapshot(latest)


def of_options(ctx: ReadContext, market: Market, p: Mapping[str, float]) -> dict[str, Any]:
    """The same for a choice that was given no prices."""
    from trade_trace.journal.forecasting.kinds import choice  # a yes/no forecast never loads it

    latest = _fresh(ctx, market)
    if latest is None or not (quoted := ctx.event(latest.seq).payload.get("prices")):
        return {}
    if own := choice.prices_for(p, quoted):
        return {"market_prices": own} | _taken_from(latest)
    ctx.warn(f"The prices of {latest.id} do not fit these options. Use the venue's, with Other.")
    return {}


def _fresh(ctx: ReadContext, market: Market) -> Snapshot | None:
    latest = snapshots.latest(ctx, market.id)
    return latest if latest and ctx.now - latest.captured_at <= FRESH_PRICE else None


def typed(given: Mapping[str, Any]) -> dict[str, Any]:
    """From the caller's `market_price`, `bid` and `ask`. A book alone gives its middle."""
    fields = {name: given[name] for name in ("market_price", "bid", "ask") if name in given}
    if ("bid" in fields) != ("ask" in fields):
        has, lacks = ("bid", "ask") if "bid" in fields else ("ask", "bid")
        raise invalid(lacks, f"is required with {has}. With no bid give 0, and with no ask give 1.")
    if "bid" in fields:
        bid, ask = fields["bid"], fields["ask"]
        if bid > ask:
            raise invalid("bid", f"{bid:g} is above the ask, {ask:g}. Are they swapped?", value=bid)
        fields.setdefault("market_price", float((to_decimal(bid) + to_decimal(ask)) / 2))
    return fields | {"price_stated_by": "caller"} if fields else {}


def _named_snapshot(ctx: ReadContext, market: Market, request: Mapping[str, Any]) -> Snapshot:
    snapshot = snapshots.require(ctx, request["snapshot_id"], market)
    if snapshot.mid is None:
        raise invalid("snapshot_id", "has one side of a quote but no price. Give market_price.")
    for name, own in (("market_price", snapshot.mid), ("bid", snapshot.bid), ("ask", snapshot.ask)):
        if name in request and (own is None or request[name] != float(own)):
            what = name.removeprefix("market_")
            message = f"differs from the {what} of {snapshot.id}, {own}. Give one of them."
            raise invalid(name, message, value=request[name])
    return snapshot


def _of_snapshot(snapshot: Snapshot) -> dict[str, Any]:
    """Its bid and ask stay in the snapshot, which is as frozen as the forecast."""
    assert snapshot.mid is not None
    return {"market_price": float(snapshot.mid)} | _taken_from(snapshot)


def _taken_from(snapshot: Snapshot) -> dict[str, Any]:
    return {
        "snapshot_id": snapshot.id,
        "price_at": format_time(snapshot.captured_at),
        "price_stated_by": snapshot.stated_by,
    }
