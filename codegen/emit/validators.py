"""A compiled validator for each tool's input and each version of each event's payload."""

import re

import fastjsonschema

from codegen import versions
from codegen.catalog import Catalog
from codegen.resolve import ContractError
from codegen.schemas import Schema, snake, without
from codegen.text import PACKAGE, Files, python_module

REFUSED = '''class Refused(ValueError):
    """The value breaks its schema."""
'''


def emit(catalog: Catalog) -> Files:
    if faults := [f"{e.type}: {fault}" for e in catalog.events for fault in versions.problems(e)]:
        raise ContractError("\n".join(faults))
    folder = f"{PACKAGE}/validators"
    yield f"{folder}/__init__.py", python_module("A module for each tool's input.", REFUSED)
    yield f"{folder}/events/__init__.py", python_module("A module for each event's payload.")
    for tool in catalog.tools:
        yield f"{folder}/{tool.module}.py", _module(tool.name, tool.input)
    for event in catalog.events:
        for version, payload in (event.released | {event.version: event.payload}).items():
            yield f"{folder}/events/{snake(event.type)}_v{version}.py", _module(event.type, payload)


def _module(name: str, schema: Schema) -> str:
    rules = without(schema, "title", "$comment", "description", "default", "format")
    code: str = fastjsonschema.compile_to_code(
        rules, use_default=False, use_formats=False, detailed_exceptions=False
    )
    # With its own exception, the code needs no fastjsonschema at run time.
    own = "from trade_trace_contracts.validators import Refused as JsonSchemaValueException"
    code = re.sub(r"(?m)^from fastjsonschema import .*$", own, code)
    return python_module(f"`validate(value)` raises Refused unless it fits {name}.", code)
