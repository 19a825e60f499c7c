# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of resolution.add."""

from argparse import ArgumentParser

DESCRIPTION = "Record or correct a market's outcome, and get its scores and settled positions. Resolve losers too: report.edge counts an overdue market at its worst case. A forecast made at or after resolved_at is late. A correction that omits resolved_at keeps the earlier one's. A number or date known only to lie past an open bound is below_lower_bound or above_upper_bound. crowd is a community's probability of YES that was shown only after the close; a market's first stands."
EXAMPLE = 'Resolve a market and score its forecast.\n  tt resolution add --market-id fed-march --outcome yes'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--market-id', dest='market_id', metavar='TEXT', help='Market id or external_id. (required; up to 500 characters)')
    parser.add_argument('--outcome', dest='outcome', metavar='TEXT', help='yes, no, split (50-50), void (cancelled); or the side, option, number or date. (required; up to 500 characters)')
    parser.add_argument('--status', dest='status', metavar='TEXT', help='Only final is scored. (one of final, provisional, disputed; default "final")')
    parser.add_argument('--resolved-at', dest='resolved_at', metavar='TIME', help='When it became known, to the minute: later forecasts go unscored. Omit if unsure.')
    parser.add_argument('--evidence', dest='evidence', metavar='TEXT', help='What shows it. (up to 65536 characters)')
    parser.add_argument('--crowd', dest='crowd', metavar='NUMBER', help="The community's forecast: a rival, never a price. (at least 0; at most 1)")
    parser.add_argument('--tags', dest='tags', metavar='TEXT', help='Labels to slice by. (repeat for more; up to 50 items)', action='append')
    parser.add_argument('--strategy-id', dest='strategy_id', metavar='TEXT', help='Strategy slug or id. (up to 200 characters)')
    parser.add_argument('--run-id', dest='run_id', metavar='TEXT', help='Your run. (up to 200 characters)')
    parser.add_argument('--model-id', dest='model_id', metavar='TEXT', help='Your model. (up to 200 characters)')
