"""A human's answer to a pending decision or a proposed trade."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from trade_trace.control import history, storage
from trade_trace.control.addresses import address_of, find_desk
from trade_trace.control.apply_control_decision import stored_result
from trade_trace.control.engine.book import HumanVerdict
from trade_trace.control.engine.runtime import Runtime
from trade_trace.control.ledger import desk_of_proposal
from trade_trace.core.errors import TradeTraceError, invalid, not_found
from trade_trace.core.times import format_time
from trade_trace.journal.entries import proposals
from trade_trace.journal.entries.decisions import Decision
from trade_trace.store.context import WriteContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import ApprovalDecideInput, ApprovalDecideOutput


def decide_approval(arguments: ApprovalDecideInput, ctx: WriteContext) -> ApprovalDecideOutput:
    item = arguments["id"]
    stored = history.find_decision(ctx, item)
    # A supervisor may give a decision any id, even that of a proposal.
    is_pending = stored is not None and stored.decision.result.status == "pending"
    proposal_desk = None if is_pending else desk_of_proposal(ctx, item)
    if not is_pending and (written := proposals.find(ctx, item)):
        return _answer_written(ctx, written, arguments)
    desk_id = proposal_desk or (stored.desk_id if stored else None)
    if desk_id is None:
        cure = "Give a pending decision_id, or the id of a PROPOSED entry."
        raise not_found("id", item, f"{cure} list_strategies shows what awaits approval.")
    if address_of(arguments) and find_desk(ctx.db, arguments) != desk_id:
        raise invalid("id", f"belongs to {desk_id}, not to the desk named.", value=item)

    verdict = HumanVerdict(arguments["verdict"], arguments["reason"], ctx.actor)
    answer = _answer_proposal if proposal_desk else _answer_decision
    return answer(ctx, storage.run(ctx, desk_id), item, verdict)


def _answer_decision(
    ctx: WriteContext, runtime: Runtime, decision_id: str, verdict: HumanVerdict
) -> ApprovalDecideOutput:
    pending = runtime.state.pending
    if pending is None or pending.request.decision_id != decision_id:
        message = "this decision is not pending: it was decided, superseded or has expired."
        raise invalid("id", f"{message} get_strategy shows its result.", value=decision_id)
    if pending.sender == ctx.actor:
        raise TradeTraceError(
            "FORBIDDEN",
            f"{ctx.actor} sent this decision and cannot answer it. Another actor must, as with "
            "--actor-id human:NAME.",
            tool="approval.decide",
        )
    runtime.answer_pending(verdict)
    storage.save(ctx, runtime.desk)
    return cast("ApprovalDecideOutput", stored_result(ctx, pending.request))


def _answer_proposal(
    ctx: WriteContext, runtime: Runtime, entry_id: str, verdict: HumanVerdict
) -> ApprovalDecideOutput:
    desk, proposal = runtime.desk, runtime.state.book.proposal
    if proposal is None or proposal.entry_id != entry_id:
        message = "this proposal is no longer open: it was answered, cancelled or has expired."
        raise invalid("id", f"{message} list_strategies shows what is open.", value=entry_id)
    runtime.own.answer_proposal(verdict)
    storage.save(ctx, desk)
    approved = verdict.verdict == "approve"
    written = desk.unsaved.entry_ids[-1]
    return {
        "id": written,
        "concern_id": desk.id,
        "status": "applied" if approved else "rejected",
        "reason_code": "OK" if approved else "HUMAN_REJECTED",
        "message": "The order will be tried on the next bar." if approved else "Nothing is bought.",
        "decided_at": format_time(desk.state.now),
        "entry_ids": [written],
        "dry_run": ctx.session.dry_run,
    }


def _answer_written(
    ctx: WriteContext, proposal: Decision, arguments: ApprovalDecideInput
) -> ApprovalDecideOutput:
    if address_of(arguments):
        raise invalid("id", "is on the manual book. Name no desk.", value=proposal.id)
    written = proposals.answer(ctx, proposal, arguments["verdict"], arguments["reason"]).id
    approved = arguments["verdict"] == "approve"
    return {
        "id": written,
        "concern_id": proposal.book,
        "status": "applied" if approved else "rejected",
        "reason_code": "OK" if approved else "HUMAN_REJECTED",
        "message": f"Record the trade with parent_id {written}." if approved else "It is refused.",
        "decided_at": format_time(ctx.now),
        "entry_ids": [written],
        "dry_run": ctx.session.dry_run,
    }
