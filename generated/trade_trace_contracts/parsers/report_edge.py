# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of report.edge."""

from argparse import ArgumentParser

DESCRIPTION = "Did the forecasts beat the market's price by more than luck? Valid however often you ask. information answers sooner; trust only what is confirmed. Each market's first forecast with a price and a deadline counts, once that deadline has passed. Markets of one event are one unit. An overdue market with no resolution is held at its worst case. Over a journal's whole life, the chance of ever a false edge is at most 5%, and likewise of a false worse_than_market, informed or price_follows. Those assume that separate events have separate causes; confirmed does not."
EXAMPLE = 'One good call proves nothing yet. It counts once its deadline has passed.\n  tt report edge --as-of 2027-03-18'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--filter', dest='filter', metavar='JSON', help='Which records count. All given keys must match. (keys: since, until, market_id, source, profile, strategy_id, tags, actor_id, model_id, variant, run_id, origin)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Answer as of this time.')
    parser.add_argument('--limit', dest='limit', metavar='N', help='Most missing markets to list. (at least 1; at most 1000)')
    parser.add_argument('--fee', dest='fee', metavar='NUMBER', help='More cost a share, for information and line. (at least 0; at most 1; default 0)')
