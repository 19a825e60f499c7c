"""`report.playbook_adherence`: trades that kept each rule, beside those that broke it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from trade_trace.core.money import ZERO, to_number
from trade_trace.core.paging import clip
from trade_trace.core.times import Instant
from trade_trace.journal.entries import decisions, permissions, results
from trade_trace.journal.entries.results import Result
from trade_trace.journal.rules import adherence, playbook_rules, playbooks
from trade_trace.reports.common.figures import plural, tidy
from trade_trace.reports.money.scope import Scope, share
from trade_trace.scoring.returns import mean_and_error
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import (
        ReportPlaybookAdherenceInput,
        ReportPlaybookAdherenceOutput,
    )

Rule = tuple[str, str]  # the playbook's name, and the rule's id

# Where the entries of one trade differ, the earliest of these stands for the trade.
_STATUSES = ("broken", "followed", "considered", "not_applicable", "unknown")
_OVERSTEPS_SHOWN = 10


class _Judgement(NamedTuple):
    status: str
    said_at: Instant | None  # None for the journal's own finding


class _Chain(NamedTuple):
    """A chain of entries, or the position that it led to."""

    key: int
    pnl: Decimal | None
    hypothetical: bool
    known_at: Instant | None


Judged = dict[_Chain, _Judgement]


def report_playbook_adherence(
    request: ReportPlaybookAdherenceInput, ctx: ReadContext
) -> ReportPlaybookAdherenceOutput:
    scope = Scope(ctx, request, decisions.VISIBLE)
    active = {(playbook.name, rule["id"]) for playbook, rule in playbooks.active_rules(ctx)}
    by_rule: dict[Rule, Judged] = {rule: {} for rule in active}
    trades = _trades(ctx)
    for entry, rule, judgement in _judgements(scope):
        judged, trade = by_rule.setdefault(rule, {}), trades[entry]
        rivals = (judged.get(trade, judgement), judgement)
        judged[trade] = min(rivals, key=lambda rival: _STATUSES.index(rival.status))
    rules = sorted(by_rule, key=lambda rule: (-len(_with(by_rule[rule], "broken")), rule))

    def item(rule: Rule) -> dict[str, Any]:
        named = {"playbook": rule[0] or None, "rule_id": rule[1], "text": _text(ctx, rule)}
        return named | {"active": rule in active} | _figures(by_rule[rule])

    summary, approvals = _summary(by_rule), _permissions(scope)
    if overstepped := approvals["overstepped"]:
        summary = f"{plural(overstepped, 'trade')} went beyond what was approved. {summary}"
    fields = {"permissions": approvals}
    reply: ReportPlaybookAdherenceOutput = scope.reply(summary, fields, rules, item)
    return reply


def _permissions(scope: Scope) -> dict[str, Any]:
    trades = list(permissions.governed(scope.ctx, scope.rows))
    beyond = [(trade, found) for trade in trades if (found := trade.oversteps())]
    latest = [
        {"id": trade.id, "approval_id": trade.approval_id, "kinds": list(found)}
        | {"why": " ".join(found.values())}
        for trade, found in reversed(beyond[-_OVERSTEPS_SHOWN:])
    ]
    return {"governed": len(trades), "overstepped": len(beyond), "latest": latest}


def _judgements(scope: Scope) -> Iterator[tuple[int, Rule, _Judgement]]:
    """For each entry and rule: the journal's finding if it has one, else the latest word."""
    rows = scope.query(
        "SELECT a.seq, a.decision, a.playbook, a.rule_id, a.status, a.visible_at"
        f" FROM {{}} x JOIN {adherence.VISIBLE} a ON a.decision = x.seq ORDER BY x.seq, a.seq"
    )
    for entry, its_rows in groupby(rows, itemgetter(1)):
        found: dict[Rule, _Judgement] = {}
        for seq, _, playbook, rule_id, status, at in its_rows:
            before = found.get((playbook, rule_id))
            if before is None or before.said_at is not None or before.status == "unknown":
                status = "broken" if status == "overridden" else status
                found[playbook, rule_id] = _Judgement(status, None if seq == entry else at)
        yield from ((entry, rule, judgement) for rule, judgement in found.items())


def _trades(ctx: ReadContext) -> dict[int, _Chain]:
    """The trade of each entry that has been judged, and of those that follow from one."""
    followers = f"""seq IN (
        WITH RECURSIVE chain (seq) AS (
            SELECT decision FROM {adherence.VISIBLE}
            UNION SELECT d.seq FROM chain JOIN {decisions.VISIBLE} d ON d.parent = chain.seq
        ) SELECT seq FROM chain)"""
    ends = list(_ends(results.select(ctx, decisions.VISIBLE.where(followers))))
    trades: dict[int, _Chain] = {}
    for seq, end in reversed(ends):  # a child is always later in the log than its parent
        trades[seq] = trades[end] if isinstance(end, int) else end
    return trades


def _ends(found: Iterator[Result]) -> Iterator[tuple[int, _Chain | int]]:
    """Each entry's trade, or else the child that leads on to it."""
    for result in found:
        seq, known_at = result.entry.seq, result.outcome.known_at if result.outcome else None
        if result.position:
            pnl = result.position.holding.realized if result.position.closed else None
            closed_at = None if pnl is None else known_at
            yield seq, _Chain(result.position.seq, pnl, False, closed_at)
        else:
            yield seq, result.child or _Chain(seq, result.pnl, True, known_at)


def _with(judged: Judged, status: str) -> list[_Chain]:
    return [trade for trade, judgement in judged.items() if judgement.status == status]


def _figures(judged: Judged) -> dict[str, Any]:
    counts = Counter(judgement.status for judgement in judged.values())
    followed, broken = (_group(_with(judged, status)) for status in ("followed", "broken"))
    means = [group["real"]["mean_pnl"] for group in (followed, broken) if group["real"]]
    said = [(j.said_at, trade.known_at) for trade, j in judged.items() if j.said_at is not None]
    return {
        "adherence_rate": share(counts["followed"], counts["followed"] + counts["broken"]),
        "followed": followed,
        "broken": broken,
        "difference": tidy(means[0] - means[1]) if len(means) == 2 else None,
        **{status: counts[status] for status in _STATUSES[2:]},
        "self_reported": len(said),
        "said_after_outcome": sum(known is not None and at > known for at, known in said),
    }


def _group(trades: Sequence[_Chain]) -> dict[str, Any]:
    known = [(trade.hypothetical, trade.pnl) for trade in trades if trade.pnl is not None]
    return {
        "count": len(trades),
        "real": _results([pnl for hypothetical, pnl in known if not hypothetical]),
        "hypothetical": _results([pnl for hypothetical, pnl in known if hypothetical]),
    }


def _results(pnls: Sequence[Decimal]) -> dict[str, Any] | None:
    if not pnls:
        return None
    mean, error = tidy(list(mean_and_error([float(pnl) for pnl in pnls])))
    return {
        "n": len(pnls),
        "pnl": to_number(sum(pnls, ZERO)),
        "mean_pnl": mean,
        "standard_error": error,
        "wins": sum(pnl > 0 for pnl in pnls),
    }


def _text(ctx: ReadContext, rule: Rule) -> str | None:
    name, rule_id = rule
    newest_first = reversed(playbooks.versions(ctx, name))
    texts = (
        r["text"] for version in newest_first for r in version.rules(ctx) if r["id"] == rule_id
    )
    text = next(texts, None) or playbook_rules.note_text(ctx, rule_id)
    return text and clip(text, 200)


def _summary(by_rule: dict[Rule, Judged]) -> str:
    if not by_rule:
        return "No playbook has a rule yet; playbook.upsert makes them."
    followed, broken = (
        {trade for judged in by_rule.values() for trade in _with(judged, status)}
        for status in ("followed", "broken")
    )
    judged = plural(len(followed | broken), "trade")
    return f"{len(broken):,} of {judged} judged against {plural(len(by_rule), 'rule')} broke one."
