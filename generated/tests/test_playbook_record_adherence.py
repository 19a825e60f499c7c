# Generated from contracts/ by `python -m codegen`. Do not edit.
"""playbook.record_adherence"""

import pytest

from tests.support.contracts import check_bounds, check_example, examples

TOOL = 'playbook.record_adherence'

# Argument, value, whether the contract accepts it.
BOUNDS = [
    ('no_such_argument', 1, False),
    ('decision_id', None, False),
    ('decision_id', 'x' * 32, True),
    ('decision_id', 'x' * 33, False),
    ('rule_id', None, False),
    ('rule_id', 'x' * 200, True),
    ('rule_id', 'x' * 201, False),
    ('status', None, False),
    ('status', 'not_applicable', True),
    ('status', 'none of them', False),
    ('reason', 'x' * 65536, True),
    ('reason', 'x' * 65537, False),
    ('playbook', 'x' * 200, True),
    ('playbook', 'x' * 201, False),
    ('idempotency_key', 'x' * 200, True),
    ('idempotency_key', 'x' * 201, False),
]


@pytest.mark.parametrize("example", examples(TOOL), ids=lambda example: example["description"])
def test_example_gives_one_reply_on_every_surface(example, tmp_path, monkeypatch):
    check_example(TOOL, example, tmp_path, monkeypatch)


def test_each_bound_is_enforced():
    check_bounds(TOOL, BOUNDS)
