"""The guard's bets on forecasts: what confirms a verdict, and what verifies it."""

from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import Literal

from trade_trace.core.times import MINUTE
from trade_trace.scoring import wagers
from trade_trace.scoring.edge import STAKES
from trade_trace.scoring.forecasts import Forecast
from trade_trace.scoring.guard import Bet
from trade_trace.scoring.units import Selection, Status

Test = Literal["edge", "worse_than_market", "information"]

STAKES_OF: dict[Test, tuple[float, ...]] = {
    "edge": STAKES,
    "worse_than_market": STAKES,
    "information": wagers.INFORMATION_STAKES,
}
VERIFIED_PRICE_AGE = 10 * MINUTE

_GUARDED: tuple[Status, ...] = ("counted", "missing", "not_due", "added_later", "void")


def guarded(selection: Selection) -> list[Forecast]:
    """Each first forecast with a price, in time order, however the plain test came to skip it."""
    by_status = selection.by_status
    found = [one for status in _GUARDED for one in by_status[status]]
    found += [one for one in by_status["late"] if one.caller_late and one.q is not None]
    found += selection.displaced
    return sorted({one.seq: one for one in found}.values(), key=attrgetter("at", "seq"))


def bets(
    forecasts: Iterable[Forecast], test: Test, fee: float = 0.0, *, by_venue: bool = False
) -> Iterator[Bet]:
    """`by_venue` takes only a venue's fresh price, and lets only a venue's outcome pay."""
    for one in forecasts:
        if by_venue and not _has_fresh_venue_price(one):
            continue
        if test == "information":
            if not wagers.can_bet(one):
                continue
            gain, worst = wagers.held(one, fee)
        else:
            result, least, most, _ = one.guarded_gain()
            gain = 0.0 if result is None else result
            gain, worst = (gain, least) if test == "edge" else (-gain, -most)
        on_callers_word = one.void or by_venue
        pays = one.venue_outcome if on_callers_word else True
        if pays and one.paid_at is not None and (one.void or one.y is not None) and not one.late:
            yield Bet(
                one.at, worst, ((one.paid_at, -worst if one.void else gain - worst),), one.seq
            )
        else:
            yield Bet(one.at, worst, (), one.seq)


def _has_fresh_venue_price(forecast: Forecast) -> bool:
    age = forecast.price_age
    return forecast.venue_price and age is not None and age <= VERIFIED_PRICE_AGE
