# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of replay.evaluate_output."""

from argparse import ArgumentParser

DESCRIPTION = "Score answers to replay.case_bundle's cases against the original forecasts and the market. Records nothing. The Brier scores cover every answered case. The two verdicts use the test of report.edge, so they count only cases whose deadline has passed, with one event as one unit. A model may have met the outcomes in training."
EXAMPLE = 'A new prompt says 0.9 where the original said 0.8 and the market 0.6.\n  tt replay evaluate-output --answers \'[{"case_id": "fc_2", "probability": 0.9}]\''


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--answers', dest='answers', metavar='JSON', help='One for each case answered. (required; repeat for more; keys: case_id, probability, probabilities, quantiles, cdf; up to 1000 items)', action='append')
    parser.add_argument('--filter', dest='filter', metavar='JSON', help='Which records count. All given keys must match. (keys: since, until, market_id, source, profile, strategy_id, tags, actor_id, model_id, variant, run_id, origin)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Answer as of this time.')
    parser.add_argument('--limit', dest='limit', metavar='N', help='Most items to return. (at least 1; at most 1000)')
