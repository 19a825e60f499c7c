"""What is owed, when it stops being owed, and where each market stands."""

import pytest

from tests.support.trades import buy, enter, resolve, sell

ANSWERS = {
    "outcome": "no",
    "body": "Seen and understood.",
    "price": 0.5,
    "reasoning": "Why.",
    "type": "REJECTED",
    "human_verdict": {"verdict": "reject", "reason": "Too thin."},
    "close_at": "2099-01-01",
}


def forecast(journal, market="m", probability=0.8, price=0.5, **more):
    given = {"title": f"Will {market}?", "close_at": "2027-01-08", "market_price": price} | more
    return journal.forecast.add(market_id=market, probability=probability, **given)


def owed(journal, **arguments):
    items = journal.report.work_queue(**arguments)["items"]
    return [(item["kind"], item["record_id"]) for item in items]


def make(journal, call):
    envelope = journal.call(call["tool"], call["arguments"] | {k: ANSWERS[k] for k in call["fill"]})
    assert envelope["ok"], envelope


def only_item(journal):
    (item,) = journal.report.work_queue()["items"]
    return item


@pytest.mark.parametrize("way_out", ["call", "otherwise"])
def test_an_outcome_is_owed_from_the_deadline(journal, clock, way_out):
    journal.forecast.add(market_id="m", title="Will m?", probability=0.4, close_at="2027-01-08")
    journal.market.bind(external_id="only watched", close_at="2027-01-02")
    assert owed(journal, as_of="2027-01-07T23:59:59") == []
    clock.set("2027-01-08")
    item = only_item(journal)
    assert (item["kind"], item["title"]) == ("overdue_resolution", "Will m?")
    make(journal, item[way_out])
    assert owed(journal) == []


def test_moving_a_deadline_does_not_hide_what_the_verdict_holds_at_its_worst(journal, clock):
    forecast(journal, probability=0.4)
    clock.set("2027-01-09")
    make(journal, only_item(journal)["otherwise"])
    item, start = only_item(journal), journal.report.bootstrap()
    assert item["why"].startswith("Its deadline was moved")
    assert (item["since"], "otherwise" in item) == ("2027-01-08T00:00:00Z", False)
    assert "1 outcome overdue" in start["edge"]["summary"]
    assert "Nothing is owed" not in start["next"]
    assert journal.report.lifecycle()["counts"]["overdue"] == 1
    make(journal, item["call"])
    assert owed(journal) == []


def test_a_review_is_owed_as_of_a_time_before_it_was_done(journal, clock):
    journal.market.bind(external_id="m")
    first, second = (
        enter(journal, "SHADOW_OBSERVATION", "hold", review_by="2027-01-02", reasoning=why)["id"]
        for why in ("Why.", "Why not.")
    )
    clock.set("2027-01-05")
    journal.memory.reflect(target=first, body="It held up.")
    enter(journal, "PROPOSED", "buy", parent_id=second, review_by="2099-01-01")
    assert owed(journal) == []
    assert owed(journal, as_of="2027-01-04") == [("review_due", first), ("review_due", second)]


def test_a_disputed_outcome_is_asked_for_again_after_a_week(journal, clock):
    forecast(journal)
    clock.set("2027-01-10")
    resolve(journal, "yes", status="disputed")
    assert owed(journal, as_of="2027-01-16") == []
    assert owed(journal, as_of="2027-01-17") == [("overdue_resolution", "mkt_1")]


def test_an_enabled_venue_is_asked_instead_of_the_caller(journal, clock):
    forecast(journal, "kalshi:RAIN")
    buy(journal, 1, 0.5, "kalshi:RAIN")
    journal.call(
        "journal.config_set", {"key": "network.kalshi.enabled", "value": "true", "_confirm": True}
    )
    clock.set("2027-01-03")
    asked = [(item["kind"], item["call"]["tool"]) for item in journal.report.work_queue()["items"]]
    assert asked == [("stale_mark", "snapshot.fetch"), ("next_day_price", "snapshot.fetch")]
    clock.set("2027-01-08")
    fetch = {"tool": "resolution.fetch", "arguments": {"market_id": "mkt_1"}, "fill": {}}
    assert only_item(journal)["call"] == fetch


@pytest.mark.parametrize("governance", ["AUTO", "HUMAN"])
@pytest.mark.parametrize("way_out", ["call", "otherwise"])
def test_a_proposal_is_owed_an_answer(journal, governance, way_out):
    proposal = enter(journal, "PROPOSED", "buy", side="yes", governance=governance)
    assert owed(journal) == [("unanswered_proposal", proposal["id"])]
    make(journal, only_item(journal)[way_out])
    assert owed(journal) == []


def test_a_proposal_may_wait_until_its_review_time(journal):
    proposal = enter(journal, "PROPOSED", "buy", review_by="2027-01-05")
    assert owed(journal) == []
    assert owed(journal, as_of="2027-01-05") == [("unanswered_proposal", proposal["id"])]


def test_a_review_is_closed_by_a_note_or_by_the_next_entry(journal, clock):
    first, second = (
        enter(journal, "SHADOW_OBSERVATION", "hold", market, review_by="2027-01-03")["id"]
        for market in "ab"
    )
    assert owed(journal) == []
    clock.set("2027-01-03")
    assert owed(journal) == [("review_due", first), ("review_due", second)]
    enter(journal, "PROPOSED", "buy", None, parent_id=second, review_by="2028-01-01")
    make(journal, only_item(journal)["call"])
    assert owed(journal) == []


def test_a_mark_is_stale_after_a_day_and_only_while_the_market_trades(journal, clock):
    journal.market.bind(external_id="m", close_at="2027-01-08")
    position = buy(journal, 10, 0.4)["position_ref"]
    buy(journal, 10, 0.6, side="no")
    assert owed(journal, as_of="2027-01-01T23:59") == []
    clock.set("2027-01-02")
    assert owed(journal) == [("stale_mark", position)]
    make(journal, only_item(journal)["call"])
    assert owed(journal) == []
    assert owed(journal, as_of="2027-01-03") == [("stale_mark", position)]
    assert owed(journal, as_of="2027-01-08") == [("overdue_resolution", "mkt_1")]


def test_a_loss_asks_once_for_a_lesson_written_after_it(journal):
    forecast(journal)
    entry = buy(journal, 10, 0.4)
    journal.memory.reflect(target=entry["id"], body="Written before the outcome.")
    resolve(journal, "no")
    item = only_item(journal)
    assert (item["record_id"], item["why"]) == (entry["position_ref"], "The position lost 4 USD.")
    make(journal, item["call"])
    assert owed(journal) == []


def test_a_call_for_a_lesson_lapses_after_14_days(journal):
    position = buy(journal, 10, 0.4, "sold")["position_ref"]
    sell(journal, None, 0.3, "sold")
    wrong = forecast(journal)["id"]
    resolve(journal, "no")
    assert {record for _, record in owed(journal, as_of="2027-01-14T23:59")} == {position, wrong}
    assert owed(journal, as_of="2027-01-15") == []


@pytest.mark.parametrize(
    ("probability", "price", "outcome", "is_loss"),
    [
        (0.8, 0.5, "no", True),
        (0.2, None, "yes", True),
        (0.8, 0.9, "no", False),
        (0.6, 0.9, "yes", False),
        (0.8, 0.5, "void", False),
    ],
)
def test_which_forecasts_are_losses(journal, probability, price, outcome, is_loss):
    forecast(journal, probability=probability, price=price)
    resolve(journal, outcome)
    assert len(owed(journal)) == is_loss


def test_imported_records_raise_only_overdue_resolutions(journal, tmp_path):
    table = tmp_path / "forecasts.csv"
    table.write_text(
        "market_id,probability,forecast_at,close_at,outcome,resolved_at\n"
        "wrong,0.9,2026-12-20,2026-12-30,no,2026-12-30\n"
        "open,0.9,2026-12-20,2026-12-30,,\n"
    )
    journal.call("import.commit", {"path": str(table), "format": "forecasts"})
    item = only_item(journal)
    assert (item["kind"], item["title"]) == ("overdue_resolution", "open")


def test_the_queue_pages_filters_and_keeps_its_true_total(journal, clock):
    for day in (5, 3, 4):
        forecast(journal, f"m{day}", close_at=f"2027-01-0{day}", tags=[f"day {day}"])
    enter(journal, "PROPOSED", "buy")
    clock.set("2027-02-01")
    first = journal.report.work_queue(limit=2)
    assert first["counts"] == {"overdue_resolution": 3, "unanswered_proposal": 1}
    rest = journal.report.work_queue(cursor=first["next_cursor"])
    titles = [item["title"] for item in first["items"] + rest["items"]]
    assert titles == ["Will m3?", "Will m4?", "Will m5?", "m"]
    assert owed(journal, filter={"tags": ["day 5"]}) == [("overdue_resolution", "mkt_1")]
    assert len(owed(journal, kind="unanswered_proposal")) == 1
    error = journal.refused("VALIDATION_ERROR", "report.work_queue", kind="stale")
    assert "Did you mean stale_mark?" in error["message"]


def test_a_market_passes_through_every_stage(journal, clock):
    steps = {
        "watching": lambda: journal.market.bind(external_id="m"),
        "forecast": lambda: forecast(journal),
        "holding": lambda: buy(journal, 10, 0.4),
        "overdue": lambda: clock.set("2027-01-08"),
        "contested": lambda: resolve(journal, "no", status="provisional"),
        "resolved": lambda: resolve(journal, "yes"),
        "reviewed": lambda: journal.memory.reflect(target="mkt_1", body="A lesson."),
    }
    for stage, step in steps.items():
        step()
        report = journal.report.lifecycle(stage=stage)
        assert (report["total"], report["counts"][stage]) == (1, 1)
    (item,) = report["items"]
    counted = [item[name] for name in ("forecasts", "entries", "open_positions", "lessons")]
    assert (counted, item["probability"], item["outcome"]) == ([1, 1, 0, 1], 0.8, "yes")
