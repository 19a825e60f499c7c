# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of record.get."""

from argparse import ArgumentParser

DESCRIPTION = 'Read any record as frozen, with its outcome, lessons and links.'
EXAMPLE = 'Read a forecast and how it turned out.\n  tt record get --id fc_2'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--id', dest='id', metavar='TEXT', help='Such as fc_412; or an external_id, slug or playbook name. (required; up to 500 characters)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Answer as of this time.')
