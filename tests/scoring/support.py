"""The scoring vectors, and forecasts built from a few numbers."""

import json
from itertools import count
from pathlib import Path

import pytest

from trade_trace.core.times import HOUR
from trade_trace.scoring.yes_no import YesNo

VECTORS = json.loads((Path(__file__).parents[1] / "vectors/scoring.json").read_text("utf-8"))
VECTORS_2 = json.loads((Path(__file__).parents[1] / "vectors/scoring-2.json").read_text("utf-8"))
_serial = count(1)


def vectors(kind):
    """Run a test once for each vector of this kind, which it takes as `case`."""
    cases = [case for case in VECTORS["cases"] if case["kind"] == kind]
    assert cases
    return pytest.mark.parametrize("case", cases, ids=lambda case: case["name"])


def vectors_2(kind):
    """The same for the second file, which has a list for each kind."""
    return pytest.mark.parametrize("case", VECTORS_2[kind], ids=lambda case: case.get("name"))


def assert_matches(got, want):
    """Every expected key is there, with floats equal within the vectors' tolerance."""
    if isinstance(want, dict):
        for key, value in want.items():
            assert_matches(got[key], value)
    elif isinstance(want, list):
        for got_item, want_item in zip(got, want, strict=True):
            assert_matches(got_item, want_item)
    else:
        assert got == (pytest.approx(want, rel=1e-9, abs=1e-9) if type(want) is float else want)


def forecast(p=0.7, q=0.5, y=None, *, at=0, deadline=24, known=None, market=None, **more):
    """Times are in hours. An outcome is known at the deadline unless `known` says otherwise."""
    seq = next(_serial)
    if known is None and y is not None:
        known = deadline
    at, deadline, known = (
        None if hours is None else round(hours * HOUR) for hours in (at, deadline, known)
    )
    return YesNo(seq, market or -seq, at, p, q, deadline, y=y, known=known, **more)


def forecasts_of(units):
    """The forecasts of a vector's units, each unit an event of its own."""
    return [
        forecast(*market, at=unit.get("recorded", 0), deadline=unit.get("due", 24), event=event)
        for index, unit in enumerate(units)
        for event in (f"{index}.{repeat}" for repeat in range(unit["repeat"]))
        for market in unit["markets"]
    ]


def paid(p, q, y, at, known, **more):
    """Times are in hours."""
    paid_at = None if known is None else round(known * HOUR)
    return forecast(p, q, y, at=at, deadline=at + 1, known=known, paid_at=paid_at, **more)
