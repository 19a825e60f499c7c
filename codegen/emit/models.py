"""A TypedDict for every input, output and event payload."""

from datamodel_code_generator import DataModelType, InputFileType, PythonVersion, generate

from codegen.catalog import Catalog
from codegen.resolve import ContractError
from codegen.schemas import Schema, bare, pascal
from codegen.text import PACKAGE, Files, python_module

SHAPE_KEYWORDS = {"type", "enum", "const", "required", "description"}


def emit(catalog: Catalog) -> Files:
    types = _Types()
    roots = [catalog.envelope, catalog.errors["VALIDATION_ERROR"]["details"]]
    roots += [event.payload for event in catalog.events]
    roots += [schema for tool in catalog.tools for schema in (tool.input, tool.output)]
    for record in (event.record for event in catalog.events if event.record):
        for field, schema in record["beside"].items():
            types.shape(schema, pascal(record["kind"]) + pascal(field))
    types.define(catalog.record, "AnyRecord")
    for root in roots:
        types.define(root, root.get("title", "ValidationDetails"))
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
        skip_root_model=True,
    )
    body = str(source).removeprefix("#").lstrip()
    yield f"{PACKAGE}/models.py", python_module("The contracts as Python types.", body)


class _Types:
    """Names each object by its title, or else by its place: `ReportPnlItem`."""

    def __init__(self) -> None:
        self.named: dict[str, Schema] = {}

    def define(self, schema: Schema, name: str) -> Schema:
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
