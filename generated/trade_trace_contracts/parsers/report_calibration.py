# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of report.calibration."""

from argparse import ArgumentParser

DESCRIPTION = "Your Brier and log scores beside the market's, and a reliability curve. It describes; report.edge judges. Forecasts made once the outcome was known are never scored. Filters by actor, model and variant apply before a market's first or last forecast is chosen, and all others after. Intervals assume one look and independent rows. A measure is null where the data cannot define it. Outside `choice` and `numeric`, the figures are those of yes/no forecasts alone."
EXAMPLE = 'Score one forecast.\n  tt report calibration'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--which', dest='which', metavar='TEXT', help='Which forecasts of each market. (one of first, last, all; default "first")')
    parser.add_argument('--max-blocks', dest='max_blocks', metavar='N', help='Most steps in a curve (40). (at least 1; at most 1000)')
    parser.add_argument('--filter', dest='filter', metavar='JSON', help='Which records count. All given keys must match. (keys: since, until, market_id, source, profile, strategy_id, tags, actor_id, model_id, variant, run_id, origin)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Answer as of this time.')
