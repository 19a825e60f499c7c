from decimal import Decimal as D

import pytest

from tests.venues import made_up
from trade_trace.core.errors import TradeTraceError
from trade_trace.core.times import DAY, HOUR, parse_time
from trade_trace.venues.adapter import Pending, Window


@pytest.fixture
def read(venue, manifold):
    def listing(market):
        venue.serve("/v0/market/aB3x", market)
        return manifold.listing("aB3x")

    return listing


def test_a_listing_has_plain_rules_and_times_in_milliseconds(manifold, read):
    listing = read(made_up.manifold())
    assert listing.rules == "Yes if the city's gauge shows 1 mm."
    assert listing.close_at == parse_time("2026-02-01")
    assert manifold.quote(listing).price == D("0.4")  # not the pool's p


@pytest.mark.parametrize("slug", ["rain-in-oslo", "rain"])
def test_a_slug_finds_the_market(venue, manifold, slug):
    venue.serve(f"/v0/slug/{slug}", made_up.manifold())
    assert str(manifold.listing(slug).name) == "manifold:aB3x"


@pytest.mark.parametrize(("close_time", "stage"), [(None, "open"), (1600000000000, "closed")])
def test_closed_is_not_resolved(manifold, read, close_time, stage):
    assert manifold.result(read(made_up.manifold(closeTime=close_time))) == Pending(stage)


@pytest.mark.parametrize(
    ("resolution", "outcome", "payout"),
    [("YES", "yes", 1), ("NO", "no", 0), ("MKT", "split", 0.25), ("CANCEL", "void", None)],
)
def test_results(manifold, read, resolution, outcome, payout):
    final = manifold.result(read(made_up.manifold_resolved(resolution, resolutionProbability=0.25)))
    assert (final.outcome, final.payout) == (outcome, payout)


def test_a_probability_does_not_make_a_market_binary(read):
    with pytest.raises(TradeTraceError, match="not a yes-or-no market"):
        read(made_up.manifold(outcomeType="PSEUDO_NUMERIC"))


def test_history_pages_back_through_the_bets(venue, manifold, read):
    since = parse_time("2026-01-01")
    newer = [
        {"id": f"b{n}", "createdTime": since // 1000 + 9, "probAfter": 0.6} for n in range(1000)
    ]
    older = [
        {"createdTime": since // 1000 + 2, "probAfter": 0.1, "isRedemption": True},
        {"createdTime": since // 1000 + 1, "probAfter": 0.3},
    ]
    venue.serve(
        "/v0/bets", lambda request: older if request.query.get("before") == "b999" else newer
    )
    points = list(manifold.history(read(made_up.manifold()), Window(since, since + DAY, HOUR)))
    assert (len(points), points[-1].at, points[-1].price) == (1001, since + 1000, D("0.3"))
