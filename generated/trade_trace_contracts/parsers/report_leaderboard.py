# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of report.leaderboard."""

from argparse import ArgumentParser

DESCRIPTION = "Rank models, prompts or actors by skill, with cost. Needs no market price. Each forecaster's first or last forecast of a market is ranked once it has resolved and its deadline, if it has one, has passed. Where several forecasters share a key, its score on a market is their mean. field tests each entrant against the rivals that answered within the same hour, corrected for the number of entrants. The crowd is a row, and can be one of a pair, but moves no other row's figures."
EXAMPLE = 'Compare two prompts.\n  tt report leaderboard --by variant --pair base-rates --pair plain'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--by', dest='by', metavar='TEXT', help='forecaster is all three. (one of model, variant, actor, forecaster; default "model")')
    parser.add_argument('--which', dest='which', metavar='TEXT', help='Forecast of each market. (one of first, last; default "first")')
    parser.add_argument('--question-type', dest='question_type', metavar='TEXT', help='Default all. numeric has dates. (one of binary, choice, numeric)')
    parser.add_argument('--pair', dest='pair', metavar='TEXT', help='Two keys to test head to head; one may be crowd. (repeat for more; up to 2 items)', action='append')
    parser.add_argument('--filter', dest='filter', metavar='JSON', help='Which records count. All given keys must match. (keys: since, until, market_id, source, profile, strategy_id, tags, actor_id, model_id, variant, run_id, origin)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Answer as of this time.')
    parser.add_argument('--limit', dest='limit', metavar='N', help='Most items to return. (at least 1; at most 1000)')
    parser.add_argument('--cursor', dest='cursor', metavar='TEXT', help="The last page's next_cursor. (up to 200 characters)")
