"""The tool reference in the manual."""

from collections.abc import Iterator
from itertools import groupby

from codegen import commands
from codegen.catalog import Catalog, Tool
from codegen.schemas import Schema, types_of, walk
from codegen.text import NOTICE, WRITE_OPTIONS, Files, constraints, shell_example

INTRODUCTION = f"""<!-- {NOTICE} -->
# Tool reference

Each tool is one MCP tool, one `tt` command and one Python method. `*` marks a required argument.
Every write also takes `idempotency_key` and `_dry_run`. `tt tool schema --tool NAME` prints a
tool's whole contract, nested fields included.
"""


def emit(catalog: Catalog) -> Files:
    lines = [INTRODUCTION, "| Toolset | Tools |", "|---|---|"]
    toolsets = [(name, list(tools)) for name, tools in groupby(catalog.tools, lambda t: t.toolset)]
    for name, own in toolsets:
        tools = own + [tool for tool in catalog.tools if name in tool.also_in]
        links = ", ".join(f"[{tool.name}](#{tool.name.replace('.', '')})" for tool in tools)
        lines.append(f"| `{name}` | {links} |")
    for name, tools in toolsets:
        lines += ["", f"## Toolset {name}"]
        for tool in tools:
            lines += _section(tool)
    lines += ["", "## Filter", "", *_table("Key", _filter(catalog))]
    lines += ["", "## Errors", "", "| Code | Meaning | A retry can help |", "|---|---|---|"]
    lines += [
        f"| `{code}` | {error['description']} | {'yes' if error['retryable'] else 'no'} |"
        for code, error in catalog.errors.items()
    ]
    yield "docs/reference.md", "\n".join(lines) + "\n"


def _filter(catalog: Catalog) -> Schema:
    nodes = (node for tool in catalog.tools for _, node in walk(tool.input))
    return next(node for node in nodes if node.get("title") == "Filter")


def _section(tool: Tool) -> Iterator[str]:
    facts = [f"Effect: `{tool.effect}`."]
    facts += ["Uses the network."] * tool.network + ["Needs `_confirm`."] * tool.confirm
    if tool.legacy_name:
        facts.append(f"Legacy name: `{tool.legacy_name}`.")
    yield from ("", f"### {tool.name}", "", commands.description(tool), "")
    yield " ".join(facts)
    for heading, schema in (("Argument", tool.input), ("Result", tool.output)):
        if len(table := list(_table(heading, schema))) > 2:
            yield from ("", *table)
    example = tool.examples[0]
    command = shell_example(tool.name, example["arguments"])
    yield from ("", example["description"], "", "```text", command, "```")


def _table(heading: str, schema: Schema) -> Iterator[str]:
    yield f"| {heading} | Type | Meaning |"
    yield "|---|---|---|"
    is_input = heading != "Result"
    for name, field in schema.get("properties", {}).items():
        if is_input and name in WRITE_OPTIONS:
            continue
        star = "*" * (is_input and name in schema.get("required", ()))
        kind = "time" if "format" in field else " or ".join(types_of(field))
        limits = constraints(field) if is_input or "enum" in field else ""
        meaning = field["description"] + (f" ({limits})" if limits else "")
        yield f"| `{name}`{star} | {kind} | {meaning.replace('|', '&#124;')} |"
