# Generated from contracts/ by `python -m codegen`. Do not edit.
"""playbook.upsert"""

import pytest

from tests.support.contracts import check_bounds, check_example, examples

TOOL = 'playbook.upsert'

# Argument, value, whether the contract accepts it.
BOUNDS = [
    ('no_such_argument', 1, False),
    ('name', None, False),
    ('name', 'x' * 200, True),
    ('name', 'x' * 201, False),
    ('rules', [{}] * 51, False),
    ('reason', 'x' * 65536, True),
    ('reason', 'x' * 65537, False),
    ('lesson_ids', ['x'] * 21, False),
    ('status', 'retired', True),
    ('status', 'none of them', False),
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
