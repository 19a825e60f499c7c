import pytest

from tests.scoring.support import forecast
from trade_trace.core.times import DAY, HOUR
from trade_trace.scoring.early_signal import Moves, Signal, closing_line, next_day


def prices(*snapshots):
    return [(hours * HOUR, price) for hours, price in snapshots]


def signal(later):
    moves = Moves()
    moves.add(later)
    return moves.signal()


def test_next_day_takes_the_first_price_in_its_window_or_else_the_outcome():
    firsts = [
        forecast(0.7, 0.5, market=1),  # +0.1
        forecast(0.2, 0.5, 1, known=30, market=2),  # no price in the window: -0.5
        forecast(0.7, 0.5, market=3),  # did not move
        forecast(0.7, 0.5, 1, known=49, market=4),  # nothing within two days
        forecast(0.5, 0.5, market=5),  # took no side
        forecast(0.7, 0.5, at=25, market=6),  # too young
    ]
    history = {
        1: prices((23, 0.1), (24, 0.6), (30, 0.9)),
        2: prices((49, 0.1)),
        3: prices((48, 0.5)),
        5: prices((30, 0.9)),
        6: prices((50, 0.9)),
    }

    assert signal(next_day(firsts, history, 3 * DAY)) == Signal(3, 1, pytest.approx(-0.4 / 3), 0.5)


def test_the_closing_line_is_before_both_the_deadline_and_the_outcome():
    firsts = [
        forecast(0.7, 0.5, 1, known=10, market=1),  # +0.05
        forecast(0.2, 0.5, market=2),  # +0.15
        forecast(0.7, 0.5, market=3),  # only its own price
        forecast(0.7, 0.5, deadline=25, market=4),  # still open
    ]
    history = {
        1: prices((5, 0.4), (9, 0.55), (10, 1.0)),
        2: prices((23, 0.35), (24, 0.0)),
        3: prices((0, 0.5)),
        4: prices((5, 0.9)),
    }

    assert signal(closing_line(firsts, history, DAY)) == Signal(2, 1, pytest.approx(0.1), 1.0)


def test_no_forecasts_give_nulls():
    assert signal(next_day([], {}, DAY)) == Signal(0, 0, None, None)
