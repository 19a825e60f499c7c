# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of forecast.add_numeric."""

from argparse import ArgumentParser

DESCRIPTION = 'As forecast.add, for a number or an ISO date. Give quantiles or cdf. report.edge needs a range and a market_ reference. The first forecast that gives a range or a unit fixes it for the question, and later ones may leave it out. A bound is closed unless it is said to be open, and an outcome past a closed bound is refused. With no range, quantiles still get a pinball score, WIS and coverage. A cdf is kept to 12 decimals.'
EXAMPLE = 'Forecast a number, against the market\'s view of it.\n  tt forecast add-numeric --market-id cpi-march --title \'US inflation in March?\' --close-at 2030-04-10 --unit % --quantiles \'{"0.1": 2.9, "0.5": 3.2, "0.9": 3.8}\' --market-quantiles \'{"0.1": 2.6, "0.5": 3, "0.9": 3.6}\' --range \'{"low": 0, "high": 8, "open_low": true, "open_high": true}\''


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--market-id', dest='market_id', metavar='TEXT', help='Market id or external_id. (required; up to 500 characters)')
    parser.add_argument('--quantiles', dest='quantiles', metavar='JSON', help='Level to value: {"0.1":2.9,"0.5":3.2,"0.9":3.8}')
    parser.add_argument('--cdf', dest='cdf', metavar='NUMBER', help='At even steps from low to high. (repeat for more; up to 1000 items)', action='append')
    parser.add_argument('--range', dest='range', metavar='JSON', help='low, high; open_low, open_high: true if the outcome can pass it; zero_point: log scale. (keys: low, high, open_low, open_high, zero_point, bins)')
    parser.add_argument('--unit', dest='unit', metavar='TEXT', help='Such as %%. (up to 200 characters)')
    parser.add_argument('--market-quantiles', dest='market_quantiles', metavar='JSON', help="The market's.")
    parser.add_argument('--market-cdf', dest='market_cdf', metavar='NUMBER', help="The market's. (repeat for more; up to 1000 items)", action='append')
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
