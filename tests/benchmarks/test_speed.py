"""The speed benchmark still runs. What it finds depends on the machine, and is not asserted."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.clock import Clock
from trade_trace import Journal
from trade_trace.reports.forecasts import edge
from trade_trace.store import work
from trade_trace_contracts.index import TOOLS

pytest.importorskip("resource", reason="the benchmark needs a POSIX system")

from tests.benchmarks.speed import cases, growth, journals

SOME_OF_EACH = r"^(?!growth|MCP)|growth of (report.pnl|record.get|decision.add)$"


def test_the_command_prints_a_row_for_each_piece_of_work(tmp_path):
    options = ["--size", "20", "--seconds", "0", "--only", SOME_OF_EACH, "--keep", tmp_path]
    command = [sys.executable, "-m", "tests.benchmarks.speed", *options]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)

    assert "Traceback" not in done.stderr, done.stderr
    rows = [line[2:-2].split(" | ") for line in done.stdout.splitlines()[2:]]
    limits = {(work, size): limit for work, size, _, _, _, limit, _ in rows}
    assert (
        limits.items()
        >= {
            ("cold tt forecast add", "2"): "3",
            ("forecast.add over MCP", "20"): "2",
            ("report.edge by a scan", "20"): "6",
            ("import", "20"): "6",
            ("import under the lock", "20"): "0.33",
            ("export", "20"): "3",
            ("disk for a forecast", "20"): "1",
            ("growth of decision.add", "20"): "1.5",
            ("growth of report.pnl", "20"): "1.5",
            ("memory of report.pnl", "20"): "1",
        }.items()
    )
    assert done.returncode == any(row[-1] == "MISS" for row in rows)
    with Journal(tmp_path / "20") as kept:
        counts = kept.journal.status()["counts"]
        assert kept.journal.verify()["valid"]
    for kind in ("market", "snapshot", "forecast", "resolution", "decision", "memory"):
        assert counts[kind] == 20


def test_every_offline_tool_has_a_case_that_succeeds(tmp_path):
    site = journals.Site(2, tmp_path)
    journals.build(site.home, site.size)
    one_each = {case.tool: case for case in cases.every_case()}

    offline = {name for name, tool in TOOLS.items() if not tool.network}
    assert one_each.keys() == offline - {"model.import"}
    with Journal(site.home, clock=Clock()) as journal:
        for case in one_each.values():
            growth.play(journal, site, case)


def test_a_flat_call_takes_no_more_steps_of_sql_on_three_times_the_journal(tmp_path, monkeypatch):
    for name, value in {"MINUTES_APART": 600, "OPEN_AT_ONCE": 5, "LONGEST_SEASON": 300}.items():
        monkeypatch.setattr(journals, name, value)
    monkeypatch.setattr(edge, "SEARCHED_FOR_COPIES", 0)  # only the larger journal is `informed`
    pulses = []
    monkeypatch.setattr(work, "_INSTRUCTIONS_PER_PULSE", 100)
    monkeypatch.setattr(work.Work, "pulse", lambda _: pulses.append(1))

    def count(call, *arguments):
        pulses.clear()
        call(*arguments)
        return len(pulses)

    def steps(size):
        site = journals.Site(size, tmp_path / str(size))
        journals.build(site.home, size)
        with Journal(site.home, clock=Clock()) as journal:
            return {
                case.name: min(growth.play(journal, site, case, count) for _ in range(2))
                for case in cases.every_case()
                if case.limit < 2 and "common tag" not in case.name  # too few here to fill a page
            }

    small, large = steps(300), steps(900)
    assert {name: n for name, n in large.items() if n > 1.2 * small[name] + 3} == {}
