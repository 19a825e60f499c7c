from random import Random

import pytest

from trade_trace.scoring.bias import Score, terms
from trade_trace.scoring.yes_no import YesNo


def reading(pairs):
    scored = [YesNo(seq, "m", 0, p, None, None, y=y) for seq, (p, y) in enumerate(pairs)]
    return Score.from_sums(len(scored), *map(sum, terms(scored))).reading


@pytest.mark.parametrize(
    ("pairs", "expected"),
    [
        ([(0.5, 0)] * 10, "too_high"),
        ([(0.5, 1)] * 10, "too_low"),
        ([(0.5, 0)] * 9, "unclear"),
        ([(0.02, 0)] * 40, "unclear"),
        ([(0.0, 0)] * 40 + [(0.0, 1)], "unclear"),
    ],
)
def test_only_a_bias_beyond_chance_is_named(pairs, expected):
    assert reading(pairs) == expected


def test_a_calibrated_agent_is_seldom_called_biased():
    draw = Random(1).random
    runs = [[(p := draw(), int(draw() < p)) for _ in range(60)] for _ in range(400)]
    assert sum(reading(pairs) != "unclear" for pairs in runs) <= 0.06 * 400
