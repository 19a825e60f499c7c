# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of report.opportunity."""

from argparse import ArgumentParser

DESCRIPTION = 'What shadowed, skipped, missed and rejected entries would have made or lost, and whether human vetoes helped. Each chain counts once, at its last entry, and one that ended in a fill is left to report.pnl. A yes/no entry is held to resolution from its own price, or else its frozen ask. A priced asset is held to the first price from one to five horizons later, in a snapshot or an entry. An entry with no quantity has a result in percent; sized has the money that the others would have made. MISSED entries are in missed and in their own item by type, and nowhere else. It covers one mode and one currency, and lists the others under elsewhere. Replayed desks count only with concern_id or filter.origin replay.'
EXAMPLE = 'A skip that would have won.\n  tt report opportunity'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--group-by', dest='group_by', metavar='TEXT', help='For items. (one of type, strategy, tag, market; default "type")')
    parser.add_argument('--horizon-s', dest='horizon_s', metavar='N', help='When to judge priced assets. (at least 1; at most 3.1536e+08; default 86400)')
    parser.add_argument('--mode', dest='mode', metavar='TEXT', help='Which trades. (one of paper, actual; default "paper")')
    parser.add_argument('--currency', dest='currency', metavar='TEXT', help='Which money. (up to 16 characters; default "USD")')
    parser.add_argument('--concern-id', dest='concern_id', metavar='TEXT', help="One desk's book. (up to 32 characters)")
    parser.add_argument('--filter', dest='filter', metavar='JSON', help='Which records count. All given keys must match. (keys: since, until, market_id, source, profile, strategy_id, tags, actor_id, model_id, variant, run_id, origin)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Answer as of this time.')
    parser.add_argument('--limit', dest='limit', metavar='N', help='Most items to return. (at least 1; at most 1000)')
    parser.add_argument('--cursor', dest='cursor', metavar='TEXT', help="The last page's next_cursor. (up to 200 characters)")
