"""Names that are gone, and the reads that an operator's errors point to."""

import pytest

from tests.support.surfaces import tt
from trade_trace.core.access import Access
from trade_trace_contracts.index import TOOLS
from trade_trace_contracts.tool_files import tools


@pytest.mark.parametrize(
    ("gone", "heir"),
    [
        *((name, "market.bind") for name in ("venue.add", "instrument.add")),
        *((name, "forecast.add") for name in ("thesis.add", "forecast.supersede")),
        ("resolve.record", "resolution.add"),
        *((name, "report.work_queue") for name in ("resolve.pending", "agent.next_actions")),
        ("agent.bootstrap", "report.bootstrap"),
        ("idea.capture", "memory.retain"),
        *((name, "import.commit") for name in ("import.validate", "import.csv_fills")),
        ("strategy.update", "strategy.upsert"),
        ("strategy.list", "record.list"),
    ],
)
def test_a_name_that_is_gone_points_to_its_successor(journal, gone, heir):
    for name in (gone, gone.replace(".", "_")):
        assert f"use {heir}." in journal.refused("NOT_FOUND", name)["message"]


def test_so_does_a_command():
    _, envelope = tt("agent", "next-actions", "--limit", "5")
    assert "use `tt report work-queue`" in envelope["error"]["message"]


def test_the_operator_has_its_reads_and_not_the_supervisors_write():
    def served(toolset):
        return {name for name, tool in TOOLS.items() if Access(frozenset([toolset])).serves(tool)}

    assert served("supervisor") - served("operator") == {"apply_control_decision"}
    assert len(served("supervisor")) == 3
    assert {"record.list", "record.get", "tool.schema"} < served("operator")
    both = [tool["name"] for tool in tools("mcp", "operator", "supervisor")]
    assert sorted(both) == sorted(served("operator") | served("supervisor"))
