# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of report.forecast_diagnostics."""

from argparse import ArgumentParser

DESCRIPTION = 'Am I over-confident, and where? Do revisions help, does the price later move my way, and what went unscored? Nothing here is a verdict: intervals assume one look and independent rows, and the early signal and the blend are hints about the past. With several actors or models on one market, filter by one, or the later forecasts read as revisions of the first.'
EXAMPLE = 'Diagnose a journal of one forecast.\n  tt report forecast-diagnostics'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--filter', dest='filter', metavar='JSON', help='Which records count. All given keys must match. (keys: since, until, market_id, source, profile, strategy_id, tags, actor_id, model_id, variant, run_id, origin)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Answer as of this time.')
    parser.add_argument('--limit', dest='limit', metavar='N', help='Most ids for each reason. (at least 1; at most 1000)')
