"""`--human`: an envelope drawn for a person, from its tool's output schema."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from rich.console import Console, RenderableType
from rich.text import Text

from trade_trace.transports.human import desks, leaderboard, opportunity, slices
from trade_trace.transports.human.layout import blocks
from trade_trace.transports.terminal import plain
from trade_trace_contracts import schemas

if TYPE_CHECKING:
    from trade_trace_contracts.models import Envelope, Meta

PIPED_WIDTH = 100
_REDRAWN = {
    "report.compare": slices.at_a_glance,
    "report.control": desks.at_a_glance,
    "report.leaderboard": leaderboard.at_a_glance,
    "report.opportunity": opportunity.at_a_glance,
}


def draw(envelope: Envelope) -> str:
    console = Console(width=None if sys.stdout.isatty() else PIPED_WIDTH)
    if not envelope["ok"]:
        error = envelope["error"]
        said = Text.assemble((error["code"], "bold red"), " ", plain(error["message"]))
        return _render(console, said)
    tool, data = envelope["meta"]["tool"], envelope["data"]
    schema = schemas.load(f"tools/{tool}")["output_schema"]
    data = _REDRAWN[tool](data) if tool in _REDRAWN else data
    drawn = [*blocks(data, schema, console.width), *_remarks(envelope["meta"])]
    return "\n\n".join(_render(console, block) for block in drawn)


def _render(console: Console, block: RenderableType) -> str:
    if isinstance(block, str):  # a document, which must survive being copied
        return block
    with console.capture() as captured:
        console.print(block)
    return "\n".join(line.rstrip() for line in captured.get().splitlines())


def _remarks(meta: Meta) -> list[Text]:
    remarks = [f"Warning: {warning}" for warning in meta.get("warnings", [])]
    if meta.get("dry_run"):
        remarks.append("Dry run: nothing was written.")
    if "next_cursor" in meta:
        remarks.append(f"There is more: add --cursor {meta['next_cursor']}")
    elif meta.get("truncated"):
        remarks.append("Some items were left out.")
    return [Text(plain("\n".join(remarks)), style="yellow")] if remarks else []
