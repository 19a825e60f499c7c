"""The `filter` that lists and reports share, as a view of the records."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, cast

from trade_trace.core.errors import invalid
from trade_trace.core.times import parse_time
from trade_trace.journal import markets, records, strategies
from trade_trace.journal.markets import Market
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

if TYPE_CHECKING:
    from trade_trace_contracts.models import Filter

_NARROWEST_FIRST = (
    "market_id",
    "run_id",
    "strategy_id",
    "model_id",
    "variant",
    "actor_id",
    "origin",
)
# A record is filed under what its market was at the time; a market, under what it is now.
_MARKET_FACT = f"""CASE WHEN r.kind = 'market'
    THEN (SELECT {{0}} FROM {markets.IN_FORCE} WHERE market_id = r.market_id)
    ELSE {markets.fact_when_written("{0}", "r")} END = :filter_{{0}}"""
# A report that reads the whole journal holds the records of this many markets at a time.
MARKETS_AT_ONCE = 2000
PART = "part"  # the key that `in_parts` adds to a filter
_MARKETS = f"SELECT id FROM {records.ALL} WHERE kind = 'market'"
_TAGGED = f"EXISTS (SELECT 1 FROM {records.TAGS} WHERE seq = r.seq AND tag = :{{}})"


def matching(ctx: ReadContext, chosen: Filter | None = None, *, indexed: bool = True) -> View:
    """The records that are visible at `ctx.now` and match the filter.

    Unless `indexed`, the filter's indexes are passed over, for a query that has a narrower way in.
    """
    keys: dict[str, Any] = dict(chosen or {})
    if "market_id" in keys:
        keys["market_id"] = markets.require(ctx, keys["market_id"], "filter.market_id").id
    if "strategy_id" in keys:
        slug = strategies.require_slug(ctx, keys["strategy_id"], "filter.strategy_id")
        keys["strategy_id"] = slug
    view = _period(ctx, keys.get("since"), keys.get("until"))
    if PART in keys:
        view, indexed = view.where_among("market_id", keys[PART]), False
    for place, name in enumerate(name for name in _NARROWEST_FIRST if name in keys):
        # The plus keeps SQLite off a column's index, so that it takes the narrowest.
        equal = f"{'+' if place or not indexed else ''}{name} = :filter_{name}"
        view = view.where(equal, **{f"filter_{name}": keys[name]})
    for name in ("source", "profile"):
        if name in keys:
            view = view.where(_MARKET_FACT.format(name), **{f"filter_{name}": keys[name].lower()})
    for place, tag in enumerate(keys.get("tags", ())):
        view = view.where(_TAGGED.format(f"filter_tag_{place}"), **{f"filter_tag_{place}": tag})
    return view


def in_parts(ctx: ReadContext, chosen: Filter | None) -> Iterator[Filter | None]:
    """Filters that share out its records by market, the first bound first."""
    if "market_id" in (chosen or {}) or records.counts(ctx).get("market", 0) <= MARKETS_AT_ONCE:
        yield chosen
        return
    every = ctx.query(f"{_MARKETS} ORDER BY seq")
    while some := every.fetchmany(MARKETS_AT_ONCE):
        yield cast("Filter", {**(chosen or {}), PART: [market_id for (market_id,) in some]})


def has_totals(chosen: Filter | None) -> bool:
    """Running totals are kept for the whole journal and for each actor."""
    return not chosen or chosen.keys() == {"actor_id"}


def includes(chosen: View, seq: str) -> str:
    """SQL for whether a record is among the chosen. `seq` is SQL too."""
    return f"EXISTS (SELECT 1 FROM {chosen} chosen WHERE chosen.seq = {seq})"


def markets_of(ctx: ReadContext, chosen: Filter | None) -> dict[str, Market]:
    """By id, each market that the filter leads to."""
    about = "kind IN ('market', 'forecast', 'decision', 'resolution')"
    return markets.of_rows(ctx, matching(ctx, chosen).where(about))


def _period(ctx: ReadContext, since: str | None, until: str | None) -> View:
    if since and until and parse_time(since) > parse_time(until):
        raise invalid("filter.since", f"is after filter.until ({until}). Swap them.", value=since)
    if since and since == until:
        ctx.warn("filter.until is exclusive, so this period is empty. For one day, give the next.")
    view = records.VISIBLE
    if since:
        view = view.where("visible_at >= :filter_since", filter_since=parse_time(since))
    if until:
        view = view.where("visible_at < :filter_until", filter_until=parse_time(until))
    return view
