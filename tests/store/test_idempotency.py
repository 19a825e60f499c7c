import json
import shutil
from pathlib import Path

from codegen import catalog
from trade_trace.core.requests.normalise import normalise
from trade_trace.store.idempotency import Key
from trade_trace_contracts.index import TOOLS

CONTRACTS = Path(__file__).parents[2] / "contracts"
NAME = "external_receipt.import"
SIZE = {"type": "integer", "default": 3}
BOX = {"type": "object", "properties": {"size": SIZE}}


def key(contracts, arguments):
    tool = next(tool for tool in contracts.tools if tool.name == NAME)
    facts = TOOLS[NAME]._replace(unhashed=tool.unhashed, auto_key=True)
    return Key(facts, "agent:a", normalise(arguments, tool.input), None).text


def test_a_request_keeps_its_hash_when_its_tool_gains_defaults(tmp_path):
    copy = shutil.copytree(CONTRACTS, tmp_path / "contracts")
    (path,) = copy.glob(f"v1/tools/*/{NAME}.json")
    contract = json.loads(path.read_text())
    takes = contract["input"]["properties"]

    def load(**more):
        contract["input"]["properties"] = takes | more
        path.write_text(json.dumps(contract))
        return catalog.load(copy)

    def holders(one):
        return {
            "box": one,
            "boxes": {"type": "array", "items": one},
            "by_name": {"type": "object", "additionalProperties": one},
        }

    before = load(**holders(BOX | {"properties": {}}))
    after = load(**holders(BOX), size=SIZE, options=BOX | {"default": {}})
    old = {"receipts": [{"quantity": 1}], "box": {}, "boxes": [{}], "by_name": {"a": {}}}
    assert key(after, old) == key(after, old | {"size": 3}) == key(before, old)
    others = [{"size": 4}, {"options": {"size": 4}}, {"boxes": [{"size": 4}]}, {"by_name": {}}, {}]
    assert len({key(after, old | other) for other in others}) == len(others)
