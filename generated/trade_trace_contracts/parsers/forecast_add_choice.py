# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of forecast.add_choice."""

from argparse import ArgumentParser

DESCRIPTION = 'As forecast.add, for a question where exactly one option wins. The probabilities must sum to within 0.01 of 1, and are divided by their sum. Prices that sum to more than 0.10 from 1 are no price. Without market_prices it takes those that snapshot.fetch stored in the last 24 hours. A later forecast may add options. A winner that a forecast lacks scores as its option named Other, or else at its worst.'
EXAMPLE = 'Forecast a question with three options.\n  tt forecast add-choice --market-id fed-march --title \'What will the Fed do in March?\' --close-at 2030-03-20 --probabilities \'{"Cut": 0.6, "Hold": 0.3, "Raise": 0.1}\' --market-prices \'{"Cut": 0.4, "Hold": 0.4, "Raise": 0.2}\''


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--market-id', dest='market_id', metavar='TEXT', help='Market id or external_id. (required; up to 500 characters)')
    parser.add_argument('--probabilities', dest='probabilities', metavar='JSON', help='By option, summing to 1. Other covers the rest. (required)')
    parser.add_argument('--market-prices', dest='market_prices', metavar='JSON', help='The same keys.')
    parser.add_argument('--title', dest='title', metavar='TEXT', help='Binds a new market. (up to 2000 characters)')
    parser.add_argument('--rationale', dest='rationale', metavar='TEXT', help='Why. (up to 65536 characters)')
    parser.add_argument('--close-at', dest='close_at', metavar='TIME', help='Deadline.')
    parser.add_argument('--resolve-by', dest='resolve_by', metavar='TIME', help='Outcome due.')
    parser.add_argument('--event-id', dest='event_id', metavar='TEXT', help='Shared cause. (up to 500 characters)')
    parser.add_argument('--source-ids', dest='source_ids', metavar='TEXT', help='Cited. (repeat for more; up to 100 items)', action='append')
    parser.add_argument('--recall-id', dest='recall_id', metavar='TEXT', help='Used. (up to 32 characters)')
    parser.add_argument('--tags', dest='tags', metavar='TEXT', help='Labels to slice by. (repeat for more; up to 50 items)', action='append')
    parser.add_argument('--strategy-id', dest='strategy_id', metavar='TEXT', help='Strategy slug or id. (up to 200 characters)')
    parser.add_argument('--run-id', dest='run_id', metavar='TEXT', help='Your run. (up to 200 characters)')
    parser.add_argument('--model-id', dest='model_id', metavar='TEXT', help='Your model. (up to 200 characters)')
    parser.add_argument('--variant', dest='variant', metavar='TEXT', help='Your prompt or setting. (up to 200 characters)')
    parser.add_argument('--cost-usd', dest='cost_usd', metavar='NUMBER', help='Its cost. (at least 0; at most 1e+15)')
    parser.add_argument('--tokens', dest='tokens', metavar='N', help='Used. (at least 0; at most 1e+15)')
    parser.add_argument('--latency-s', dest='latency_s', metavar='NUMBER', help='Seconds. (at least 0; at most 1e+15)')
    parser.add_argument('--metadata', dest='metadata', metavar='JSON', help='Any.')
