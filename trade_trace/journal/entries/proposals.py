"""A human's answer to a proposal on the manual book."""

from typing import Literal

from trade_trace.core.errors import TradeTraceError, invalid
from trade_trace.journal import records
from trade_trace.journal.entries import decision_add, decisions
from trade_trace.journal.entries.decisions import Decision
from trade_trace.journal.entries.fills import MANUAL
from trade_trace.store.context import ReadContext, WriteContext
from trade_trace.store.events import Event


def find(ctx: ReadContext, entry_id: str) -> Decision | None:
    record = records.find(ctx, entry_id)
    entry = decisions.get(ctx.db, record.seq) if record and record.kind == "decision" else None
    return entry if entry and (entry.type, entry.book) == ("PROPOSED", MANUAL) else None


def answer(
    ctx: WriteContext, proposal: Decision, verdict: Literal["approve", "reject"], reason: str
) -> Event:
    if child := ctx.row(Decision, "SELECT * FROM decisions WHERE parent = :seq", seq=proposal.seq):
        message = f"this proposal is no longer open: {child.id} is {child.type}."
        raise invalid("id", message, value=proposal.id)
    if records.get(ctx.db, proposal.seq).actor_id == ctx.actor:
        raise TradeTraceError(
            "FORBIDDEN",
            f"{ctx.actor} proposed this trade and cannot answer it. Another actor must, as with "
            "--actor-id human:NAME.",
            tool="approval.decide",
        )
    request = {
        "type": "APPROVED" if verdict == "approve" else "REJECTED",
        "decision": proposal.decision,
        "parent_id": proposal.id,
        "reasoning": reason,
        "human_verdict": {"verdict": verdict, "reason": reason},
    }
    return decision_add.record(ctx, request, {})
