"""How many positions and missed entries each actor has in each mode and currency.

These only ever grow, so the count goes on from the place in the log where the last one ended.
"""

from __future__ import annotations

import json
from collections import Counter
from typing import NamedTuple

from trade_trace.journal import records
from trade_trace.journal.entries import decisions, positions
from trade_trace.store import folds
from trade_trace.store.checkpoints import Checkpoint, Ladder
from trade_trace.store.context import ReadContext

NAME = "census"
_COUNT = f"""
SELECT missed, actor_id, mode, currency, origin = 'replay', visible_at <= :now, count(*) FROM (
    SELECT seq, mode, currency, FALSE AS missed FROM {positions.OPENED} WHERE seq > :seq
    UNION ALL
    SELECT seq, mode, currency, TRUE FROM {decisions.ALL} WHERE type = 'MISSED' AND seq > :seq
) CROSS JOIN {records.ALL} USING (seq) GROUP BY 1, 2, 3, 4, 5, 6
"""


class CensusKey(NamedTuple):
    missed: bool  # or else a position
    actor: str
    mode: str
    currency: str
    replay: bool


def load(ctx: ReadContext) -> Counter[CensusKey]:
    ladder = Ladder(ctx, NAME)
    base, counts = _start(ladder)
    seq = base.seq if base else 0
    visible, hidden = count(ctx, seq)
    counts += visible
    is_later = base is None or base.until < ctx.now
    if counts and is_later and not hidden and ctx.head.seq - seq >= 10 * folds.WORTH_KEEPING:
        ladder.add(ctx.now, ctx.head.seq, json.dumps([*counts.items()]))
        ladder.keep(base)
    return counts


def count(ctx: ReadContext, after: int = 0) -> tuple[Counter[CensusKey], bool]:
    """Those that are visible, and whether any is not."""
    rows = ctx.query(_COUNT, seq=after).fetchall()
    counts = Counter({CensusKey(*kind): number for *kind, is_visible, number in rows if is_visible})
    return counts, len(counts) < len(rows)


def _start(ladder: Ladder) -> tuple[Checkpoint | None, Counter[CensusKey]]:
    for base in ladder.newest_first():
        try:
            return base, Counter({CensusKey(*kind): int(n) for kind, n in json.loads(base.state)})
        except (TypeError, ValueError):
            continue
    return None, Counter()
