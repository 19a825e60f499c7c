# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of report.reconciliation_mismatches."""

from argparse import ArgumentParser

DESCRIPTION = 'The open differences between the journal, the receipts and the account, as of the last reconciliation.run. Oldest finding first. filter.since and filter.until go by when a mismatch was found.'
EXAMPLE = 'One fill has no entry.\n  tt report reconciliation-mismatches'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--status', dest='status', metavar='TEXT', help='Which to list. (one of open, explained, cleared; default "open")')
    parser.add_argument('--type', dest='type', metavar='TEXT', help='Only this type. (one of missing_fill, orphan_fill, duplicate_fill, quantity, price, fee, position, balance)')
    parser.add_argument('--filter', dest='filter', metavar='JSON', help='Which records count. All given keys must match. (keys: since, until, market_id, source, profile, strategy_id, tags, actor_id, model_id, variant, run_id, origin)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Answer as of this time.')
    parser.add_argument('--limit', dest='limit', metavar='N', help='Most items to return. (at least 1; at most 1000)')
    parser.add_argument('--cursor', dest='cursor', metavar='TEXT', help="The last page's next_cursor. (up to 200 characters)")
