"""The labels that were frozen with forecasts and entries alike, by which they can be sliced."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Literal, TypeVar

from trade_trace.journal import markets, records
from trade_trace.journal.entries import decisions
from trade_trace.journal.forecasting import forecasts
from trade_trace.journal.rules import playbooks
from trade_trace.memory import receipts
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

Member = TypeVar("Member")
Labels = Iterable[tuple[int, str | None]]

# For the records `r` of one kind, whose own rows are `{own}`: the label, and what it takes.
_LABELS = {
    "tag": ("tag", f"JOIN {records.TAGS} USING (seq)"),
    "strategy": ("r.strategy_id", ""),
    "actor": ("r.actor_id", ""),
    "model": ("r.model_id", ""),
    "variant": ("r.variant", ""),
    "source": (markets.fact_when_written("source", "r"), ""),
    "playbook_version": ("playbook || ' v' || version", f"JOIN {playbooks.USES} USING (seq)"),
    "lesson": (
        "lesson.id",
        f"JOIN {{own}} USING (seq) JOIN {receipts.RECALLED} USING (recall_id)"
        f" JOIN {records.VISIBLE} lesson ON lesson.seq = note",
    ),
}
_OWN_ROWS = {"forecast": forecasts.ALL, "decision": decisions.VISIBLE}
DIMENSIONS = tuple(_LABELS)
OF_MARKET = {
    "symbol": (markets.fact_when_written("external_id", "r"), ""),
    "profile": (markets.fact_when_written("profile", "r"), ""),
}


def load(
    ctx: ReadContext,
    kind: Literal["forecast", "decision"],
    dimension: str,
    among: View = records.VISIBLE,
) -> Labels:
    """In journal order. A record can have several labels of one dimension."""
    label, joins = (_LABELS | OF_MARKET)[dimension]
    source = f"{among} r {joins.format(own=_OWN_ROWS[kind])}"
    query = f"SELECT r.seq, {label} FROM {source} WHERE r.kind = :kind ORDER BY r.seq"
    return ctx.query(query, among, kind=kind)


def group(members: Mapping[int, Member], labels: Labels) -> dict[str, list[Member]]:
    """The members, given by their place in the log, under each label that they carry."""
    groups = defaultdict(list)
    for seq, label in labels:
        if label is not None and seq in members:
            groups[label].append(members[seq])
    return groups
