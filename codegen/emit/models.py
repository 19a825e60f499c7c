"""A TypedDict for every input, output and event payload."""

import re
from typing import Any

from datamodel_code_generator import DataModelType, InputFileType, PythonVersion, generate

from codegen.catalog import Catalog
from codegen.resolve import ContractError
from codegen.schemas import Schema, bare, pascal, without
from codegen.text import PACKAGE, Files, python_module

SHAPE_KEYWORDS = {"type", "enum", "const", "required", "description"}
# What the pipeline also takes for an argument of this type, format or title.
PYTHON_TYPES = {"date-time": "datetime.date", "Path": "pathlib.PurePath"}
PYTHON_TYPES |= dict.fromkeys(("number", "integer"), "decimal.Decimal")


def emit(catalog: Catalog) -> Files:
    types, arguments = _Types(), _Arguments()
    roots = [catalog.envelope, catalog.errors["VALIDATION_ERROR"]["details"]]
    roots += [event.payload for event in catalog.events]
    roots += [schema for tool in catalog.tools for schema in (tool.input, tool.output)]
    for record in (event.record for event in catalog.events if event.record):
        for field, schema in record["beside"].items():
            types.shape(schema, pascal(record["kind"]) + pascal(field))
    types.define(catalog.record, "AnyRecord")
    for root in roots:
        types.define(root, root.get("title", "ValidationDetails"))
    for tool in catalog.tools:
        arguments.define(tool.input, tool.input["title"])
    yield f"{PACKAGE}/models.py", python_module("The contracts as Python types.", _source(types))
    taken = _source(arguments, use_generic_container_types=True)
    yield f"{PACKAGE}/arguments.py", python_module("What the client's methods take.", taken)


def _source(types: "_Types", **options: Any) -> str:
    source = generate(
        {"$defs": dict(sorted(types.named.items()))},
        input_file_type=InputFileType.JsonSchema,
        output_model_type=DataModelType.TypingTypedDict,
        target_python_version=PythonVersion.PY_311,
        custom_file_header="#",
        formatters=[],
        use_closed_typed_dict=False,
        use_field_description=True,
        use_single_line_docstring=True,
        special_field_name_prefix="",  # `_dry_run` keeps its name
        skip_root_model=True,
        **options,
    )
    return re.sub(r"\n{4,}", "\n\n\n", str(source).removeprefix("#").lstrip())


class _Types:
    """Names each object by its title, or else by its place: `ReportPnlItem`."""

    def __init__(self) -> None:
        self.named: dict[str, Schema] = {}

    def define(self, schema: Schema, name: str) -> Schema:
        if "allOf" in schema:  # any record
            self.named[name] = {"anyOf": [self._record(branch) for branch in schema["allOf"]]}
            return {"$ref": f"#/$defs/{name}"}
        stem = name.removesuffix("Output")
        definition = {k: v for k, v in schema.items() if k in ("enum", "required")}
        if "enum" not in schema:
            fields = schema.get("properties", {}).items()
            definition["type"] = "object"
            if "properties" in schema:
                definition["properties"] = {k: self.shape(v, stem + pascal(k)) for k, v in fields}
                definition["additionalProperties"] = False
        if bare(self.named.setdefault(name, definition)) != bare(definition):
            raise ContractError(f"Two different schemas are both named {name}; give one a title.")
        return {"$ref": f"#/$defs/{name}"}

    def _record(self, branch: Schema) -> Schema:
        """One kind of record. Its `kind` is a literal, so that a test of it narrows the union."""
        record, kind = (
            without(branch["then"], "description"),
            branch["if"]["properties"]["kind"]["const"],
        )
        fields = record["properties"] | {"kind": {"type": "string", "enum": [kind]}}
        return self.define(record | {"properties": fields}, record["title"])

    def shape(self, schema: Schema, place: str) -> Schema:
        shape = {k: v for k, v in schema.items() if k in SHAPE_KEYWORDS}
        described = {k: v for k, v in shape.items() if k == "description"}
        if "properties" in schema or ("enum" in schema and "title" in schema):
            reference = self.define(schema, schema.get("title", place))
            nullable = "null" in schema.get("type", ())
            return described | ({"anyOf": [reference, {"type": "null"}]} if nullable else reference)
        shape.pop("required", None)
        if options := schema.get("anyOf", schema.get("oneOf")):
            places = (f"{place}{number or ''}" for number in range(len(options)))
            return described | {"anyOf": list(map(self.shape, options, places))}
        for keyword, suffix in (("items", "Item"), ("additionalProperties", "Value")):
            if isinstance(schema.get(keyword), dict):
                shape[keyword] = self.shape(schema[keyword], place.removesuffix("Items") + suffix)
        return shape


class _Arguments(_Types):
    """An input as a caller may spell it, before the pipeline normalises it for the handler."""

    def define(self, schema: Schema, name: str) -> Schema:
        exact = {"customTypePath": f"trade_trace_contracts.models.{name}"}
        if "enum" in schema:
            return exact
        return {"anyOf": [super().define(schema, f"{name}Arguments"), exact]}

    def shape(self, schema: Schema, place: str) -> Schema:
        shape = super().shape(schema, place.replace("Arguments", ""))
        shape.pop("description", None)  # models.py has it
        marks = (str(schema.get(keyword)) for keyword in ("type", "format", "title"))
        also = [{"customTypePath": PYTHON_TYPES[mark]} for mark in marks if mark in PYTHON_TYPES]
        return {"anyOf": [shape, *also]} if also and "enum" not in schema else shape
