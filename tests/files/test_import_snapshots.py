import pytest

from tests.support.trades import buy, enter, outcome_of

BTC = {"symbol": "BTC-USD", "profile": "crypto"}
BARS = "start,open,close\n2027-01-01,100,105\n2027-01-02,105,\n2027-01-03,105,90\n2027-01-04,90,1\n"


@pytest.fixture
def load(journal, tmp_path):
    def run(text, **more):
        (tmp_path / "prices.csv").write_text(text)
        given = {"path": str(tmp_path / "prices.csv"), "format": "snapshots"} | more
        return journal.call("import.commit", given)

    return run


def test_a_bar_prices_a_shadow_from_when_it_closed(journal, clock, load):
    shadow = enter(journal, "SHADOW_OBSERVATION", "buy", None, price=100, **BTC)
    clock.advance(days=3, hours=12)
    options = {"defaults": {"symbol": "BTC-USD"}}
    assert load(BARS, **options)["error"]["details"]["faults"][0]["field"] == "bar_s"

    done = load(BARS, bar_s=86400, **options)["data"]

    assert (done["imported"], done["left_out"]) == (2, {"no_price": 1, "unfinished_bar": 1})
    assert outcome_of(journal, shadow)["return_pct"] == 5
    assert outcome_of(journal, shadow, as_of="2027-01-01T23:00:00Z") is None
    (item,) = journal.report.compare(group_by="symbol")["items"]
    assert item["shadows"]["labels"] == ["imported"]
    again = load(BARS, bar_s=86400, **options)["data"]
    assert (again["imported"], again["skipped"]) == (0, 2)


def test_a_history_of_quotes_marks_a_position(journal, clock, load):
    buy(journal, 10, 0.4)
    clock.advance(days=2)
    text = "market_id,captured_at,bid,ask\nm,2027-01-02,0.59,0.61\nnew,2027-01-01,0.1,0.2\n"
    assert load(text)["data"]["markets_created"] == 1
    assert journal.report.pnl()["unrealized"] == 2
    assert load(text)["data"]["skipped"] == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("symbol,captured_at,price\nDOGE,2026-01-01,0.1\n", "profile"),
        ("market_id,captured_at,price\nBTC,2026-01-01,64000\n", "profile"),
        ("market_id,captured_at,price\nm,2026-01-01,-1\n", "price"),
        ("market_id,captured_at,bid,ask\nm,2026-01-01,0.6,0.5\n", "swapped"),
        ("market_id,captured_at,price\nm,2036-01-01,0.5\n", "future"),
        ("market_id,date,price\nm,2026-01-01,0.5\n", "date"),
        ("market_id,captured_at,value\nm,2026-01-01,0.5\n", "price"),
        ("symbol,Date,Close\nSOL,2026-01-01,100\n", '{"start": "Date"}'),
        ("symbol,profile,captured_at,price\nSOL,crypto,2026-01-01,0\n", "total loss"),
        ("captured_at,price\n2026-01-01,0.5\n", "defaults"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(load, home, text, cause):
    assert cause in load(text)["error"]["message"]
    assert not home.exists()


def test_an_opening_time_taken_for_the_close_is_warned_of(clock, load):
    clock.advance(days=9)
    reply = load(BARS, defaults=BTC, columns={"captured_at": "start"})
    assert "bar_s" in reply["meta"]["warnings"][0]


@pytest.mark.parametrize(
    ("options", "dated", "warning"),
    [({"bar_s": 3600}, "01:00", "was read as each bar's opening"), ({}, "00:00", "give bar_s")],
)
def test_a_bars_timestamp_is_its_opening_if_its_length_is_given(
    journal, load, options, dated, warning
):
    reply = load("timestamp,open,close\n1767225600000,100,105\n", defaults=BTC, **options)
    (snapshot,) = journal.record.list(kind="snapshot")["items"]
    assert snapshot["timestamp"] == f"2026-01-01T{dated}:00Z"
    assert warning in reply["meta"]["warnings"][0]


def test_a_bar_that_would_end_after_the_calendar_is_refused(load):
    reply = load("start,close\n9999-12-31,10\n", defaults=BTC, bar_s=30 * 86400)
    assert "future" in reply["error"]["message"]
