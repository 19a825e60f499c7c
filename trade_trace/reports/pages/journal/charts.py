"""The charts, as inline SVG that takes its colours and font from the page.

None draws a user's text: that stays in the HTML around them.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from io import StringIO
from threading import Lock
from typing import TYPE_CHECKING, Any

from markupsafe import Markup
from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.dates import AutoDateLocator, ConciseDateFormatter
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from trade_trace.reports.pages.journal.gain_path import GainSoFar
from trade_trace.scoring.calibration import Calibration

if TYPE_CHECKING:
    from trade_trace_contracts.models import ReportPnlOutput

# Matplotlib cannot write a CSS variable, so each is drawn as a colour that stands in for it.
OWN, MARKET, QUIET, LINE, CARD = "#000001", "#000002", "#000003", "#000004", "#000005"
_VARIABLES = {OWN: "own", MARKET: "market", QUIET: "quiet", LINE: "line", CARD: "card"}

_STYLE: dict[str, Any] = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.size": 11,
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.labelcolor": QUIET,
    "axes.labelpad": 6,
    **{f"axes.spines.{side}": False for side in ("left", "right", "top", "bottom")},
    **{f"{axis}tick.major.size": 0 for axis in "xy"},
    **{f"{axis}tick.major.pad": 7 for axis in "xy"},
    **{f"{axis}tick.color": QUIET for axis in "xy"},
    "grid.color": LINE,
    "lines.linewidth": 1.8,
    "lines.solid_capstyle": "round",
}
_NO_METADATA = dict.fromkeys(("Creator", "Date", "Format", "Type"))
# In a page, its style sheet would reach everything and its groups' ids would repeat.
_UNWANTED = re.compile(
    r"""\A.*?<svg[^>]*> | </svg>\s*\Z | <style.*?</style> | (?<=<g)\ id="[^"]*"
    | font-family:[^;"]*;?\ ? | (?<=\n)\ +""",
    re.DOTALL | re.VERBOSE,
)
_SVG = Markup('<svg viewBox="0 0 {} {}" role="img" aria-label="{}">{}</svg>')
_settings_lock = Lock()  # Matplotlib's settings are global
_SQUARE, _WIDE = (320, 290), (440, 220)
_GUIDE: dict[str, Any] = {"color": QUIET, "linewidth": 0.9, "dashes": (4, 4)}
_LEAST_MARGIN = timedelta(minutes=5)
_LOG_SCALE_FROM = 50  # the dearest cost over the cheapest


@dataclass(frozen=True)
class Canvas:
    """A size in CSS pixels, and a label for those who cannot see it that no other chart has."""

    width: int
    height: int
    label: str

    @contextmanager
    def axes(self) -> Iterator[Axes]:
        """The user's own Matplotlib settings have no say, and ids are not random."""
        with _settings_lock, style.context(["default", _STYLE, {"svg.hashsalt": self.label}]):
            yield Figure((self.width / 72, self.height / 72), layout="constrained").subplots()

    def svg(self, axes: Axes) -> Markup:
        figure, text = axes.figure, StringIO()
        assert isinstance(figure, Figure)
        figure.savefig(text, format="svg", transparent=True, metadata=_NO_METADATA)
        drawing = _UNWANTED.sub("", text.getvalue())
        for colour, name in _VARIABLES.items():
            drawing = drawing.replace(colour, f"var(--{name})")
        return _SVG.format(self.width, self.height, self.label, Markup(drawing))


def reliability(of: Calibration, *, market: bool = False) -> Markup:
    colour, whose = (MARKET, "market's prices") if market else (OWN, "forecasts")
    canvas = Canvas(*_SQUARE, f"Reliability diagram of the {whose}")
    said, lows, highs = zip(*((row.mean_p, row.low, row.high) for row in of.bins), strict=True)
    with canvas.axes() as axes:
        axes.vlines(said, lows, highs, color=colour, alpha=0.25, linewidth=4, capstyle="round")
        _beside_the_diagonal(axes, [(row.mean_p, row.rate, row.n) for row in of.bins], colour)
        axes.set_xlabel("Price of YES" if market else "Stated probability of YES")
        axes.set_ylabel("Resolved YES")
        return canvas.svg(axes)


def option_reliability(bins: Sequence[Mapping[str, Any]]) -> Markup:
    canvas = Canvas(*_SQUARE, "Reliability diagram of the options of choice forecasts")
    with canvas.axes() as axes:
        _beside_the_diagonal(axes, [(row["mean_p"], row["rate"], row["n"]) for row in bins], OWN)
        axes.set(xlabel="Stated probability of the option", ylabel="It won")
        return canvas.svg(axes)


def _beside_the_diagonal(axes: Axes, bins: Sequence[tuple[float, float, int]], colour: str) -> None:
    said, happened, counts = zip(*bins, strict=True)
    areas = [24 + 110 * n / max(counts) for n in counts]
    axes.plot([0, 1], [0, 1], **_GUIDE)
    axes.plot(said, happened, color=colour, linewidth=1.2)
    axes.scatter(said, happened, areas, color=colour, edgecolor=CARD, zorder=3, clip_on=False)
    axes.set(xlim=(-0.02, 1.02), ylim=(-0.02, 1.02))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_ticks([0, 0.25, 0.5, 0.75, 1])
        axis.set_major_formatter(PercentFormatter(1, decimals=0))


def pit_histogram(shares: Sequence[float]) -> Markup:
    canvas = Canvas(*_SQUARE, "PIT histogram of the numeric forecasts")
    step = 1 / len(shares)
    with canvas.axes() as axes:
        middles = [(index + 0.5) * step for index in range(len(shares))]
        axes.bar(middles, shares, 0.9 * step, color=OWN, alpha=0.75)
        axes.axhline(step, **_GUIDE)
        axes.grid(False, axis="x")
        axes.set(xlim=(0, 1), ylim=(0, max(2 * step, 1.05 * max(shares))))
        axes.set(xlabel="The outcome's percentile in the forecast", ylabel="Share of outcomes")
        axes.xaxis.set_ticks([0, 0.25, 0.5, 0.75, 1])
        axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_formatter(PercentFormatter(1, decimals=0))
        return canvas.svg(axes)


def cumulative_gain(path: Sequence[GainSoFar]) -> Markup:
    canvas = Canvas(*_WIDE, "Cumulative Brier gain over the market, with its 90% interval")
    events, totals, lows, highs = zip(*path, strict=True)
    with canvas.axes() as axes:
        axes.fill_between(events, lows, highs, color=OWN, alpha=0.16, linewidth=0)
        _running_total(axes, events, totals)
        axes.set_xlabel("Events, in the order they fell due")
        axes.xaxis.set_major_locator(MaxNLocator(5, integer=True, steps=[1, 2, 5, 10]))
        axes.xaxis.set_major_formatter("{x:,.0f}")
        axes.set_xlim(0, events[-1] * 1.02)
        return canvas.svg(axes)


def skill_by_cost(rows: Sequence[Mapping[str, Any]]) -> Markup:
    """Each of a leaderboard's rows is a dot that holds its rank."""
    canvas = Canvas(*_SQUARE, "Skill against cost per question, numbered as in the leaderboard")
    costs = [row["cost_usd"] for row in rows]
    with canvas.axes() as axes:
        axes.axhline(0, **_GUIDE)
        for place, row in enumerate(reversed(rows), 3):
            at = row["cost_usd"], row["skill"]
            axes.plot(*at, "o", color=OWN, markeredgecolor=CARD, markersize=19, zorder=place)
            axes.text(*at, row["rank"], color=CARD, ha="center", va="center_baseline", zorder=place)
        if 0 < _LOG_SCALE_FROM * min(costs) < max(costs):
            axes.set_xscale("log")
            axes.minorticks_off()
        else:
            axes.xaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
        axes.margins(0.1)
        axes.set(xlabel="Cost per question", ylabel="Skill")
        axes.xaxis.set_major_formatter(lambda cost, _: f"${cost:,.6g}" if cost >= 0 else "")
        _plain_y_axis(axes)
        return canvas.svg(axes)


def equity(book: ReportPnlOutput) -> Markup:
    canvas = Canvas(*_WIDE, f"Realized P&L of {book['mode']} trades in {book['currency']}")
    points = book["equity_curve"]
    times = [datetime.fromisoformat(point["at"]) for point in points]
    totals = [point["realized"] for point in points]
    margin = max((times[-1] - times[0]) / 50, _LEAST_MARGIN)
    with canvas.axes() as axes:
        _running_total(axes, [times[0] - margin, *times], [0, *totals], drawstyle="steps-post")
        axes.set(xlim=(times[0] - margin, times[-1] + margin))
        _date_axis(axes)
        return canvas.svg(axes)


def _running_total(axes: Axes, xs: Sequence[Any], totals: Sequence[float], **line: Any) -> None:
    axes.axhline(0, **_GUIDE)
    axes.plot(xs, totals, color=OWN, **line)
    axes.plot(xs[-1], totals[-1], "o", color=OWN, markeredgecolor=CARD, markersize=8, clip_on=False)
    axes.grid(False, axis="x")
    _plain_y_axis(axes)


def _plain_y_axis(axes: Axes) -> None:
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(lambda value, _: f"{value:,.10g}".replace("-", "−"))


def _date_axis(axes: Axes) -> None:
    locator = AutoDateLocator(UTC, minticks=2, maxticks=6)
    formatter = ConciseDateFormatter(locator, UTC, show_offset=False)
    formatter.formats = ["%Y", "%b %Y", "%b %d", "%H:%M", "%H:%M", "%H:%M:%S"]
    formatter.zero_formats = ["%Y", "%b %Y", "%b %d", "%b %d", "%H:%M", "%H:%M:%S"]
    axes.xaxis.set_major_locator(locator)
    axes.xaxis.set_major_formatter(formatter)
    axes.set_xlabel("Time, UTC")
