"""Playbooks: an agent's own rules, with every version kept and the lessons behind each change."""

from __future__ import annotations

import sqlite3
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from trade_trace.core import canonical
from trade_trace.core.ids import seq_of
from trade_trace.core.limits import KIB, REPLY_BUDGET_BYTES
from trade_trace.core.paging import clip
from trade_trace.core.times import Instant, format_time
from trade_trace.journal import records, stamps
from trade_trace.journal.records import Record
from trade_trace.journal.rules import playbook_rules
from trade_trace.store import sql
from trade_trace.store.context import ReadContext, WriteContext
from trade_trace.store.events import Event
from trade_trace.store.sql import IS_IN_FORCE, IS_VISIBLE, View

if TYPE_CHECKING:
    from trade_trace_contracts.models import (
        PlaybookRule,
        PlaybookStatus,
        PlaybookUpsertInput,
        PlaybookUpsertOutput,
    )

_FACTS = ("rules", "status", "strategy_id")
_VERSIONS_SHOWN = 20
_RULES_BYTES = REPLY_BUDGET_BYTES - KIB  # the name may take the rest

USES = View("playbook_uses")


class Playbook(NamedTuple):
    """One version."""

    name: str
    version: int
    id: str
    seq: int
    visible_at: Instant
    status: PlaybookStatus
    strategy_id: str | None

    def rules(self, ctx: ReadContext) -> list[PlaybookRule]:
        return list(ctx.event(self.seq).payload["rules"])


def versions(ctx: ReadContext, name: str) -> list[Playbook]:
    """Oldest first."""
    query = f"SELECT * FROM playbook_versions WHERE name = :name AND {IS_VISIBLE} ORDER BY version"
    return list(ctx.rows(Playbook, query, name=name))


def latest(ctx: ReadContext) -> list[Playbook]:
    """Each playbook's version at `ctx.now`, retired or not."""
    query = f"SELECT * FROM playbook_versions WHERE {IS_IN_FORCE} ORDER BY name"
    return list(ctx.rows(Playbook, query))


def active_rules(ctx: ReadContext) -> list[tuple[Playbook, PlaybookRule]]:
    active = (playbook for playbook in latest(ctx) if playbook.status == "active")
    return [(playbook, rule) for playbook in active for rule in playbook.rules(ctx)]


def in_force(ctx: ReadContext, strategy_id: str | None) -> list[Playbook]:
    """Those that bind a record of this strategy."""
    return [p for p in latest(ctx) if p.status == "active" and p.strategy_id in (None, strategy_id)]


def frozen(binding: list[Playbook]) -> dict[str, Any]:
    """What a forecast or an entry keeps of them."""
    return {"playbooks": {p.name: p.version for p in binding}} if binding else {}


def upsert_playbook(request: PlaybookUpsertInput, ctx: WriteContext) -> PlaybookUpsertOutput:
    name = request["name"].strip()
    history = [ctx.event(version.seq).payload for version in versions(ctx, name)]
    before = {k: v for k, v in history[-1].items() if k in _FACTS} if history else {}
    payload = {"name": name, "status": "active", "rules": []} | before
    payload |= {k: v for k, v in request.items() if k in ("status", "reason")}
    payload |= stamps.from_request(ctx, request)
    if "rules" in request:
        payload["rules"] = playbook_rules.complete(ctx, request["rules"], history)
    named = dict.fromkeys(request.get("lesson_ids", ()))
    if lessons := [records.require(ctx, note, "lesson_ids", "memory").id for note in named]:
        payload["lesson_ids"] = lessons
    changed = _changes(before, payload, history) if history else []
    if changed or not history:
        ctx.emit("playbook.updated" if history else "playbook.created", payload)
    playbook = versions(ctx, name)[-1]
    for lesson in lessons:
        if lesson not in _ever(history, "lesson_ids"):
            link = {"source_id": playbook.id, "edge_type": "derived_from", "target_id": lesson}
            ctx.emit("memory.linked", link)
    return {
        "id": playbook.id,
        "name": name,
        "version": playbook.version,
        "created": not history,
        "changed": changed,
        "status": playbook.status,
        "rules": _echoed(ctx, playbook),
    }


def _echoed(ctx: ReadContext, playbook: Playbook) -> list[PlaybookRule]:
    """The caller needs each rule's id more than its own words back, so the texts give way first."""
    shown = rules = playbook.rules(ctx)
    for longest in (500, 200, 80, 20):
        if canonical.size(shown) <= _RULES_BYTES:
            break
        shown = [{**rule, "text": clip(rule["text"], longest)} for rule in rules]
    while canonical.size(shown) > _RULES_BYTES:
        shown.pop()
    if shown != rules:
        rest = f", and {len(rules) - len(shown)} rules are left out" if rules[len(shown) :] else ""
        ctx.session.left_out()
        ctx.warn(
            f"Long rule texts are cut in this reply{rest}. All were stored whole: "
            f"record.get with id {playbook.id} shows them."
        )
    return shown


def _changes(before: Mapping[str, Any], after: Mapping[str, Any], history: list[Any]) -> list[str]:
    changed = [fact for fact in _FACTS if after.get(fact) != before.get(fact)]
    return changed + [k for k in ("lesson_ids", "tags") if _ever([after], k) - _ever(history, k)]


def _ever(history: list[Any], field: str) -> set[str]:
    return {value for payload in history for value in payload.get(field, ())}


def view(ctx: ReadContext, record: Record) -> dict[str, Any]:
    shown = versions(ctx, ctx.event(record.seq).payload["name"])[-_VERSIONS_SHOWN:]
    payloads = [ctx.event(version.seq).payload for version in shown]
    current = {"reason": "", "lesson_ids": []} | payloads[-1]
    return {k: v for k, v in current.items() if k in (*_FACTS, "reason", "lesson_ids")} | {
        "version": shown[-1].version,
        "tags": records.tags_of(ctx.db, record.seq, ctx.now),
        "history": [
            {
                "version": version.version,
                "timestamp": format_time(version.visible_at),
                "reason": clip(payload["reason"], 300) if "reason" in payload else None,
                "lesson_ids": payload.get("lesson_ids", []),
            }
            for version, payload in zip(shown, payloads, strict=True)
        ],
    }


def project(db: sqlite3.Connection, event: Event) -> None:
    payload = event.payload
    query = "SELECT max(version), id FROM playbook_versions WHERE name = :name"
    before, known_id = db.execute(query, payload).fetchone()
    sql.end_versions(db, "playbook_versions", event.visible_at, name=payload["name"])
    row = Playbook(
        name=payload["name"],
        version=(before or 0) + 1,
        id=known_id or event.id,
        seq=event.seq,
        visible_at=event.visible_at,
        status=payload["status"],
        strategy_id=payload.get("strategy_id"),
    )
    sql.insert(db, "playbook_versions", row)
    records.file_under(db, seq_of(row.id) or 0, event)


def project_uses(db: sqlite3.Connection, event: Event) -> None:
    for name, version in event.payload.get("playbooks", {}).items():
        sql.insert(db, "playbook_uses", {"seq": event.seq, "playbook": name, "version": version})
