"""`journal.demo`: the simulated agent's season, and what the reports make of it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from trade_trace.core.errors import invalid
from trade_trace.demo.agent import Agent
from trade_trace.reports.common.verdicts import strength
from trade_trace.store import places
from trade_trace.store.context import Session
from trade_trace.store.database import FILE_NAME
from trade_trace.store.work import Cancelled

if TYPE_CHECKING:
    from trade_trace_contracts.models import JournalDemoInput, JournalDemoOutput

SET_UP = (
    "A simulated agent that truly knows the weather, only tells stories about politics, and "
    "follows the price in sports."
)


def run_demo(request: JournalDemoInput, session: Session) -> JournalDemoOutput:
    dest = _unused_folder(request["dest"], session) if "dest" in request else None
    kept = None if session.dry_run else dest
    with TemporaryDirectory() as scratch, _emptied_if_cancelled(kept):
        agent = Agent(kept or scratch, request["seed"])
        with closing(agent.pipeline), session.progress("Simulating", request["weeks"]) as advance:
            for week in range(request["weeks"]):
                agent.live_week(week)
                advance(1)
            return _findings(agent, kept)


@contextmanager
def _emptied_if_cancelled(folder: str | None) -> Iterator[None]:
    try:
        yield
    except Cancelled:
        for file in Path(folder).glob(f"{FILE_NAME}*") if folder else ():
            file.unlink()
        raise


def _unused_folder(path: str, session: Session) -> str:
    folder = places.outside_journal(path, "dest", session.home)
    if folder.resolve() == Path(session.home).resolve():
        raise invalid("dest", "is your own journal's home. Name another folder.", value=path)
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise invalid("dest", "already holds something. Name a new or empty folder.", value=path)
    return str(folder)


def _findings(agent: Agent, home: str | None) -> JournalDemoOutput:
    edge, calibration = agent.call("report.edge"), agent.call("report.calibration")
    by_topic, pnl = agent.call("report.compare", group_by="tag"), agent.call("report.pnl")
    return {
        "summary": SET_UP,
        "home": home,
        "n": calibration["n"],
        "brier": calibration["brier"],
        "market_brier": calibration["market_brier"],
        "verdict": edge["verdict"],
        "information": _tested(edge["information"]),
        "reliability": [_only(row, "mean_p", "rate", "n") for row in calibration["bins"]],
        "topics": list(map(_topic, by_topic["items"])),
        "findings": {
            "overall": edge["summary"],
            "by_topic": by_topic["summary"],
            "trades": pnl["summary"],
            "not_taken": agent.call("report.opportunity")["summary"],
        },
    }


def _topic(row: dict[str, Any]) -> Any:
    figures = _only(row, "key", "n", "mean_gain", "verdict", "confirmed")
    return figures | {"information": _tested(row["information"])}


def _tested(test: dict[str, Any]) -> str:
    return f"informed, {strength(test)}" if test["verdict"] == "informed" else "undecided"


def _only(row: dict[str, Any], *names: str) -> Any:
    return {name: row[name] for name in names}
