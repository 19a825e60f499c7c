"""`report.edge` in a trader's words: what is shown, what is not yet, and what it rests on."""

from collections.abc import Iterator, Mapping
from typing import Any

from trade_trace.reports.common.figures import plural, reasons, roughly
from trade_trace.reports.common.verdicts import strength
from trade_trace.reports.forecasts.bias_words import of_bias
from trade_trace.scoring.choice import Choice
from trade_trace.scoring.numeric import Numeric

Data = Mapping[str, Any]

# What can flatter the plain tests, by its count in `rests_on`: a noun, a phrase, and a warning.
NOTICED = {
    "caller_voids": (
        "market",
        "voided on the caller's word",
        "Voiding losers would flatter the verdict, so the guard never repays their stakes.",
    ),
    "caller_late": (
        "live forecast",
        "left out as late, by a resolved_at that the caller gave or imported",
        "The guard counts each as lost. If that time was too early, resolution.add corrects it.",
    ),
    "displaced": (
        "live forecast",
        "pushed out of the verdict by an import with earlier dates",
        "The guard still counts each. import.retract undoes a mistaken import.",
    ),
    "held_back": (
        "market",
        "past the deadline but not_due, held back by a later deadline in the same event",
        "The guard counts each already.",
    ),
    "copies": (
        "event",
        "that may be duplicates of one question under other ids",
        "Give the same question one market_id, and related ones one event_id.",
    ),
}
_ALWAYS_NAMED = ("caller_late", "displaced")
_SCORE_NAMES = {kind.kind: kind.loss_name for kind in (Choice, Numeric)}


def summary(data: Data) -> str:
    """One sentence, from the other fields of the reply."""
    clauses = [*_shown(data), *_gain(data), *_score(data), *_doubts(data), *_footing(data)]
    return "; ".join(clauses) + "."


def noticed(rests_on: Data) -> Iterator[tuple[str, str]]:
    """Each thing that was found, and what follows from it."""
    for name, (noun, phrase, consequence) in NOTICED.items():
        if count := rests_on[name]:
            yield f"{plural(count, noun)} {phrase}", consequence


def _is_unconfirmed(data: Data) -> bool:
    """Some test has passed in the agent's favour, and its guard has not."""
    information = data["information"]
    return (data["verdict"] == "edge" and not data["confirmed"]) or (
        information["verdict"] == "informed" and not information["confirmed"]
    )


def is_favourable(data: Data) -> bool:
    return bool(data["verdict"] == "edge" or data["information"]["verdict"] == "informed")


def goes_without_prices(data: Data) -> bool:
    """Then the verdict says little, and the plain score is the news."""
    priced = data["counted"] + data["missing"] + data["excluded"]["not_due"]
    return bool(data["score"] or "other_scores" in data) and data["excluded"]["no_price"] > priced


def _shown(data: Data) -> Iterator[str]:
    events, information = plural(data["n"], "event"), data["information"]
    is_informed = information["verdict"] == "informed"
    informed = f"informed ({strength(information)})"
    bets = "betting the forecasts at the market's price won by more than luck explains"
    if not data["n"] and goes_without_prices(data):
        yield f"Undecided, since an edge needs a price to beat ({reasons(data['excluded'])})"
    elif not data["n"]:
        yield _nothing_counts(data["excluded"])
    elif data["verdict"] == "edge":
        yield (
            f"Edge ({strength(data)}): over {events} the forecasts beat the market "
            "by more than luck explains"
        )
        if is_informed and information["confirmed"] and not data["confirmed"]:
            yield f"they are {informed}: {bets}"
    elif data["verdict"] == "worse_than_market":
        yield (
            f"Worse than the market ({strength(data)}): over {events} the price did better "
            "by more than luck explains"
        )
        if is_informed:
            yield f"yet they are {informed}: they lean the right way, but too far"
    elif is_informed:
        yield (
            f"Undecided on edge, but {informed}: over {events}, {bets}, though the probabilities "
            "are not yet shown to be better than the price"
        )
    else:
        yield f"Undecided, which does not mean no edge: {events} cannot yet tell skill from luck"
    if data["line"]["verdict"] == "price_follows" and data["verdict"] != "edge" and not is_informed:
        by_outcome = data["line"]["by_outcome"]
        stand_in = f" (the outcome stood in for it on {by_outcome:,})" if by_outcome else ""
        yield f"as an early sign only, the next day's price follows the forecasts{stand_in}"


def _nothing_counts(excluded: dict[str, int]) -> str:
    if not (why := reasons(excluded)):
        return "Undecided: no forecasts"
    wait = "; one is due at its deadline, even if resolved" * bool(excluded["not_due"])
    return f"Undecided: no forecast counts yet ({why}){wait}"


def _gain(data: Data) -> Iterator[str]:
    if data["n"] and data["resolved_gain"] is not None:
        resolved = plural(data["resolved"], "resolved forecast")
        yield f"the mean Brier gain is {data['resolved_gain']:+.4f} on {resolved}"
        uncounted = data["resolved"] - data["counted"]
        if data["verdict"] == "edge" and data["resolved_gain"] <= 0 and uncounted:
            yield f"that is no gain, but the verdict does not count {uncounted:,} of those yet"
    if data["missing"]:
        overdue = plural(data["missing"], "outcome")
        yield f"{overdue} overdue, so the gain is at worst {data['worst_gain']:+.4f} an event"
    if (more := data["more_units"]["if_right"]) and data["n"]:
        yield f"if the probabilities are right, roughly {roughly(more)} more would show an edge"


def _score(data: Data) -> Iterator[str]:
    if not goes_without_prices(data):
        return
    others = data.get("other_scores", {})
    if score := data["score"]:
        resolved = plural(score["n"], "resolved yes/no forecast" if others else "resolved forecast")
        yield f"the Brier score is {score['brier']:.4f} over {resolved} (lower is better)"
        yield of_bias(score)
    for kind, own in others.items():
        if own["n"]:
            resolved = plural(own["n"], f"resolved {kind} forecast")
            lower = " (lower is better)" * (not score)
            yield f"the {_SCORE_NAMES[kind]} is {own['score']:.4f} over {resolved}{lower}"
        if own["no_range"]:
            resolved = plural(own["no_range"], "resolved forecast")
            yield f"report.calibration scores {resolved} with no range"


def _doubts(data: Data) -> Iterator[str]:
    found = [what for what, _ in noticed(data["rests_on"])]
    if _is_unconfirmed(data):
        found.append("events that were open together and shared one lucky cause")
        yield f"what is not confirmed could still come from {', or '.join(found)}"
    elif found and (is_favourable(data) or any(map(data["rests_on"].get, _ALWAYS_NAMED))):
        yield f"note {' and '.join(found)}"


def _footing(data: Data) -> Iterator[str]:
    if is_favourable(data) and data["corrected"]:
        yield f"it counts {plural(data['corrected'], 'outcome')} changed after being recorded"
    if data["imported"]:
        yield f"it rests on self-reported times for {plural(data['imported'], 'imported forecast')}"
    elif any(test["confirmed"] and not test["verified"] for test in (data, data["information"])):
        yield "it rests in part on the caller's word, as a venue's data alone do not verify it"
