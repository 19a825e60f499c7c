"""A live desk waits for a human to answer a supervisor's decision or a proposed trade."""

from collections.abc import Iterator

from trade_trace.control import history, storage
from trade_trace.control.addresses import live_desks
from trade_trace.control.engine.desk import Desk
from trade_trace.control.engine.policy import in_words
from trade_trace.control.engine.strategies.base import side
from trade_trace.core.ids import seq_of
from trade_trace.core.times import format_optional
from trade_trace.reports.common.calls import Call
from trade_trace.reports.continuity.obligations import Obligation
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

URGENCY = 10

_ANSWER = {"verdict": "a human's approve or reject", "reason": "the human's reason"}


def find(ctx: ReadContext, chosen: View) -> Iterator[Obligation]:
    with history.rewound(ctx) as then:
        desks = [storage.peek(then, desk_id) for desk_id in live_desks(then.db, waiting=True)]
        awaited = [each for desk in desks for each in _awaited(then, desk)]
    admitted = f"SELECT 1 FROM {chosen} WHERE seq = :seq"
    for obligation in awaited:
        if ctx.query(admitted, chosen, seq=seq_of(obligation.record_id)).fetchone():
            yield obligation


def _awaited(ctx: ReadContext, desk: Desk) -> Iterator[Obligation]:
    market_id, book = desk.settings.market_id, desk.state.book
    if pending := desk.state.pending:
        decision_id = str(pending.request.decision_id)
        stored = history.find_decision(ctx, decision_id)
        assert stored is not None
        why = (
            f"{pending.sender} wants {desk.id} to run "
            f"{in_words(pending.request.wanted(book.stance, desk.settings.modes))}. "
            f"Another actor must answer by {format_optional(desk.pending_expires_at)}."
        )
        call = Call("approval.decide", {"id": decision_id}, _ANSWER)
        yield Obligation(stored.id, market_id, pending.result.decided_at, why, call)
    if proposal := book.proposal:
        entry_id = str(proposal.entry_id)
        why = (
            f"{desk.active} on {desk.id} proposes a paper {side(proposal.target)}. A human must "
            f"answer by {format_optional(desk.proposal_expires_at)}."
        )
        call = Call("approval.decide", {"id": entry_id}, _ANSWER)
        yield Obligation(entry_id, market_id, proposal.at, why, call)
