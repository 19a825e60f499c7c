# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of report.calibration_anchored."""

from argparse import ArgumentParser

DESCRIPTION = 'Score forecasts against the prices that they were anchored to afterwards. It describes, and gives no verdict. Anchors can be chosen with the outcome known, so no test of luck applies to them. with_frozen adds the forecasts whose price was frozen at the time.'
EXAMPLE = 'Score one anchored forecast.\n  tt report calibration-anchored'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--which', dest='which', metavar='TEXT', help='Which forecasts of each market. (one of first, last, all; default "first")')
    parser.add_argument('--filter', dest='filter', metavar='JSON', help='Which records count. All given keys must match. (keys: since, until, market_id, source, profile, strategy_id, tags, actor_id, model_id, variant, run_id, origin)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Answer as of this time.')
