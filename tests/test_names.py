"""One word stands for one thing, so that a search for a class finds only that class."""

import re
from collections import defaultdict
from pathlib import Path

import trade_trace

ROOT = Path(trade_trace.__file__).parent


def test_no_two_classes_share_a_name():
    files = defaultdict(list)
    for path in ROOT.rglob("*.py"):
        for name in re.findall(r"(?m)^class ([A-Z]\w*)", path.read_text("utf-8")):
            files[name].append(path.relative_to(ROOT).as_posix())
    assert {name: found for name, found in files.items() if len(found) > 1} == {}
