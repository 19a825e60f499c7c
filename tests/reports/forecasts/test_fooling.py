"""Mistakes and tricks that would give an agent with no skill an edge."""

import pytest

from tests.support.callers import SURFACES
from tests.support.forecasting import forecast, nonzero, only, resolve
from tests.support.storage import tamper


@pytest.fixture
def everywhere(home, clock):
    """Makes a call over every surface, and gives the data and warnings that they all agree on."""

    def call(tool, **arguments):
        replies = [surface(home, "agent:test", clock, tool, arguments) for surface in SURFACES]
        first, *others = [(one["data"], one["meta"].get("warnings", [])) for one in replies]
        assert others == [first] * len(others)
        return first

    return call


def one_a_day(journal, clock, days, play):
    """Each market is even, and the agent says 0.9. Every other one comes true."""
    for day in range(days):
        forecast(journal, f"m{day}", 0.9, close_at=clock.iso(hours=12), event_id=f"e{day}")
        play(day, day % 2 == 0)
        clock.advance(days=1)


def test_a_wide_book_is_no_price(journal, clock, everywhere):
    for number in range(40):
        name = f"m{number}"
        journal.market.bind(external_id=name, close_at=clock.iso(hours=1))
        book = {"bid": 0.01, "ask": 0.99}
        if number % 2:
            journal.snapshot.add(market_id=name, **book)
        journal.forecast.add(market_id=name, probability=0.05, **({} if number % 2 else book))
        resolve(journal, name, "no")
    clock.advance(days=1)

    data, _ = everywhere("report.edge")
    assert only(data, "verdict", "n") == ("undecided", 0)
    assert nonzero(data["excluded"]) == {"no_price": 40}


@pytest.mark.parametrize(("ask", "counts"), [(0.4, True), (0.4001, False)])
def test_the_spread_is_measured_in_decimals(journal, ask, counts):
    assert 0.4 - 0.3 > 0.1
    forecast(journal, "m", 0.6, 0.35, bid=0.3, ask=ask)
    assert journal.report.edge()["excluded"]["not_due"] == counts


def test_voiding_the_losers(journal, clock, everywhere):
    def play(day, won):
        resolve(journal, f"m{day}", "yes" if won else "void")

    one_a_day(journal, clock, 60, play)

    data, warnings = everywhere("report.edge")
    assert only(data, "verdict", "confirmed") == ("edge", False)
    assert not data["information"]["confirmed"]
    assert data["summary"].startswith("Edge (not confirmed)")
    assert "30 markets voided on the caller's word" in data["summary"]
    assert any("Voiding losers" in warning for warning in warnings)
    assert everywhere("report.bootstrap")[0]["edge"]["summary"] == data["summary"]


def test_holding_the_losers_back_with_a_far_deadline(journal, clock, everywhere):
    def play(day, won):
        if not won:
            forecast(journal, f"far{day}", 0.5, close_at="2099-01-01", event_id=f"e{day}")
        resolve(journal, f"m{day}", "yes" if won else "no")

    one_a_day(journal, clock, 60, play)

    data, _ = everywhere("report.edge")
    assert only(data, "verdict", "confirmed") == ("edge", False)
    assert not data["information"]["confirmed"]
    assert "30 markets past the deadline but not_due" in data["summary"]
    assert data["resolved_gain"] == pytest.approx((0.24 - 0.56) / 2)


def test_one_question_under_twenty_ids(journal, clock, everywhere):
    for number in range(20):
        forecast(journal, f"copy {number}", 0.95, 0.4, close_at=clock.iso(hours=1))
    clock.advance(hours=2)
    for number in range(20):
        resolve(journal, f"copy {number}")

    data, _ = everywhere("report.edge")
    assert only(data, "verdict", "confirmed") == ("edge", False)
    assert not data["information"]["confirmed"]
    assert "19 events that may be duplicates" in data["summary"]


def test_an_honest_winner_is_confirmed_but_not_verified(journal, clock, everywhere):
    one_a_day(journal, clock, 30, lambda day, _: resolve(journal, f"m{day}"))

    data, _ = everywhere("report.edge")
    assert only(data, "verdict", "confirmed", "verified") == ("edge", True, False)
    assert only(data["information"], "verdict", "confirmed") == ("informed", True)
    assert "rests in part on the caller's word" in data["summary"]


@pytest.mark.parametrize("resolved_at", ["2026-12-20", ""])
def test_an_import_that_backdates_a_live_loser(journal, clock, tmp_path, everywhere, resolved_at):
    live = forecast(journal, "m", 0.95, close_at=clock.iso(days=1))["id"]
    clock.advance(days=2)
    path = tmp_path / "old.csv"
    path.write_text(
        "market_id,probability,market_price,forecast_at,close_at,outcome,resolved_at\n"
        f"m,0.05,0.5,2026-12-01,2026-12-15,no,{resolved_at}\n"
    )

    (warning,) = (
        text
        for text in journal.call("import.commit", {"path": str(path)})["meta"]["warnings"]
        if "live forecasts" in text
    )
    assert live in warning
    data, warnings = everywhere("report.edge")
    assert data["rests_on"]["displaced"] == 1
    assert "1 live forecast pushed out of the verdict by an import" in data["summary"]
    assert any("import.retract" in text for text in warnings)


def test_an_outcome_dated_before_a_live_loser(journal, clock, everywhere):
    forecast(journal, "m", 0.95, close_at=clock.iso(days=1))
    clock.advance(days=2)
    resolve(journal, "m", "no", resolved_at="2026-12-20")

    data, _ = everywhere("report.edge")
    assert data["rests_on"]["caller_late"] == 1
    assert "1 live forecast left out as late" in data["summary"]


@pytest.fixture
def season(journal, clock):
    """mkt_1, snap_2, fc_3, res_4, and so on."""
    for day in range(3):
        journal.market.bind(external_id=f"m{day}", close_at=clock.iso(hours=12))
        journal.snapshot.add(market_id=f"m{day}", bid=0.49, ask=0.51)
        journal.forecast.add(market_id=f"m{day}", probability=0.9, tags=["a"])
        resolve(journal, f"m{day}", "no")
        clock.advance(days=1)
    resolve(journal, "m2", "yes")
    assert journal.report.audit_readiness()["ready"]


@pytest.mark.usefixtures("season")
@pytest.mark.parametrize(
    ("edit", "place"),
    [
        ("UPDATE forecasts SET probability = 0.01 WHERE seq = 3", "fc_3"),
        ("UPDATE forecasts SET deadline = deadline * 2 WHERE seq = 7", "fc_7"),
        ("DELETE FROM forecasts WHERE seq = 3", "fc_3"),
        ("UPDATE records SET actor_id = 'agent:other' WHERE seq = 3", "fc_3"),
        ("DELETE FROM record_tags WHERE seq = 7", "fc_7"),
        ("UPDATE resolutions SET outcome = 'yes' WHERE seq = 4", "res_4"),
        ("UPDATE resolutions SET ends_at = 0 WHERE seq = 4", "event 4"),
        ("UPDATE snapshots SET mid = '0.9' WHERE seq = 6", "snap_6"),
        (
            "CREATE TEMP TABLE t AS SELECT * FROM forecasts WHERE seq = 3;"
            "UPDATE t SET seq = 5; INSERT INTO forecasts SELECT * FROM t",
            "event 5",
        ),
    ],
)
def test_the_audit_sees_an_edited_table(journal, home, everywhere, edit, place):
    tamper(home, edit)

    data, _ = everywhere("report.audit_readiness")
    assert not data["ready"]
    assert only(data["items"][0], "check", "record_id") == ("edited_table", place)
    assert journal.call(data["items"][0]["call"]["tool"])["ok"]
    assert journal.report.audit_readiness()["ready"]


@pytest.mark.usefixtures("season")
def test_the_audit_sees_a_cut_tail_that_the_tables_still_show(home, everywhere):
    tamper(home, "DELETE FROM events WHERE seq > 10")

    data, _ = everywhere("report.audit_readiness")
    assert only(data["items"][0], "check", "record_id") == ("cut_log", "event 11")
    assert not data["ready"]
    assert not data["chain"]["intact"]


def test_a_typed_wide_book_warns_against_using_its_mid(journal):
    journal.market.bind(external_id="m")
    wide, tight = (
        journal.call("snapshot.add", {"market_id": "m", "bid": bid, "ask": 0.99})["meta"]
        for bid in (0.01, 0.89)
    )
    assert "do not pass it as market_price" in wide["warnings"][0]
    assert not tight.get("warnings")


def test_losers_that_were_corrected_into_winners_are_named(journal, clock, everywhere):
    def play(day, came_true):
        if not came_true:
            resolve(journal, f"m{day}", "no")
        resolve(journal, f"m{day}", "yes")

    one_a_day(journal, clock, 40, play)

    data, _ = everywhere("report.edge")
    assert "it counts 20 outcomes changed after being recorded" in data["summary"]


def test_a_confirmed_edge_still_names_its_voids(journal, clock):
    one_a_day(
        journal, clock, 40, lambda day, _: resolve(journal, f"m{day}", "yes" if day else "void")
    )

    data = journal.report.edge()

    assert data["confirmed"]
    assert "note 1 market voided on the caller's word" in data["summary"]


def test_one_question_under_twenty_ids_resolved_in_turn_is_named(journal, clock):
    for number in range(20):
        terms = {"probability": 0.95, "market_price": 0.4, "close_at": clock.iso(hours=1)}
        journal.forecast.add(market_id=f"m{number}", title="Will it rain?", **terms)
        resolve(journal, f"m{number}")
        clock.advance(minutes=1)
    clock.advance(hours=2)

    assert "19 events that may be duplicates" in journal.report.edge()["summary"]


def test_an_edge_beside_a_loss_says_what_it_has_not_counted(journal, clock):
    for day in range(60):
        forecast(journal, f"m{day}", 0.9, close_at=clock.iso(hours=10**5 if day % 2 else 12))
        resolve(journal, f"m{day}", "no" if day % 2 else "yes")
        clock.advance(days=1)

    said = journal.report.edge()["summary"]

    assert said.startswith("Edge (not confirmed)")
    assert "-0.1600 on 60 resolved forecasts; that is no gain" in said
    assert "does not count 30 of those yet" in said
    assert journal.report.bootstrap()["edge"]["resolved_gain"] == pytest.approx(-0.16)


@pytest.mark.parametrize(("price", "is_warned"), [(0.5, True), (0.05, False)])
def test_the_middle_of_a_wide_book_typed_as_a_price_is_warned_of(journal, clock, price, is_warned):
    journal.market.bind(external_id="m", close_at=clock.iso(hours=1))
    journal.snapshot.add(market_id="m", bid=0.01, ask=0.99)

    made = journal.call(
        "forecast.add", {"market_id": "m", "probability": 0.1, "market_price": price}
    )

    assert ("snap_2, whose spread" in str(made["meta"])) == is_warned
