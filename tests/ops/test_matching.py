from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trade_trace.core.times import MINUTE
from trade_trace.ops.evidence.accounts import Asset
from trade_trace.ops.reconciliation import matching, trade_differences
from trade_trace.ops.reconciliation.legs import ComparedLeg, Tolerances

TOLERANCES = Tolerances(*map(Decimal, ("0.001", "0.0001", "0.01", "0.01", "86400")))


def legs(prefix, rows):
    """A row is minutes, quantity, price, and for a fill perhaps its order and its entry."""

    def leg(number, minutes, quantity, price, order=None, entry=None):
        name, figures = f"{prefix}{number}", (Decimal(str(quantity)), Decimal(str(price)), None)
        trade = (minutes * MINUTE, Asset("m", "yes"), "buy", *figures, "USD")
        return ComparedLeg(name, *trade, None, order or name, entry)

    return [leg(number, *row) for number, row in enumerate(rows)]


CASES = {
    "an order's fills": ([(0, 100, 0.52)], [(0, 60, 0.5, "o"), (1, 40, 0.55, "o")], []),
    "an entry for each fill": (
        [(0, 6, 0.5), (1, 4, 0.6)],
        [(0, 6, 0.5, "o"), (1, 4, 0.6, "o")],
        [],
    ),
    "fills with no order id": ([(2, 100, 0.52)], [(0, 60, 0.5), (1, 40, 0.55)], []),
    "entries for one fill": ([(0, 60, 0.5), (1, 40, 0.5)], [(0, 100, 0.5)], []),
    "equal fills that are both real": ([(0, 20, 0.5)], [(0, 10, 0.5, "o"), (0, 10, 0.5, "o")], []),
    "an entry written a week late": ([(10_000, 10, 0.5)], [(0, 10, 0.5)], []),
    "at the tolerances": ([(0, 10.001, 0.5001)], [(0, 10, 0.5)], []),
    "past the tolerances": (
        [(0, 10.002, 0.5002)],
        [(0, 10, 0.5)],
        ["price e0 f0", "quantity e0 f0"],
    ),
    "the nearer of equal entries": (
        [(0, 9, 0.5), (60, 9, 0.5)],
        [(59, 9, 0.5)],
        ["missing_fill e0"],
    ),
    "an entry twice": ([(0, 9, 0.5), (1, 9, 0.5)], [(0, 9, 0.5)], ["duplicate_fill e1"]),
    "an order sent twice": (
        [(0, 9, 0.5)],
        [(0, 9, 0.5, "o"), (1, 9, 0.5, "p")],
        ["duplicate_fill f1"],
    ),
    "a part twice": (
        [(0, 100, 0.5)],
        [(0, 60, 0.5, "o"), (1, 40, 0.5, "o"), (1, 40, 0.5, "o")],
        ["duplicate_fill f2"],
    ),
    "a wrong price that other fills average to": (
        [(0, 10, 0.45)],
        [(0, 10, 0.5), (60, 5, 0.4), (90, 5, 0.5)],
        ["orphan_fill f1", "orphan_fill f2", "price e0 f0"],
    ),
    "the same again, later": ([(0, 9, 0.5)], [(0, 9, 0.5), (60, 9, 0.5)], ["orphan_fill f1"]),
    "unlike and days apart": (
        [(0, 9, 0.5)],
        [(5000, 8, 0.5)],
        ["missing_fill e0", "orphan_fill f0"],
    ),
    "a fill that names its entry": ([(0, 9, 0.5)], [(5000, 8, 0.5, "o", "e0")], ["quantity e0 f0"]),
}


@pytest.mark.parametrize(("entries", "fills", "expected"), CASES.values(), ids=CASES)
def test_pairing(entries, fills, expected):
    pairs = matching.match(legs("e", entries), legs("f", fills), TOLERANCES)
    found = [one for pair in pairs for one in trade_differences.find(pair, TOLERANCES)]
    assert sorted(" ".join([one.type, *one.record_ids]) for one in found) == expected


ROW = (st.sampled_from([0, 1, 9, 5000]), st.integers(1, 4), st.sampled_from([0.4, 0.5]))
LINKS = (st.sampled_from([None, "o", "p"]), st.sampled_from([None, None, "e0"]))


@given(st.lists(st.tuples(*ROW), max_size=8), st.lists(st.tuples(*ROW, *LINKS), max_size=8))
def test_no_leg_is_lost_or_used_twice(entries, fills):
    ours, theirs = legs("e", entries), legs("f", fills)
    pairs = matching.match(ours, theirs, TOLERANCES)
    used = [name for pair in pairs for lot in pair[:2] if lot for name in lot.ids]
    assert sorted(used) == sorted(leg.id for leg in ours + theirs)
