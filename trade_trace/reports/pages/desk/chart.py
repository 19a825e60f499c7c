"""Price, switches and fills on one time axis, as SVG whose size does not grow with the bars."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from xml.etree.ElementTree import Element

from trade_trace.control.engine.features import rounded
from trade_trace.control.timeline import Point, TimedFill, Timeline
from trade_trace.core.times import DAY, to_datetime
from trade_trace.reports.pages.desk.markup import figure, moment, tag

WIDTH, LEFT, RIGHT = 1040, 72, 1024
STRIP_TOP, STRIP_HEIGHT = 6, 16
PRICE_TOP, PRICE_BOTTOM = 48, 290
EQUITY_TOP, EQUITY_BOTTOM = 330, 420
TIME_LABELS = 6
FEW_MARKS = 60  # up to this many, fills are drawn large and switches reach behind the price


@dataclass(frozen=True)
class _Scale:
    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        share = (value - self.low) / (self.high - self.low) if self.high > self.low else 0.5
        return self.start + share * (self.end - self.start)

    def ticks(self, about: int) -> list[float]:
        """Round values inside the range."""
        rough = (self.high - self.low) / about
        if rough < 1e-12:
            return [self.low]
        power = 10.0 ** math.floor(math.log10(rough))
        step = next(power * m for m in (1, 2, 5, 10) if power * m >= rough)
        first, last = math.ceil(rounded(self.low / step)), math.floor(rounded(self.high / step))
        return [step * i for i in range(first, last + 1)]


def draw(timeline: Timeline) -> Element:
    """There must be at least one close."""
    closes, trades = timeline.closes, timeline.fills
    times = [closes[0][0], closes[-1][0], *(each.at for each in timeline.switches)]
    times += [trade.at for trade in trades]
    x = _Scale(min(times), max(times), LEFT, RIGHT)
    prices = [price for _, price in closes] + [trade.price for trade in trades]
    y = _Scale(min(prices), max(prices), PRICE_BOTTOM - 8, PRICE_TOP + 8)
    parts = [*_strategies(timeline, x), *_panel("Price", closes, x, y, PRICE_TOP, "price")]
    parts += _trades(trades, x, y)
    bottom = PRICE_BOTTOM
    if trades:
        equity = timeline.equity()
        values = [0.0, *(value for _, value in equity)]
        y = _Scale(min(values), max(values), EQUITY_BOTTOM, EQUITY_TOP)
        parts += _panel("Simulated equity, after costs", equity, x, y, EQUITY_TOP, "equity")
        bottom = EQUITY_BOTTOM
    parts += _time_axis(x, bottom + 22)
    label = "Price, active strategy, simulated fills and simulated equity over time"
    return tag("svg", *parts, viewBox=f"0 0 {WIDTH} {bottom + 30}", role="img", aria_label=label)


def _strategies(timeline: Timeline, x: _Scale) -> Iterator[Element]:
    """A strip in the colour of the active strategy, with a wash of it behind the price."""
    starts = [(x.low, timeline.first_strategy, f"{timeline.first_strategy}, from the start")]
    for made in timeline.switches:
        note = f"{moment(made.at)}: {made.source} switched to {made.to_id}. {made.reason[:200]}"
        starts.append((made.at, made.to_id, note))
    # Of switches that share a pixel, the last is drawn.
    drawn = [list(same)[-1] for _, same in groupby(starts, key=lambda start: round(x(start[0])))]
    few = len(drawn) <= FEW_MARKS
    ends = [*(x(at) for at, _, _ in drawn[1:]), RIGHT]
    for (at, strategy, note), right in zip(drawn, ends, strict=True):
        span = {"x": x(at), "width": max(right - x(at), 2)}
        wash = tag("rect", y=PRICE_TOP, height=PRICE_BOTTOM - PRICE_TOP, class_="wash", **span)
        strip = tag("rect", y=STRIP_TOP, height=STRIP_HEIGHT, **span)
        yield tag(
            "g", tag("title", note), strip, wash if few else None, class_=f"stretch {strategy}"
        )
        if at > x.low and few:
            yield tag("path", d=f"M{x(at):.1f} {PRICE_TOP}V{PRICE_BOTTOM}", class_="switch")


def _panel(
    title: str, points: Sequence[Point], x: _Scale, y: _Scale, top: float, style: str
) -> Iterator[Element]:
    yield tag("text", title, x=LEFT, y=top - 8, class_="caption")
    for value in y.ticks(about=max(round((y.start - y.end) / 40), 3)):
        yield tag("path", d=f"M{LEFT} {y(value):.1f}H{RIGHT}", class_="rule" if value else "zero")
        yield tag("text", figure(value), x=LEFT - 8, y=y(value) + 4, text_anchor="end")
    corners = [f"{x(at):.1f},{y(value):.1f}" for at, value in _outline(points, x)]
    yield tag("polyline", points=" ".join([*corners, corners[-1]]), class_=style)


def _outline(points: Sequence[Point], x: _Scale) -> Iterator[Point]:
    """The lowest and highest point of each pixel column, in their order, so no spike is lost."""
    for _, group in groupby(points, key=lambda point: round(x(point[0]))):
        column = list(group)
        by_value = sorted(column, key=lambda point: point[1])
        yield from sorted({by_value[0], by_value[-1]})


def _trades(trades: Sequence[TimedFill], x: _Scale, y: _Scale) -> Iterator[Element]:
    """A triangle that points up for a purchase and down for a sale; one of each to a pixel."""
    size = 6 if len(trades) <= FEW_MARKS else 3
    for trade in {(round(x(each.at)), each.qty > 0): each for each in trades}.values():
        verb, back = ("bought", size * 1.7) if trade.qty > 0 else ("sold", -size * 1.7)
        shape = f"M{x(trade.at):.1f} {y(trade.price):.1f}l{size} {back:.1f}h{-2 * size}z"
        amount = f"{figure(abs(trade.qty))} at {figure(trade.price)}"
        note = tag("title", f"{moment(trade.at)}: {verb} {amount} (simulated)")
        yield tag("path", note, d=shape, class_=verb)


def _time_axis(x: _Scale, y: float) -> Iterator[Element]:
    span = x.high - x.low
    pattern = "%Y-%m-%d" if span >= TIME_LABELS * DAY else "%b %d %H:%M"
    last = TIME_LABELS - 1
    for i in range(TIME_LABELS if span else 1):
        at = x.low + span * i / last
        anchor = "start" if i == 0 else "end" if i == last else "middle"
        label = to_datetime(round(at)).strftime(pattern)
        yield tag("text", label, x=x(at), y=y, text_anchor=anchor)
