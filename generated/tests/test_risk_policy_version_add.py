# Generated from contracts/ by `python -m codegen`. Do not edit.
"""risk.policy_version_add"""

import pytest

from tests.support.contracts import check_bounds, check_example, examples

TOOL = 'risk.policy_version_add'

# Argument, value, whether the contract accepts it.
BOUNDS = [
    ('no_such_argument', 1, False),
    ('limits', None, False),
    ('hard', ['x'] * 8, False),
    ('currency', 'x' * 16, True),
    ('currency', 'x' * 17, False),
    ('check_valid_seconds', 1, True),
    ('check_valid_seconds', 0, False),
    ('check_valid_seconds', 31536000, True),
    ('check_valid_seconds', 31536001, False),
    ('reason', 'x' * 65536, True),
    ('reason', 'x' * 65537, False),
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
