"""The page: a heading, the timeline, and a section for each view."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element, tostring

from trade_trace.control import replies
from trade_trace.control.engine.decisions import CHECKS
from trade_trace.control.engine.desk import Desk
from trade_trace.control.engine.features import Regime
from trade_trace.control.engine.strategies.registry import STRATEGIES
from trade_trace.control.get_strategy import View
from trade_trace.control.timeline import Timeline
from trade_trace.core.times import parse_time
from trade_trace.reports.pages.desk import widgets
from trade_trace.reports.pages.desk.chart import draw
from trade_trace.reports.pages.desk.markup import figure, moment, tag
from trade_trace.reports.pages.document import Document

DOCUMENT = Document("report.control", __package__)
_MARKS = {"pass": "✓", "fail": "✗", "skipped": "·", "overridden": "!", "pending": "?"}


def render(desk: Desk, views: Mapping[str, View], timeline: Timeline) -> str:
    title = f"{desk.settings.market_symbol} · {desk.settings.account_id}"
    main = tag(
        "main",
        _header(desk, title, timeline),
        _timeline(desk, timeline),
        tag(
            "div",
            _current(views["current_strategy"]),
            _why(desk, views["why_active"]),
            _execution(views["execution_state"]),
            class_="cards",
        ),
        _decisions(views["decision_trace"]["decision_history"]),
        _changes(views["recent_changes"]["recent_changes"]),
    )
    return DOCUMENT.text(f"{title} (simulated)", tostring(main, encoding="unicode", method="html"))


def _header(desk: Desk, title: str, timeline: Timeline) -> Element:
    clock = "replay" if desk.settings.clock == "bar" else "live clock"
    bars, as_of = f"{desk.state.bar_count:,} bars", f"as of {moment(desk.state.now)} UTC"
    about = " · ".join((desk.id, desk.settings.mode, clock, bars, as_of))
    position = replies.position(desk)
    tiles = {
        "Simulated equity": figure(position["equity"]),
        "Simulated position": figure(position["quantity"]),
        "Settled at" if desk.closed else "Last price": figure(position["price"]),
        "Simulated fills": figure(len(timeline.fills) if desk.settings.mode == "paper" else None),
        "Switches": f"{len(timeline.switches):,}",
        "Against staying put": figure(timeline.gain_from_switching if timeline.switches else None),
    }
    return tag(
        "header",
        tag("h1", title),
        tag("p", about, class_="quiet"),
        tag("p", "Every fill, position and result here is simulated. No order was placed."),
        tag("dl", *(tag("div", tag("dt", k), tag("dd", v)) for k, v in tiles.items()), id="tiles"),
    )


def _timeline(desk: Desk, timeline: Timeline) -> Element:
    if not timeline.closes:
        return widgets.section("timeline", "Timeline", widgets.quiet("No bars yet."))
    ran = {timeline.first_strategy, *(switch.to_id for switch in timeline.switches)}
    legend = [widgets.strategy(name) for name in STRATEGIES if name in ran]
    if timeline.fills:
        legend += [tag("span", "▲ bought", class_="bought"), tag("span", "▼ sold", class_="sold")]
    elif desk.settings.mode == "shadow":
        legend.append(
            tag("span", "Shadow fills are in each observation's outcome.", class_="quiet")
        )
    chart = tag("div", draw(timeline), class_="scroll")
    return widgets.section("timeline", "Timeline", tag("p", *legend, class_="legend"), chart)


def _current(view: View) -> Element:
    seen, risk = view["render_state"], view["risk_state"]
    order, proposal = risk["working_order"], risk["open_proposal"]
    facts = {
        "Mode": view["mode"],
        "Risk mode": risk["risk_mode"],
        "Active since": _time(view["active_since"]),
        "Hold ends": _time(view["hold_until"]),
        "Expires": _time(view["expires_at"]),
        "Bars until warm": seen["bars_to_warm"] or None,
        "Share of full size": figure(risk["held"]),
        "Simulated position": figure(risk["quantity"]),
        "Simulated equity": figure(risk["equity"]),
        "Working order": order and f"{order['kind']} to {order['target']:g} ({order['trigger']})",
        "Awaits approval": proposal and f"{proposal['id']}, to {_time(proposal['expires_at'])}",
        "Overrides left": risk["overrides_left"],
        "Missed signals not logged": risk["missed_suppressed"],
    }
    name = tag(
        "p",
        widgets.strategy(view["strategy_id"]),
        " ",
        widgets.badge(view["status"]),
        class_="lead",
    )
    words = tag("p", seen["explanation"] or "It has not seen a bar yet.")
    return widgets.section(
        "current_strategy", "Current strategy", name, words, widgets.facts(facts)
    )


def _why(desk: Desk, view: View) -> Element:
    made, habitat = view["last_transition"], view["habitat"]
    story = [tag("p", "The desk began with it and has never switched.")]
    if made:
        stated = "" if made["confidence"] is None else f" with confidence {made['confidence']:g}"
        told = f"The {made['source']} switched from {made['from']} at {_time(made['at'])}{stated}."
        story = [tag("p", told), tag("blockquote", made["reason"])]
    expects = STRATEGIES[desk.active].expects
    rows = (
        [
            _words(name),
            made["features"][name] if made else "–",
            tag("span", habitat["features"][name], class_=_if(name in habitat["avoided"], "fail")),
            expected or "any",
        ]
        for name, expected in zip(Regime._fields, expects, strict=True)
    )
    facts = {
        "Fit now": figure(view["confidence"]),
        "Avoided now": ", ".join(map(_words, habitat["avoided"])) or None,
        "Features unknown": f"{view['uncertainty']:.0%}",
    }
    table = widgets.table(["Feature", "Then", "Now", "Expects"], rows)
    return widgets.section("why_active", "Why it is active", *story, table, widgets.facts(facts))


def _execution(view: View) -> Element:
    state, error = view["execution_state"], view["last_error"]
    health = widgets.badge("degraded" if state["degraded"] else "healthy")
    facts = {
        "Samples that count": state["samples"],
        "Degraded since": _time(state["degraded_since"]),
        "Recovers at": _time(state["recovers_at"]),
        **{_words(name).capitalize(): widgets.meter(v) for name, v in state["components"].items()},
        "Last strategy error": error and f"{_time(error['at'])}: {error['message']}",
    }
    score = tag("p", f"Score {state['score']:.2f} ", health, class_="lead")
    return widgets.section("execution_state", "Execution state", score, widgets.facts(facts))


def _decisions(history: View) -> Element:
    rows = (
        [
            tag("div", tag("time", _time(item["decided_at"])), widgets.quiet(_sender(item))),
            tag("div", tag("b", _asked(item)), widgets.quiet(item["reason"]), class_="prose"),
            figure(item["confidence"]),
            tag("div", widgets.badge(item["status"]), widgets.quiet(item["reason_code"])),
            tag("div", *(_check(*pair) for pair in item["checks"].items()), class_="checks"),
        ]
        for item in history["items"]
    )
    table = widgets.table(["When", "Request and reason", "Confidence", "Result", "Checks"], rows)
    marks = ", ".join(f"{mark} {outcome}" for outcome, mark in _MARKS.items())
    key = widgets.quiet(f"Checks, in order: {', '.join(map(_words, CHECKS))}. {marks}.")
    return widgets.section("decision_trace", "Decision trace", *_history(history, table, key))


def _changes(history: View) -> Element:
    rows = (
        [tag("time", _time(item["at"])), _words(item["kind"]), item["summary"], _sender(item)]
        for item in history["items"]
    )
    table = widgets.table(["When", "Kind", "Change", "By"], rows)
    return widgets.section("recent_changes", "Recent changes", *_history(history, table))


def _history(history: View, *parts: Element) -> list[Element]:
    if not history["total"]:
        return [widgets.quiet("None yet.")]
    if history["total"] == len(history["items"]):
        return list(parts)
    return [widgets.quiet(f"The latest {len(history['items'])} of {history['total']:,}."), *parts]


def _check(name: str, outcome: str) -> Element:
    return tag("span", _MARKS[outcome], title=f"{_words(name)}: {outcome}", class_=outcome)


def _asked(item: View) -> str:
    parts = (_words(item["action"]), item.get("target_strategy_id"), item.get("risk_mode"))
    return " · ".join(filter(None, parts))


def _sender(item: View) -> str:
    return " · ".join(filter(None, (item["source"], item.get("decision_id"))))


def _time(iso: str | None) -> str | None:
    return None if iso is None else moment(parse_time(iso))


def _words(name: str) -> str:
    return name.replace("_", " ")


def _if(condition: bool, style: str) -> str:
    return style if condition else ""
