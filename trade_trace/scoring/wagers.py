"""Betting a yes/no forecast at the market's price: the bets of `information` and `line`.

The Brier score asks whether the agent's probabilities are better than the price. A bet asks only
whether they point the right way, which takes about a quarter of the events to show.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import log1p
from typing import NamedTuple

from trade_trace.core.times import DAY, MINUTE
from trade_trace.scoring.edge import MAX_LOSS
from trade_trace.scoring.fees import fee_per_share
from trade_trace.scoring.forecasts import Forecast
from trade_trace.scoring.yes_no import YesNo

INFORMATION_STAKES = (1 / 8, 1 / 4, 1 / 2, 1.0)
LINE_STAKES = (1.0, 2.0, 4.0, 8.0)

# `line` sells at the first price this long after the forecast, and counts a unit from twice that.
LINE_HOLDS_FOR = DAY
LINE_COUNTS_AFTER = 2 * DAY
# A price must be recorded this soon after its capture, or hindsight could have chosen it.
RECORDED_WITHIN = 10 * MINUTE

_LEAST_COST = 0.02

# The bid and ask for YES at which each forecast's bet is sold, by the forecast's seq.
Exits = Mapping[int, tuple[float, float]]
# What a bet gained and the least that it could have, for each unit staked.
Result = tuple[float, float]


class Wager(NamedTuple):
    on_yes: bool
    cost: float  # of one share, with fees
    kelly: float  # the share of its wealth that a believer would stake

    def result(self, value: float | None) -> Result:
        """If each share came to be worth so much. One with no value yet is taken as lost."""
        return self.kelly * ((0.0 if value is None else value) / self.cost - 1), -self.kelly


def can_bet(forecast: Forecast) -> bool:
    return isinstance(forecast, YesNo)


def wager(forecast: Forecast, fee: float) -> Wager:
    """At the frozen book, or else at the price. `fee` is per share, beside the venue's."""
    p, bid, ask = forecast.p, forecast.bid, forecast.ask
    if bid is None or ask is None:
        bid = ask = forecast.q
    on_yes = p > (bid + ask) / 2
    belief, price = (p, ask) if on_yes else (1 - p, 1 - bid)
    cost = max(_LEAST_COST, price + _fees(forecast, price, fee))
    return Wager(on_yes, cost, (belief - cost) / (1 - cost) if belief > cost else 0.0)


def held(forecast: Forecast, fee: float) -> Result:
    """The bet, held until the outcome."""
    bet = wager(forecast, fee)
    return bet.result(None if forecast.y is None else forecast.y == bet.on_yes)


def sold(forecast: Forecast, fee: float, exits: Exits) -> Result:
    """The bet, sold the next day if there was a price to sell at."""
    bet = wager(forecast, fee)
    if book := exits.get(forecast.seq):
        price = book[0] if bet.on_yes else 1 - book[1]
        return bet.result(max(0.0, price - _fees(forecast, price, fee)))
    return bet.result(bet.cost) if forecast.void else held(forecast, fee)


def _fees(forecast: Forecast, price: float, fee: float) -> float:
    return fee + fee_per_share(price, forecast.fee_rate) if forecast.fee_rate else fee


def log_factors(stakes: Iterable[float], results: Sequence[Result]) -> list[list[float]]:
    """For each gambler, what each result adds to the log of its wealth."""
    capped = [(gain, MAX_LOSS / -worst) for gain, worst in results if worst]
    return [
        [log1p((stake if stake < most else most) * gain) for gain, most in capped]
        for stake in stakes
    ]
