# Generated from contracts/ by `python -m codegen`. Do not edit.
"""decision.record_outcome"""

import pytest

from tests.support.contracts import check_bounds, check_example, examples

TOOL = 'decision.record_outcome'

# Argument, value, whether the contract accepts it.
BOUNDS = [
    ('no_such_argument', 1, False),
    ('decision_id', None, False),
    ('decision_id', 'x' * 32, True),
    ('decision_id', 'x' * 33, False),
    ('pnl', -1000000000000000.0, True),
    ('pnl', -1000000000000000.1, False),
    ('pnl', 1000000000000000.0, True),
    ('pnl', 1000000000000000.1, False),
    ('duration_seconds', 0, True),
    ('duration_seconds', -5e-324, False),
    ('duration_seconds', 10000000000.0, True),
    ('duration_seconds', 10000000000.000002, False),
    ('exit_trigger', 'x' * 200, True),
    ('exit_trigger', 'x' * 201, False),
    ('idempotency_key', 'x' * 200, True),
    ('idempotency_key', 'x' * 201, False),
]


@pytest.mark.parametrize("example", examples(TOOL), ids=lambda example: example["description"])
def test_example_gives_one_reply_on_every_surface(example, tmp_path, monkeypatch):
    check_example(TOOL, example, tmp_path, monkeypatch)


def test_each_bound_is_enforced():
    check_bounds(TOOL, BOUNDS)
