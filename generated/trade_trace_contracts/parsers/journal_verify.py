# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of journal.verify."""

from argparse import ArgumentParser

DESCRIPTION = 'Check that nothing was edited, removed or damaged. It walks the hash chain, compares every table with a rebuild, and names the first bad record. A bad journal is INVARIANT_VIOLATION. A chain alone cannot show that its tail was cut or that all of it was rewritten: keep a head_hash elsewhere and pass it as expect_head. On a file from export.track_record it needs no journal and no network, and works out the verdict again as track_record.'
EXAMPLE = 'Check the whole journal.\n  tt journal verify'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--path', dest='path', metavar='TEXT', help="An export, a track record or a backup's folder, to check in place of the journal. (up to 4096 characters)")
    parser.add_argument('--expect-head', dest='expect_head', metavar='TEXT', help='An earlier head_hash or public_head, which must be somewhere in the chain. (up to 64 characters)')
    parser.add_argument('--chain-only', dest='chain_only', metavar='BOOL', help='Skip the slower checks of the tables.', nargs='?', const='true')
    parser.add_argument('--trust', dest='trust', metavar='TEXT', help='For a track record: PEM files with the root certificates of the timestamp authorities that you trust. It needs the stamps extra. (repeat for more; up to 20 items)', action='append')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='For a track record: judge it as of this time. By default a market that is due by now, and has no outcome in the file, is held at its worst.')
