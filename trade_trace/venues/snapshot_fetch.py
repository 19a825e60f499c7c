"""`snapshot.fetch` and `snapshot.fetch_series`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from functools import partial
from typing import TYPE_CHECKING, cast

from trade_trace.core.errors import conflict, invalid
from trade_trace.core.money import ONE, ZERO, optional_number
from trade_trace.core.paging import clip
from trade_trace.core.times import DAY, HOUR, MINUTE, Instant, format_time, parse_optional
from trade_trace.journal import markets, options, snapshots, stamps
from trade_trace.journal.forecasting.kinds import choice
from trade_trace.scoring.terms import WIDEST_SPREAD, is_wide
from trade_trace.store.context import Session, WriteContext
from trade_trace.venues import choices, lookup
from trade_trace.venues.adapter import Listing, PricePoint, VenueQuote, Window
from trade_trace.venues.connections import connect
from trade_trace.venues.lookup import Found

if TYPE_CHECKING:
    from trade_trace_contracts.models import (
        SnapshotFetchInput,
        SnapshotFetchOutput,
        SnapshotFetchSeriesInput,
        SnapshotFetchSeriesOutput,
    )

STEPS = {"minute": MINUTE, "hour": HOUR, "day": DAY}
MAX_STEPS = 1000


def fetch_snapshot(
    request: SnapshotFetchInput, session: Session
) -> Callable[[WriteContext], SnapshotFetchOutput]:
    with connect(session) as connections:
        found = lookup.look_up(session, connections, request["market_id"])
        if found.listing.state != "open":
            raise conflict(
                "market_id",
                f"{found.listing.name} has closed, so any quote that it still shows is "
                "stale. Ask for its outcome with resolution.fetch.",
                value=request["market_id"],
            )
        if found.listing.options:
            prices = choices.prices(found.adapter, found.listing)
            return partial(_record_prices, request, found, prices)
        return partial(_record_quote, request, found, found.adapter.quote(found.listing))


def _record_quote(
    request: SnapshotFetchInput, found: Found, quote: VenueQuote, ctx: WriteContext
) -> SnapshotFetchOutput:
    market = lookup.market_of(ctx, found)
    fields = {
        "price": quote.price,
        "bid": quote.bid,
        "ask": quote.ask,
        "book": {"bids": quote.bids, "asks": quote.asks},
        "volume": quote.volume,
        "liquidity": quote.liquidity,
        "provenance": quote.fetched.provenance(),
    }
    given = {name: value for name, value in fields.items() if value is not None}
    snapshot = snapshots.record(ctx, market, given, stamps.from_request(ctx, request))
    described = snapshots.describe(snapshot)
    if snapshot.mid is None:
        ctx.warn("The book lacks a bid or an ask, so there is no price for a forecast.")
    elif is_wide(quote.bid, quote.ask):
        described["price"] = None
        ctx.warn(f"The spread is over {WIDEST_SPREAD}, so there is no price for a forecast.")
    reply = {
        **described,
        "yes_label": clip(found.listing.yes_label, 200),
        "volume": optional_number(quote.volume),
        "liquidity": optional_number(quote.liquidity),
        "provenance": quote.fetched.provenance(),
    }
    return cast("SnapshotFetchOutput", reply)


def _record_prices(
    request: SnapshotFetchInput,
    found: Found,
    quoted: Mapping[str, Decimal | None],
    ctx: WriteContext,
) -> SnapshotFetchOutput:
    """What the members' prices leave of 1 is the price of an Other that has no member."""
    market, listing = lookup.market_of(ctx, found), found.listing
    known = {name: float(price) for name, price in quoted.items() if price is not None}
    prices = {}
    if lacking := [name for name in quoted if name not in known]:
        ctx.warn(f"The venue has no price for {options.listed(lacking)}, so a forecast has none.")
    elif not choice.is_price(known):
        ctx.warn(choice.why_no_price(known))
    else:
        rest = float(max(ZERO, ONE - sum(filter(None, quoted.values()))))
        names = options.spelled(
            "options", listing.option_names, markets.facts(ctx, market)["options"]
        )
        prices = dict(zip(names, (known.get(n, rest) for n in listing.option_names), strict=True))
    provenance = listing.reply.fetched.provenance()
    stamp = stamps.from_request(ctx, request)
    return {
        **snapshots.describe(snapshots.record_options(ctx, market, prices, provenance, stamp)),
        "prices": prices or None,
        "yes_label": "",
        "volume": None,
        "liquidity": None,
        "provenance": provenance,
    }


def fetch_series(
    request: SnapshotFetchSeriesInput, session: Session
) -> Callable[[WriteContext], SnapshotFetchSeriesOutput]:
    with connect(session) as connections:
        found = lookup.look_up(session, connections, request["market_id"])
        if found.listing.options:
            message = f"{found.listing.name} is a choice question, whose past prices are not read."
            raise conflict("market_id", message, value=request["market_id"])
        window = _window(request, found.listing, session.now())
        has_traded = window.since < window.until
        points = _thin(found.adapter.history(found.listing, window), window) if has_traded else []
    return partial(_record_series, request, found, window, points)


def _window(request: SnapshotFetchSeriesInput, listing: Listing, now: Instant) -> Window:
    """The period is sent to the venue, so it is never derived from what the journal holds."""
    interval = request["interval"]
    step = STEPS[interval]
    since, until = parse_optional(request.get("since")), parse_optional(request.get("until"))
    if since is not None and since >= (now if until is None else min(until, now)):
        raise invalid("since", "must be in the past, and before until.", value=request["since"])
    until = min(end for end in (until, listing.ended_at, now) if end is not None)
    since = max(until - MAX_STEPS * step if since is None else since, listing.opened_at or 0)
    if until - since > MAX_STEPS * step:
        message = f"is over {MAX_STEPS} {interval}s before until. Choose a longer interval."
        raise invalid("since", message, value=request["since"])
    return Window(min(since, until), until, step)


def _thin(points: Iterable[PricePoint], window: Window) -> list[PricePoint]:
    """The last price of each step, at its own time, oldest first."""
    inside = [point for point in points if window.since <= point.at <= window.until]
    inside.sort(key=lambda point: point.at)
    return list({point.at // window.step: point for point in inside}.values())


def _record_series(
    request: SnapshotFetchSeriesInput,
    found: Found,
    window: Window,
    points: list[PricePoint],
    ctx: WriteContext,
) -> SnapshotFetchSeriesOutput:
    market, stamp = lookup.market_of(ctx, found), stamps.from_request(ctx, request)
    have = snapshots.fetched_times(ctx, market.id, window.since, window.until)
    new = [point for point in points if point.at not in have]
    for point in new:
        given = {
            "price": point.price,
            "captured_at": format_time(point.at),
            "provenance": point.fetched.provenance(),
        }
        snapshots.record(ctx, market, given, stamp)
    if not points:
        ctx.warn("The venue has no prices for this period. Try another, or a longer interval.")
    return {
        "market_id": market.id,
        "since": format_time(window.since),
        "until": format_time(window.until),
        "recorded": len(new),
        "skipped": len(points) - len(new),
        "first_at": format_time(points[0].at) if points else None,
        "last_at": format_time(points[-1].at) if points else None,
    }
