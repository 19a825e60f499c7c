"""A reply's data as paragraphs, lists of figures and tables. The schema supplies the meanings."""

from collections.abc import Iterator, Mapping
from typing import Any

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from trade_trace.transports.human import tables
from trade_trace.transports.human.values import NOTHING, Schema, is_simple, label, spell
from trade_trace.transports.terminal import plain

LINE_CHARS = 60  # an object that is spelled within this stays on one line
VALUE_CHARS = 24  # a longer value takes the room of its explanation
INDENT = 2


def blocks(data: Mapping[str, Any], schema: Schema, width: int) -> Iterator[RenderableType]:
    """The summary, then the single values, then a section for each list or object."""
    fields = _fields(data, schema)
    rest = {
        name: data[name] for name in data if name != "next_cursor" and data[name] not in ([], {})
    }
    if isinstance(rest.get("summary"), str):
        yield Text(plain(rest.pop("summary")), style="bold")
    documents = [
        rest.pop(name) for name in list(rest) if "contentMediaType" in fields.get(name, {})
    ]
    lines = {name: value for name, value in rest.items() if _fits(value, fields.get(name, {}))}
    if lines:
        yield _figures(lines, fields)
    for name, value in rest.items():
        if name not in lines:
            yield _section(name, value, fields.get(name, {}), width)
    yield from map(plain, documents)


def _fields(data: Mapping[str, Any], schema: Schema) -> Mapping[str, Schema]:
    """A record's fields are those of its kind."""
    for case in schema.get("allOf", ()):
        if case["if"]["properties"]["kind"]["const"] == data.get("kind"):
            return _fields(data, case["then"])
    fields: Mapping[str, Schema] = schema.get("properties", {})
    return fields


def _fits(value: Any, schema: Schema) -> bool:
    if is_simple(value):
        return True
    if isinstance(value, dict) and not {"properties", "allOf"} & schema.keys():
        return True  # the contract does not say what is in it
    if isinstance(value, list):
        return all(is_simple(item) and len(str(item)) <= VALUE_CHARS for item in value)
    return all(map(is_simple, value.values())) and len(spell(value, schema)) <= LINE_CHARS


def _meaning(schema: Schema) -> str:
    return str(schema.get("description", "")).partition(". ")[0].removesuffix(".")


def _figures(values: Mapping[str, Any], fields: Mapping[str, Schema]) -> Table:
    spelled = {name: spell(value, fields.get(name, {})) for name, value in values.items()}
    column = max((len(text) for text in spelled.values() if len(text) <= VALUE_CHARS), default=0)
    grid = tables.labelled()
    for name, text in spelled.items():
        value: RenderableType = Text(text)
        if len(text) <= VALUE_CHARS and (meaning := _meaning(fields.get(name, {}))):
            value = beside = Table.grid(padding=(0, 2))
            beside.add_column(width=column)
            beside.add_row(Text(text), Text(meaning, style="dim"))
        grid.add_row(Text(label(name)), value)
    return grid


def _section(name: str, value: Any, schema: Schema, width: int) -> Group:
    heading = Text.assemble((label(name).capitalize(), "bold"), "  ", (_meaning(schema), "dim"))
    item, inner = schema.get("items", {}), width - INDENT
    body: list[RenderableType]
    if isinstance(value, dict):
        body = list(blocks(value, schema, inner))
    elif not all(isinstance(row, dict) for row in value):
        body = [Text("\n".join(f"- {spell(row, item)}" for row in value))]
    else:
        body = tables.draw([_cells(row, item) for row in value], inner)
    spaced = [part for block in body for part in (Text(), block)][1:]
    return Group(heading, Padding(Group(*spaced), (0, 0, 0, INDENT), expand=False))


def _cells(row: Mapping[str, Any], schema: Schema) -> dict[str, str]:
    """A row's values that say something."""
    fields = _fields(row, schema)
    cells = {name: spell(value, fields.get(name, {})) for name, value in row.items()}
    return {name: text for name, text in cells.items() if text != NOTHING}
