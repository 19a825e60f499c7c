"""Reads the words after `tt` as one tool call."""

from __future__ import annotations

import argparse
import sys
from functools import partial
from importlib import import_module
from itertools import pairwise
from typing import Any, NamedTuple, NoReturn

from trade_trace.core import access
from trade_trace.core.errors import TradeTraceError, did_you_mean, invalid
from trade_trace.core.limits import MAX_REQUEST_BYTES
from trade_trace.core.requests import names
from trade_trace.core.secrets import refuse_secrets
from trade_trace_contracts import schemas
from trade_trace_contracts.index import TOOLS, Tool
from trade_trace_contracts.parsers import add_global_flags

DEFAULT_ACTOR = "cli:local"
_GLOBAL_FLAGS_WITH_VALUES = ("--home", "--actor-id", "--idempotency-key", "--input")


class Command(NamedTuple):
    tool: Tool
    arguments: dict[str, Any]
    home: str | None
    actor: str


class Parser(argparse.ArgumentParser):
    """Refuses with an error that becomes an envelope, where argparse would print and exit."""

    def __init__(self, prog: str, **options: Any) -> None:
        # A fixed width spares every call the import that asks the terminal for its own.
        formatter = partial(argparse.RawDescriptionHelpFormatter, width=100)
        super().__init__(prog, allow_abbrev=False, formatter_class=formatter, **options)
        self.flags = self._option_string_actions
        shared: Any = self.add_argument_group("flags of every command")
        add_global_flags(shared)

    def error(self, message: str) -> NoReturn:
        if "expected one argument" in message:
            message += " (write --flag=VALUE when the value starts with a dash)"
        raise invalid("command", f"{message}. See `{self.prog} --help`.")


def split(argv: list[str]) -> tuple[list[str], list[str]]:
    """The command's own words, and the flags before and after them."""
    words: list[str] = []
    flags: list[str] = []
    for previous, token in pairwise(["", *argv]):
        is_value = previous.replace("_", "-") in _GLOBAL_FLAGS_WITH_VALUES
        if token.startswith("-") or is_value or tool_named(words):
            flags.append(token)
        else:
            words.append(token)
    return words, flags


def tool_named(words: list[str]) -> Tool | None:
    return access.tool_named("_".join(words))


def spelled(tool: Tool) -> str:
    return tool.name.replace(".", " ").replace("_", "-")


def parser_for(tool: Tool) -> Parser:
    generated = import_module(f"trade_trace_contracts.parsers.{tool.name.replace('.', '_')}")
    parser = Parser(f"tt {spelled(tool)}", usage="%(prog)s [flags]", epilog=generated.EXAMPLE)
    parser.description = generated.DESCRIPTION
    generated.add_flags(parser)
    return parser


def parse(words: list[str], flags: list[str]) -> Command:
    tool = tool_named(words)
    if tool is None:
        raise _unknown_command(words)
    parser = parser_for(tool)
    given, unknown = parser.parse_known_args([_with_dashes(token, parser) for token in flags])
    if unknown:
        raise _unknown_flag(unknown[0], tool, parser)
    options = {name: value for name, value in vars(given).items() if value not in (None, False)}
    home, actor = options.pop("home", None), options.pop("actor_id", None) or DEFAULT_ACTOR
    options.pop("human", None)
    from_file = _read_input(options.pop("input")) if "input" in options else {}
    # A list flag given once may hold the whole list as JSON, which the pipeline reads.
    typed = {k: v[0] if isinstance(v, list) and len(v) == 1 else v for k, v in options.items()}
    return Command(tool, _for_tool(tool, from_file | typed), home, actor)


def _for_tool(tool: Tool, arguments: dict[str, Any]) -> dict[str, Any]:
    """A script may pass the global flags to every command, whether or not they apply."""
    idle = ["idempotency_key", "_dry_run"] * (tool.effect == "read")
    idle += ["_confirm"] * (not tool.confirm)
    return {name: value for name, value in arguments.items() if name not in idle}


def _with_dashes(token: str, parser: Parser) -> str:
    name, equals, value = token.partition("=")
    dashed = name.replace("_", "-")
    return dashed + equals + value if dashed in parser.flags else token


def _read_input(path: str) -> dict[str, Any]:
    import json

    try:
        with open(sys.stdin.fileno() if path == "-" else path, "rb", closefd=path != "-") as file:
            content = file.read(MAX_REQUEST_BYTES + 1)
        if len(content) > MAX_REQUEST_BYTES:
            raise invalid("input", "is past the limit of 1 MiB for a request.")
        arguments = json.loads(content)
    except OSError as error:
        raise invalid("input", f"cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise invalid("input", f"{path} is not Unicode text. Save it as UTF-8.") from None
    except ValueError as error:
        raise invalid("input", f"{path} is not JSON: {error}.") from None
    except RecursionError:
        raise invalid("input", "is nested past the limit of 32 levels.") from None
    if not isinstance(arguments, dict):
        raise invalid("input", "must be one JSON object of names and values.")
    return arguments


def _unknown_command(words: list[str]) -> TradeTraceError:
    typed = " ".join(words[:2])[:200]
    refuse_secrets(typed, "command")
    known = [spelled(tool) for tool in TOOLS.values()]
    group = [name for name in known if name.startswith(f"{typed} ")]
    hint = f" Choose from: {', '.join(group)}." if group else did_you_mean(typed, known)
    for count in (1, 2, 3):
        if heir := access.successor("_".join(words[:count])):
            hint = f" It is gone: use `tt {spelled(heir)}` ({heir.name})."
    problem = f"`tt {typed}` is not a command." if typed else "No command was given."
    return invalid("command", f"{problem}{hint} `tt --help` lists them all.", value=typed)


def _unknown_flag(token: str, tool: Tool, parser: Parser) -> TradeTraceError:
    if not token.startswith("-"):
        cure = "Give each value after its flag, in quotes if it has spaces"
        return invalid("command", f"A value has no flag. {cure}. See `{parser.prog} --help`.")
    name = token.partition("=")[0][:200]
    refuse_secrets(name, "command")
    known: dict[str, Any] = {_as_name(flag): {} for flag in parser.flags if flag != "-h"}
    arguments = schemas.load(f"tools/{tool.name}")["input_schema"]["properties"]
    hint = names.hint(_as_name(name), known | arguments, _as_flag)
    message = f"is not a flag of `{parser.prog}`.{hint or ' See its --help.'}"
    return invalid(name, message, allowed=list(parser.flags))


def _as_name(flag: str) -> str:
    return flag.lstrip("-").replace("-", "_")


def _as_flag(name: str) -> str:
    return "--" + name.lstrip("_").replace("_", "-")
