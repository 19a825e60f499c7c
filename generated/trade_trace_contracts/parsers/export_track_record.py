# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of export.track_record."""

from argparse import ArgumentParser

DESCRIPTION = "Write a JSONL file from which a stranger can check the verdict: every question, forecast, price, outcome and stamp, with no reasoning or trade. journal.verify checks it. It has no filter, since a filter could hide losers. Titles, market ids, and each forecast's actor, model_id and variant are public. It replaces only an earlier track record."
EXAMPLE = 'Write the track record.\n  tt export track-record --dest record.jsonl'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--dest', dest='dest', metavar='TEXT', help='A new file, or an earlier track record. (required; up to 4096 characters)')
