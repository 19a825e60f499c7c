"""Choice and numeric scores, against the vectors and two independent libraries."""

from itertools import pairwise
from math import fsum, inf
from random import Random
from statistics import NormalDist, fmean

import numpy
import pytest
import scoringrules
from sklearn import metrics

from tests.scoring.support import assert_matches, forecast, vectors_2
from trade_trace.scoring import choice, quantiles
from trade_trace.scoring.choice import Choice
from trade_trace.scoring.numeric import Distribution, Numeric
from trade_trace.scoring.ranges import Range


def pick(p, y=None, q=None):
    return Choice(1, "m", 0, p, q, None, y=y)


def number(cdf, y=None, q=None, *, low=0, high=1, stated=None, **bounds):
    span = Range(low, high, bins=len(cdf) - 1, **bounds)
    return Numeric(1, "m", 0, Distribution(stated, span, cdf), q, None, y=y)


def named(shares):
    return shares and {f"option {place}": share for place, share in enumerate(shares)}


def random_shares(rng, count):
    return choice.normalised(named([rng.random() for _ in range(count)]))


def random_cdf(rng, bins=8):
    return sorted(rng.random() for _ in range(bins + 1))


def gain_fields(one):
    return dict(zip(("gain", "worst", "best"), one.gain(), strict=False)) if one.q else {}


@vectors_2("choice")
def test_choice_vectors(case):
    one = pick(named(case["p"]), f"option {case['outcome']}", named(case["q"]))
    got = {"brier": one.loss(), "log_score": one.log_score()}
    got["baseline_score"] = one.baseline_score()
    assert_matches(got | gain_fields(one), case["expected"])


@vectors_2("position")
def test_position_vectors(case):
    span = Range(case["low"], case["high"], zero_point=case["zero_point"], bins=case["bins"])
    got = {"position": span.position(case["value"]), "bucket": span.bucket(case["value"])}
    assert_matches(got, case["expected"])
    assert span.value_at(got["position"]) == pytest.approx(case["value"])


@vectors_2("cdf_from_quantiles")
def test_cdf_vectors(case):
    span = Range(0, 1, case["open_low"], case["open_high"], bins=case["bins"])
    assert_matches(span.cdf_of(case["level_position"]), case["expected"])


@vectors_2("numeric")
def test_numeric_vectors(case):
    bounds = {name: case[name] for name in ("open_low", "open_high")}
    one = number(case["cdf"], case["position"], case["reference"], **bounds)
    got = {
        "bucket": one.p.range.bucket(one.y),
        "crps": one.loss(),
        "log_score": one.log_score(),
        "baseline_score": one.baseline_score(),
        "pit": one.pit(),
        "in_50": one.within(0.25, 0.75),
        "in_90": one.within(0.05, 0.95),
    } | gain_fields(one)
    if case["rival"]:
        rival, each = number(case["reference"], one.y, **bounds), one.outcomes()
        gains = [a - b for a, b in zip(rival.losses(each), one.losses(each), strict=True)]
        got |= {"gain": rival.loss() - one.loss(), "worst": min(gains), "best": max(gains)}
    assert_matches(got, case["expected"])


@vectors_2("pinball")
def test_pinball_vectors(case):
    assert_matches(quantiles.pinball(case["level_value"], case["value"]), case["expected"])


@vectors_2("quantile_scores")
def test_quantile_vectors(case):
    one = Numeric(1, "m", 0, Distribution(case["level_value"]), None, None, y=case["value"])
    got = {"pinball": one.pinball(), "wis": one.wis(), "coverage": one.coverage()}
    assert_matches(got, case["expected"])
    assert one.coverage() == case["expected"]["coverage"]
    assert (one.loss(), one.log_score(), one.is_bounded) == (None, None, False)


def test_choice_scores_agree_with_scikit_learn():
    rng = Random(1)
    made = [pick(random_shares(rng, 4), f"option {rng.randrange(4)}") for _ in range(200)]
    winners, shares = [one.y for one in made], [list(one.p.values()) for one in made]
    brier = metrics.brier_score_loss(winners, shares, scale_by_half=True)
    assert fmean(one.loss() for one in made) == pytest.approx(brier, abs=1e-12)
    log_loss = metrics.log_loss(winners, shares)
    assert fmean(one.log_score() for one in made) == pytest.approx(log_loss, abs=1e-12)


def test_quantile_scores_agree_with_scikit_learn_and_scoringrules():
    rng, levels = Random(2), [0.025, 0.1, 0.25, 0.5, 0.75, 0.9, 0.975]
    for _ in range(20):
        values, seen = sorted(rng.gauss(0, 10) for _ in levels), rng.gauss(0, 15)
        stated = list(zip(levels, values, strict=True))
        losses = [metrics.mean_pinball_loss([seen], [v], alpha=level) for level, v in stated]
        assert quantiles.pinball(stated, seen) == pytest.approx(fmean(losses))
        intervals = fsum(
            level * float(scoringrules.interval_score(seen, values[at], values[-1 - at], 2 * level))
            for at, level in enumerate(levels[:3])
        )
        wis = (abs(seen - values[3]) / 2 + intervals) / 3.5
        assert quantiles.wis(stated, seen) == pytest.approx(wis)


def test_crps_agrees_with_scoringrules():
    cdf, bell = random_cdf(Random(3)), NormalDist(50, 5)
    masses = numpy.diff([0, *cdf, 1])
    for bucket in range(len(masses)):
        one = number(cdf, (bucket - 0.5) / 8, open_low=True, open_high=True)
        ranked = scoringrules.rps_score(bucket + 1, masses)
        assert one.loss() == pytest.approx(float(ranked) / len(cdf))
    fine = number([bell.cdf(edge / 10) for edge in range(1001)], 57.25, high=100)
    exact = float(scoringrules.crps_normal(57.25, 50.0, 5.0))
    assert 100 * fine.loss() == pytest.approx(exact, rel=2e-3)


def test_two_options_score_as_a_yes_or_no():
    rng = Random(4)
    for _ in range(100):
        p, q, y = rng.random(), rng.random(), rng.randrange(2)
        both = pick({"yes": p, "no": 1 - p}, "yes" if y else "no", {"yes": q, "no": 1 - q})
        plain = forecast(p, q, y)
        assert both.gain() == pytest.approx(plain.gain(), abs=1e-15)
        assert both.loss() == pytest.approx(plain.loss(), abs=1e-15)
        assert both.log_score() == pytest.approx(plain.log_score(), abs=1e-12)


def test_a_winner_that_is_not_listed_scores_as_other():
    p, q = {"Ann": 0.7, "other": 0.3}, {"Ann": 0.9, "other": 0.1}
    assert pick(p, "Cy", q).gain()[0] == pytest.approx(0.81 - 0.49)
    assert pick(p, "Cy").loss() == pytest.approx(0.49)


def test_with_no_other_it_scores_worse_than_any_listed_winner():
    one = pick({"Ann": 0.5, "Bo": 0.5}, "Cy", {"Ann": 0.8, "Bo": 0.2})
    gain, worst, _, _ = one.gain()
    assert gain == worst == pytest.approx(0.04 - 0.25)
    assert one.loss() == 0.75
    assert one.log_score() == pytest.approx(13.8155, abs=1e-4)
    assert choice.calibrate([one]).pools == [(0.0, 1, 1), (0.5, 2, 0)]


def test_the_claimed_gain_is_the_one_to_expect_if_the_forecast_is_right():
    rng = Random(5)
    p, q = random_shares(rng, 5), random_shares(rng, 5)
    expected = fsum(p[winner] * pick(p, winner, q).gain()[0] for winner in p)
    assert pick(p, None, q).gain()[3] == pytest.approx(expected)

    cdf, reference, bounds = random_cdf(rng), random_cdf(rng), {"open_low": 1, "open_high": 1}
    open_one = number(cdf, None, reference, **bounds)
    gains = [number(cdf, y, reference, **bounds).gain()[0] for y in open_one.outcomes()]
    expected = fsum(d * (b - a) for d, (a, b) in zip(gains, pairwise([0, *cdf, 1]), strict=True))
    assert open_one.gain() == (None, min(gains), max(gains), pytest.approx(expected))


def test_quantiles_beyond_an_open_bound_are_cut_by_it():
    span = Range(0, 10, open_low=True, open_high=True, bins=2)
    assert span.cdf_of([(0.2, -10), (0.6, 10), (0.9, 40)]) == pytest.approx([0.4, 0.5, 0.6])
    assert span.cdf_of([(0.2, 20), (0.6, 30)]) == pytest.approx([0.1, 0.125, 0.15])


def test_an_outcome_beyond_a_bound_misses_only_the_intervals_inside_it():
    stated = [(0.05, 0.1), (0.25, 0.4), (0.5, 0.6), (0.75, 0.9), (0.95, 1.5)]
    one = number([0, 0.4, 0.8], inf, stated=stated, open_high=True)
    assert (one.coverage(), one.pinball(), one.wis()) == ({"50": False}, None, None)
    assert one.pit() == pytest.approx([0] * 8 + [0.5, 0.5])


def test_the_guards_gain_favours_neither_side_and_ignores_a_wide_range():
    def gains(own, reference, y, span):
        return Numeric(
            1, "m", 0, Distribution(None, span, own), reference, None, y=y
        ).guarded_gain()

    own, reference, span = [0, 0.8, 0.9, 1], [0, 0.2, 0.5, 1], Range(0, 3, bins=3)
    gain, worst, best, _ = gains(own, reference, 0.5, span)
    assert gain == pytest.approx((0.64 + 0.25 - 0.04 - 0.01) / (1 + 1.4 * 0.6))
    assert gains(reference, own, 0.5, span)[:3] == pytest.approx((-gain, -best, -worst))
    wide = gains(own + [1] * 97, reference + [1] * 97, 0.5, Range(0, 100, bins=100))
    assert wide[0] == pytest.approx(gain)
    assert gains([0, 1, 1, 1], [0, 0, 0, 1], 0.5, span)[:3] == (1, -1, 1)
