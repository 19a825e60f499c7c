"""Asking a venue for one market's outcome, and recording it."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any, cast

from trade_trace.core.errors import TradeTraceError
from trade_trace.core.money import HALF, optional_number, to_text
from trade_trace.core.paging import clip
from trade_trace.core.times import LATEST, format_time
from trade_trace.journal import markets, resolution_add, resolutions
from trade_trace.journal.markets import Market
from trade_trace.journal.resolutions import Resolution
from trade_trace.journal.stamps import Stamp
from trade_trace.store.context import Session, WriteContext
from trade_trace.venues import lookup, option_names
from trade_trace.venues.adapter import Final, Pending, Stage
from trade_trace.venues.connections import Connections
from trade_trace.venues.lookup import Found

if TYPE_CHECKING:
    from trade_trace_contracts.models import ResolutionFetchOutput

_STAGES: dict[Stage, str] = {
    "open": "is still open",
    "closed": "has closed, but has no final result",
    "proposed": "has a proposed result, which can still change",
    "disputed": "has a disputed result",
}


def ask(session: Session, connections: Connections, name: str) -> tuple[Found, Final]:
    found = lookup.look_up(session, connections, name)
    result = found.adapter.result(found.listing)
    if isinstance(result, Pending):
        raise _not_available(session, found, result.stage)
    return found, result


def _not_available(session: Session, found: Found, stage: Stage) -> TradeTraceError:
    with session.read() as ctx:
        market = markets.find(ctx, found.given)
        held = resolutions.in_force(ctx.db, market.id, LATEST) if market else None
    cure = "Try again later, or record an outcome that you know with resolution.add."
    if held and held.status == "final":
        cure = (
            f"The journal still scores it as {held.outcome} ({held.id}). To stop that, call "
            "resolution.add with status: disputed."
        )
    return TradeTraceError(
        "RESOLUTION_NOT_AVAILABLE",
        f"{found.listing.name} {_STAGES[stage]}. {cure}",
        venue=found.asked.venue,
        market_id=market.id if market else found.given,
        state=stage,
    )


def settle(found: Found, final: Final, stamp: Stamp, ctx: WriteContext) -> ResolutionFetchOutput:
    market = lookup.market_of(ctx, found)
    if final.winner:
        final = replace(final, winner=option_names.winner(ctx, market, found.listing, final.winner))
    resolution, is_new = _record(ctx, market, final, stamp)
    as_if_typed = cast("ResolutionFetchOutput", resolution_add.describe(ctx, market))
    return {
        **as_if_typed,
        "payout": optional_number(final.payout),
        **({} if found.listing.options else {"yes_label": clip(found.listing.yes_label, 200)}),
        "contradicts": resolution.contradicted_id,
        "created": is_new,
        "provenance": final.fetched.provenance(),
    }


def _record(
    ctx: WriteContext, market: Market, final: Final, stamp: Stamp
) -> tuple[Resolution, bool]:
    """The venue's word is recorded once, even where the caller has already said the same."""
    given: dict[str, Any] = {"outcome": final.outcome, "status": "final"}
    if final.outcome == "split" and final.payout not in (None, HALF):
        given["payout"] = to_text(final.payout or 0)
    held = resolutions.in_force(ctx.db, market.id, LATEST)
    word = ("venue", final.outcome, given.get("payout"))
    if held and (held.stated_by, held.outcome, held.payout) == word:
        return held, False
    if final.resolved_at is not None:
        given["resolved_at"] = format_time(final.resolved_at)
    resolution_add.record(ctx, market, given | {"provenance": final.fetched.provenance()}, stamp)
    resolution = resolutions.history(ctx.db, market.id)[-1]
    if typed := resolution.contradicted_id:
        ctx.warn(
            f"The venue resolved {market.id} as {final.outcome}, which contradicts {typed}, the "
            "outcome that was typed in. The venue's is now in force."
        )
    return resolution, True
