"""Doubts about forecasts and entries: their times, prices and verdicts."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping, Sequence

from trade_trace.core.ids import make_id, seq_of
from trade_trace.core.times import DAY, HOUR, format_time
from trade_trace.journal import markets, resolutions, snapshots
from trade_trace.journal.entries import decisions, permissions
from trade_trace.journal.forecasting import forecasts, kinds
from trade_trace.journal.forecasting.prices import AGING_PRICE
from trade_trace.journal.markets import VENUES, Market
from trade_trace.reports.audit.findings import Check, Cure, Finding, attach, explain
from trade_trace.reports.common.calls import Call
from trade_trace.scoring.forecasts import Forecast
from trade_trace.scoring.yes_no import present
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

# A venue's price vouches for a typed one if it is this recent and this near. Hourly history keeps
# one price in each hour, so the last before a forecast can be nearly two hours old.
WITNESS_AGE = 2 * HOUR
PRICE_TOLERANCE = 0.05

_WITNESS = snapshots.last_sql(
    "market_id = f.market_id AND stated_by = 'venue'"
    f" AND captured_at BETWEEN f.visible_at - {WITNESS_AGE} AND f.visible_at"
)
_WITNESSES = f"""
SELECT f.seq, p.seq, CAST(p.mid AS REAL)
FROM {{}} f JOIN {snapshots.PRICED} p ON p.seq = {_WITNESS}
WHERE f.price IS NOT NULL AND f.price_stated_by IS NOT 'venue'
"""
_ENTRIES = f"""
SELECT r.id, r.market_id, r.origin = 'imported', d.verdict_actor GLOB 'agent:*'
FROM {{}} r JOIN {decisions.VISIBLE} d USING (seq)
WHERE r.kind = 'decision' AND (r.origin = 'imported' OR d.verdict_actor GLOB 'agent:*')
ORDER BY +r.seq
"""


def _fetch_history(ctx: ReadContext, finding: Finding) -> Cure:
    """The period goes to the venue, so it is given in whole days."""
    market = markets.require(ctx, finding.market_id)
    if market.source not in VENUES or not market.has_one_price:
        return attach("what shows the price at that time")(ctx, finding)
    at = forecasts.get(ctx.db, seq_of(finding.record_id) or 0).visible_at
    since = (at - WITNESS_AGE) // DAY * DAY
    period = {"since": format_time(since), "until": format_time(since + 2 * DAY)}
    return Cure(Call("snapshot.fetch_series", {"market_id": finding.market_id, **period}))


def _forecast_again(ctx: ReadContext, finding: Finding) -> Cure | None:
    """While a market is open, a new forecast can take the place of one that cannot count."""
    market = markets.require(ctx, finding.market_id)
    if resolutions.in_force(ctx.db, market.id, ctx.now) or (market.close_at or ctx.now) < ctx.now:
        return None
    fill = dict(kinds.of(market.question_type).TO_FILL)
    if (market.close_at or ctx.now) == ctx.now:
        fill["close_at"] = "its deadline"
    return Cure(
        Call(markets.FORECAST_TOOLS[present(market.question_type)], {"market_id": market.id}, fill)
    )


def _supply_price(ctx: ReadContext, finding: Finding) -> Cure:
    if again := _forecast_again(ctx, finding):
        return again
    at = forecasts.get(ctx.db, seq_of(finding.record_id) or 0).visible_at
    if snapshots.last_priced(ctx, finding.market_id, at):
        return Cure(Call("forecast.anchor_to_snapshot", {"forecast_id": finding.record_id}))
    return _fetch_history(ctx, finding)._replace(clears=False)


def _supply_deadline(ctx: ReadContext, finding: Finding) -> Cure:
    return _forecast_again(ctx, finding) or explain("why it had no deadline")(ctx, finding)


MISMATCH = Check(
    "price_mismatch",
    "medium",
    f"Its typed price is over {PRICE_TOLERANCE} from the venue's of shortly before.",
    explain("where the typed price came from"),
)
STALE_PRICE = Check(
    "stale_price",
    "medium",
    "Its price was over an hour old, which flatters whoever has read the news since.",
    explain("why no fresher price was taken"),
)
LATE = Check(
    "late_forecast",
    "medium",
    "It was made when the outcome was known, and is never scored.",
    explain("why it came late"),
)
NO_PRICE = Check("no_price", "medium", "It has no price to be judged against.", _supply_price)
NO_FROZEN_DEADLINE = Check(
    "no_frozen_deadline",
    "medium",
    "No deadline lay ahead when it was made, so the verdict leaves it out.",
    _supply_deadline,
)
IMPORTED = Check(
    "imported_time",
    "medium",
    "Its time is self-reported: the chain shows only when it was imported.",
    attach("a public record of it from that time"),
)
TYPED_PRICE = Check(
    "caller_price", "low", "Only the caller's word shows its price.", _fetch_history
)
UNAPPROVED = Check(
    "beyond_approval",
    "medium",
    "This trade was larger than its approval, on another side, or had none under HUMAN.",
    explain("why the trade went beyond its approval"),
)
OWN_VERDICT = Check(
    "self_reported_verdict",
    "low",
    "An agent, not the human, recorded this human verdict.",
    attach("the human's own message"),
)


def in_forecasts(
    ctx: ReadContext,
    made: Sequence[Forecast],
    anchored: Container[int],
    market_of: Mapping[str, Market],
) -> Iterator[Finding]:
    rows = forecasts.ALL.where_among("seq", (one.seq for one in made))
    witnesses = {seq: tuple(seen) for seq, *seen in ctx.query(_WITNESSES.format(rows), rows)}
    judged = {f.market for f in made if f.q is not None and f.has_deadline and not f.late}
    for forecast in made:
        if not forecast.selected:
            continue
        about = (forecast.id, forecast.market)
        if forecast.imported:
            yield Finding(IMPORTED, *about)
        if forecast.late:
            yield Finding(LATE, *about)
        elif forecast.market not in judged:
            if forecast.q is None and forecast.seq not in anchored:
                yield Finding(NO_PRICE, *about)
            if not forecast.has_deadline and market_of[forecast.market].close_at is not None:
                yield Finding(NO_FROZEN_DEADLINE, *about)
        if (forecast.price_age or 0) > AGING_PRICE:
            yield Finding(STALE_PRICE, *about)
        if forecast.q is None or forecast.venue_price:
            continue
        snapshot, price = witnesses.get(forecast.seq, (None, 0))
        if snapshot is None:
            yield Finding(TYPED_PRICE, *about)
        elif round(abs(price - forecast.q), 9) > PRICE_TOLERANCE:
            yield Finding(MISMATCH, *about, [make_id("snap", snapshot)])


def in_entries(ctx: ReadContext, chosen: View) -> Iterator[Finding]:
    rows = ctx.query(_ENTRIES.format(chosen), chosen)
    for record_id, market_id, is_imported, is_own_verdict in rows:
        if is_imported:
            yield Finding(IMPORTED, record_id, market_id)
        if is_own_verdict:
            yield Finding(OWN_VERDICT, record_id, market_id)
    among = f"seq IN (SELECT seq FROM {chosen} WHERE kind = 'decision')"
    for trade in permissions.governed(ctx, decisions.VISIBLE.where(among, **chosen.params)):
        if trade.oversteps():
            approvals = [trade.approval_id] if trade.approval_id else []
            yield Finding(UNAPPROVED, trade.id, trade.market_id, approvals)
