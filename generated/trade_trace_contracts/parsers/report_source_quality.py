# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of report.source_quality."""

from argparse import ArgumentParser

DESCRIPTION = "Find forecasts and entries whose evidence is missing, stale, single, contradicted or dated after them; each with the call that mends it. A record's evidence is what it cites in source_ids, the sources that target it, and the last 20 that targeted its market before it. Checks: dated_after is high; contradicted, no_evidence and stale are medium; added_after_outcome, single_source and undated are low. It trusts the dates and addresses given, and opens none."
EXAMPLE = 'A forecast rests on one old article.\n  tt report source-quality'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--stale-days', dest='stale_days', metavar='NUMBER', help='Older evidence is stale. (at least 0; at most 36500; default 7)')
    parser.add_argument('--check', dest='check', metavar='TEXT', help='Only this key of counts. (up to 64 characters)')
    parser.add_argument('--filter', dest='filter', metavar='JSON', help='Which records count. All given keys must match. (keys: since, until, market_id, source, profile, strategy_id, tags, actor_id, model_id, variant, run_id, origin)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Answer as of this time.')
    parser.add_argument('--limit', dest='limit', metavar='N', help='Most items to return. (at least 1; at most 1000)')
    parser.add_argument('--cursor', dest='cursor', metavar='TEXT', help="The last page's next_cursor. (up to 200 characters)")
