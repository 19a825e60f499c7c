# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of memory.recall."""

from argparse import ArgumentParser

DESCRIPTION = "Search your lessons and notes before you forecast or trade. Then cite the recall_id. A note is found by its own words and tags, and by the title and tags of what it is about. An entry is found by its reasoning and a forecast by its rationale, and both by their tags and their market's names. A note that matches nothing stays out, so a reply may be empty. A tight max_chars shortens bodies, then leaves out details, and only then drops the weakest hits. The call leaves a receipt; on a missing, busy or read-only journal it answers with a null recall_id and a warning."
EXAMPLE = "Ask in plain words.\n  tt memory recall --query 'Will the Fed cut in June?'"


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--query', dest='query', metavar='TEXT', help='Plain words, such as a title. (required; up to 65536 characters)')
    parser.add_argument('--k', dest='k', metavar='N', help='Most hits. (at least 1; at most 100; default 10)')
    parser.add_argument('--kinds', dest='kinds', metavar='TEXT', help='Default: memory. The others find past reasoning, with its outcome. (repeat for more; one of memory, decision, forecast; up to 3 items)', action='append')
    parser.add_argument('--node-types', dest='node_types', metavar='TEXT', help='Only these types. (repeat for more; one of observation, reflection, playbook_rule; up to 10 items)', action='append')
    parser.add_argument('--context', dest='context', metavar='TEXT', help="A record's id: adds notes linked to it or its market. (up to 500 characters)")
    parser.add_argument('--include-history', dest='include_history', metavar='BOOL', help='Also superseded and expired notes.', nargs='?', const='true')
    parser.add_argument('--max-chars', dest='max_chars', metavar='N', help='Size limit of data. (at least 100; at most 1e+06)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Answer as of this time.')
    parser.add_argument('--run-id', dest='run_id', metavar='TEXT', help='Your run. (up to 200 characters)')
    parser.add_argument('--model-id', dest='model_id', metavar='TEXT', help='Your model. (up to 200 characters)')
