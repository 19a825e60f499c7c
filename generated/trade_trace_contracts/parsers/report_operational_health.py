# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of report.operational_health."""

from argparse import ArgumentParser

DESCRIPTION = 'What needs attention in unattended trading: runs that never ended, open incidents, stale inputs, and trades without a passing check or a waiver. A trade is an EXECUTED or EXIT entry. It is covered by an earlier intent on the same market, side and action that was cleared at the time, had enough quantity left, and did not understate the price by more than max_price_drift. Stale inputs are the prices of open positions and the latest snapshot of each account.'
EXAMPLE = 'A run from yesterday never ended.\n  tt report operational-health'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--mode', dest='mode', metavar='TEXT', help='Which trades and positions to look at. (one of actual, paper; default "actual")')
    parser.add_argument('--max-run-seconds', dest='max_run_seconds', metavar='N', help='A run with no ends_by is overdue after this long. (at least 1; at most 3.1536e+07; default 21600)')
    parser.add_argument('--max-age-seconds', dest='max_age_seconds', metavar='N', help='A price or an account snapshot is stale after this long. (at least 1; at most 3.1536e+07; default 86400)')
    parser.add_argument('--max-price-drift', dest='max_price_drift', metavar='NUMBER', help='An opening trade may be this share dearer than its intent. (at least 0; at most 100; default 0.1)')
    parser.add_argument('--filter', dest='filter', metavar='JSON', help='Which records count. All given keys must match. (keys: since, until, market_id, source, profile, strategy_id, tags, actor_id, model_id, variant, run_id, origin)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Answer as of this time.')
    parser.add_argument('--limit', dest='limit', metavar='N', help='Most items to return. (at least 1; at most 1000)')
    parser.add_argument('--cursor', dest='cursor', metavar='TEXT', help="The last page's next_cursor. (up to 200 characters)")
