from dataclasses import asdict

from tests.scoring.support import assert_matches, forecast, forecasts_of, vectors
from trade_trace.core.times import DAY
from trade_trace.scoring.blend import Blend, WalkForward
from trade_trace.scoring.units import select


def blend(forecasts):
    walk = WalkForward()
    walk.add(select(forecasts, 100 * DAY).due, begins=0)
    return walk.finish()


@vectors("blend")
def test_vectors(case):
    assert_matches(asdict(blend(forecasts_of(case["input"]["units"]))), case["expected"])


def test_under_thirty_complete_units_fit_nothing():
    assert blend([forecast(y=1) for _ in range(29)] + [forecast()]) == Blend(29, 0, None, None)


def test_an_outcome_known_after_the_deadline_trains_nothing_until_then():
    slow = [forecast(y=1, known=72) for _ in range(30)]

    assert blend([*slow, forecast(y=1, at=48, deadline=96)]).n_fitted == 0
    assert blend([*slow, forecast(y=1, at=73, deadline=96)]).n_fitted == 1


def test_an_agent_that_copies_the_price_gets_no_weight():
    copies = [forecast(0.3, 0.3, day % 2, at=24 * day, deadline=24 * day + 1) for day in range(40)]

    assert blend(copies) == Blend(40, 10, 0, 0)
