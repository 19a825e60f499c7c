"""P&L from running totals is that of a plain scan, whatever was traded and whenever."""

from decimal import Decimal
from itertools import accumulate, product
from random import Random

import pytest

from tests.support.journal import TestJournal
from tests.support.storage import failure, tamper
from tests.support.tables import write_csv
from tests.support.trades import buy, resolve, sell
from trade_trace import pipeline
from trade_trace.journal import filters
from trade_trace.reports.money import equity, running
from trade_trace.store import folds

ACTORS = ("agent:test", "agent:other")
ASSETS = ("BTC-USD", "ETH-USD", "USD/JPY")


@pytest.fixture(autouse=True)
def _small_steps(monkeypatch):
    monkeypatch.setattr(folds, "AT_ONCE", 5)
    monkeypatch.setattr(folds, "WORTH_KEEPING", 2)
    monkeypatch.setattr(pipeline, "TOTALS_EVERY", 10)


@pytest.fixture
def rows_read(monkeypatch):
    counts, load = [], running.PositionGroup.of

    def counting(*arguments):
        counts.append(len((group := load(*arguments)).stories))
        return group

    monkeypatch.setattr(running.PositionGroup, "of", counting)
    return counts


def scanned(journal, **asked):
    """Items are worked out by the scan alone, which gives the totals beside them."""
    return journal.report.pnl(**asked, group_by="month") | {"items": [], "total": 0}


class Careless:
    """Two traders who do everything that could change the past. Some calls are refused."""

    def __init__(self, journals, clock, folder, seed):
        self.journals, self.clock, self.folder, self.rng = journals, clock, folder, Random(seed)
        self.markets, self.open, self.imports = ["none"], [], []
        for slug in "ab":
            journals[0].strategy.upsert(slug=slug)

    def step(self):
        acts = [self.open_market, self.trade, self.resolve, self.wait, self.trade_asset] * 4
        acts += [self.correct, self.price, self.miss, self.import_, self.statement, self.sell_dust]
        self.rng.choice([*acts * 2, self.retract])()

    def call(self, tool, **arguments):
        return self.rng.choice(self.journals).call(tool, arguments)

    def enter(self, **terms):
        rng = self.rng
        labels = {"mode": rng.choice(["paper"] * 3 + ["actual"]), "strategy_id": rng.choice("aab")}
        self.call("decision.add", **{"type": "EXECUTED", "reasoning": "Why."} | labels | terms)

    def open_market(self):
        name = f"{self.rng.choice(('kalshi:KX', 'polymarket:', 'm'))}{len(self.markets)}"
        self.markets.append(name)
        self.open.append(name)
        self.call("market.bind", external_id=name)
        self.enter(market_id=name, decision="buy", side="yes", quantity=10.004, price=0.3)

    def trade(self):
        rng = self.rng
        self.enter(
            market_id=rng.choice(self.open or self.markets),
            decision=rng.choice(("buy", "sell", "sell")),
            side=rng.choice(("yes", "yes", "no")),
            quantity=rng.choice((4, 10, 10)),
            price=rng.choice((0.2, 0.6)),
        )

    def sell_dust(self):
        terms = {"side": "yes", "quantity": 0.004, "price": 0.9}
        self.enter(market_id=self.rng.choice(self.markets), decision="sell", **terms)

    def trade_asset(self):
        rng = self.rng
        terms = {"symbol": rng.choice(ASSETS), "profile": "fx", "price": rng.uniform(99, 102)}
        if rng.random() < 0.5:
            self.enter(type="EXIT", decision="exit", **terms)
        else:
            risk = rng.choice(({}, {"risk": 5}, {"risk": 5}))
            self.enter(decision=rng.choice(("buy", "sell")), quantity=1, **terms, **risk)

    def price(self):
        rng = self.rng
        at = self.clock.iso(hours=-rng.choice((0, 50, 200)))
        price = rng.choice([100] * 5 + [50])
        self.call("snapshot.add", market_id=rng.choice(ASSETS), price=price, captured_at=at)
        self.call("snapshot.add", market_id=rng.choice(self.markets), price=rng.random())

    def miss(self):
        self.enter(type="MISSED", decision="buy", market_id=self.rng.choice(self.markets))

    def outcome(self):
        rng = self.rng
        stated = {"outcome": rng.choice(["yes"] * 5 + ["no", "no", "void"])}
        stated["status"] = rng.choice(["final"] * 9 + ["provisional"])
        return stated | ({"resolved_at": self.clock.iso(days=-3)} if rng.random() < 0.2 else {})

    def resolve(self):
        if self.open:
            market = self.open.pop(self.rng.randrange(len(self.open)))
            self.call("resolution.add", market_id=market, **self.outcome())

    def correct(self):
        self.call("resolution.add", market_id=self.rng.choice(self.markets), **self.outcome())

    def wait(self):
        self.clock.advance(hours=self.rng.choice((0.5, 20)))

    def import_(self):
        header = "timestamp,market_id,type,decision,side,quantity,price,reasoning"
        market, word = self.rng.choice(self.markets), self.rng.choice(("buy", "sell"))
        self.load(header, f"{self.some_time()},{market},EXECUTED,{word},yes,3,0.5,Old.")

    def statement(self):
        header = "marketName,action,usdcAmount,tokenAmount,tokenName,timestamp"
        name, word = self.rng.choice("PQ"), self.rng.choice(("Buy", "Sell"))
        self.load(header, f"{name},{word},{self.rng.choice((4, 6))},10,Up,{self.some_time()}")

    def some_time(self):
        return self.clock.iso(minutes=self.rng.choice((2, 0, -self.rng.uniform(60, 20_000))))

    def load(self, *lines):
        (path := self.folder / "old.csv").write_text("\n".join(lines))
        if (envelope := self.call("import.commit", path=str(path)))["ok"]:
            self.imports.append(envelope["data"].get("import_id"))

    def retract(self):
        if self.imports:
            self.call("import.retract", import_id=self.imports.pop(), reason="No.", _confirm=True)


@pytest.mark.parametrize("seed", range(4))
def test_totals_give_what_a_scan_does(journal, home, clock, tmp_path, seed):
    with TestJournal(home, ACTORS[1], clock) as other:
        traders = Careless([journal, other][: 1 + seed % 2], clock, tmp_path, seed)
        for _ in range(70):
            for _ in range(4):
                traders.step()
            asked = traders.rng.choice(
                [{}, {}, {}, {"mode": "actual"}] * 2
                + [{"currency": "JPY"}, *({"filter": {"actor_id": actor}} for actor in ACTORS)]
                + [{"as_of": clock.iso(days=days)} for days in (-2, 2)]
            )
            assert journal.report.pnl(**asked) == scanned(journal, **asked), asked
    before = repr(journal.report.pnl())
    journal.journal.verify()
    journal.journal.rebuild()
    assert repr(journal.report.pnl()) == before


@pytest.mark.parametrize("seed", range(2))
def test_a_scan_in_parts_changes_no_figure(journal, clock, tmp_path, monkeypatch, seed):
    traders = Careless([journal], clock, tmp_path, seed)
    for _ in range(250):
        traders.step()
    period = {"since": clock.iso(days=-12), "until": clock.iso(days=-3)}
    asked = list(product(("strategy", "market", "day"), ({}, period)))
    at_once = [journal.report.pnl(group_by=by, filter=chosen) for by, chosen in asked]
    monkeypatch.setattr(filters, "MARKETS_AT_ONCE", 2)

    assert [journal.report.pnl(group_by=by, filter=chosen) for by, chosen in asked] == at_once
    assert all(one["priced_assets"] for one in at_once)


@pytest.fixture
def season(journal, clock):
    """One position stays open throughout. Of the others, a third are sold and a third won."""
    buy(journal, 10, 0.5, "held")
    for day in range(60):
        buy(journal, 10, 0.4, f"m{day}")
        if day % 3:
            resolve(journal, "no" if day % 3 == 1 else "yes", f"m{day}")
        else:
            sell(journal, None, 0.5, f"m{day}")
        clock.advance(days=1)


@pytest.mark.usefixtures("season")
@pytest.mark.parametrize("chosen", [{}, {"actor_id": ACTORS[0]}])
def test_writes_keep_the_totals_so_that_a_read_takes_only_the_latest(journal, rows_read, chosen):
    assert journal.report.pnl(filter=chosen)["realized"] == 20 * (1 - 4 + 6)
    assert sum(rows_read) < 8


@pytest.mark.usefixtures("season")
def test_the_outcome_of_a_position_long_sold_or_long_held_spoils_nothing(journal, rows_read):
    resolve(journal, "yes", "m0")
    resolve(journal, "yes", "held")
    assert journal.report.pnl()["realized"] == 65
    assert sum(rows_read) < 12


@pytest.mark.usefixtures("season")
def test_a_correction_goes_back_no_further_than_it_must_and_only_once(journal, rows_read):
    resolve(journal, "yes", "m52")
    assert journal.report.pnl()["realized"] == 70
    assert sum(rows_read) < 45
    rows_read.clear()
    journal.report.pnl()
    assert sum(rows_read) < 8


def test_a_backdated_price_breaks_the_stop_of_a_trade_long_closed(journal, clock, request):
    asset = {"market": None, "symbol": "ACME", "profile": "stocks"}
    buy(journal, 1, 100, side="long", risk=5, **asset)
    while_held = clock.iso(hours=1)
    clock.advance(hours=2)
    sell(journal, None, 101, **asset)
    request.getfixturevalue("season")
    journal.snapshot.add(market_id="ACME", price=80, captured_at=while_held)
    assert journal.report.pnl()["profit"]["bound_broken"]


def test_rows_dated_a_little_ahead_count_when_their_time_comes(journal, clock, tmp_path, request):
    buy(journal, 10.004, 0.5, "dusty")
    sell(journal, 10, 0.5, "dusty")
    request.getfixturevalue("season")
    row = {"timestamp": clock.iso(minutes=2), "market_id": "dusty", "type": "EXECUTED"}
    row |= {"decision": "sell", "side": "yes", "quantity": 0.004, "price": 1, "reasoning": "Soon."}
    rows = [row, *[row | {"type": "MISSED", "decision": "buy"}] * 30]
    journal.import_.commit(path=str(write_csv(tmp_path / "ahead.csv", rows)))
    clock.advance(minutes=1)
    before = journal.report.pnl()
    clock.advance(minutes=2)
    after = journal.report.pnl()
    assert (before["realized"], before["missed"]) == (59.998, 0)
    assert (after["realized"], after["missed"]) == (60.002, 30)


@pytest.mark.usefixtures("season")
@pytest.mark.parametrize(
    "edit",
    [
        "json_set(state, '$[2][0][0]', '1000') WHERE scope GLOB '* pnl *'",
        "json_set(state, '$[0][1]', 1000) WHERE scope GLOB '* census'",
    ],
)
def test_edited_totals_are_seen_and_a_rebuild_mends_them(journal, home, edit):
    tamper(home, f"UPDATE cache_checkpoints SET state = {edit}")
    assert failure(journal, "journal.verify")["details"]["table"] == "cache_checkpoints"
    journal.journal.rebuild()
    assert journal.report.pnl() == scanned(journal)


@pytest.mark.usefixtures("season")
@pytest.mark.parametrize("state", ["nonsense", "[1]", "{}"])
def test_unreadable_totals_are_passed_over(journal, home, state):
    tamper(home, f"UPDATE cache_checkpoints SET state = '{state}' WHERE scope GLOB '* pnl *'")
    assert journal.report.pnl()["realized"] == 60


def test_a_path_of_any_length_shows_true_points_and_its_largest_fall():
    rng, path = Random(1), equity.Path()
    gains = [Decimal(rng.randint(-9, 9)) for _ in range(3000)]
    for start in range(0, len(gains), 700):
        path.extend(
            equity.EquityStep(at, 0, 0, gains[at], 0) for at in range(len(gains))[start:][:700]
        )

    totals = list(accumulate(gains))
    fall = max(peak - total for peak, total in zip(accumulate(totals, max), totals, strict=True))
    places = [place for place, _, total in path._shown() if total == totals[place]]
    assert 48 <= len(places) == len(path.figures()["equity_curve"]) <= 50
    assert (places[0], places[-1]) == (0, 2999)
    assert max(totals[a] - totals[b] for a in places for b in places if a < b) == fall
    assert path.drawdown == fall
