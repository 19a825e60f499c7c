"""Recalibration as a reply shows it. A mapping is offered only while it is proven to help."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from trade_trace.core.times import Instant
from trade_trace.reports.common.verdicts import verdict_fields
from trade_trace.scoring import yes_no
from trade_trace.scoring.recalibration import Map, Recalibrator
from trade_trace.scoring.rivals.contest import Contest
from trade_trace.scoring.sums import Mean
from trade_trace.scoring.yes_no import Pairs, YesNo

_TABULATED = (0.01, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99)


class Corrections:
    def __init__(self, as_of: Instant) -> None:
        self._plain = _Trial(as_of, with_price=False)
        self._by_price = _Trial(as_of, with_price=True)
        self._market, self._any_priced = Pairs(market=True), False

    def add(self, firsts: Sequence[YesNo], begins: Instant) -> None:
        """Those of a `Part` that are neither late nor void."""
        priced = [one for one in firsts if one.q is not None]
        self._plain.add(firsts, begins)
        self._by_price.add(priced, begins)
        self._market.add([one for one in priced if one.y is not None])
        self._any_priced |= bool(priced)

    def finish(self) -> dict[str, Any]:
        with_price = self._by_price.finish() | {"market_brier": self._market.brier()}
        return self._plain.finish() | {"with_price": with_price if self._any_priced else None}


class _Trial:
    """The corrected probabilities against the stated ones."""

    def __init__(self, as_of: Instant, *, with_price: bool) -> None:
        self._as_of, self._walk = as_of, Recalibrator(with_price=with_price)
        self._contest, self._stated, self._corrected = Contest(), Mean(), Mean()
        self._held: list[tuple[YesNo, float]] = []  # until the rest of their event is corrected

    def add(self, firsts: Sequence[YesNo], begins: Instant) -> None:
        self._judge_before(begins)
        self._walk.add(firsts)

    def finish(self) -> dict[str, Any]:
        self._judge_before(self._as_of + 1)
        test = verdict_fields(self._contest.judgement)
        return {
            "resolved": self._stated.n,
            "stated_brier": self._stated.value,
            "corrected_brier": self._corrected.value,
            **test,
            "coefficients": self._walk.map.coefficients,
            "mapping": _mapping(self._walk.map) if test["verdict"] == "edge" else None,
        }

    def _judge_before(self, time: Instant) -> None:
        pairs = self._held + self._walk.walk_to(time)
        unfinished = {one.event for one in self._walk.uncorrected()} - {None}
        self._held = [(one, p) for one, p in pairs if one.event in unfinished]
        whole = [(one, p) for one, p in pairs if one.event not in unfinished]
        self._contest.add([(one, yes_no.gain(p, one.p, one.y)) for one, p in whole], self._as_of)
        self._stated.add([(one.p - one.y) ** 2 for one, _ in whole if one.y is not None])
        self._corrected.add([(p - one.y) ** 2 for one, p in whole if one.y is not None])


def _mapping(fitted: Map) -> dict[str, Any]:
    if fitted.with_price:
        intercept, gap, price = fitted.coefficients
        return {"intercept": intercept, "slope": gap, "price_slope": 1 + price - gap}
    intercept, stretch = fitted.coefficients
    table = [
        {"stated": p, "corrected": round(fitted.correct(fitted.terms(p)), 4)} for p in _TABULATED
    ]
    return {"intercept": intercept, "slope": 1 + stretch, "table": table}


def sentences(found: Mapping[str, Any]) -> Iterator[str]:
    with_price = found["with_price"]
    if found["mapping"]:
        yield f"Recalibrating {_helped(found)}: recalibration.mapping has the correction."
    if with_price and with_price["mapping"]:
        yield (
            f"Correcting by the price {_helped(with_price)}; the price alone scored "
            f"{with_price['market_brier']:.4f}."
        )


def _helped(found: Mapping[str, Any]) -> str:
    return (
        f"would have cut the Brier score from {found['stated_brier']:.4f} to "
        f"{found['corrected_brier']:.4f}, by more than luck explains"
    )
