"""Recalibration as a reply shows it. A mapping is offered only while it is proven to help."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from trade_trace.core.times import Instant
from trade_trace.reports.common.verdicts import verdict_fields
from trade_trace.scoring import yes_no
from trade_trace.scoring.calibration import brier
from trade_trace.scoring.recalibration import Map, recalibrate
from trade_trace.scoring.rivals.contest import Contest
from trade_trace.scoring.yes_no import YesNo

_TABULATED = (0.01, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99)


def describe(firsts: Sequence[YesNo], as_of: Instant) -> dict[str, Any]:
    """`firsts` are neither late nor void, and come by time, then journal order."""
    priced = [one for one in firsts if one.q is not None]
    with_price = None
    if priced:
        market = yes_no.brier([one for one in priced if one.y is not None], market=True)
        with_price = _judged(priced, as_of, with_price=True) | {"market_brier": market}
    return _judged(firsts, as_of, with_price=False) | {"with_price": with_price}


def _judged(firsts: Sequence[YesNo], as_of: Instant, *, with_price: bool) -> dict[str, Any]:
    found = recalibrate(firsts, as_of, with_price=with_price)
    pairs = list(zip(firsts, found.corrected, strict=True))
    gained = [(one, yes_no.gain(corrected, one.p, one.y)) for one, corrected in pairs]
    test = verdict_fields(Contest.of(gained, as_of).judgement)
    resolved = [one for one in firsts if one.y is not None]
    corrected = [p for one, p in pairs if one.y is not None]
    return {
        "resolved": len(resolved),
        "stated_brier": yes_no.brier(resolved),
        "corrected_brier": brier(corrected, yes_no.outcomes(resolved)),
        **test,
        "coefficients": found.map.coefficients,
        "mapping": _mapping(found.map) if test["verdict"] == "edge" else None,
    }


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
