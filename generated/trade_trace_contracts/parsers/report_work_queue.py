# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of report.work_queue."""

from argparse import ArgumentParser

DESCRIPTION = 'What you owe the journal, most urgent first, each with the call that closes it. To close an item, add the arguments named in call.fill to call.arguments and make that call; where that would not be true, make the one in otherwise. Imported records raise only overdue resolutions, replayed ones raise nothing, and a call for a lesson lapses after 14 days. It schedules nothing, fetches nothing and recommends no trade.'
EXAMPLE = 'A market is past its deadline.\n  tt report work-queue --as-of 2027-01-09'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--kind', dest='kind', metavar='TEXT', help='Only this kind, a key of counts. (up to 64 characters)')
    parser.add_argument('--filter', dest='filter', metavar='JSON', help='Which records count. All given keys must match. (keys: since, until, market_id, source, profile, strategy_id, tags, actor_id, model_id, variant, run_id, origin)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Answer as of this time.')
    parser.add_argument('--limit', dest='limit', metavar='N', help='Most items to return. (at least 1; at most 1000)')
    parser.add_argument('--cursor', dest='cursor', metavar='TEXT', help="The last page's next_cursor. (up to 200 characters)")
