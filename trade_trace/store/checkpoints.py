"""Running totals: a report's sums over the past, kept so that it need read only what came since.

They are a cache, and no answer depends on whether they are there. Each scope has a ladder of them,
dense near today and sparse long ago. A write that changes the past, such as a correction, spoils
those after the time that it changes, and the report goes on from the last that it left whole.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from trade_trace.core.times import Instant
from trade_trace.core.version import VERSION
from trade_trace.store import chain, clock, retractions, sql
from trade_trace.store.context import ReadContext
from trade_trace.store.events import Head

# A gap in the ladder is at most this many times the distance from it to today.
_WIDEST_GAP = 2

_SCOPES = "SELECT DISTINCT scope FROM cache_checkpoints ORDER BY scope"
_USABLE = """
SELECT * FROM cache_checkpoints WHERE scope = :scope AND made_at <= :now AND until < :before
ORDER BY until DESC LIMIT 1
"""


class Checkpoint(NamedTuple):
    scope: str
    until: Instant
    size: int
    seq: int
    made_at: Instant
    state: str


class Ladder:
    """One scope's checkpoints, as one read sees them and adds to them."""

    def __init__(self, ctx: ReadContext, name: str) -> None:
        self._ctx = ctx
        self._scope = f"{VERSION} {name}"  # another release may work them out in another way
        self._new: list[Checkpoint] = []

    def newest_first(self) -> Iterator[Checkpoint]:
        before = self._ctx.now + 1
        while found := self._ctx.row(Checkpoint, _USABLE, scope=self._scope, before=before):
            yield found
            self._new.clear()
            before = found.until

    def add(self, until: Instant, size: int, state: str) -> None:
        ctx = self._ctx
        self._new.append(Checkpoint(self._scope, until, size, ctx.head.seq, ctx.now, state))
        spare = _spare([one.size for one in self._new])
        self._new = [one for place, one in enumerate(self._new) if place not in spare]

    @property
    def has_new(self) -> bool:
        return bool(self._new)

    def keep(self, base: Checkpoint | None) -> None:
        """Those that were added replace all after the one that they were worked out from."""
        ctx = self._ctx
        if self._new and ctx.now >= ctx.head.recorded_at:
            ctx.to_cache.append(partial(_save, ctx.head, base, self._new))


def names(ctx: ReadContext) -> list[str]:
    scopes = (scope.partition(" ") for (scope,) in ctx.query(_SCOPES))
    return [name for version, _, name in scopes if version == VERSION]


def _save(read: Head, base: Checkpoint | None, new: list[Checkpoint], ctx: ReadContext) -> None:
    db = ctx.db
    amendments = [one.seq for one in clock.repairs(db)]
    amendments += [one.event.seq for one in retractions.made(db)]
    if not chain.holds(db, read.seq, read.hash) or max(amendments, default=0) > read.seq:
        return
    scope = new[0].scope
    db.execute(
        "DELETE FROM cache_checkpoints"
        " WHERE scope NOT GLOB :current OR (scope = :scope AND (until <= :base) IS NOT TRUE)",
        {"current": f"{VERSION} *", "scope": scope, "base": base and base.until},
    )
    for checkpoint in new:
        sql.insert(db, "cache_checkpoints", checkpoint)
    query = "SELECT rowid, size FROM cache_checkpoints WHERE scope = :scope ORDER BY until"
    rowids, sizes = zip(*db.execute(query, {"scope": scope}), strict=True)
    spare = [{"rowid": rowids[place]} for place in _spare(list(sizes))]
    db.executemany("DELETE FROM cache_checkpoints WHERE rowid = :rowid", spare)


def _spare(sizes: list[int]) -> set[int]:
    """The places of those that a ladder can do without."""
    spare, above = set(), sizes[-1]
    for place in reversed(range(len(sizes) - 1)):
        below = sizes[place - 1] if place else 0
        if above - below <= _WIDEST_GAP * (sizes[-1] - above):
            spare.add(place)
        else:
            above = sizes[place]
    return spare
