# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of replay.case_bundle."""

from argparse import ArgumentParser

DESCRIPTION = "An exam for a new prompt or model: resolved questions with only what was known when each was forecast. A case is a market's first forecast, once it has an outcome, newest first. Quantiles with no range make no case. It holds neither that forecast's probability, reasoning or tags nor anything recorded after it. Set filter.since to the end of the model's training."
EXAMPLE = 'Set an exam in which the model does not see the price.\n  tt replay case-bundle --hide prices'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--hide', dest='hide', metavar='TEXT', help='Parts to leave out. (repeat for more; one of prices, sources, lessons, rules; up to 4 items)', action='append')
    parser.add_argument('--filter', dest='filter', metavar='JSON', help='Which records count. All given keys must match. (keys: since, until, market_id, source, profile, strategy_id, tags, actor_id, model_id, variant, run_id, origin)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Answer as of this time.')
    parser.add_argument('--limit', dest='limit', metavar='N', help='Most items to return. (at least 1; at most 1000)')
    parser.add_argument('--cursor', dest='cursor', metavar='TEXT', help="The last page's next_cursor. (up to 200 characters)")
