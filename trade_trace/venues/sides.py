"""Matching a venue's sides to the journal's. What the journal has called YES stays YES."""

from contextlib import suppress

from trade_trace.core.errors import TradeTraceError, conflict
from trade_trace.core.paging import clip
from trade_trace.journal import markets, side_names
from trade_trace.journal.markets import Market
from trade_trace.journal.side_names import LONGEST, fold
from trade_trace.store.context import ReadContext
from trade_trace.venues.adapter import Listing

_SHOWN = 80


def facing(ctx: ReadContext, known: Market, listing: Listing) -> Listing:
    """The listing, turned round if the venue has the journal's YES second."""
    if len(listing.sides) < 2 or not known.sides:
        return listing.with_yes(markets.facts(ctx, known).get("yes_label", ""))
    for turned in (listing, listing.with_yes(listing.sides[1])):
        pairs = zip(known.sides, turned.sides, strict=False)
        if any(fold(ours) == fold(theirs) for ours, theirs in pairs):
            return turned
    if "yes" in (fold(known.sides[0]), fold(listing.yes_label)):
        return listing  # one of the two has not named the sides at all
    first, second = (clip(side, _SHOWN) for side in listing.sides)
    raise conflict(
        "market_id",
        f"YES is {known.yes_name!r} on {known.id}, and the venue's sides are {first!r} and "
        f"{second!r}. Give market.bind the sides, with the venue's name for NO as the second.",
        record_id=known.id,
    )


def to_bind(known: Market | None, listing: Listing) -> list[str] | None:
    """The venue's names, where they add to the journal's and are fit to be typed as sides."""
    has = known.sides if known else []
    if len(has) < len(listing.sides) and all(0 < len(s.strip()) <= LONGEST for s in listing.sides):
        with suppress(TradeTraceError):
            return side_names.merged(has, listing.sides)
    return None


def warn_of_other_side(ctx: ReadContext, known: Market, listing: Listing) -> None:
    """Whoever bound the market by hand may have meant the other team by YES."""
    yes = fold(listing.yes_label)
    if len(listing.sides) < 2 or yes == "yes":
        return
    if yes == "no":
        ctx.warn(f"{known.id} was bound with the venue's No as its YES, and is still read so.")
    elif yes != fold(known.yes_name or "") and "yes_label" not in markets.facts(ctx, known):
        ctx.warn(
            f"On {known.id}, the venue's YES is {clip(listing.yes_label, _SHOWN)!r}. "
            "Check that its earlier forecasts and entries meant that side."
        )
