"""What `--help` prints."""

import shlex
from itertools import groupby
from textwrap import fill

from trade_trace.core import shell
from trade_trace.transports.command_line import Parser, parser_for, spelled, tool_named
from trade_trace_contracts.index import TOOLS

ABOUT = "A local journal that tells a forecasting agent whether it has an edge."
WIDTH = 100


def help_text(words: list[str]) -> str:
    """For one command, for a group such as `report`, or for all."""
    if tool := tool_named(words):
        parser = parser_for(tool)
        parser.description = fill(parser.description or "", WIDTH)
        purpose, _, example = (parser.epilog or "").partition("\n  ")
        parser.epilog = f"{purpose}\n  {shell.command(*shlex.split(example))}"
        return parser.format_help()
    prefix = " ".join(words).replace("_", "-") + " "
    tools = [tool for tool in TOOLS.values() if spelled(tool).startswith(prefix)]
    lines = [ABOUT]
    for toolset, members in groupby(tools or TOOLS.values(), lambda tool: tool.toolset):
        lines.append(f"\n{toolset}:")
        for member in members:
            name = f"  {spelled(member):<34}"
            lines.append(
                fill(member.summary, WIDTH, initial_indent=name, subsequent_indent=" " * 36)
            )
    epilog = "`tt COMMAND --help` shows a command's flags and an example."
    usage = "tt COMMAND [flags]"
    return Parser("tt", usage=usage, description="\n".join(lines), epilog=epilog).format_help()
