from random import Random

from tests.scoring.support import assert_matches, forecast, vectors_2
from trade_trace.core.times import DAY
from trade_trace.scoring.calibration import brier
from trade_trace.scoring.logistic import logit, sigmoid
from trade_trace.scoring.recalibration import Recalibrator


def recalibrate(made, as_of):
    walk = Recalibrator(with_price=made[0].q is not None)
    walk.add(made)
    corrected = [p for _, p in walk.walk_to(as_of + 1)]
    return {"corrected": corrected, "coefficients": walk.map.coefficients}


@vectors_2("recalibrate")
def test_vectors(case):
    rows = case["made_settled_p_q_y"]
    made = [forecast(p, q, y, at=24 * at, deadline=24 * due) for at, due, p, q, y in rows]

    assert_matches(recalibrate(made, case["as_of"] * DAY), case["expected"])


def test_an_outcome_that_comes_early_is_not_learned_before_its_deadline():
    made = [forecast(0.9, None, 0, at=0, known=1, deadline=24), forecast(0.9, None, at=2)]

    assert_matches(recalibrate(made, DAY)["corrected"], [0.9, 0.9])


def test_doubled_log_odds_are_halved():
    rng = Random(0)
    truths = [rng.uniform(0.1, 0.9) for _ in range(2000)]
    made = [
        forecast(sigmoid(2 * logit(p)), None, int(rng.random() < p), at=n, deadline=n + 0.5)
        for n, p in enumerate(truths)
    ]

    got = recalibrate(made, 2000 * DAY)

    ys = [one.y for one in made]
    assert abs(got["coefficients"][1] + 0.5) < 0.07
    assert brier(got["corrected"], ys) < brier(truths, ys) + 0.002
