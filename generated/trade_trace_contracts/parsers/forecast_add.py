# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of forecast.add."""

from argparse import ArgumentParser

DESCRIPTION = 'Freeze your probability that a market resolves YES. report.edge needs a price and a deadline. A later one is a revision. With title it binds an unknown market in the same call. With bid and ask alone, the price is their middle. Without those, market_price or snapshot_id it takes the price of the latest snapshot, if that is at most 24 hours old. A forecast made after the outcome is kept, marked late and never scored. A forecaster is an actor, a model_id and a variant: only its own later forecast revises its earlier one, and report.leaderboard ranks them.'
EXAMPLE = "Forecast a market that the journal has not seen.\n  tt forecast add --market-id polymarket:fed-cuts-in-march --title 'Will the Fed cut in March?' --close-at 2030-03-20 --probability 0.7 --market-price 0.55 --rationale 'Two soft inflation prints in a row.' --tags rates"


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--market-id', dest='market_id', metavar='TEXT', help='Market id or external_id. (required; up to 500 characters)')
    parser.add_argument('--probability', dest='probability', metavar='NUMBER', help='Your probability of YES. (required; at least 0; at most 1)')
    parser.add_argument('--rationale', dest='rationale', metavar='TEXT', help='Why. (up to 65536 characters)')
    parser.add_argument('--market-price', dest='market_price', metavar='NUMBER', help="Price of YES now; default: latest snapshot's. (at least 0; at most 1)")
    parser.add_argument('--bid', dest='bid', metavar='NUMBER', help='Best bid for YES; give ask too. (at least 0; at most 1)')
    parser.add_argument('--ask', dest='ask', metavar='NUMBER', help='Over 0.10 above bid is no price. (at least 0; at most 1)')
    parser.add_argument('--snapshot-id', dest='snapshot_id', metavar='TEXT', help='Take the price from this. (up to 32 characters)')
    parser.add_argument('--title', dest='title', metavar='TEXT', help='The question; binds a new market. (up to 2000 characters)')
    parser.add_argument('--close-at', dest='close_at', metavar='TIME', help='Deadline; a bare date is 00:00 UTC.')
    parser.add_argument('--resolve-by', dest='resolve_by', metavar='TIME', help='When the outcome is expected, if later.')
    parser.add_argument('--event-id', dest='event_id', metavar='TEXT', help='Same for markets that share a cause. (up to 500 characters)')
    parser.add_argument('--source-ids', dest='source_ids', metavar='TEXT', help='Ids from source.add. (repeat for more; up to 100 items)', action='append')
    parser.add_argument('--recall-id', dest='recall_id', metavar='TEXT', help='From memory.recall. (up to 32 characters)')
    parser.add_argument('--members', dest='members', metavar='JSON', help='The samples it combines. (repeat for more; keys: probability, model_id, variant; up to 200 items)', action='append')
    parser.add_argument('--tags', dest='tags', metavar='TEXT', help='Labels to slice by. (repeat for more; up to 50 items)', action='append')
    parser.add_argument('--strategy-id', dest='strategy_id', metavar='TEXT', help='Strategy slug or id. (up to 200 characters)')
    parser.add_argument('--run-id', dest='run_id', metavar='TEXT', help='Your run. (up to 200 characters)')
    parser.add_argument('--model-id', dest='model_id', metavar='TEXT', help='Your model. (up to 200 characters)')
    parser.add_argument('--variant', dest='variant', metavar='TEXT', help='Your prompt or setting. (up to 200 characters)')
    parser.add_argument('--cost-usd', dest='cost_usd', metavar='NUMBER', help='Its cost. (at least 0; at most 1e+15)')
    parser.add_argument('--tokens', dest='tokens', metavar='N', help='Used. (at least 0; at most 1e+15)')
    parser.add_argument('--latency-s', dest='latency_s', metavar='NUMBER', help='Seconds. (at least 0; at most 1e+15)')
    parser.add_argument('--metadata', dest='metadata', metavar='JSON', help='Any.')
