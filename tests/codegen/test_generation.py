"""The contracts are the only source: a change there is a change everywhere."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from codegen.__main__ import main as codegen

ROOT = Path(__file__).parents[2]
FORECAST = "contracts/v1/tools/journal/forecast.add.json"

ASK_EVERY_SURFACE = """
import asyncio, json
from mcp import Client
from tests.support.surfaces import run_cli
from trade_trace import Journal
from trade_trace.pipeline import Pipeline
from trade_trace.transports.mcp import build_server

call = {"market_id": "m", "title": "?", "probability": 0.95}

async def over_mcp():
    async with Client(build_server(Pipeline(), "agent:a")) as client:
        listed = {tool.name: tool for tool in (await client.list_tools()).tools}
        reply = await client.call_tool("forecast.add", call)
        return listed["forecast.add"].input_schema, reply.structured_content

listed, mcp = asyncio.run(over_mcp())
cli = run_cli("forecast", "add", "--market-id", "m", "--title", "?", "--probability", "0.95")[1]
print(json.dumps({
    "replies": [mcp, json.loads(cli), Journal().call("forecast.add", call)],
    "schemas": [listed, Journal().tool.schema(tool="forecast.add")["input_schema"]],
    "help": run_cli("forecast", "add", "--help")[1],
}))
"""


@pytest.fixture
def checkout(tmp_path):
    shutil.copytree(ROOT / "contracts", tmp_path / "contracts")
    return tmp_path


def edit(path, change):
    contract = json.loads(path.read_text(encoding="utf-8"))
    change(contract)
    path.write_text(json.dumps(contract), encoding="utf-8")


def test_one_changed_bound_fails_the_check_and_then_reaches_every_surface(checkout, capsys):
    shutil.copytree(ROOT / "generated", checkout / "generated")
    edit(checkout / FORECAST, lambda c: c["input"]["properties"]["probability"].update(maximum=0.9))
    assert codegen(["--check", "--root", str(checkout)]) == 1
    assert "validators/forecast_add.py" in capsys.readouterr().err
    assert codegen(["--root", str(checkout)]) == 0

    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(checkout / "generated"), str(ROOT)])}
    asked = subprocess.check_output([sys.executable, "-c", ASK_EVERY_SURFACE], env=env)
    answers = json.loads(asked)
    assert all("at most 0.9" in reply["error"]["message"] for reply in answers["replies"])
    assert [schema["properties"]["probability"]["maximum"] for schema in answers["schemas"]] == [
        0.9
    ] * 2
    assert "at most 0.9" in " ".join(answers["help"].split())


@pytest.mark.parametrize(
    ("argument", "complaint"),
    [
        ({"type": "string", "maxLength": 5}, "input.extra needs a description"),
        ({"description": "?", "type": "string"}, "input.extra needs one of ['enum', 'maxLength']"),
        ({"description": "?", "type": "object", "properties": {}}, "input.extra must be closed"),
        ({"description": "?", "type": "boolean", "const": True}, "input.extra uses ['const']"),
        ({"description": "?", "type": "boolean", "default": 1}, "refuses its own default"),
        *(
            ({"description": "?", "type": "string", "pattern": bad}, "needs a pattern in ^...$")
            for bad in (r"\S", "^a", r"^\S+$", r"^[\w-]+$", r"^a\/b$", "^(?!a).+$", "^a+?$")
        ),
        ({"$ref": "../../common.json#/$defs/absent"}, "nothing is at"),
    ],
)
def test_a_careless_contract_is_refused(checkout, capsys, argument, complaint):
    edit(checkout / FORECAST, lambda c: c["input"]["properties"].update(extra=argument))
    assert codegen(["--root", str(checkout)]) == 1
    assert complaint in capsys.readouterr().err
    assert not (checkout / "generated").exists()
