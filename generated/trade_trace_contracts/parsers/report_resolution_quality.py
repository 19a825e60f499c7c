# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of report.resolution_quality."""

from argparse import ArgumentParser

DESCRIPTION = 'How cleanly did markets resolve? Disputes, corrections, delays, and typed outcomes that a venue contradicts. A market counts when it, or any forecast, entry or resolution on it, matches the filter. It sees only what was recorded: resolution.fetch writes nothing for a dispute, and resolution.add with status disputed does.'
EXAMPLE = 'An outcome was reversed.\n  tt report resolution-quality'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--filter', dest='filter', metavar='JSON', help='Which records count. All given keys must match. (keys: since, until, market_id, source, profile, strategy_id, tags, actor_id, model_id, variant, run_id, origin)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Answer as of this time.')
    parser.add_argument('--limit', dest='limit', metavar='N', help='Most items to return. (at least 1; at most 1000)')
    parser.add_argument('--cursor', dest='cursor', metavar='TEXT', help="The last page's next_cursor. (up to 200 characters)")
