from random import Random

import numpy as np
import pytest

from tests.scoring.support import assert_matches, forecast, vectors_2
from trade_trace.core.times import DAY, LATEST
from trade_trace.scoring.rivals.contest import Contest
from trade_trace.scoring.rivals.field import field_gains
from trade_trace.scoring.rivals.meetings import answers, meetings
from trade_trace.scoring.rivals.paired import paired
from trade_trace.scoring.rivals.ranking import Scoresheet, standings
from trade_trace.scoring.units import select
from trade_trace.scoring.verdict import judge


def gains_on_one_market(**entrants):
    """Each entrant is a probability and an hour. The market resolved YES."""
    made = {key: [forecast(p, None, 1, at=at, market="m")] for key, (p, at) in entrants.items()}
    return {key: gain[0] for key, [(_, gain)] in field_gains(meetings(made)).items()}


@vectors_2("field")
def test_field_vectors(case):
    ps = [case["p"], *case["rivals"]]
    made = {str(n): [forecast(p, None, case["y"], market="m")] for n, p in enumerate(ps)}

    [(_, gain)] = field_gains(meetings(made))["0"]

    assert_matches(dict(zip(("gain", "worst", "best"), gain, strict=False)), case["expected"])


def skills(brier_by_market):
    """By group. Each market is a part by itself."""
    table = Scoresheet()
    for scores in brier_by_market:
        made = {key: [forecast(brier**0.5, None, 0, market="m")] for key, brier in scores.items()}
        table.add(meetings(made), {}, LATEST)
    ranked = standings(sorted(set().union(*brier_by_market)), [table]).values()
    groups = sorted({one.group for one in ranked} - {None})
    return [{one.key: one.skill for one in ranked if one.group == group} for group in groups]


@vectors_2("leaderboard")
def test_skill_vectors(case):
    groups = skills(case["brier_by_market"])

    assert_matches(groups, case["expected"])
    assert list(map(list, groups)) == list(map(list, case["expected"]))


@vectors_2("paired")
def test_paired_vectors(case):
    got = paired(case["gains_by_event"])

    assert_matches({name: getattr(got, name) for name in case["expected"]}, case["expected"])


def test_skill_is_the_least_squares_fit():
    rng = Random(1)
    markets = [{key: rng.random() for key in sorted(rng.sample("abcde", 3))} for _ in range(30)]
    design = [
        [-(key == other) for other in "abcde"] + [place == other for other in range(30)]
        for place, scores in enumerate(markets)
        for key in scores
    ]
    scores = [score for one in markets for score in one.values()]
    fitted = np.linalg.lstsq(np.array(design, float), scores)[0][:5]

    [group] = skills(markets)

    assert list(group.values()) == pytest.approx(fitted - fitted.mean())


def test_only_rivals_within_the_hour_are_met():
    gains = gains_on_one_market(a=(0.9, 0), b=(0.7, 1), c=(0.5, 2), late=(1.0, 5))

    # Their scores are 0.01, 0.09 and 0.25.
    assert gains == pytest.approx({"a": 0.08, "b": 0.04, "c": -0.16})


def test_copies_gain_exactly_nothing():
    assert set(gains_on_one_market(a=(0.3, 0), b=(0.3, 0), c=(0.3, 0)).values()) == {0.0}


def test_an_entrant_of_two_forecasters_scores_their_mean():
    made = {"both": [forecast(p, None, 1, market="m") for p in (0.9, 0.5)]}

    [meeting] = meetings(made)

    assert meeting.columns[meeting.happened] == pytest.approx([0.13])


def test_a_contest_is_the_verdict_with_the_rival_as_the_price():
    rng, own, rival = Random(2), [], []
    for number in range(60):
        terms = {"market": f"m{number}", "at": number / 4, "event": rng.choice(["x", "y", None])}
        terms |= {"y": rng.choice([0, 1, 1, None]), "deadline": number / 4 + rng.choice([2, 50])}
        rival.append(forecast(rng.random(), None, **terms))
        own.append(forecast(rng.random(), rival[-1].p, **terms))

    contest = Contest.of([one.duel(0, 1) for one in meetings({"a": own, "b": rival})], DAY)

    selection = select(own, DAY)
    expected = judge(selection)
    assert contest.missing == len(selection.by_status["missing"]) > 0
    assert contest.judgement.n == expected.n
    assert contest.judgement.better.e_value == pytest.approx(expected.better.e_value)
    assert contest.judgement.worse.e_value == pytest.approx(expected.worse.e_value)


def test_a_word_after_the_close_is_not_the_last():
    made = [
        forecast(p, None, 1, at=at, known=48, market="m") for p, at in [(0.2, 0), (0.6, 9), (1, 30)]
    ]

    last = answers(made, "last")

    assert [one.p for own in last.by_forecaster.values() for one in own] == [0.6]
    assert +last.excluded == {"superseded": 1, "late": 1}
