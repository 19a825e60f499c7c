"""The head of a journal's public chain, found when it is asked for, so that no write pays for it.

A walk starts from the last place that is known: the last stamp's, or a checkpoint's.
"""

from __future__ import annotations

from trade_trace.store import events, timestamps
from trade_trace.store.checkpoints import Ladder
from trade_trace.store.context import ReadContext
from trade_trace.store.public import Place, PublicChain
from trade_trace_contracts.index import PUBLIC

# A walk over more events than this takes longer than a write does.
WORTH_KEEPING = 500


def find(ctx: ReadContext) -> Place:
    ladder = Ladder(ctx, "public_head")
    kept = (Place(one.seq, one.state) for one in ladder.newest_first())
    start = max([_last_stamped(ctx), *kept])
    end = _walk(ctx, start)
    if end.seq - start.seq > WORTH_KEEPING:
        ladder.add(ctx.now, end.seq, end.hash)
        ladder.keep(None)
    return end


def from_the_log(ctx: ReadContext) -> Place:
    """For a stamp, which is for ever, and so must not rest on a cache."""
    return _walk(ctx, _last_stamped(ctx))


def _last_stamped(ctx: ReadContext) -> Place:
    last = timestamps.latest(ctx.db)
    return Place(last.through, last.public_head) if last else Place()


def _walk(ctx: ReadContext, start: Place) -> Place:
    public = PublicChain(start, ctx.db)
    rows = events.of_types(ctx.db, PUBLIC, start.seq + 1)
    if ctx.head.seq - start.seq > WORTH_KEEPING:
        rows = ctx.session.tracked("Hashing the public chain", rows, None)
    for row in rows:
        public.add(row)
    return Place(ctx.head.seq, public.hash)
