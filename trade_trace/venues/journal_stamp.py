"""`journal.stamp`."""

from __future__ import annotations

import secrets
from base64 import b64encode
from collections.abc import Callable
from typing import TYPE_CHECKING

from trade_trace.core.errors import TradeTraceError
from trade_trace.core.times import Instant, format_time
from trade_trace.store import chain, clock, events, public_head, timestamps
from trade_trace.store.context import ReadContext, Session, WriteContext
from trade_trace.venues import tokens
from trade_trace.venues.connections import connect
from trade_trace.venues.http import Client
from trade_trace.venues.replies import protocol_error
from trade_trace.venues.setup import AUTHORITY

if TYPE_CHECKING:
    from trade_trace_contracts.models import JournalStampInput, JournalStampOutput


def stamp(
    request: JournalStampInput, session: Session
) -> JournalStampOutput | Callable[[WriteContext], JournalStampOutput]:
    with connect(session) as connections:
        connections.setup.require_enabled(AUTHORITY.venue)
        authority = connections.client(AUTHORITY)
        with session.read() as ctx:
            head, last = ctx.head, timestamps.latest(ctx.db)
            if not head.seq:
                message = f"There is nothing to stamp: no event was written in {session.home}."
                raise TradeTraceError("STATE_CONFLICT", message)
            if last and last.seq == head.seq == last.through + 1:
                return _describe(ctx, last.seq, created=False)
            public_hash = public_head.from_the_log(ctx).hash
        salt = secrets.token_hex(16)
        seal = timestamps.seal(salt, head.hash)
        token, at = _ask(authority, timestamps.message(public_hash, seal))

    def keep(ctx: WriteContext) -> JournalStampOutput:
        # Each stamp must cover the one before, or an owner could choose afterwards which to show.
        if timestamps.latest(ctx.db) != last or not chain.holds(ctx.db, head.seq, head.hash):
            message = "The journal was stamped or restored meanwhile. Call journal.stamp again."
            raise TradeTraceError("STATE_CONFLICT", message)
        if abs(at - ctx.now) > clock.TOLERANCE:
            ctx.warn(
                f"The authority's time is {format_time(at)}, and the journal's is "
                f"{format_time(ctx.now)}. Check this machine's clock."
            )
        covered = {"through": head.seq, "public_head": public_hash, "seal": seal, "salt": salt}
        proof = {"stamped_at": format_time(at), "token": b64encode(token).decode()}
        return _describe(ctx, ctx.emit(timestamps.STAMPED, covered | proof).seq, created=True)

    return keep


def _ask(authority: Client, message: bytes) -> tuple[bytes, Instant]:
    query = tokens.Query(message)
    types = ("application/timestamp-query", "application/timestamp-reply")
    token = authority.post_bytes(bytes(query), *types) or b""
    try:
        return token, query.time_in(token)
    except tokens.BadToken as fault:
        problem = f"{AUTHORITY.name} {fault} Nothing was stored."
        raise protocol_error(AUTHORITY.venue, fault.reason, problem) from None


def _describe(ctx: ReadContext, seq: int, *, created: bool) -> JournalStampOutput:
    event = ctx.event(seq)
    return {
        "id": event.id,
        "created": created,
        "stamped_at": event.payload["stamped_at"],
        "head_hash": events.read(ctx.db, event.payload["through"]).hash,
        "public_head": event.payload["public_head"],
    }
