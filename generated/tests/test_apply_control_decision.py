# Generated from contracts/ by `python -m codegen`. Do not edit.
"""apply_control_decision"""

import pytest

from tests.support.contracts import check_bounds, check_example, examples

TOOL = 'apply_control_decision'

# Argument, value, whether the contract accepts it.
BOUNDS = [
    ('no_such_argument', 1, False),
    ('decision_id', None, False),
    ('decision_id', 'x' * 128, True),
    ('decision_id', 'x' * 129, False),
    ('action', None, False),
    ('action', 'set_mode', True),
    ('action', 'none of them', False),
    ('reason', None, False),
    ('reason', 'x' * 2000, True),
    ('reason', 'x' * 2001, False),
    ('confidence', None, False),
    ('confidence', 0, True),
    ('confidence', -5e-324, False),
    ('confidence', 1, True),
    ('confidence', 1.0000000000000002, False),
    ('target_strategy_id', 'event_driven', True),
    ('target_strategy_id', 'none of them', False),
    ('mode', 'fade', True),
    ('mode', 'none of them', False),
    ('risk_mode', 'aggressive', True),
    ('risk_mode', 'none of them', False),
    ('concern_id', 'x' * 200, True),
    ('concern_id', 'x' * 201, False),
    ('account_id', 'x' * 200, True),
    ('account_id', 'x' * 201, False),
    ('market_symbol', 'x' * 200, True),
    ('market_symbol', 'x' * 201, False),
    ('expected_active_strategy_id', 'event_driven', True),
    ('expected_active_strategy_id', 'none of them', False),
    ('requested_at', 'x' * 41, False),
    ('idempotency_key', 'x' * 200, True),
    ('idempotency_key', 'x' * 201, False),
]


@pytest.mark.parametrize("example", examples(TOOL), ids=lambda example: example["description"])
def test_example_gives_one_reply_on_every_surface(example, tmp_path, monkeypatch):
    check_example(TOOL, example, tmp_path, monkeypatch)


def test_each_bound_is_enforced():
    check_bounds(TOOL, BOUNDS)
