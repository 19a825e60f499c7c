# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of market.bind."""

from argparse import ArgumentParser

DESCRIPTION = 'Add a market, or record what changed on it. Give markets that share a cause, such as one election night, one event_id: else one lucky call counts many times. A profile such as crypto or forex binds a priced asset, unless the source is a prediction venue. Forecasts keep the deadline and event that they were made with. One name in sides is enough: the first stays YES, and the other is learnt from a later side or outcome.'
EXAMPLE = "Bind a Polymarket market.\n  tt market bind --external-id polymarket:fed-cuts-in-march --title 'Will the Fed cut in March?' --close-at 2030-03-20 --event-id fomc-march"


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--external-id', dest='external_id', metavar='TEXT', help='polymarket:<id or slug>, kalshi:<ticker>, manifold:<id>, or any name. (required; up to 500 characters)')
    parser.add_argument('--title', dest='title', metavar='TEXT', help='The question. (up to 2000 characters)')
    parser.add_argument('--close-at', dest='close_at', metavar='TIME', help='The deadline.')
    parser.add_argument('--resolve-by', dest='resolve_by', metavar='TIME', help='When the outcome is expected, if later.')
    parser.add_argument('--event-id', dest='event_id', metavar='TEXT', help='Same for markets that share a cause. (up to 500 characters)')
    parser.add_argument('--question-type', dest='question_type', metavar='TEXT', help='Default: by first forecast. (one of binary, choice, numeric, date)')
    parser.add_argument('--options', dest='options', metavar='TEXT', help="Adds to a choice's. (repeat for more; up to 1000 items)", action='append')
    parser.add_argument('--resolution-rule', dest='resolution_rule', metavar='TEXT', help='What decides it. (up to 65536 characters)')
    parser.add_argument('--source', dest='source', metavar='TEXT', help='Venue; by default from the id. (up to 200 characters)')
    parser.add_argument('--profile', dest='profile', metavar='TEXT', help='prediction (default), crypto, forex... (up to 200 characters)')
    parser.add_argument('--currency', dest='currency', metavar='TEXT', help="Default USD, or a pair's quote. (up to 16 characters)")
    parser.add_argument('--sides', dest='sides', metavar='TEXT', help='Their names, YES first. (repeat for more; up to 2 items)', action='append')
    parser.add_argument('--fee-rate', dest='fee_rate', metavar='NUMBER', help='Fee a share over p(1-p). Kalshi: 0.07. (at least 0; at most 1)')
    parser.add_argument('--mechanism', dest='mechanism', metavar='TEXT', help='Such as clob, amm. (up to 200 characters)')
    parser.add_argument('--state', dest='state', metavar='TEXT', help='Such as open, closed. (up to 200 characters)')
    parser.add_argument('--url', dest='url', metavar='TEXT', help='Its page. (up to 2000 characters)')
    parser.add_argument('--tags', dest='tags', metavar='TEXT', help='Labels to slice by. (repeat for more; up to 50 items)', action='append')
    parser.add_argument('--strategy-id', dest='strategy_id', metavar='TEXT', help='Strategy slug or id. (up to 200 characters)')
    parser.add_argument('--run-id', dest='run_id', metavar='TEXT', help='Your run. (up to 200 characters)')
    parser.add_argument('--model-id', dest='model_id', metavar='TEXT', help='Your model. (up to 200 characters)')
