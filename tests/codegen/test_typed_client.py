"""A user's script passes strict mypy and runs; the lines marked as mistakes do not pass."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]

SCRIPT = """
from datetime import UTC, date, datetime
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, assert_type

from trade_trace import Journal
from trade_trace_contracts.models import Filter, ForecastAddInput

here = Path(__file__).parent
journal = Journal(here / "home")
made = journal.forecast.add(
    market_id="rain",
    title="Rain?",
    probability=Decimal("0.8"),
    close_at=datetime(2099, 1, 1, tzinfo=UTC),
    tags=("weather",),
)
record = journal.record.get(id=made["id"])
assert record["kind"] == "forecast"
assert assert_type(record["probability"], float) == 0.8

journal.export.table(kind="forecast", dest=here / "forecasts.csv")
assert journal.record.list(kind="forecast", filter={"since": date(2020, 1, 1)})["count"] == 1

by_market: Filter = {"market_id": "rain"}
request: ForecastAddInput = {"market_id": "rain", "probability": 0.6, "_dry_run": True}
journal.forecast.add(**request)
assert journal.record.list(kind="forecast", filter=by_market)["count"] == 1

if TYPE_CHECKING:  # Strict mypy fails on an ignore that is not needed.
    record["outcom"]  # type: ignore[typeddict-item]
    journal.forecast.add(market_id="rain", probability=here)  # type: ignore[arg-type]
    journal.record.get(id=Decimal(1))  # type: ignore[arg-type]
"""


def test_a_typed_script_checks_and_runs(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(SCRIPT, encoding="utf-8")
    for command in (["-m", "mypy", "--strict", script], [script]):
        done = subprocess.run([sys.executable, *command], cwd=ROOT, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
