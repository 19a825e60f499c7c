"""What records of every kind share: one index, with their market, labels and time."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from trade_trace.core.errors import invalid, not_found
from trade_trace.core.ids import seq_of
from trade_trace.core.times import DAY, LATEST, Instant
from trade_trace.store import retractions, sql
from trade_trace.store.context import ReadContext
from trade_trace.store.events import Event
from trade_trace.store.sql import IS_VISIBLE, View
from trade_trace_contracts.index import EVENTS

Span = tuple[int, int]  # a first and a last seq


class Record(NamedTuple):
    seq: int
    id: str
    kind: str
    visible_at: Instant
    origin: str
    actor_id: str
    market_id: str | None
    strategy_id: str | None
    model_id: str | None
    variant: str | None
    run_id: str | None


# Each view of a table has its columns, which are the fields of the class beside it.
ALL = View("records r")
VISIBLE = View("records r", IS_VISIBLE)
TAGS = View("record_tags", IS_VISIBLE)
_BY_ID = f"SELECT * FROM {VISIBLE} WHERE seq = :seq AND id = :id"
_COUNT_IN_DAY = """
INSERT INTO record_days VALUES (:kind, :day, 1, :seq, :seq)
ON CONFLICT DO UPDATE SET count = count + 1, last_seq = excluded.last_seq
"""
BLOCK_SIZE = 2048
BLOCK_LABELS = ("actor_id", "origin", "source", "profile")
_FILE_IN_BLOCK = """
INSERT OR IGNORE INTO record_blocks
SELECT kind, r.seq / :size, actor_id, origin, coalesce(source, ''), coalesce(profile, '')
FROM records r LEFT JOIN market_versions m ON m.market_id = r.market_id AND m.ends_at IS NULL
WHERE r.seq = :seq
"""


def project(db: sqlite3.Connection, event: Event) -> None:
    row = row_of(db, event)
    sql.insert(db, "records", row)
    db.execute(_COUNT_IN_DAY, {"kind": row.kind, "day": row.visible_at // DAY, "seq": row.seq})
    file_under(db, event.seq, event)


def row_of(db: sqlite3.Connection, event: Event) -> Record:
    kind, payload = EVENTS[event.type].kind or "", event.payload
    return Record(
        seq=event.seq,
        id=event.id,
        kind=kind,
        visible_at=event.visible_at,
        origin=event.origin,
        actor_id=event.actor,
        market_id=event.id if kind == "market" else payload.get("market_id"),
        strategy_id=payload.get("slug" if kind == "strategy" else "strategy_id"),
        model_id=payload.get("model_id"),
        variant=payload.get("variant"),
        run_id=payload.get("run_id"),
    )


def file_under(db: sqlite3.Connection, seq: int, event: Event) -> None:
    """Files the record at `seq` under its labels as they now are, and the event's tags."""
    db.execute(_FILE_IN_BLOCK, {"seq": seq, "size": BLOCK_SIZE})
    for tag in event.payload.get("tags", ()):
        row = {"seq": seq, "tag": tag, "visible_at": event.visible_at}
        sql.insert(db, "record_tags", row, "INSERT OR IGNORE")


def tags_of(db: sqlite3.Connection, seq: int, at: Instant = LATEST) -> list[str]:
    query = f"SELECT tag FROM {TAGS} WHERE seq = :seq ORDER BY tag"
    return [tag for (tag,) in db.execute(query, {"seq": seq, "now": at})]


def on_market(market_id: str, kind: str) -> View:
    return VISIBLE.where("market_id = :market AND kind = :kind", market=market_id, kind=kind)


def labelled(rows: View, chosen: View = VISIBLE) -> View:
    """The rows that belong to the chosen records, each with its record's id, origin and labels."""
    source = (
        "(SELECT x.*, r.id, r.origin, r.actor_id, r.strategy_id, r.model_id, r.variant"
        f" FROM {rows} x JOIN {chosen} r USING (seq))"
    )
    return View(source, params={**rows.params, **chosen.params})


def counts(ctx: ReadContext) -> dict[str, int]:
    return dict(ctx.db.execute("SELECT kind, sum(count) FROM record_days GROUP BY kind"))


def span(ctx: ReadContext, kind: str, start: Instant, end: Instant) -> Span:
    """Two places in the log, between which is every record of this kind and period."""
    query = (
        "SELECT min(first_seq), max(last_seq) FROM record_days"
        " WHERE kind = :kind AND day BETWEEN :start AND :end"
    )
    first, last = ctx.query(query, kind=kind, start=start // DAY, end=end // DAY).fetchone()
    return first or 0, last or 0


def blocks(
    ctx: ReadContext, kind: str, labels: Mapping[str, str], span: Span, *, backwards: bool
) -> Iterator[Span]:
    """The parts of the span that may have records of this kind with these `BLOCK_LABELS`."""
    first, last = span
    query = (
        "SELECT block * :size FROM record_blocks"
        " WHERE kind = :kind AND block BETWEEN :first / :size AND :last / :size"
        f" {''.join(f' AND {name} = :{name}' for name in labels)}"
        f" GROUP BY block ORDER BY block {'DESC' if backwards else 'ASC'}"
    )
    wanted = {name: text if name == "actor_id" else text.lower() for name, text in labels.items()}
    for (start,) in ctx.query(query, kind=kind, first=first, last=last, size=BLOCK_SIZE, **wanted):
        yield max(first, start), min(last, start + BLOCK_SIZE - 1)


def get(db: sqlite3.Connection, seq: int) -> Record:
    return sql.by_seq(db, Record, "records", seq)


def find(ctx: ReadContext, record_id: str) -> Record | None:
    return ctx.row(Record, _BY_ID, seq=seq_of(record_id), id=record_id)


def require(ctx: ReadContext, record_id: str, field: str, kind: str | None = None) -> Record:
    """The record that the argument `field` names, which must be of `kind` if that is given."""
    record = find(ctx, record_id)
    if record is None:
        if gone := retractions.of(ctx.db, seq_of(record_id) or 0):
            cause = f"It came with {gone.import_id}, which was retracted ({gone.event.id})."
            raise not_found(field, record_id, cause)
        where = f"with kind {kind}" if kind else "by kind"
        raise not_found(field, record_id, f"record.list shows the ids, {where}.")
    if kind not in (None, record.kind):
        message = f"must be the id of a {kind}, and {record_id} is a {record.kind}."
        raise invalid(field, message, value=record_id)
    return record


def redate(scratch: sqlite3.Connection, seq: int, at: Instant) -> None:
    """In a scratch copy of the tables."""
    sql.update(scratch, "records", {"visible_at": at}, seq=seq)
