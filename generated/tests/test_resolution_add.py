# Generated from contracts/ by `python -m codegen`. Do not edit.
"""resolution.add"""

import pytest

from tests.support.contracts import check_bounds, check_example, examples

TOOL = 'resolution.add'

# Argument, value, whether the contract accepts it.
BOUNDS = [
    ('no_such_argument', 1, False),
    ('market_id', None, False),
    ('market_id', 'x' * 500, True),
    ('market_id', 'x' * 501, False),
    ('outcome', None, False),
    ('outcome', 'x' * 500, True),
    ('outcome', 'x' * 501, False),
    ('status', 'disputed', True),
    ('status', 'none of them', False),
    ('resolved_at', 'x' * 41, False),
    ('evidence', 'x' * 65536, True),
    ('evidence', 'x' * 65537, False),
    ('crowd', 0, True),
    ('crowd', -5e-324, False),
    ('crowd', 1, True),
    ('crowd', 1.0000000000000002, False),
    ('tags', ['x'] * 51, False),
    ('strategy_id', 'x' * 200, True),
    ('strategy_id', 'x' * 201, False),
    ('run_id', 'x' * 200, True),
    ('run_id', 'x' * 201, False),
    ('model_id', 'x' * 200, True),
    ('model_id', 'x' * 201, False),
    ('idempotency_key', 'x' * 200, True),
    ('idempotency_key', 'x' * 201, False),
]


@pytest.mark.parametrize("example", examples(TOOL), ids=lambda example: example["description"])
def test_example_gives_one_reply_on_every_surface(example, tmp_path, monkeypatch):
    check_example(TOOL, example, tmp_path, monkeypatch)


def test_each_bound_is_enforced():
    check_bounds(TOOL, BOUNDS)
