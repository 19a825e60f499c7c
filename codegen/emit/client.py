"""The typed methods of `trade_trace.Journal`: `journal.report.calibration(...)`."""

import keyword
from collections import defaultdict

from codegen.catalog import Catalog, Tool
from codegen.schemas import pascal
from codegen.text import PACKAGE, Files, python_module

HEAD = """from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Unpack, cast

if TYPE_CHECKING:
    from trade_trace_contracts import arguments as takes, models


class _Group:
    def __init__(self, client: Client) -> None:
        self._data = client._data
"""
CLIENT = '''class Client(ABC):
    """A method for each tool. Each returns the reply's data, or raises."""

    @abstractmethod
    def _data(self, tool: str, arguments: Mapping[str, Any]) -> Any: ...
'''


def emit(catalog: Catalog) -> Files:
    groups: dict[str, list[Tool]] = defaultdict(list)
    for tool in sorted(catalog.tools, key=lambda tool: tool.name):
        groups[tool.name.rpartition(".")[0]].append(tool)
    ungrouped = groups.pop("", [])
    classes, members = [HEAD], [CLIENT]
    for group, tools in groups.items():
        name = f"{pascal(group)}Tools"
        classes.append(f"class {name}(_Group):\n" + "\n".join(map(_method, tools)))
        getter = f"def {_identifier(group)}(self) -> {name}:\n        return {name}(self)"
        members.append(f"    @property\n    {getter}\n")
    body = "\n\n".join([*classes, "\n".join([*members, *map(_method, ungrouped)])])
    yield f"{PACKAGE}/client.py", python_module("The typed Python client.", body)


def _identifier(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name


def _method(tool: Tool) -> str:
    name = _identifier(tool.name.rpartition(".")[2])
    request, result = f"takes.{tool.input['title']}Arguments", f"models.{tool.output['title']}"
    return (
        f"    def {name}(self, **arguments: Unpack[{request}]) -> {result}:\n"
        f"        {tool.description!r}\n"
        f"        return cast({result!r}, self._data({tool.name!r}, arguments))\n"
    )
