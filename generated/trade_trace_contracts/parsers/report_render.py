# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of report.render."""

from argparse import ArgumentParser

DESCRIPTION = 'Write one HTML page for a person to read: the verdict, leaderboard, calibration, cumulative gain, equity, slices and lessons. It needs the plots extra. The page has no script and loads nothing. It replaces only an earlier page from this tool. The same journal and as_of give the same bytes.'
EXAMPLE = 'Write the page.\n  tt report render --dest journal.html'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--dest', dest='dest', metavar='TEXT', help='The file to write, ending in .html. (required; up to 4096 characters)')
    parser.add_argument('--filter', dest='filter', metavar='JSON', help='Which records count. All given keys must match. (keys: since, until, market_id, source, profile, strategy_id, tags, actor_id, model_id, variant, run_id, origin)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Answer as of this time.')
    parser.add_argument('--public', dest='public', metavar='BOOL', help='For strangers: show only what export.track_record holds, with the head, the stamps and the command that checks them. It takes no filter.', nargs='?', const='true')
