"""What hosts and token budgets demand of the whole catalog."""

import orjson
import pytest

from codegen.schemas import types_of, walk
from trade_trace_contracts import schemas, tool_files
from trade_trace_contracts.index import DEFAULT_TOOLSETS, TOOLS, TOOLSETS


@pytest.mark.parametrize(("toolsets", "most"), [(("core",), 16_000), (DEFAULT_TOOLSETS, 46_000)])
def test_the_listing_keeps_to_its_budget(toolsets, most):
    read_by_a_model = [
        {key: tool[key] for key in ("name", "description", "inputSchema")}
        for tool in tool_files.tools("mcp", *toolsets)
    ]
    assert len(orjson.dumps(read_by_a_model)) <= most


def test_every_listed_input_is_a_plain_described_object():
    for tool in tool_files.tools("mcp", *TOOLSETS):
        assert tool["inputSchema"]["type"] == "object"
        for path, node in walk(tool["inputSchema"], tool["name"]):
            assert not {"$ref", "anyOf", "oneOf", "allOf"} & node.keys(), path
            assert "items" in node or "array" not in types_of(node), path
            assert path.endswith("[]") or path == tool["name"] or node["description"], path


def test_every_contract_can_be_read_within_a_default_reply(journal):
    assert len(orjson.dumps(journal.call("tool.schema", {"include_experimental": True}))) < 16_000
    for name in TOOLS:
        envelope = journal.call("tool.schema", {"tool": name})
        assert len(orjson.dumps(envelope)) < 16_000, name
        assert envelope["data"]["input_schema"] == schemas.load(f"tools/{name}")["input_schema"]
    whole = journal.tool.schema(tool="record.get", full=True)
    assert whole["output_schema"] == schemas.load("tools/record.get")["output_schema"]


def test_experimental_tools_are_listed_only_on_request(journal):
    def listed(**arguments):
        return {item["name"] for item in journal.tool.schema(**arguments)["items"]}

    assert listed(include_experimental=True) == set(TOOLS)
    assert listed() == {tool.name for tool in TOOLS.values() if tool.tier == "stable"}
