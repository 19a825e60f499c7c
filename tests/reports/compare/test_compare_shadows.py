import csv
from itertools import pairwise
from random import Random

import pytest

from tests.support.surfaces import run_cli
from tests.support.trades import buy, enter
from trade_trace.core.times import DAY, format_time, parse_time
from trade_trace.reports.compare.fields import band_names


def watch(journal, price, symbol="BTC", type_="SHADOW_OBSERVATION", decision="buy", **more):
    asset = {"symbol": symbol, "profile": "crypto", "price": price}
    return enter(journal, type_, decision, None, **asset | more)


def by(journal, field, **more):
    return journal.report.compare(group_by="field", field=field, **more)


def shadows_of(report):
    return {item["key"]: item["shadows"] for item in report["items"]}


def test_a_rising_symbol_pays_off_but_only_timing_beats_its_drift(journal, clock):
    price = 100
    for day in range(61):
        watch(journal, price, evidence={"signal": day % 2 == 0, "always": "on"}, tags=["all"])
        price *= 0.99 if day % 2 else 1.18
        clock.advance(days=1, minutes=1)

    timed, always = by(journal, "evidence.signal"), by(journal, "evidence.always")

    found = shadows_of(timed)
    assert (found["true"]["verdict"], found["false"]["verdict"]) == ("beat_drift", "undecided")
    assert (found["true"]["n"], found["true"]["no_exit"]) == (30, 1)
    assert found["true"]["mean_return"] == pytest.approx(0.18)
    assert found["true"]["mean_drift"] == pytest.approx((0.18 - 0.01) / 2)
    assert timed["summary"].startswith("Shadows beat their symbols' drift: true")
    assert "after the fact" not in timed["summary"]
    assert shadows_of(always)["on"]["verdict"] == "paid_off"
    assert "drift may be all of it: on" in always["summary"]
    # BTC, crypto, on, true and false. The tag and the actor hold the same shadows as BTC.
    for report in (timed, always, journal.report.compare(group_by="tag")):
        assert report["shadow_family"] == {"family_size": 5, "threshold": 100, "horizon_s": 86400}
        assert (report["family_size"], report["threshold"]) == (0, 20)


def test_a_person_gets_a_row_for_each_pattern(journal, clock):
    for price, setup in ((100, "dip"), (104, "rip"), (101.4, "dip")):
        watch(journal, price, evidence={"setup": setup})
        clock.advance(days=1)

    asked = "--group-by", "field", "--field", "evidence.setup", "--human"
    _, drawn = run_cli("report", "compare", *asked, clock=clock)

    rows = [line.split()[:6] for line in drawn.splitlines()]
    assert ["dip", "1", "1", "+4.00%", "+0.75%", "undecided"] in rows
    assert ["rip", "1", "-", "-2.50%", "-2.50%", "undecided"] in rows


def test_a_pattern_says_when_its_prices_were_recorded_after_the_fact(journal, clock):
    times = []
    for _ in range(40):
        times.append(watch(journal, 100)["timestamp"])
        clock.advance(days=2)
    for at in times:
        later = format_time(parse_time(at) + DAY)
        journal.snapshot.add(market_id="BTC", price=118, captured_at=later)
    report = journal.report.compare(group_by="symbol")
    (test,) = shadows_of(report).values()
    assert (test["verdict"], test["labels"]) == ("paid_off", ["imported"])
    assert "recorded after the fact" in report["summary"]


def test_unsized_entries_are_compared_in_percent(journal, clock):
    watch(journal, 0.1, symbol="DOGE")
    watch(journal, 60_000)
    watch(journal, 60_000, quantity=2)
    clock.advance(days=1)
    journal.snapshot.add(market_id="DOGE", price=0.15)
    journal.snapshot.add(market_id="BTC", price=59_400)
    (item,) = journal.report.compare(group_by="profile")["items"]
    assert item["unsized_returns"] == {"n": 2, "mean_pct": 24.5, "best_pct": 50, "worst_pct": -1}


def test_a_shadow_crosses_the_spread_whatever_followed_it(journal, clock):
    book = {"market_snapshot": {"bid": 80, "ask": 100}}
    first = watch(journal, 90, evidence={"kind": "long"}, **book)
    watch(journal, 90, type_="PROPOSED", parent_id=first["id"])
    watch(journal, 90, side="short", evidence={"kind": "short"}, **book)
    watch(journal, 90, decision="exit", side="long", evidence={"kind": "sale"}, **book)
    clock.advance(days=1)
    journal.snapshot.add(market_id="BTC", bid=110, ask=120)

    report = by(journal, "evidence.kind")

    returns = {key: test["mean_return"] for key, test in shadows_of(report).items()}
    assert returns == pytest.approx({"long": 0.1, "short": -0.5, "sale": -0.5})
    assert "In 2 slices a shadow lost more than max_loss (20%)" in report["summary"]
    assert not shadows_of(by(journal, "evidence.kind", max_loss=0.5))["short"]["bound_broken"]
    assert shadows_of(by(journal, "evidence.kind", horizon_s=2 * 86400))["long"]["no_exit"] == 1


def test_a_trade_is_sliced_by_the_evidence_of_its_proposal(journal):
    entry = watch(journal, 10, type_="PROPOSED", quantity=1, evidence={"why": ["dip", "news"]})
    for type_ in ("APPROVED", "EXECUTED"):
        entry = watch(journal, 10, type_=type_, parent_id=entry["id"])
    watch(journal, 12, type_="EXIT", decision="exit")
    report = by(journal, "evidence.why")
    assert {item["key"]: item["real"]["pnl"] for item in report["items"]} == {"dip": 2, "news": 2}
    assert report["threshold_seen"] == 20 * (report["family_size"] + 4)


def test_a_field_that_cannot_be_sliced_is_refused_with_those_that_can(journal):
    for number in range(51):
        buy(journal, 1, 0.5, evidence={"note": f"n{number}", "funding": f"{number}e-5"})
    for field in ("evidence.note", "funding", "symbol"):
        error = journal.refused("VALIDATION_ERROR", "report.compare", group_by="field", field=field)
        assert error["details"]["faults"][0]["allowed"] == ["evidence.funding"]
    journal.refused("VALIDATION_ERROR", "report.compare", group_by="field")
    journal.refused("VALIDATION_ERROR", "report.compare", group_by="tag", field="evidence.note")
    assert [item["key"] for item in by(journal, "evidence.funding")["items"]][:2] == [
        "under 0.0001",
        "0.0001 to 0.0002",
    ]


@pytest.mark.parametrize(
    ("numbers", "bands"),
    [
        ([0, 0, 1], ["0", "1"]),
        (range(1, 101), ["under 20", "20 to 40", "40 to 60", "60 to 80", "80 and over"]),
        ([0] * 90 + [1, 2, 3, 4, 5], ["under 1", "1 to 2", "2 to 3", "3 to 4", "4 and over"]),
    ],
)
def test_numbers_fall_into_fifths_with_round_edges(numbers, bands):
    assert list(dict.fromkeys(band_names([float(number) for number in numbers]))) == bands


def rsi(closes):
    moves = [after - before for before, after in pairwise(closes)]
    return 100 * sum(max(move, 0) for move in moves) / sum(map(abs, moves))


@pytest.mark.parametrize(("name", "step"), [("btc-usd-4h", 6), ("eth-usd-1d", 1)])
def test_on_real_bars_only_a_label_that_peeks_is_found(journal, clock, shared_data, name, step):
    with (shared_data / "ohlcv-coinbase" / f"{name}.csv").open() as file:
        closes = [float(bar["close"]) for bar in csv.DictReader(file)][::step][-415:]
    rng = Random(1)
    for day in range(14, len(closes) - 1):
        evidence = {
            "rsi": rsi(closes[day - 14 : day + 1]),
            "random": rng.choice("abcd"),
            "peek": "up" if closes[day + 1] > closes[day] else "down",
        }
        watch(journal, closes[day], evidence=evidence)
        clock.advance(days=1)
    journal.snapshot.add(market_id="BTC", price=closes[-1])

    assert journal.report.opportunity()["not_taken"]["n"] == 400
    for field in ("evidence.random", "evidence.rsi"):
        tests = shadows_of(by(journal, field)).values()
        assert (sum(test["n"] for test in tests), {t["verdict"] for t in tests}) == (
            400,
            {"undecided"},
        )
    assert shadows_of(by(journal, "evidence.peek"))["up"]["verdict"] == "beat_drift"


def test_a_mean_in_r_says_what_it_left_out(journal):
    for side, entry, exit_ in (("long", 100, 110), ("short", 100, 150)):
        for type_, decision, price in (("EXECUTED", "buy", entry), ("EXIT", "exit", exit_)):
            watch(journal, price, type_=type_, decision=decision, side=side, quantity=1)

    (item,) = journal.report.compare(group_by="symbol")["items"]

    assert (item["real"]["pnl"], item["test"]["mean_r"]) == (-40, 0.1)
    assert item["test"]["excluded"] == {"overlapping": 0, "no_risk": 1, "open": 0}


def test_one_unit_of_an_asset_is_not_shown_as_money(journal, clock):
    for prices in ((0.1, 60_000), (0.15, 59_400)):
        for symbol, price in zip(("DOGE", "BTC"), prices, strict=True):
            watch(journal, price, symbol)
        clock.advance(days=1)

    compared = journal.call("report.compare", {"group_by": "profile"})
    _, drawn = run_cli("report", "opportunity", "--human", clock=clock)

    assert "as one unit" in compared["meta"]["warnings"][0]
    assert "from -1% to +50%" in drawn
    assert not {"0.05", "600", "-600", "-599.95"} & set(drawn.split())


def test_a_max_loss_that_looks_like_a_percentage_is_warned_of(journal):
    reply = journal.call("report.compare", {"group_by": "symbol", "max_loss": 20})
    assert "20 is 2,000%" in reply["meta"]["warnings"][0]
