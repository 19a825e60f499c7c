"""When forecasts settle, and that a standing made in steps is the one made at once."""

from dataclasses import replace
from random import Random

import pytest

from tests.scoring.support import forecast, paid
from trade_trace.core.times import DAY, HOUR
from trade_trace.scoring.running import Group, Running
from trade_trace.scoring.standing import Standing
from trade_trace.scoring.tally import Tally

NOW = 30 * DAY


def group(*forecasts):
    return Group(list(forecasts), {}, NOW, 0.0)


@pytest.mark.parametrize(
    ("made", "settles"),
    [
        (paid(0.6, 0.5, 1, 0, 10), True),
        (paid(0.6, 0.5, 1, 0, 11), False),
        (paid(0.6, 0.5, None, 0, None), False),
        (paid(0.6, 0.5, None, 0, 10, void=True), True),
        (forecast(y=1, known=5, paid_at=11 * HOUR), False),
        (forecast(y=1, known=5, deadline=31 * 24), False),
        (forecast(q=None, y=1, at=10, known=11), True),
        (forecast(q=None, y=1, at=11, known=12), False),
        (forecast(y=1, known=11, deadline=None), True),
    ],
)
def test_what_has_settled_by_the_tenth_hour(made, settles):
    settled, rest = group(made).split(10 * HOUR)
    assert (settled, rest.forecasts) == (([made], []) if settles else ([], [made]))


def test_an_open_forecast_holds_back_all_that_markets_and_events_lead_to():
    links = [("a", "x"), ("b", "x"), ("b", "y"), ("c", "y"), ("c", None), ("d", "z"), ("e", None)]
    ended = [paid(0.6, 0.5, 1, 0, 1, market=market, event=event) for market, event in links]
    settled, _ = group(*ended, forecast(at=20, market="a")).split(10 * HOUR)
    assert [one.market for one in settled] == ["d", "e"]


def test_totals_fit_only_the_past_that_they_left_open():
    won, waiting = paid(0.6, 0.5, 1, 0, 1, event="x"), paid(0.6, 0.5, None, 10, None, event="x")
    running = Running()
    running.advance(group(won, waiting), 10 * HOUR)

    assert (running.settled, running.left_open) == (0, 2)
    assert running.fits(group(won, replace(waiting, y=1, known=DAY, paid_at=DAY), forecast(at=11)))
    assert not running.fits(group(won))
    assert not running.fits(group(replace(won, y=0), waiting))


@pytest.mark.parametrize("seed", range(3))
def test_steps_through_text_end_where_one_scan_does(seed):
    rng, made = Random(seed), []
    for at in range(0, 400, 10):
        y, event = rng.choice((1, 1, 1, 0, None)), rng.choice((None, f"e{at // 40}"))
        known = None if y is None else at + rng.choice((1, 10, 50))
        word = {"venue_price": True, "price_age": at, "venue_outcome": rng.random() < 0.8}
        made.append(paid(0.7, 0.5, y, at, known, market=f"m{at}", event=event, **word))

    running, rest = Running(), group(*made)
    for until in range(0, 400, 30):
        assert running.fits(rest)
        rest = running.advance(rest, until * HOUR)
        running = Running.from_text(running.to_text())

    assert running.settled == len(made) - len(rest.forecasts) > 0
    assert running.finish(rest).equals(Standing.of(made, NOW))


@pytest.mark.parametrize("sums", [{}, {"due": [2**200]}, {"due": [2**200, 0], "line": [2**200]}])
def test_a_tally_that_lacks_or_gains_a_sum_is_another(sums):
    assert not Tally(sums={"due": [2**200, 2**200]}).equals(Tally(sums=sums))
