"""The last release's own examples, read from git, against today's code on every surface."""

from pathlib import Path

import pytest

from codegen import compat
from codegen.resolve import ContractError
from tests.support.contracts import check_example

ROOT = Path(__file__).parents[2]
RELEASE = compat.release(ROOT)

try:
    TOOLS = compat.catalog_at(ROOT, RELEASE["commit"]).tools
except (ContractError, FileNotFoundError):  # .ci/run fails sooner, at `codegen --compat`
    pytest.skip("the release is not in this checkout's git history", allow_module_level=True)

EXAMPLES = {
    f"{tool.name}: {example['description']}": (tool.name, example)
    for tool in TOOLS
    for example in tool.examples
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_released_example_gives_what_it_gave(name, tmp_path, monkeypatch):
    tool, example = EXAMPLES[name]
    corrected = RELEASE["corrected_examples"].get(name, {}).get("result", {})
    result = example.get("result", {}) | corrected
    check_example(tool, example | {"result": result}, tmp_path, monkeypatch)


def test_each_correction_names_an_example_and_a_reason():
    for name, correction in RELEASE["corrected_examples"].items():
        assert name in EXAMPLES
        assert correction["reason"]
