"""What the desk's templates need: its figures in words, and where things go on the chart."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from trade_trace.control import replies
from trade_trace.control.engine.decisions import CHECKS
from trade_trace.control.engine.desk import Desk
from trade_trace.control.engine.features import rounded
from trade_trace.control.engine.strategies.registry import STRATEGIES
from trade_trace.control.get_strategy import View
from trade_trace.control.timeline import DeskTimeline, Point
from trade_trace.core.times import DAY, Instant, parse_time, to_datetime
from trade_trace.reports.pages.document import Document

DOCUMENT = Document("report.control", __package__)
LEFT, RIGHT = 72, 1024
PRICE_TOP, PRICE_BOTTOM = 48, 290
EQUITY_TOP, EQUITY_BOTTOM = 330, 420
TIME_LABELS = 6


def draw(desk: Desk, views: Mapping[str, View], timeline: DeskTimeline) -> str:
    return DOCUMENT.draw(
        [figure, moment, words],
        **views,
        desk=desk,
        position=replies.position(desk),
        timeline=timeline,
        chart=_chart(timeline) if timeline.closes else None,
        strategies=STRATEGIES,
        checks=CHECKS,
    )


def draw_all(rows: Sequence[tuple[Mapping[str, Any], list[str]]], summary: str, at: Instant) -> str:
    """`rows` are each desk's summary, with what is the matter with it."""
    return DOCUMENT.draw([figure, moment], "desks.html", rows=rows, summary=summary, at=at)


def figure(value: float | None) -> str:
    if value is None:
        return "–"
    return f"{value:,.2f}".removesuffix(".00") if abs(value) >= 100 else f"{value:.4g}"


def moment(time: Instant | str | None, pattern: str = "%Y-%m-%d %H:%M:%S") -> str | None:
    if time is None:
        return None
    return to_datetime(parse_time(time) if isinstance(time, str) else time).strftime(pattern)


def words(name: str) -> str:
    return name.replace("_", " ")


@dataclass(frozen=True)
class _Scale:
    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        share = (value - self.low) / (self.high - self.low) if self.high > self.low else 0.5
        return round(self.start + share * (self.end - self.start), 1)

    def ticks(self) -> list[float]:
        """Round values inside the range, about 40 pixels apart."""
        rough = (self.high - self.low) / max(round((self.start - self.end) / 40), 3)
        if rough < 1e-12:
            return [self.low]
        power = 10.0 ** math.floor(math.log10(rough))
        step = next(power * m for m in (1, 2, 5, 10) if power * m >= rough)
        first, last = math.ceil(rounded(self.low / step)), math.floor(rounded(self.high / step))
        return [step * i for i in range(first, last + 1)]


def _chart(timeline: DeskTimeline) -> dict[str, Any]:
    """Of the switches, purchases or sales that share a pixel the last is drawn, so that the page
    does not grow with the desk's age."""
    closes, fills, switches = timeline.closes, timeline.fills, timeline.switches
    times = [closes[0][0], closes[-1][0], *(each.at for each in switches)]
    times += [fill.at for fill in fills]
    x = _Scale(min(times), max(times), LEFT, RIGHT)
    prices = [price for _, price in closes] + [fill.price for fill in fills]
    y = _Scale(min(prices), max(prices), PRICE_BOTTOM - 8, PRICE_TOP + 8)
    panels = [("Price", PRICE_TOP, y, _outline(closes, x))]
    if fills:
        equity = timeline.equity()
        values = [0.0, *(value for _, value in equity)]
        scale = _Scale(min(values), max(values), EQUITY_BOTTOM, EQUITY_TOP)
        panels.append(("Simulated equity, after costs", EQUITY_TOP, scale, _outline(equity, x)))
    starts = {round(x(made.at if made else x.low)): made for made in (None, *switches)}
    span = x.high - x.low
    return {
        "x": x,
        "y": y,
        "panels": panels,
        "price_top": PRICE_TOP,
        "price_bottom": PRICE_BOTTOM,
        "bottom": EQUITY_BOTTOM if fills else PRICE_BOTTOM,
        "starts": list(starts.values()),  # None is the desk's own start
        "fills": list({(round(x(fill.at)), fill.qty > 0): fill for fill in fills}.values()),
        "times": [
            round(x.low + span * i / (TIME_LABELS - 1)) for i in range(TIME_LABELS if span else 1)
        ],
        "time_pattern": "%Y-%m-%d" if span >= TIME_LABELS * DAY else "%b %d %H:%M",
    }


def _outline(points: Sequence[Point], x: _Scale) -> Iterator[Point]:
    """The lowest and highest point of each pixel column, in their order, so no spike is lost."""
    for _, group in groupby(points, key=lambda point: round(x(point[0]))):
        by_value = sorted(group, key=lambda point: point[1])
        yield from sorted({by_value[0], by_value[-1]})
