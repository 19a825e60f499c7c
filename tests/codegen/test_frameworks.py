"""Each provider's tool list keeps that provider's rules, and its calls are taken as they come."""

import json
import re

import pytest
from jsonschema import Draft202012Validator

from codegen.schemas import transform, types_of, walk
from trade_trace import TradeTraceError
from trade_trace.core.requests.prepare import prepare
from trade_trace_contracts import schemas, tool_files
from trade_trace_contracts.index import NAMES, TOOLSETS


def definitions(dialect):
    """Each tool's name and parameters."""
    for tool in tool_files.tools(dialect, *TOOLSETS):
        function = tool.get("function", tool)
        yield function["name"], function.get("parameters", function.get("input_schema"))


def as_a_model_would_send(value, schema):
    types = [name.lower() for name in types_of(schema)]
    if isinstance(value, dict) and "properties" in schema:
        sent = dict.fromkeys(schema.get("required", ())) | value
        return {k: as_a_model_would_send(v, schema["properties"][k]) for k, v in sent.items()}
    if isinstance(value, list):
        return [as_a_model_would_send(item, schema["items"]) for item in value]
    if isinstance(value, dict) and "string" in types:
        return json.dumps(value)
    if isinstance(value, int | float) and "string" in types:
        return str(value)
    return float(value) if "integer" in types and value is not None else value


@pytest.mark.parametrize("dialect", [name for name in tool_files.DIALECTS if name != "mcp"])
def test_every_example_in_a_providers_shape_is_the_same_request(dialect):
    for name, parameters in definitions(dialect):
        assert re.fullmatch(r"[A-Za-z_][A-Za-z0-9_-]{0,63}", name)
        schema = parameters or {"type": "object"}
        schema = transform(
            schema, lambda node: node | {"type": [t.lower() for t in types_of(node)]}
        )
        for example in schemas.load(f"tools/{NAMES[name]}")["examples"]:
            if "error" not in example:
                sent = as_a_model_would_send(example["arguments"], schema)
                Draft202012Validator(schema).validate(sent)
                typed = prepare(NAMES[name], example["arguments"])
                assert prepare(NAMES[name], json.dumps(sent)) == typed


def test_strict_mode_has_every_object_closed_and_every_property_required():
    for name, parameters in definitions("openai-strict"):
        for path, node in walk(parameters, name):
            assert not {"default", "maxLength", "maxProperties", "$ref"} & node.keys(), path
            assert path.count(".") + path.count("[]") < 10, path
            if "object" in types_of(node):
                assert node["additionalProperties"] is False, path
                assert node["required"] == list(node["properties"]), path


@pytest.mark.parametrize(("suffix", "strict"), [("", False), ("-strict", True)])
def test_the_responses_shape_is_flat_and_always_says_whether_it_is_strict(suffix, strict):
    chat = tool_files.tools(f"openai{suffix}", *TOOLSETS)
    responses = tool_files.tools(f"openai-responses{suffix}", *TOOLSETS)
    for wrapped, tool in zip(chat, responses, strict=True):
        assert tool.keys() == {"type", "name", "description", "parameters", "strict"}
        assert (tool["type"], tool["strict"]) == ("function", strict)
        assert tool["parameters"] == wrapped["function"]["parameters"]


def test_gemini_gets_only_its_subset():
    for name, parameters in definitions("gemini"):
        for path, node in walk(parameters, name) if parameters else ():
            assert not {"additionalProperties", "exclusiveMinimum", "$ref"} & node.keys(), path
            assert node["type"] != "OBJECT" or node["properties"], path
            assert node["type"] == "STRING" or "enum" not in node, path


@pytest.mark.parametrize("dialect", tool_files.DIALECTS)
def test_the_ready_file_is_the_default_toolsets(dialect):
    ready = json.loads((tool_files.FOLDER / f"{dialect}.json").read_bytes())
    assert ready == tool_files.tools(dialect)


@pytest.mark.parametrize("blank", ["", " ", "\t\n", "\x1c", "\u00a0\u3000"])
def test_a_blank_reason_is_refused_with_no_pattern_in_the_listing(blank):
    answer = {"id": "d1", "verdict": "approve"}
    with pytest.raises(TradeTraceError, match="reason"):
        prepare("approval.decide", answer | {"reason": blank})
    assert prepare("approval.decide", answer | {"reason": f"{blank}x"})["reason"] == f"{blank}x"
