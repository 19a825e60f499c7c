"""`report.source_quality`: was the evidence there, fresh, varied, and older than the forecast?"""

from __future__ import annotations

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, cast

from trade_trace.core.paging import clip
from trade_trace.core.times import DAY
from trade_trace.journal import filters, records, resolutions
from trade_trace.journal.sources import VISIBLE as SOURCES
from trade_trace.memory import links, notes
from trade_trace.reports.audit import evidence, findings
from trade_trace.reports.audit.evidence import CitedSource, Claim
from trade_trace.reports.audit.findings import Check, Finding, attach, explain
from trade_trace.reports.common import durations
from trade_trace.reports.common.figures import plural, reasons
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import ReportSourceQualityInput, ReportSourceQualityOutput

TALLY_SHOWN = 10

DATED_AFTER = Check(
    "dated_after",
    "high",
    "Its evidence was published after it: a date is wrong, or this is hindsight.",
    explain("which date is wrong, or that the source came later"),
)
CONTRADICTED = Check(
    "contradicted",
    "medium",
    "Evidence contradicts it or its sources, and no note since weighs that.",
    explain("how you weigh the contradiction", clears=True),
)
NO_EVIDENCE = Check(
    "no_evidence",
    "medium",
    "It has no source from before its time.",
    attach("a source that you did use", clears=True),
)
STALE = Check(
    "stale",
    "medium",
    "Its newest dated source was already older than stale_days.",
    attach("a fresher source that you did use", clears=True),
)
AFTER_OUTCOME = Check(
    "added_after_outcome",
    "low",
    "This evidence was attached with the outcome already in the journal.",
    explain("what shows that you had it at the time"),
)
SINGLE = Check(
    "single_source",
    "low",
    "All its evidence is from one source or site.",
    attach("a source from another site that you did use", clears=True),
)
UNDATED = Check(
    "undated",
    "low",
    "None of its sources has a date, so their age is unknown.",
    attach("one of its sources again, with its date", clears=True),
)
CHECKS = (DATED_AFTER, CONTRADICTED, NO_EVIDENCE, STALE, AFTER_OUTCOME, SINGLE, UNDATED)

# What contradicts a record: a source that targets it, or a link.
_OBJECTIONS = f"""
SELECT s.target, s.seq, r.id FROM {SOURCES} s JOIN {records.VISIBLE} r USING (seq)
WHERE s.stance = 'contradicts'
UNION ALL
SELECT l.target, l.seq, r.id FROM {links.VISIBLE} l JOIN {records.VISIBLE} r ON r.seq = l.source
WHERE l.edge_type = 'contradicts'
"""
_LAST_NOTE = f"""
SELECT max(l.seq) FROM {links.ABOUT} l JOIN {notes.ALL} n ON n.seq = l.source WHERE target = :seq
"""


class _Survey:
    """Its figures are whole once its findings have been read."""

    def __init__(self) -> None:
        self._counts, self._sites, self._kinds = Counter[str](), Counter[str](), Counter[str]()
        self._seen, self._ages = set[int](), array("q")

    def findings(self, ctx: ReadContext, request: ReportSourceQualityInput) -> Iterator[Finding]:
        against = defaultdict(list)
        for target, seq, record_id in ctx.query(_OBJECTIONS):
            against[target].append((seq, record_id))
        for part in filters.in_parts(ctx, request.get("filter")):
            claims = list(evidence.claims(ctx, filters.matching(ctx, part)))
            self._add(claims)
            yield from _weak_grounds(claims, request["stale_days"] * DAY)
            yield from _hindsight(ctx, claims)
            yield from _contradictions(ctx, claims, against)

    def figures(self) -> dict[str, Any]:
        return dict(self._counts) | {
            "evidence_age": durations.summarise(self._ages),
            "sites": _commonest(self._sites),
            "kinds": _commonest(self._kinds),
        }

    def _add(self, claims: Sequence[Claim]) -> None:
        new = sorted(
            {one for claim in claims for one in claim.sources if one.seq not in self._seen}
        )
        self._seen.update(source.seq for source in new)
        self._sites.update(source.site for source in new if source.site)
        self._kinds.update(source.kind for source in new if source.kind)
        self._ages.extend(age for age in map(_age, claims) if age is not None)
        self._counts.update(
            n=len(claims),
            with_evidence=sum(bool(claim.grounds) for claim in claims),
            sources=len(new),
            added_afterwards=sum(s.seq > claim.seq for claim in claims for s in claim.sources),
        )


def report_source_quality(
    request: ReportSourceQualityInput, ctx: ReadContext
) -> ReportSourceQualityOutput:
    survey = _Survey()
    listed = findings.report(ctx, request, CHECKS, survey.findings(ctx, request))
    data = survey.figures() | listed
    return cast("ReportSourceQualityOutput", {"summary": _summary(data), **data})


def _finding(check: Check, claim: Claim, sources: Iterable[CitedSource]) -> Finding:
    return Finding(check, claim.id, claim.market_id, [source.id for source in sources])


def _age(claim: Claim) -> int | None:
    dates = [source.published_at for source in claim.grounds if source.published_at is not None]
    return claim.at - max(dates) if dates else None


def _weak_grounds(claims: Sequence[Claim], stale_after: float) -> Iterator[Finding]:
    for claim in claims:
        grounds, age = claim.grounds, _age(claim)
        if claim.stands_alone and not grounds:
            yield Finding(NO_EVIDENCE, claim.id, claim.market_id)
        if claim.stands_alone and len({source.site or source.seq for source in grounds}) == 1:
            yield _finding(SINGLE, claim, grounds)
        if grounds and age is None:
            yield _finding(UNDATED, claim, grounds)
        if age is not None and age > stale_after:
            yield _finding(STALE, claim, grounds)


def _hindsight(ctx: ReadContext, claims: Sequence[Claim]) -> Iterator[Finding]:
    """To record later news against oneself is no hindsight."""
    for claim in claims:
        offered = [source for source in claim.sources if not claim.is_later_objection(source)]
        if later := [source for source in offered if claim.came_later(source)]:
            yield _finding(DATED_AFTER, claim, later)
        added = [source for source in claim.grounds if source.seq > claim.seq]
        ended = resolutions.in_force(ctx.db, claim.market_id, ctx.now) if added else None
        if ended and (after := [source for source in added if source.seq > ended.first_seq]):
            yield _finding(AFTER_OUTCOME, claim, after)


def _contradictions(
    ctx: ReadContext, claims: Sequence[Claim], against: Mapping[int, list[tuple[int, str]]]
) -> Iterator[Finding]:
    for claim in claims:
        targets = [claim.seq, *(source.seq for source in claim.grounds)]
        objections = {one for target in targets for one in against.get(target, ())}
        objections |= {(source.seq, source.id) for source in claim.dissent}
        (noted,) = ctx.query(_LAST_NOTE, seq=claim.seq).fetchone() if objections else (None,)
        if unweighed := [id_ for seq, id_ in sorted(objections) if noted is None or seq > noted]:
            yield Finding(CONTRADICTED, claim.id, claim.market_id, unweighed)


def _commonest(counts: Counter[str]) -> list[dict[str, Any]]:
    return [{"key": clip(key, 50), "n": n} for key, n in counts.most_common(TALLY_SHOWN)]


def _summary(data: dict[str, Any]) -> str:
    if not data["n"]:
        return "There is no forecast or entry whose evidence could be examined."
    return (
        f"Evidence backs {data['with_evidence']:,} of {plural(data['n'], 'record')}; "
        f"findings: {reasons(data['counts']) or 'none'}."
    )
