# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of report.compare."""

from argparse import ArgumentParser

DESCRIPTION = "Which slices of forecasts or entries paid, after correcting for the search? Models and actors also meet head to head. Each slice gets the test of report.edge. The family is every slice of every dimension, whichever is asked for, and only those that the e-BH procedure selects get a verdict. A revision belongs to no slice, but each actor, model and variant has its own first forecast on a market. A lesson's slice is what cited a recall that held it. Entries have a family of their own, in which a trade counts once: at its position's first fill, or else at the end of its chain. Scores are cut into fifths of the least of 1, 10, 100... that holds them all. A field's numbers are cut into fifths with round edges, whatever their outcomes. Each slice of entries also has shadows, the test of its shadow observations of priced assets; choose horizon_s and max_loss before you look."
EXAMPLE = 'See how each tag has done.\n  tt report compare --group-by tag --as-of 2027-03-18'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--group-by', dest='group_by', metavar='TEXT', help='What to slice by. (required; one of tag, strategy, actor, model, variant, source, playbook_version, lesson, horizon, price_band, symbol, profile, field, entry_type, governance, exit_trigger, signal_score, ai_score, risk_score, memory_score, strategy_score, execution_score, final_score)')
    parser.add_argument('--field', dest='field', metavar='TEXT', help='A path such as evidence.funding or market_snapshot.indicators.rsi. (up to 500 characters)')
    parser.add_argument('--horizon-s', dest='horizon_s', metavar='N', help='When to judge priced assets. (at least 1; at most 3.1536e+08; default 86400)')
    parser.add_argument('--max-loss', dest='max_loss', metavar='NUMBER', help='The most a shadow can lose. Default: 0.2 for a day. (at least 0.0001; at most 100)')
    parser.add_argument('--of', dest='of', metavar='TEXT', help='Default: forecasts, if any has that label. (one of forecasts, entries)')
    parser.add_argument('--key', dest='key', metavar='TEXT', help='One slice, to list all its records. (up to 500 characters)')
    parser.add_argument('--mode', dest='mode', metavar='TEXT', help='Of entries. (one of paper, actual; default "paper")')
    parser.add_argument('--currency', dest='currency', metavar='TEXT', help='Of entries. (up to 16 characters; default "USD")')
    parser.add_argument('--filter', dest='filter', metavar='JSON', help='Which records count. All given keys must match. (keys: since, until, market_id, source, profile, strategy_id, tags, actor_id, model_id, variant, run_id, origin)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Answer as of this time.')
    parser.add_argument('--limit', dest='limit', metavar='N', help='Most items to return. (at least 1; at most 1000)')
    parser.add_argument('--cursor', dest='cursor', metavar='TEXT', help="The last page's next_cursor. (up to 200 characters)")
