# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of report.forecast_diagnostics."""

from argparse import ArgumentParser

DESCRIPTION = "Am I biased or over-confident? Do recalibration, revisions or an ensemble help? What went unscored? Only recalibration and ensemble have verdicts, valid at any look. Other intervals assume one look and independent rows, and the early signal and the blend are hints about the past. With several forecasters, most parts take each market's first forecast, whoever made it: filter by one."
EXAMPLE = 'Diagnose a journal of one forecast.\n  tt report forecast-diagnostics'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--filter', dest='filter', metavar='JSON', help='Which records count. All given keys must match. (keys: since, until, market_id, source, profile, strategy_id, tags, actor_id, model_id, variant, run_id, origin)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Answer as of this time.')
    parser.add_argument('--limit', dest='limit', metavar='N', help='Most ids for each reason. (at least 1; at most 1000)')
