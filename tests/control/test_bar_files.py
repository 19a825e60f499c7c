"""Files of bars as data vendors write them. Each holds the same two days."""

import pytest

from tests.support.desks import DeskDriver

DAYS = [("2026-03-02", 10, 12, 9, 11, 500), ("2026-03-03", 11, 14, 10, 13, 700)]
POSITIONS = {"start": 1, "open": 2, "high": 3, "low": 4, "close": 5, "volume": 6}
BINANCE = "1772409600000,10,12,9,11,500,1772495999999,5500,42,1,1,0\n" + (
    "1772496000000,11,14,10,13,700,1772582399999,9100,51,1,1,0\n"
)


def lines(days, mark=","):
    return "".join(mark.join(map(str, day)) + "\n" for day in days)


FILES = {
    "no header": (BINANCE, POSITIONS),
    "an array of arrays": (str([list(day) for day in DAYS]).replace("'", '"'), POSITIONS),
    "three header rows": (
        "Price,Open,High,Low,Close,Volume\nTicker,X,X,X,X,X\nDate,,,,,\n" + lines(DAYS),
        {"start": "Date"},
    ),
    "newest first": (
        "https://example.org\ndate,open,high,low,close,volume\n" + lines(DAYS[::-1]),
        {"start": "date"},
    ),
    "date and time apart": (
        "<DATE>\t<TIME>\t<OPEN>\t<HIGH>\t<LOW>\t<CLOSE>\t<VOL>\n"
        + lines([(day.replace("-", "."), "00:00:00", *rest) for day, *rest in DAYS], "\t"),
        {"start": ["<DATE>", "<TIME>"], "volume": "<VOL>"},
    ),
}


@pytest.fixture
def desk(journal):
    return DeskDriver(journal, price_kind="price")


@pytest.fixture
def replay(journal, desk, tmp_path):
    def replay(text, **options):
        (path := tmp_path / "bars.csv").write_text(text, encoding="utf-8")
        request = {"concern_id": desk.id, "path": str(path), "bar_s": 86400}
        return journal.call("desk.replay", request | options)

    return replay


@pytest.mark.parametrize("name", FILES)
def test_it_holds_the_same_bars_as_the_plain_file(replay, name):
    text, columns = FILES[name]
    assert replay(text, columns=columns)["data"]["stored"] == 2

    again = replay("start,open,high,low,close,volume\n" + lines(DAYS))["data"]
    assert (again["stored"], again["as_of"]) == (0, "2026-03-04T00:00:00Z")


@pytest.mark.parametrize(
    ("text", "offer"),
    [
        (BINANCE, '{"start": 1, "open": 2, "high": 3, "low": 4, "close": 5, "volume": 6}'),
        ("2026.03.02,12:00,10,12,9,11\n", '{"start": [1, 2], "open": 3, "high": 4, "low": 5, '),
        (FILES["an array of arrays"][0], '{"start": 1, "open": 2, "high": 3, "low": 4, '),
        ("time,close\n9/4/2008,26.35\n", '{"start": "time"}'),
        ("Date,Price,Vol.\n2026-03-02,11,7K\n", '{"close": "Price", "start": "Date", "volume": '),
    ],
)
def test_the_refusal_shows_the_columns_to_give(replay, text, offer):
    message = replay(text)["error"]["message"]
    assert f"`columns`: {offer}" in message
    assert "`format`" not in message
    assert ("has no header" in message) == text.lstrip('["')[0].isdigit()


def test_a_day_with_no_prices_is_left_out_and_counted(replay):
    text = "start,open,close\n2026-03-02,10,11\n2026-03-03,,\n2026-03-04,null,null\n"
    data = replay(text + "2026-03-05,11,12\n", _dry_run=True)["data"]

    assert (data["stored"], data["left_out"]) == (2, {"no_price": 2})
    assert (data["totals"]["rows"], data["totals"]["last_at"]) == (2, "2026-03-06T00:00:00Z")


@pytest.mark.parametrize("name", ["three header rows", "newest first", "date and time apart"])
def test_with_bar_s_a_vendors_date_is_the_opening_time(replay, name):
    reply = replay(FILES[name][0])

    assert (reply["data"]["stored"], reply["data"]["as_of"]) == (2, "2026-03-04T00:00:00Z")
    assert '`columns`: {"ts": [' in " ".join(reply["meta"]["warnings"])


def test_bars_of_several_symbols_are_warned_of(replay):
    text = "start,ticker,close\n2026-03-02,A,10\n2026-03-03,B,900\n"

    assert "warnings" not in replay(text, where={"ticker": ["A"]})["meta"]
    assert '`where`: {"ticker": ["?"]}' in replay(text)["meta"]["warnings"][0]
