# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of report.calibration_terminal."""

from argparse import ArgumentParser

DESCRIPTION = "Score forecasts against each market's last price before its outcome was known. That price has seen more news, so expect to trail it. The price is that of the last snapshot before the outcome's resolved_at or, without one, before the journal first heard of an outcome. It gives no verdict."
EXAMPLE = 'The price ended nearer the truth than the forecast.\n  tt report calibration-terminal'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--which', dest='which', metavar='TEXT', help='Which forecasts of each market. (one of first, last, all; default "first")')
    parser.add_argument('--filter', dest='filter', metavar='JSON', help='Which records count. All given keys must match. (keys: since, until, market_id, source, profile, strategy_id, tags, actor_id, model_id, variant, run_id, origin)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Answer as of this time.')
