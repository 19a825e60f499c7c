# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of tool.schema."""

from argparse import ArgumentParser

DESCRIPTION = "List the tools, or get one's contract and examples."
EXAMPLE = 'Read one contract.\n  tt tool schema --tool forecast.add'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--tool', dest='tool', metavar='TEXT', help="A tool's name. (up to 200 characters)")
    parser.add_argument('--include-experimental', dest='include_experimental', metavar='BOOL', help='List those too.', nargs='?', const='true')
    parser.add_argument('--full', dest='full', metavar='BOOL', help='Never shorten the contract.', nargs='?', const='true')
