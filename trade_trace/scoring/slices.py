"""Judging many slices of one journal at once, without rewarding the search for a lucky one."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, starmap
from operator import attrgetter

from trade_trace.core.times import DAY
from trade_trace.scoring.edge import THRESHOLD
from trade_trace.scoring.forecasts import Forecast, Kind
from trade_trace.scoring.units import Unit
from trade_trace.scoring.verdict import Gains, Judgement

HORIZONS = ("up_to_1d", "up_to_7d", "up_to_30d", "over_30d")
_HORIZON_ENDS = (DAY, 7 * DAY, 30 * DAY)
PRICE_BANDS = ("0-0.1", "0.1-0.3", "0.3-0.7", "0.7-0.9", "0.9-1")
_PRICE_CUTS = (0.1, 0.3, 0.7, 0.9)
_SEQ = attrgetter("seq")


def horizon(forecast: Forecast) -> str | None:
    if forecast.deadline is None or forecast.deadline <= forecast.at:
        return None
    return HORIZONS[bisect_left(_HORIZON_ENDS, forecast.deadline - forecast.at)]


def price_band(forecast: Forecast) -> str | None:
    price = forecast.price
    return None if price is None else PRICE_BANDS[bisect_right(_PRICE_CUTS, price)]


def by_label(
    forecasts: Iterable[Kind], label: Callable[[Kind], str | None]
) -> dict[str, list[Kind]]:
    groups = defaultdict(list)
    for one in forecasts:
        if (key := label(one)) is not None:
            groups[key].append(one)
    return groups


def ebh_threshold(e_values: Collection[float], size: int = 0) -> float:
    """The e-value that a member of this family must pass, by the e-BH procedure.

    At any one look, the expected share of false ones among those that pass is at most 5%, however
    the members overlap. Give the family's `size` if these are only a part of it.
    """
    bar = THRESHOLD * max(1, size, len(e_values))
    ranked = enumerate(sorted(e_values, reverse=True), start=1)
    return bar / max((rank for rank, e_value in ranked if e_value > bar / rank), default=1)


@dataclass(frozen=True, slots=True)
class Thresholds:
    better: float = THRESHOLD
    worse: float = THRESHOLD
    # For a running maximum such as a guard's peak, which e-BH does not cover.
    strict: float = THRESHOLD

    @classmethod
    def for_family(cls, family: Collection[Judgement], size: int = 0) -> "Thresholds":
        return cls(
            ebh_threshold([member.better.e_value for member in family], size),
            ebh_threshold([member.worse.e_value for member in family], size),
            THRESHOLD * max(1, size, len(family)),
        )


class SharedTerms:
    """`Gains.terms` for many slices of the same forecasts. Most units are in several."""

    def __init__(self) -> None:
        self._rows: dict[tuple[int, ...], Sequence[float]] = {}

    def of(self, units: Iterable[Unit]) -> Iterable[Sequence[float]]:
        by_seqs = {tuple(map(_SEQ, unit.markets)): unit for unit in units}
        new = [seqs for seqs in by_seqs if seqs not in self._rows]
        terms = Gains.of_units(by_seqs[seqs] for seqs in new).terms()
        self._rows.update(zip(new, zip(*terms, strict=True), strict=True))
        return zip(*map(self._rows.__getitem__, by_seqs), strict=True)


def head_to_head(
    forecasts: Mapping[str, Iterable[Forecast]],
) -> dict[tuple[str, str], list[tuple[Forecast, Forecast]]]:
    """For each two forecasters, their first forecasts on the markets that they share."""
    firsts: dict[str, dict[str, Forecast]] = defaultdict(dict)
    for name in sorted(forecasts):
        for forecast in filter(horizon, forecasts[name]):
            firsts[forecast.market].setdefault(name, forecast)
    meetings = defaultdict(list)
    for on_market in firsts.values():
        for (one, own), (other, rival) in combinations(on_market.items(), 2):
            if own.selected and rival.selected:
                meetings[one, other].append((own, rival))
    return meetings


def against_rival(pairs: Iterable[tuple[Forecast, Forecast]]) -> list[Forecast]:
    """Each pair as one forecast with the rival in the market's place, made when both had spoken."""
    return sorted(starmap(_merged, pairs), key=_order)


def _merged(own: Forecast, rival: Forecast) -> Forecast:
    merged = max(own, rival, key=_order).as_duel(own, rival)
    merged.imported = own.imported or rival.imported
    return merged


def _order(forecast: Forecast) -> tuple[int, int]:
    return forecast.at, forecast.seq
