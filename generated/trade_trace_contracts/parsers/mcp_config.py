# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of mcp.config."""

from argparse import ArgumentParser

DESCRIPTION = 'Print the configuration that connects an MCP host to this journal. It changes no file. Paths are absolute, because hosts start servers with a PATH and a working folder of their own. Tools are listed with underscores, which every host accepts. Proxy and certificate variables are copied from this environment. A proxy with a login, and TRADE_TRACE_POLYGON_RPC_URL, are named without their values. Add --human to get text that can be pasted.'
EXAMPLE = 'Connect Claude Code.\n  tt mcp config --host claude-code'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--host', dest='host', metavar='TEXT', help='The program that will run the agent. (required; one of claude-desktop, claude-code, cursor, vscode, codex)')
    parser.add_argument('--actor', dest='actor', metavar='TEXT', help="Who the agent's records are filed under. Default: agent:<host>. (up to 200 characters)")
    parser.add_argument('--toolsets', dest='toolsets', metavar='TEXT', help='The toolsets to serve. Default: core, journal, reports. (repeat for more; one of core, journal, reports, supervisor, operator, admin, all; up to 7 items)', action='append')
    parser.add_argument('--read-only', dest='read_only', metavar='BOOL', help='Serve no tool that writes.', nargs='?', const='true')
