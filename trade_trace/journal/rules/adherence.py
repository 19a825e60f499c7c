"""Whether entries kept the rules: what the machine checks found, and what the caller says."""

from __future__ import annotations

import sqlite3
from typing import TYPE_CHECKING

from trade_trace.core.errors import invalid, not_found
from trade_trace.core.ids import seq_of
from trade_trace.core.times import format_time
from trade_trace.journal.entries import decisions
from trade_trace.journal.rules import playbook_rules, playbooks
from trade_trace.store import sql
from trade_trace.store.context import ReadContext, WriteContext
from trade_trace.store.events import Event
from trade_trace.store.sql import IS_VISIBLE, View

if TYPE_CHECKING:
    from trade_trace_contracts.models import (
        PlaybookRecordAdherenceInput,
        PlaybookRecordAdherenceOutput,
        StatedAdherence,
    )

VISIBLE = View("adherence", IS_VISIBLE)
_LATEST_WORDS = f"""
SELECT max(seq) FROM {VISIBLE} WHERE decision = :seq AND seq > decision GROUP BY playbook, rule_id
"""


def record_adherence(
    request: PlaybookRecordAdherenceInput, ctx: WriteContext
) -> PlaybookRecordAdherenceOutput:
    entry = decisions.require(ctx, request["decision_id"])
    frozen, rule_id = ctx.event(entry.seq).payload, request["rule_id"]
    playbook = _playbook_of(ctx, request, frozen.get("playbooks", {}))
    for found in frozen.get("rule_checks", ()):
        same_rule = (found["playbook"], found["rule_id"]) == (playbook, rule_id)
        if same_rule and found["status"] == "broken" and request["status"] != "overridden":
            ctx.warn(f"The journal's own check found {rule_id} broken, and reports use that.")
    payload = dict(request) | ({"playbook": playbook} if playbook else {})
    return {
        "id": ctx.emit("playbook.adherence_recorded", payload).id,
        "decision_id": entry.id,
        "playbook": playbook,
        "rule_id": rule_id,
        "status": request["status"],
    }


def _playbook_of(
    ctx: ReadContext, request: PlaybookRecordAdherenceInput, in_force: dict[str, int]
) -> str | None:
    """None for a `playbook_rule` note that no playbook in force holds."""
    rule_id = request["rule_id"]
    rules = [
        (name, rule["id"])
        for name, version in in_force.items()
        if request.get("playbook", name) == name
        for rule in playbooks.versions(ctx, name)[version - 1].rules(ctx)
    ]
    holders = [name for name, known in rules if known == rule_id]
    if len(holders) > 1:
        message = f"is required: {' and '.join(holders)} each have a rule {rule_id}."
        raise invalid("playbook", message, allowed=holders)
    if holders:
        return holders[0]
    if "playbook" not in request and playbook_rules.note_text(ctx, rule_id):
        return None
    known = ", ".join(f"{known} ({name})" for name, known in rules[:20]) or "none"
    raise not_found("rule_id", rule_id, f"The rules in force when the entry was written: {known}.")


def stated(ctx: ReadContext, decision: int) -> list[StatedAdherence]:
    """The caller's latest word on each rule."""
    return [
        {
            "playbook": event.payload.get("playbook"),
            "rule_id": event.payload["rule_id"],
            "status": event.payload["status"],
            "reason": event.payload.get("reason"),
            "timestamp": format_time(event.visible_at),
        }
        for event in (ctx.event(seq) for (seq,) in ctx.query(_LATEST_WORDS, seq=decision))
    ]


def project(db: sqlite3.Connection, event: Event) -> None:
    _add(db, event, seq_of(event.payload["decision_id"]), event.payload)


def project_findings(db: sqlite3.Connection, event: Event) -> None:
    for found in event.payload.get("rule_checks", ()):
        _add(db, event, event.seq, found)


def _add(db: sqlite3.Connection, event: Event, decision: int | None, said: dict[str, str]) -> None:
    rule = {"playbook": said.get("playbook", ""), "rule_id": said["rule_id"]}
    when = {"seq": event.seq, "visible_at": event.visible_at}
    sql.insert(db, "adherence", {"decision": decision, "status": said["status"], **rule, **when})
