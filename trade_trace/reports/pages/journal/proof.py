"""What the public page tells a stranger to check."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from trade_trace.core.times import format_time
from trade_trace.reports.track_record import judging, stamped_only
from trade_trace.store import timestamps
from trade_trace.store.context import ReadContext

STAMPS_SHOWN = 5
UNPROVEN_EDGE = "An edge on the owner's word, which no stamps prove"
_NO_STAMPS = "This record has no stamps, so its times are unproven."


class Proof(NamedTuple):
    head: str | None
    ends_at: str
    as_of: str
    stamps: int
    latest: Sequence[tuple[str, str]]  # newest first: each one's time, and the head that it covers
    words: str  # what the stamps prove
    stamped_verdict: str | None

    @classmethod
    def of(cls, ctx: ReadContext, counted: int) -> Proof:
        """The last use of a public chain's tables."""
        latest = deque(timestamps.made(ctx.db), STAMPS_SHOWN)
        alone = stamped_only.judge(ctx) if latest else None
        proved = judging.in_words(*alone, counted) if alone else _NO_STAMPS
        return cls(
            head=ctx.head.hash if ctx.head.seq else None,
            ends_at=format_time(ctx.head.recorded_at),
            as_of=format_time(ctx.now),
            stamps=timestamps.count(ctx.db),
            latest=[(format_time(one.at), one.public_head) for one in reversed(latest)],
            words=" ".join([*judging.doubts_of_time(ctx), proved]),
            stamped_verdict=alone.fields["verdict"] if alone else None,
        )

    def backs(self, verdict: str) -> bool:
        """Only a claim of an edge needs it."""
        return verdict != "edge" or self.stamped_verdict == "edge"
