# Generated from contracts/ by `python -m codegen`. Do not edit.
"""desk.create"""

import pytest

from tests.support.contracts import check_bounds, check_example, examples

TOOL = 'desk.create'

# Argument, value, whether the contract accepts it.
BOUNDS = [
    ('no_such_argument', 1, False),
    ('account_id', None, False),
    ('account_id', 'x' * 200, True),
    ('account_id', 'x' * 201, False),
    ('market_symbol', None, False),
    ('market_symbol', 'x' * 200, True),
    ('market_symbol', 'x' * 201, False),
    ('price_kind', None, False),
    ('price_kind', 'price', True),
    ('price_kind', 'none of them', False),
    ('market_id', 'x' * 500, True),
    ('market_id', 'x' * 501, False),
    ('clock', 'bar', True),
    ('clock', 'none of them', False),
    ('start_at', 'x' * 41, False),
    ('mode', 'shadow', True),
    ('mode', 'none of them', False),
    ('strategy', 'event_driven', True),
    ('strategy', 'none of them', False),
    ('risk_mode', 'aggressive', True),
    ('risk_mode', 'none of them', False),
    ('governance', 'HUMAN', True),
    ('governance', 'none of them', False),
    ('control_governance', 'HUMAN', True),
    ('control_governance', 'none of them', False),
    ('profile', 'x' * 200, True),
    ('profile', 'x' * 201, False),
    ('shadow', ['x'] * 8, False),
    ('idempotency_key', 'x' * 200, True),
    ('idempotency_key', 'x' * 201, False),
]


@pytest.mark.parametrize("example", examples(TOOL), ids=lambda example: example["description"])
def test_example_gives_one_reply_on_every_surface(example, tmp_path, monkeypatch):
    check_example(TOOL, example, tmp_path, monkeypatch)


def test_each_bound_is_enforced():
    check_bounds(TOOL, BOUNDS)
