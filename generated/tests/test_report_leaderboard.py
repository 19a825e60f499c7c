# Generated from contracts/ by `python -m codegen`. Do not edit.
"""report.leaderboard"""

import pytest

from tests.support.contracts import check_bounds, check_example, examples

TOOL = 'report.leaderboard'

# Argument, value, whether the contract accepts it.
BOUNDS = [
    ('no_such_argument', 1, False),
    ('by', 'forecaster', True),
    ('by', 'none of them', False),
    ('which', 'last', True),
    ('which', 'none of them', False),
    ('question_type', 'numeric', True),
    ('question_type', 'none of them', False),
    ('pair', ['x'] * 3, False),
    ('as_of', 'x' * 41, False),
    ('limit', 1, True),
    ('limit', 0, False),
    ('limit', 1000, True),
    ('limit', 1001, False),
    ('cursor', 'x' * 200, True),
    ('cursor', 'x' * 201, False),
]


@pytest.mark.parametrize("example", examples(TOOL), ids=lambda example: example["description"])
def test_example_gives_one_reply_on_every_surface(example, tmp_path, monkeypatch):
    check_example(TOOL, example, tmp_path, monkeypatch)


def test_each_bound_is_enforced():
    check_bounds(TOOL, BOUNDS)
