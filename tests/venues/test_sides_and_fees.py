import pytest

from tests.venues import made_up
from tests.venues.made_up import gamma, gamma_closed
from trade_trace.journal import market_bind
from trade_trace.venues import lookup

POLYMARKET, KALSHI = "polymarket:71", "kalshi:RAIN-26FEB-T1"
TEAMS = '["Lakers", "Celtics"]'


@pytest.fixture(autouse=True)
def _before_the_deadline(clock):
    clock.set("2026-01-10")


@pytest.mark.parametrize(
    ("fee", "rate"),
    [
        ({"feeSchedule": {"rate": 0.03, "exponent": 1}}, 0.03),
        ({"feesEnabled": False}, 0),
        ({"feesEnabled": True}, None),
        ({"feeSchedule": {"rate": 0.25, "exponent": 2}}, None),
    ],
)
def test_polymarkets_rate_is_known_only_for_the_usual_formula(online, venue, fee, rate):
    venue.serve("/markets/71", gamma(**fee))
    assert online.market.refresh(market_id=POLYMARKET).get("fee_rate") == rate


@pytest.mark.parametrize(
    ("series", "override", "rate"),
    [
        ({"fee_type": "quadratic_with_maker_fees", "fee_multiplier": 0.5}, {}, 0.035),
        ({"fee_type": "quadratic", "fee_multiplier": 1}, {"fee_multiplier_override": 0}, 0),
        ({"fee_type": "flat", "fee_multiplier": 2}, {}, 0.07),
        ({"fee_type": "flat", "fee_multiplier": 2}, {"fee_type_override": "quadratic"}, 0.14),
    ],
)
def test_kalshis_rate_is_that_of_the_series_or_the_event(online, venue, series, override, rate):
    venue.serve("/markets/RAIN-26FEB-T1", made_up.kalshi())
    venue.serve("/events/RAIN-26FEB", {"event": {"series_ticker": "WET"} | override})
    venue.serve("/series/WET", {"series": series})
    market = online.market.refresh(market_id=KALSHI)
    assert (market["fee_rate"], market["sides"]) == (rate, ["1 mm or more"])


@pytest.mark.parametrize("mine", [["Celtics"], ["Boston", "Lakers"]])
def test_the_side_that_was_named_first_stays_yes(online, venue, mine):
    online.market.bind(external_id=POLYMARKET, sides=mine)
    venue.serve("/markets/71", gamma_closed(("1", "0"), outcomes=TEAMS))
    assert online.resolution.fetch(market_id=POLYMARKET)["outcome"] == "no"
    assert online.market.refresh(market_id=POLYMARKET)["sides"] == [mine[0], "Lakers"]


def test_sides_that_cannot_be_matched_are_not_guessed(online, venue):
    online.market.bind(external_id=POLYMARKET, sides=["Boston"])
    venue.serve("/markets/71", gamma_closed(outcomes=TEAMS))
    error = online.refused("STATE_CONFLICT", "resolution.fetch", market_id=POLYMARKET)
    assert "'Lakers' and 'Celtics'" in error["message"]


@pytest.mark.parametrize("outcomes", [["A", "a"], ["No", "Maybe"], ["A" * 201, "B"], [" ", "B"]])
def test_names_that_cannot_be_sides_are_left_out(online, venue, outcomes):
    venue.serve("/markets/71", gamma(outcomes=outcomes))
    assert len(online.market.refresh(market_id=POLYMARKET).get("sides", ())) < 2


def test_a_market_once_bound_upside_down_is_still_read_so(online, venue, monkeypatch):
    as_before = {"yes_label": "No", "source": "polymarket"}
    venue.serve("/markets/71", gamma_closed(("1", "0"), outcomes='["No", "Yes"]'))
    with monkeypatch.context() as patch:
        bind = market_bind.bind
        patch.setattr(lookup.market_bind, "bind", lambda c, name, *_: bind(c, name, as_before, {}))
        online.market.refresh(market_id=POLYMARKET)
    reply = online.call("resolution.fetch", {"market_id": POLYMARKET})
    assert (reply["data"]["yes_label"], reply["data"]["outcome"]) == ("No", "yes")
    assert "still read so" in reply["meta"]["warnings"][0]
