"""The tool. It loads the `plots` extra only when called, so that the base install can lack it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from trade_trace.core import shell
from trade_trace.core.errors import TradeTraceError, invalid
from trade_trace.core.times import format_time, parse_optional, to_datetime
from trade_trace.reports.common.figures import plural, reasons, roughly
from trade_trace.reports.common.verdicts import strength
from trade_trace.reports.forecasts.bias_words import of_bias
from trade_trace.reports.pages.document import Document, save
from trade_trace.reports.pages.journal.content import Content, gather
from trade_trace.reports.pages.journal.proof import UNPROVEN_EDGE, Proof
from trade_trace.reports.track_record import tables
from trade_trace.scoring.edge import THRESHOLD
from trade_trace.store.context import Session

if TYPE_CHECKING:
    from trade_trace_contracts.models import ReportRenderInput, ReportRenderOutput

_DOCUMENT = Document("report.render", __package__)
_INSTALL = shell.install_extra("plots")


def report_render(request: ReportRenderInput, session: Session) -> ReportRenderOutput:
    dest = _DOCUMENT.destination(request["dest"], "dest")
    content, proof = _read(request, session)
    session.meta.pop("truncated", None)  # it was said of the reports behind the page
    text = _draw(content, proof)
    session.pulse()
    if not session.dry_run:
        save(dest, text)
    ranking = f"{content.leading.summary} Against the price: " if content.leading else ""
    written: ReportRenderOutput = {
        "summary": ranking + content.edge["summary"],
        "verdict": content.edge["verdict"],
        "labels": content.edge["labels"],
        "dest": dest,
        "bytes": len(text.encode()),
        "as_of": format_time(content.as_of),
    }
    if proof:
        written["public_head"] = proof.head
    return written


def _read(request: ReportRenderInput, session: Session) -> tuple[Content, Proof | None]:
    as_of, chosen = parse_optional(request.get("as_of")), request.get("filter", {})
    if not request.get("public"):
        with session.read(as_of) as ctx:
            return gather(ctx, chosen), None
    if chosen:
        raise invalid("filter", "cannot be given with public, since a filter could hide losers.")
    with tables.of_journal(session, as_of) as ctx:
        content = gather(ctx, {})
        return content, Proof.of(ctx, content.edge["counted"])


def _draw(content: Content, proof: Proof | None) -> str:
    try:  # only now, so that matplotlib reuses the memory of the forecasts
        from trade_trace.reports.pages.journal import charts
    except ImportError as error:
        message = f"The plots extra is not installed ({error}). In the checkout, run: {_INSTALL}."
        raise TradeTraceError(
            "UNSUPPORTED_CAPABILITY", message, capability="plots", commands=[_INSTALL]
        ) from None
    is_backed = not proof or proof.backs(content.edge["verdict"])
    return _DOCUMENT.draw(
        [plural, reasons, roughly, strength, signed, money, dollars, e_value, along, of_bias],
        **vars(content),
        proof=proof,
        is_backed=is_backed,
        headline=content.headline if is_backed or content.leading else UNPROVEN_EDGE,
        verdict_headline=content.verdict_headline if is_backed else UNPROVEN_EDGE,
        ranking_leads=bool(content.leading),
        noticed=content.noticed,
        when=to_datetime(content.as_of),
        charts=charts,
        threshold=THRESHOLD,
    )


def signed(value: float, places: int = 4) -> str:
    return f"{value:+z,.{places}f}".replace("-", "−")


def money(amount: float) -> str:
    """To the cent, unless that would hide it."""
    return signed(amount, 6 if 0 < abs(amount) < 0.1 else 2)


def dollars(cost: float) -> str:
    """One question can cost a small part of a cent."""
    return f"${cost:,.{2 if cost >= 1 or not cost else 4 if cost >= 0.001 else 6}f}"


def e_value(value: float) -> str:
    if value < 0.01:
        return "< 0.01"
    if value > 1e6:
        return "> 1,000,000"
    return f"{value:,.0f}" if value >= 100 else f"{value:.2f}"


def along(value: float, reach: float) -> str:
    """A place on a scale from -reach to +reach, held within it."""
    return f"{min(1, max(0, (value / reach + 1) / 2)):.1%}"
