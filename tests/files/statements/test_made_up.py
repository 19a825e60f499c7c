"""Invented statements in the venues' layouts, whose answers were worked out apart from the code."""

from pathlib import Path

import pytest

MADE_UP = Path(__file__).parent / "made_up"
FIGURES = ("realized", "fees", "wins", "losses", "open_positions")
ANSWERS = {
    "polymarket-history": (30.75515, None, 3, 2, 2, 18.25),
    "kalshi-transactions": (10.54, 1.62, 6, 4, 0, 0),
    "kalshi-transactions-fp": (10.536154, 1.639546, 6, 4, 0, 0),
    "kalshi-activity": (4.4977, 0.75, 4, 1, 2, 3.75),
}
TIN = "Tin Up or Down - June 2, "


def load(journal, name, **more):
    return journal.call("import.commit", {"path": str(MADE_UP / f"{name}.csv"), **more})


def by_market(journal):
    items = journal.report.pnl(mode="actual", group_by="market")["items"]
    return {item["key"].removeprefix("kalshi:KXMADE"): item["realized"] for item in items}


@pytest.mark.parametrize("name", ANSWERS)
def test_the_reply_and_the_report_give_the_right_answers(journal, name):
    realized, fees, *counts, _ = ANSWERS[name]
    statement = load(journal, name)["data"]["statement"]
    report = journal.report.pnl(mode="actual")
    assert tuple(statement[figure] for figure in (*FIGURES, "open_cost")) == ANSWERS[name]
    assert [report[figure] for figure in FIGURES] == [realized, fees or 0, *counts]
    assert report["win_rate"] == counts[0] / (counts[0] + counts[1])
    journal.journal.verify()


@pytest.mark.parametrize("name", ANSWERS)
def test_a_dry_run_gives_the_same_answer_and_a_second_import_adds_nothing(journal, name):
    rehearsed = load(journal, name, _dry_run=True)["data"]
    first = load(journal, name)["data"]
    events = journal.event_count()
    again = load(journal, name)["data"]
    assert rehearsed["statement"] == first["statement"] == again["statement"]
    assert (again["imported"], again["skipped"]) == (0, first["imported"])
    assert journal.event_count() == events


def test_polymarket_by_market(journal):
    load(journal, "polymarket-history")
    assert by_market(journal) == {
        f"{TIN}9:00AM-9:05AM ET": 6.751031,
        f"{TIN}9:05AM-9:10AM ET": -0.795882,
        f"{TIN}9:10AM-9:15AM ET": -2.999999,
        f"{TIN}9:15AM-9:20AM ET": 0,
        "Will the Quillby ferry run by June 3?": 9.6,
        'Will the Fenmoor crier say "tram" on June 3?': 16.7,
        "Quillby Otters vs. Fenmoor Herons": 1.5,
    }
    factor = (6.751031 + 9.6 + 16.7) / (0.795882 + 2.999999)
    assert journal.report.pnl(mode="actual")["profit_factor"] == pytest.approx(factor)


def test_an_unclaimed_loser_is_asked_about_and_then_counted(journal):
    reply = load(journal, "polymarket-history")
    assert "net cash is 12.51 USD" in reply["meta"]["warnings"][0]
    _, loser = reply["data"]["statement"]["open"]
    assert (loser["side_name"], loser["quantity"], loser["cost"]) == ("Up", 58.321906, 7)

    journal.resolution.add(market_id=loser["market_id"], outcome="Down")

    report = journal.report.pnl(mode="actual")
    assert [report[figure] for figure in FIGURES] == [23.75515, 0, 3, 3, 1]


def test_kalshi_activity_by_market(journal):
    reply = load(journal, "kalshi-activity")["data"]
    assert reply["left_out"] == {"order": 3, "transfer": 2, "never_traded": 1}
    assert by_market(journal) == {
        "FOG-26JUN02-B4.5": 0.1407,
        "HAIL-26JUN02-T2": 4,
        "TIDE-26JUN02-B7.5": -2.345,
        "KITE-26JUN03-T15": 3.09,
        "FOG-26JUN05-B6.5": 0.152,
        "MOTH-26JUN30-T90": -0.51,
        "HAIL-26JUN30-T9": -0.03,
    }


def test_kalshi_transactions_by_market(journal):
    load(journal, "kalshi-transactions")
    assert by_market(journal) == {
        "ICE-26FEB10-T3": 8.58,
        "ICE-26FEB11-B5.5": -0.27,
        "WIND-26APR07-T40": -2.5,
        "WIND-26APR08-B22.5": 0.17,
        "FOG-26JUN02-B4.5": 0.13,
        "KITE-26JUN03-T15": 3.09,
        "HAIL-26JUN02-T2": 4,
        "TIDE-26JUN02-B7.5": -2.35,
        "MOTH-26JUN30-T90": -0.46,
        "FOG-26JUN05-B6.5": 0.15,
    }


def test_the_older_and_newer_transactions_are_the_same_lots(journal):
    load(journal, "kalshi-transactions")
    assert load(journal, "kalshi-transactions-fp")["data"]["imported"] == 0


@pytest.mark.parametrize(
    ("first", "second", "realized"),
    [
        ("kalshi-activity", "kalshi-transactions", 4.4977 + 8.58 - 0.27 - 2.5 + 0.17),
        ("kalshi-transactions", "kalshi-activity", 10.54 - 0.03),
    ],
)
def test_a_market_takes_its_trades_from_one_of_kalshis_files(journal, first, second, realized):
    load(journal, first)
    assert "hold the same trades" in load(journal, second)["meta"]["warnings"][0]
    assert journal.report.pnl(mode="actual")["realized"] == pytest.approx(realized)


def test_a_retracted_statement_makes_way_for_the_other(journal):
    import_id = load(journal, "kalshi-transactions")["data"]["import_id"]
    journal.import_.retract(import_id=import_id, reason="Activity is better.", _confirm=True)
    assert load(journal, "kalshi-activity")["data"]["statement"]["realized"] == 4.4977
    assert journal.report.pnl(mode="actual")["realized"] == 4.4977


@pytest.mark.parametrize("name", ANSWERS)
def test_the_report_gives_the_net_cash_where_unclaimed_losers_may_flatter(journal, name):
    load(journal, name)
    summary = journal.report.pnl(mode="actual")["summary"]
    assert ("2 such positions, the net cash is 12.51 USD" in summary) == ("polymarket" in name)
    assert ("flatter" in summary) == ("polymarket" in name)
