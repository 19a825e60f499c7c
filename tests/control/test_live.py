"""A desk on the journal's clock: its feed, its timers, and its agreement with a replay."""

import random

import pytest

from tests.control.vectors import iso
from tests.support.desks import RISE, DeskDriver

HOUR = 3600
BAR = 4 * HOUR


def bars(closes, first=0):
    return [{"ts": iso(BAR * i), "close": close} for i, close in enumerate(closes, first)]


def warm(journal, clock, **more):
    clock.set(iso(20 * BAR))
    desk = DeskDriver(journal, **{"clock": "journal"} | more)
    desk.call("desk.step", bars=bars(RISE[:21]))
    return desk


def owed(journal):
    return [item["kind"] for item in journal.report.work_queue()["items"]]


def test_a_feed_is_stale_after_five_usual_gaps_until_a_bar_comes(journal, clock):
    desk = warm(journal, clock, shadow=["trend_following"])
    clock.set(iso(25 * BAR))
    assert (desk.report()["stale"], owed(journal)) == (False, [])

    clock.set(iso(25 * BAR + 1))
    report = desk.report(strategy_id="trend_following")
    assert (report["stale"], report["last_bar_at"]) == (True, iso(20 * BAR))
    assert (report["confidence"], report["execution_state"]["status"]) == (None, "unknown")
    assert desk.decide("set_risk_mode", risk_mode="aggressive")["reason_code"] == "STALE_FEED"
    assert desk.decide("set_risk_mode", risk_mode="conservative")["status"] == "applied"
    assert owed(journal) == ["stale_feed"]

    assert not desk.call("desk.step", bars=bars([0.5], first=25))["stale"]
    assert (desk.switch("grid")["status"], owed(journal)) == ("applied", [])


def test_what_is_never_stale_and_what_leaves_the_queue(journal, clock):
    empty = DeskDriver(journal, account_id="empty", clock="journal", config={"stale_after_s": 1})
    replayed = DeskDriver(journal, account_id="replayed")
    replayed.call("desk.step", bars=bars(RISE[:3]))
    one_bar = DeskDriver(journal, clock="journal", config={"stale_after_s": 60})
    one_bar.call("desk.step", bars=bars([0.5]))
    assert [desk.report()["stale"] for desk in (empty, replayed, one_bar)] == [False, False, True]
    one_bar.call("desk.halt", reason="The feed is gone.")
    assert owed(journal) == []


@pytest.mark.parametrize(
    ("config", "lasts"),
    [({}, 42 * HOUR), ({"event_ttl_s": HOUR}, HOUR), ({"fixed_timers": True}, 2 * HOUR)],
)
def test_a_default_timer_fits_the_bars_and_a_chosen_one_stands(journal, clock, config, lasts):
    desk = warm(journal, clock, config=config)
    assert iso(20 * BAR + lasts) in desk.switch("event_driven")["message"]
    for seconds, active in ((lasts - 1, "event_driven"), (lasts, "idle")):
        clock.set(iso(20 * BAR + seconds))
        assert desk.report()["strategy_id"] == active


def test_an_event_between_long_bars_is_traded(journal):
    desk = DeskDriver(journal)
    desk.call("desk.step", bars=bars([0.5, 0.51] * 11))
    desk.switch("event_driven")
    jump = bars([0.6] * 8, first=22)
    jump[0]["event_at"] = iso(22 * BAR - 3 * HOUR)
    desk.call("desk.step", bars=jump)
    assert [entry["evidence"]["trigger"] for entry in desk.entries("EXIT")] == ["time"]


def test_a_proposal_outlasts_the_next_bar_and_its_lapse_is_told(journal, clock):
    desk = warm(journal, clock, strategy="trend_following", governance="HUMAN")
    clock.set(iso(21 * BAR + 60))
    assert desk.call("desk.step", bars=bars([0.51], first=21))["awaiting_approval"]
    clock.set(iso(22 * BAR))
    assert desk.report()["proposals_lapsed"] == 1
    stepped = journal.call("desk.step", {"bars": bars([0.52], first=22)})
    assert "expired with no answer: 1" in stepped["meta"]["warnings"][0]


def candles(seed, count):
    rng, close = random.Random(seed), 100.0
    for i in range(count):
        opening = round(close * (1 + rng.gauss(0, 0.002)), 2)
        close = round(opening * (1 + rng.gauss(0, 0.01)), 2)
        yield {"ts": iso(BAR * i), "open": opening, "close": close}


@pytest.mark.parametrize("strategy", ["grid", "trend_following", "mean_reversion", "breakout"])
def test_the_same_bars_give_the_same_fills_live_and_replayed(journal, clock, strategy):
    clock.set(iso(0))
    rng = random.Random(2)
    settings = {"strategy": strategy, "price_kind": "price", "config": {"size_money": 1000}}
    desks = [DeskDriver(journal, account_id=c, clock=c, **settings) for c in ("journal", "bar")]
    for i, bar in enumerate(candles(1, 150)):
        clock.set(iso(BAR * i + rng.uniform(0, 600)))
        for desk in desks:
            desk.call("desk.step", bars=[bar])
            if i % 40 in (30, 31):
                desk.switch("idle" if i % 40 == 30 else strategy)
    live, replayed = (
        [entry["simulated_fill"] for entry in desk.entries("EXECUTED", "EXIT")] for desk in desks
    )
    assert live == replayed
    assert len(live) >= 2


def test_a_decision_late_in_a_bar_does_not_get_its_open(journal, clock):
    desk = warm(journal, clock, strategy="trend_following", config={"slippage_bps": 0})
    for i, close in ((21, 0.52), (22, 0.4)):
        clock.set(iso(BAR * i))
        desk.call("desk.step", bars=[{"ts": iso(BAR * i), "open": 0.51, "close": close}])
        clock.set(iso(BAR * i + 3 * HOUR))
        desk.switch("idle")
    assert [entry["price"] for entry in desk.entries("EXECUTED", "EXIT")] == [0.51, 0.4]


def test_a_growing_file_feeds_a_live_desk(journal, clock, tmp_path):
    def step(count, **more):
        rows = (f"{iso(BAR * i)},{close}\n" for i, close in enumerate(RISE[:count]))
        (tmp_path / "bars.csv").write_text("start,close\n" + "".join(rows))
        return journal.call("desk.step", {"path": str(tmp_path / "bars.csv"), "bar_s": BAR} | more)

    clock.set(iso(21 * BAR + 60))
    DeskDriver(journal, clock="journal", strategy="trend_following")
    first = step(22)["data"]
    assert (first["stored"], first["history_only"], first["left_out"]) == (
        21,
        20,
        {"not_closed": 1},
    )
    written = journal.event_count()
    assert (step(22)["data"]["skipped"], journal.event_count()) == (21, written)
    assert "ahead of the journal's clock" in step(24)["error"]["message"]
    assert not step(22, bars=bars([0.5]))["ok"]

    clock.set(iso(22 * BAR + 60))
    later = step(23)["data"]
    assert (later["stored"], later["skipped"], later["position"]["quantity"]) == (1, 21, 100)


def test_a_late_decision_cannot_buy_more_at_a_past_open(journal, clock):
    desk = warm(journal, clock, strategy="trend_following", config={"slippage_bps": 0})
    clock.set(iso(20 * BAR + 3 * HOUR))
    desk.decide("set_risk_mode", risk_mode="aggressive")
    clock.set(iso(21 * BAR))
    desk.call("desk.step", bars=[{"ts": iso(21 * BAR), "open": 0.51, "close": 0.6}])
    assert [(one["quantity"], one["price"]) for one in desk.entries("EXECUTED")] == [(150, 0.6)]


def test_a_late_decision_cannot_move_a_working_exit_to_a_better_price(journal, clock):
    desk = warm(journal, clock, strategy="trend_following", config={"slippage_bps": 0})
    clock.set(iso(21 * BAR))
    desk.call("desk.step", bars=bars([0.51], first=21))
    desk.call("desk.halt", reason="Out.", flatten=True)
    clock.set(iso(21 * BAR + 3 * HOUR))
    desk.switch("idle")
    clock.set(iso(22 * BAR))
    desk.call("desk.step", bars=[{"ts": iso(22 * BAR), "open": 0.5, "close": 0.6}])
    assert [one["price"] for one in desk.entries("EXIT")] == [0.5]
