"""The man page and shell completions, from one parser that holds every command."""

from argparse import ArgumentParser, HelpFormatter
from functools import partial
from typing import Any

import shtab
from argparse_manpage.manpage import Manpage

from codegen import commands
from codegen.catalog import VERSION, Catalog
from codegen.text import NOTICE, Files, command_words

ABOUT = "a local journal that tells a forecasting agent whether it has an edge"
COMPLETIONS = {"bash": "tt.bash", "zsh": "_tt"}

# A fixed width, so that the output does not depend on the terminal.
_formatter = partial(HelpFormatter, width=100)


def emit(catalog: Catalog) -> Files:
    facts = {"date": f"contracts {VERSION}", "project_name": "Trade Trace", "description": ABOUT}
    page = Manpage(_parser(catalog, global_flags_everywhere=False), _data=facts)
    yield "generated/man/tt.1", f'.\\" {NOTICE}\n{page}'
    for shell, name in COMPLETIONS.items():
        script = shtab.complete(_parser(catalog, global_flags_everywhere=True), shell)
        yield f"generated/completions/{name}", script + "\n"


def _parser(catalog: Catalog, *, global_flags_everywhere: bool) -> ArgumentParser:
    root = ArgumentParser("tt", description=ABOUT.capitalize() + ".", formatter_class=_formatter)
    for flag, options in commands.GLOBAL_FLAGS:
        root.add_argument(flag, **options)
    menus: dict[str, Any] = {"": root.add_subparsers(title="commands")}
    for tool in sorted(catalog.tools, key=lambda tool: tool.name):
        *rest, word = command_words(tool.name)
        group = "".join(rest)
        if group not in menus:
            parser = menus[""].add_parser(group, help=f"{group} tools", formatter_class=_formatter)
            menus[group] = parser.add_subparsers(title=f"{group} commands")
        parser = menus[group].add_parser(
            word,
            help=tool.summary.replace("%", "%%"),
            description=commands.description(tool),
            formatter_class=_formatter,
        )
        for flag, options in commands.flags(tool) + commands.GLOBAL_FLAGS * global_flags_everywhere:
            parser.add_argument(flag, **options)
    return root
