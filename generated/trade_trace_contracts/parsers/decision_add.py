# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of decision.add."""

from argparse import ArgumentParser

DESCRIPTION = "Freeze a trade, skip, proposal or observation, and why. Places no order. The snapshot fills an unpriced paper trade. Name the market by market_id, or a priced asset by symbol with profile. An entry with parent_id takes from its parent the market, side, quantity, mode, governance, forecast, strategy and tags that it leaves out. A chain runs SHADOW_OBSERVATION > PROPOSED > APPROVED, REJECTED or MISSED; APPROVED > EXECUTED (EXIT for an approved sale) or MISSED; EXECUTED > EXIT > EXIT. A short is opened with decision buy and side short. exit with no quantity sells all that is held. A paper fill walks the snapshot's book; with no book it pays 10 bps of slippage and takes at most a tenth of the volume. Unless fees is given, a paper trade pays its market's fee_rate, and a simulated fill with no rate pays 10 bps; a rebate is a negative fee. On Kalshi a buy first closes the other side. sell with no side, on a priced asset, opens a short if nothing is held. split buys a YES and a NO for 1, and merge sells them; price is then the part of YES, by default 0.5. Give a skip its side, and it is scored as a hypothetical trade. evidence.trigger on an EXIT becomes the exit_trigger."
EXAMPLE = "Buy on paper, filled from the latest snapshot.\n  tt decision add --type EXECUTED --decision buy --market-id fed-march --side yes --quantity 100 --reasoning 'My 0.70 is well above the ask.'"


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--type', dest='type', metavar='TEXT', help='Only EXECUTED (a buy) and EXIT (a sale) move a position. Skip: SHADOW_OBSERVATION. (required; one of SHADOW_OBSERVATION, PROPOSED, APPROVED, EXECUTED, REJECTED, MISSED, EXIT)')
    parser.add_argument('--decision', dest='decision', metavar='TEXT', help='EXECUTED takes buy; EXIT, reduce or exit. (required; one of buy, hold, reduce, exit, skip, sell, split, merge)')
    parser.add_argument('--reasoning', dest='reasoning', metavar='TEXT', help='Why. (required; up to 65536 characters)')
    parser.add_argument('--market-id', dest='market_id', metavar='TEXT', help='Market id or external_id. (up to 500 characters)')
    parser.add_argument('--symbol', dest='symbol', metavar='TEXT', help='Or a priced asset, such as BTC-USD. (up to 500 characters)')
    parser.add_argument('--profile', dest='profile', metavar='TEXT', help='Binds a new symbol: crypto, forex... (up to 200 characters)')
    parser.add_argument('--side', dest='side', metavar='TEXT', help="yes, no or a side's name; long or short. (up to 200 characters)")
    parser.add_argument('--quantity', dest='quantity', metavar='NUMBER', help='Shares or units. (above 0; at most 1e+15)')
    parser.add_argument('--price', dest='price', metavar='NUMBER', help='Of that side: for no, 1 minus the YES price. (at least 0; at most 1e+15)')
    parser.add_argument('--fees', dest='fees', metavar='NUMBER', help='In all. (at least -1e+15; at most 1e+15)')
    parser.add_argument('--currency', dest='currency', metavar='TEXT', help="Default: the market's. (up to 16 characters)")
    parser.add_argument('--risk', dest='risk', metavar='NUMBER', help='Loss at your stop. (above 0; at most 1e+15)')
    parser.add_argument('--mode', dest='mode', metavar='TEXT', help='Default paper; actual: traded elsewhere. (one of paper, actual)')
    parser.add_argument('--market-snapshot', dest='market_snapshot', metavar='JSON', help='price (of YES), bid, ask, any more; default: latest snapshot.')
    parser.add_argument('--evidence', dest='evidence', metavar='JSON', help='Any JSON.')
    parser.add_argument('--scores', dest='scores', metavar='JSON', help='Your own scores. (keys: signal, ai, risk, memory, strategy, execution, final)')
    parser.add_argument('--governance', dest='governance', metavar='TEXT', help='Who decides. (one of AUTO, HUMAN)')
    parser.add_argument('--human-verdict', dest='human_verdict', metavar='JSON', help="The human's answer. (keys: verdict, reason)")
    parser.add_argument('--simulated-fill', dest='simulated_fill', metavar='JSON', help='Your own paper fill. (keys: qty, requested_qty, price, slippage_bps, fee)')
    parser.add_argument('--parent-id', dest='parent_id', metavar='TEXT', help='The entry this follows. (up to 32 characters)')
    parser.add_argument('--position-ref', dest='position_ref', metavar='TEXT', help="A position's id. (up to 32 characters)")
    parser.add_argument('--forecast-id', dest='forecast_id', metavar='TEXT', help='Lends its market, tags and strategy. (up to 32 characters)')
    parser.add_argument('--source-ids', dest='source_ids', metavar='TEXT', help='Ids from source.add. (repeat for more; up to 100 items)', action='append')
    parser.add_argument('--recall-id', dest='recall_id', metavar='TEXT', help='From memory.recall. (up to 32 characters)')
    parser.add_argument('--review-by', dest='review_by', metavar='TIME', help='When to look again.')
    parser.add_argument('--tags', dest='tags', metavar='TEXT', help='Labels to slice by. (repeat for more; up to 50 items)', action='append')
    parser.add_argument('--strategy-id', dest='strategy_id', metavar='TEXT', help='Strategy slug or id. (up to 200 characters)')
    parser.add_argument('--run-id', dest='run_id', metavar='TEXT', help='Your run. (up to 200 characters)')
    parser.add_argument('--model-id', dest='model_id', metavar='TEXT', help='Your model. (up to 200 characters)')
