"""Matching a venue's options to the journal's, which may have been typed or since renamed."""

from trade_trace.core.errors import conflict
from trade_trace.journal import markets, options
from trade_trace.journal.forecasting import forecasts
from trade_trace.journal.markets import Market
from trade_trace.scoring.choice import OTHER
from trade_trace.store.context import ReadContext
from trade_trace.venues.adapter import Listing


def _of_journal(ctx: ReadContext, market: Market) -> list[str]:
    return list(markets.facts(ctx, market).get("options", []))


def _strays(ctx: ReadContext, market: Market, listing: Listing) -> list[str]:
    theirs = {options.folded(name) for name in (OTHER, *listing.option_names)}
    return [name for name in _of_journal(ctx, market) if options.folded(name) not in theirs]


def warn_of_strays(ctx: ReadContext, market: Market, listing: Listing) -> None:
    if listing.options and (strays := _strays(ctx, market, listing)):
        ctx.warn(
            f"The venue does not list {options.listed(strays)}, so a forecast that does takes no "
            f"price from it. Its options are {options.listed(listing.option_names)}."
        )


def winner(ctx: ReadContext, market: Market, listing: Listing, name: str) -> str:
    """As the journal spells it. A forecast must not lose by having another name for it."""
    spelling = options.find(name, _of_journal(ctx, market)) or name
    if strays := set(_strays(ctx, market, listing)):
        for forecast in forecasts.on_market(ctx, market.id):
            stated = forecasts.said(ctx, forecast)["probabilities"]
            if spelling not in stated and (doubtful := [one for one in stated if one in strays]):
                raise conflict(
                    "market_id",
                    f"The venue's winner is {name!r}. {forecast.id} lacks that, and has options "
                    f"that the venue does not list: {options.listed(doubtful)}. Say which won with "
                    "resolution.add.",
                    record_id=market.id,
                )
    return spelling
