"""A venue's event with exclusive outcomes, read as one choice question."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from decimal import Decimal

from trade_trace.core.errors import TradeTraceError
from trade_trace.core.money import ONE, ZERO
from trade_trace.core.paging import clip
from trade_trace.journal.options import MOST_OPTIONS, folded
from trade_trace.scoring.choice import OTHER
from trade_trace.scoring.terms import is_wide
from trade_trace.venues.adapter import Adapter, Final, Listing, Option, Pending, Stage
from trade_trace.venues.replies import Node

_NAME_LENGTH = 200
_MOST_TELLING: tuple[Stage, ...] = ("disputed", "proposed")


def options(
    event: Node, named: Sequence[tuple[str, Listing]], *, exhaustive: bool = False
) -> tuple[Option, ...]:
    """From each member with its name. That at most one wins does not mean that one will."""
    if not 0 < len(named) < MOST_OPTIONS:
        raise event.unexpected(f"an event of 1 to {MOST_OPTIONS - 1} outcomes")
    names = [clip(" ".join(name.split()), _NAME_LENGTH) for name, _ in named]
    uses = Counter(map(folded, names))
    listed = []
    for name, (_, member) in zip(names, named, strict=True):
        is_distinct = uses[folded(name)] == 1 and folded(name) not in ("", "void")
        listed.append(
            Option(name if is_distinct else f"{name} ({member.name.key})".strip(), member)
        )
    needs_other = not exhaustive and uses[folded(OTHER)] != 1
    return (*listed, Option(OTHER, None)) if needs_other else tuple(listed)


def prices(adapter: Adapter, listing: Listing) -> dict[str, Decimal | None]:
    """Of each option that has a member. None where that has no price."""
    return {name: _price(adapter, member) for name, member in listing.options if member}


def _price(adapter: Adapter, member: Listing) -> Decimal | None:
    """Nobody bids for a long shot, so an empty side counts as a bid of 0 or an ask of 1."""
    if member.state != "open":
        ended = adapter.result(member)
        return ended.payout if isinstance(ended, Final) else None
    try:
        quote = adapter.quote(member)
    except TradeTraceError as error:
        if error.code == "NOT_FOUND":
            return None
        raise
    if quote.price is not None:
        return quote.price
    bid, ask = quote.bid or ZERO, quote.ask or ONE
    return None if is_wide(bid, ask) else (bid + ask) / 2


def result(adapter: Adapter, listing: Listing) -> Final | Pending:
    """One member's final YES decides it. If all lose, Other wins. A shared win is void."""
    results = {
        name: adapter.result(member) if member.state == "closed" else Pending("open")
        for name, member in listing.options
        if member
    }
    finals = {name: one for name, one in results.items() if isinstance(one, Final)}
    won = [name for name, final in finals.items() if final.payout == 1]
    if len(won) > 1:
        raise listing.reply.unexpected("an event with at most one winner")
    if won:
        return Final(None, finals[won[0]].resolved_at, finals[won[0]].fetched, won[0])
    if len(finals) < len(results) or listing.state == "open":
        stages = {one.stage for one in results.values() if isinstance(one, Pending)}
        return Pending(next((stage for stage in _MOST_TELLING if stage in stages), listing.state))
    all_lost = all(final.payout == 0 for final in finals.values())
    known_at = latest(final.resolved_at for final in finals.values())
    return Final(None, known_at, listing.reply.fetched, OTHER if all_lost else None)


def latest(times: Iterable[int | None]) -> int | None:
    return max((time for time in times if time is not None), default=None)
