"""The reasoning frozen in entries and forecasts, which recall searches beside the notes.

Only a recall that asks for it brings its index up to date, so no write pays for that.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from trade_trace.core.times import Instant
from trade_trace.journal import markets, records
from trade_trace.memory import index, receipts, words
from trade_trace.memory.ranking import DEFAULT_IMPORTANCE, Candidate
from trade_trace.store import projections, sql
from trade_trace.store.context import ReadContext, Session

_TABLE = "cache_reasoning_words"
_ROWS_PER_COMMIT = 5000

_SEARCH = f"""
SELECT r.seq AS note, -bm25({_TABLE}, 1, {index.ABOUT_WEIGHT}) AS relevance,
    {DEFAULT_IMPORTANCE} AS importance, r.visible_at
FROM {_TABLE} CROSS JOIN {{}} r ON r.seq = {_TABLE}.rowid
WHERE {_TABLE} MATCH :match ORDER BY relevance DESC, r.seq DESC LIMIT :limit
"""
_HIGHLIGHTS = f"""
SELECT rowid, highlight({_TABLE}, 0, '[', ']'), highlight({_TABLE}, 1, '[', ']')
FROM {_TABLE} WHERE +rowid IN (SELECT seq FROM {{}}) AND {_TABLE} MATCH :match
"""
# What a replayed desk reasoned is no part of anyone's past.
_MISSING = f"""
SELECT seq, {markets.fact_when_written("title", "r")},
    {markets.fact_when_written("external_id", "r")}
FROM {records.ALL} r WHERE +kind IN ('decision', 'forecast') AND origin != 'replay'
    AND seq > coalesce((SELECT rowid FROM {_TABLE} ORDER BY rowid DESC LIMIT 1), 0)
ORDER BY seq LIMIT :limit
"""
_COPY = f"INSERT INTO temp.{_TABLE} (rowid, body, about) SELECT rowid, * FROM main.{_TABLE}"


def text_of(payload: Mapping[str, Any]) -> str:
    return str(payload.get("reasoning") or payload.get("rationale") or "")


@contextmanager
def reading(session: Session, as_of: Instant | None) -> Iterator[ReadContext]:
    """A read with a whole index. Where that cannot be saved, a temporary copy is completed."""
    is_saved = _save_missing(session)
    with session.read(as_of) as ctx:
        if not (is_saved and ctx.db is session.database.connect()) and _is_behind(ctx):
            projections.create(ctx.db, "temp", _TABLE)
            ctx.query(_COPY)
            while _is_behind(ctx):
                _add_some(ctx)
        yield ctx


def search(ctx: ReadContext, match: str, kinds: Sequence[str], limit: int) -> list[Candidate]:
    if not (match and kinds):
        return []
    eligible = records.VISIBLE.where_in("+kind", list(kinds))
    return list(ctx.rows(Candidate, _SEARCH.format(eligible), eligible, match=match, limit=limit))


def matched_words(
    ctx: ReadContext, match: str, seqs: Sequence[int]
) -> dict[int, dict[str, list[str]]]:
    return index.highlighted(ctx, _HIGHLIGHTS, records.VISIBLE.where_in("seq", list(seqs)), match)


def _save_missing(session: Session) -> bool:
    while True:
        with session.read() as ctx:
            if not _is_behind(ctx):
                return True
        if not session.write_cache(_add_some, wait=receipts.PATIENCE_SECONDS):
            return False


def _is_behind(ctx: ReadContext) -> bool:
    return ctx.query(_MISSING, limit=1).fetchone() is not None


def _add_some(ctx: ReadContext) -> None:
    """A record with no reasoning gets an empty row, so that it is not looked at again."""
    for seq, *names in ctx.query(_MISSING, limit=_ROWS_PER_COMMIT).fetchall():
        ctx.session.pulse()
        payload, row = ctx.event(seq).payload, {"rowid": seq}
        if text := text_of(payload):
            about = "\n".join(dict.fromkeys(filter(None, (*names, *payload.get("tags", ())))))
            row |= {"body": words.index_text(text), "about": words.index_text(about)}
        sql.insert(ctx.db, _TABLE, row)
