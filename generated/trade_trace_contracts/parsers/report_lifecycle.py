# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of report.lifecycle."""

from argparse import ArgumentParser

DESCRIPTION = 'Where each market stands, from watched to resolved and reviewed. A market is in the first stage that fits: reviewed (a final outcome, and a note since), resolved, contested (a provisional or disputed outcome), overdue (past its deadline), holding (an open position), forecast, watching. The filter admits a market if any of its records matches.'
EXAMPLE = 'One market has a forecast.\n  tt report lifecycle'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--stage', dest='stage', metavar='TEXT', help='Only this stage. (one of overdue, contested, holding, forecast, watching, resolved, reviewed)')
    parser.add_argument('--filter', dest='filter', metavar='JSON', help='Which records count. All given keys must match. (keys: since, until, market_id, source, profile, strategy_id, tags, actor_id, model_id, variant, run_id, origin)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Answer as of this time.')
    parser.add_argument('--limit', dest='limit', metavar='N', help='Most items to return. (at least 1; at most 1000)')
    parser.add_argument('--cursor', dest='cursor', metavar='TEXT', help="The last page's next_cursor. (up to 200 characters)")
