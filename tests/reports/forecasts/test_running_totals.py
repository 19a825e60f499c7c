"""The verdict from running totals is that of a plain scan, whatever was written and whenever."""

from random import Random

import pytest

from tests.support.forecasting import forecast, resolve
from tests.support.journal import TestJournal
from tests.support.storage import connect, failure, tamper
from trade_trace import pipeline
from trade_trace.journal.forecasting import forecast_rows, standings
from trade_trace.scoring import tally
from trade_trace.store import folds
from trade_trace.store.checkpoints import _spare

ACTORS = ("agent:test", "agent:other")


@pytest.fixture(autouse=True)
def _small_steps(monkeypatch):
    monkeypatch.setattr(standings, "SCANNED_WHOLE", 7)
    monkeypatch.setattr(folds, "AT_ONCE", 7)
    monkeypatch.setattr(folds, "WORTH_KEEPING", 2)
    monkeypatch.setattr(pipeline, "TOTALS_EVERY", 10)
    monkeypatch.setattr(tally, "_EXACT_AGES", 5)


def checkpoints(home):
    with connect(home) as db:
        return db.execute("SELECT count(*) FROM cache_checkpoints").fetchone()[0]


class Careless:
    """Two agents who do everything that could change the past. Some calls are refused."""

    def __init__(self, journals, clock, folder, seed):
        self.journals, self.clock, self.folder, self.rng = journals, clock, folder, Random(seed)
        self.markets, self.open, self.imports = [], [], []

    def step(self):
        acts = [self.forecast] * 8 + [self.resolve] * 8 + [self.wait] * 4 + [self.price] * 2
        acts += [self.revise, self.correct, self.import_, self.choice]
        self.rng.choice([*acts * 2, self.retract])()

    def call(self, tool, **arguments):
        return self.rng.choice(self.journals).call(tool, arguments)

    def new_market(self):
        self.markets.append(name := f"m{len(self.markets)}")
        self.open.append(name)
        return name

    def terms(self):
        rng = self.rng
        terms = {"close_at": self.clock.iso(hours=rng.choice((1, 30, 200)))}
        if rng.random() < 0.3:
            terms["event_id"] = f"e{max(0, len(self.markets) // 4 - rng.choice((0, 0, 0, 5)))}"
        return terms | {"model_id": rng.choice("ab"), "tags": [rng.choice("xy")]}

    def forecast(self):
        name, rng = self.new_market(), self.rng
        self.call("market.bind", external_id=name)
        if rng.random() < 0.9:
            self.call("snapshot.add", market_id=name, bid=0.4, ask=rng.choice((0.42, 0.45, 0.7)))
            self.clock.advance(seconds=rng.uniform(0, 100))
        self.call("forecast.add", market_id=name, probability=rng.uniform(0.3, 1), **self.terms())

    def choice(self):
        name = self.new_market()
        beliefs = {
            "probabilities": {"yes": 0.7, "no": 0.3},
            "market_prices": {"yes": 0.5, "no": 0.5},
        }
        self.call("forecast.add_choice", market_id=name, title=name, **beliefs, **self.terms())

    def any_market(self):
        return self.rng.choice(self.markets or ["none"])

    def revise(self):
        stated = {"probability": self.rng.random(), "market_price": 0.5}
        self.call("forecast.add", market_id=self.any_market(), **stated, **self.terms())

    def price(self):
        market = self.rng.choice(self.open or ["none"])
        self.call("snapshot.add", market_id=market, price=self.rng.random())

    def outcome(self):
        rng = self.rng
        stated = {"outcome": rng.choice(["yes"] * 8 + ["no", "no", "void"])}
        stated["status"] = rng.choice(["final"] * 9 + ["provisional"])
        return stated | ({"resolved_at": self.clock.iso(days=-3)} if rng.random() < 0.1 else {})

    def resolve(self):
        if self.open:
            market = self.open.pop(self.rng.randrange(len(self.open)))
            self.call("resolution.add", market_id=market, **self.outcome())

    def correct(self):
        self.call("resolution.add", market_id=self.any_market(), **self.outcome())

    def wait(self):
        self.clock.advance(hours=self.rng.choice((0.5, 20, 60)))

    def import_(self):
        rng, path = self.rng, self.folder / "old.csv"
        name, days = rng.choice((self.any_market, self.new_market))(), -rng.uniform(1, 30)
        times = f"{self.clock.iso(days=days)},{self.clock.iso(days=days + 0.5)}"
        header = "market_id,probability,market_price,forecast_at,close_at,outcome"
        path.write_text(f"{header}\n{name},0.8,0.5,{times},{rng.choice(('yes', ''))}\n")
        if (envelope := self.call("import.commit", path=str(path)))["ok"]:
            self.imports.append(envelope["data"].get("import_id"))

    def retract(self):
        if self.imports:
            self.call("import.retract", import_id=self.imports.pop(), reason="No.", _confirm=True)


def answers(journal, asked):
    edge = journal.call("report.edge", asked)["data"]
    asked = {name: value for name, value in asked.items() if name != "fee"}
    return repr((edge, journal.call("report.bootstrap", asked)["data"]))


@pytest.mark.parametrize("seed", range(4))
def test_totals_give_what_a_scan_does(journal, home, clock, tmp_path, monkeypatch, seed):
    with TestJournal(home, ACTORS[1], clock) as other:
        agents = Careless([journal, other][: 1 + seed % 2], clock, tmp_path, seed)
        most = 0
        for _ in range(40):
            for _ in range(6):
                agents.step()
            asked = agents.rng.choice(
                [{}] * 4
                + [{"filter": {"actor_id": actor}} for actor in ACTORS]
                + [{"as_of": clock.iso(days=days)} for days in (-5, 5)]
                + [{"filter": {"tags": ["x"]}}, {"filter": {"model_id": "a"}}, {"fee": 0.01}]
            )
            with monkeypatch.context() as patch:
                patch.setattr(standings, "load", standings.scan)
                scanned = answers(journal, asked)
            assert answers(journal, asked) == scanned, asked
            most = max(most, checkpoints(home))
    assert most > 2
    before = answers(journal, {})
    journal.journal.verify()
    journal.journal.rebuild()
    assert checkpoints(home) == 0
    assert answers(journal, {}) == before


@pytest.fixture
def season(journal, clock):
    for day in range(60):
        forecast(journal, f"m{day}", 0.7, close_at=clock.iso(hours=1))
        resolve(journal, f"m{day}", "no" if day % 2 else "yes")
        clock.advance(days=1)


@pytest.fixture
def rows_read(monkeypatch):
    counts, linked = [], forecast_rows.linked

    def counting(*arguments):
        counts.append(len(found := linked(*arguments)))
        return found

    monkeypatch.setattr(forecast_rows, "linked", counting)
    return counts


@pytest.mark.usefixtures("season")
@pytest.mark.parametrize("chosen", [{}, {"actor_id": ACTORS[0]}])
def test_writes_keep_the_totals_so_that_a_read_takes_only_the_latest(journal, rows_read, chosen):
    assert journal.report.edge(filter=chosen)["n"] == 60
    assert sum(rows_read) < 8


@pytest.mark.usefixtures("season")
def test_a_correction_goes_back_no_further_than_it_must_and_only_once(journal, rows_read):
    resolve(journal, "m51", "yes")
    assert journal.report.edge()["corrected"] == 1
    assert sum(rows_read) < 40
    rows_read.clear()
    journal.report.edge()
    assert sum(rows_read) < 8


@pytest.mark.parametrize("at_once", [7, 100])
def test_a_long_import_leaves_the_totals_to_the_next_report(
    journal, home, tmp_path, monkeypatch, at_once
):
    monkeypatch.setattr(pipeline, "TOTALS_UP_TO", 20)
    rows = (f"m{day},0.6,2025-01-{day:02},0.5,2025-02-01,yes\n" for day in range(1, 21))
    header = "market_id,probability,forecast_at,market_price,close_at,outcome\n"
    (path := tmp_path / "long.csv").write_text(header + "".join(rows))
    assert journal.call("import.commit", {"path": str(path)})["data"]["imported"] == 20
    assert checkpoints(home) == 0

    monkeypatch.setattr(folds, "AT_ONCE", at_once)
    journal.report.edge()
    assert checkpoints(home) > 0


@pytest.mark.usefixtures("season")
def test_the_ladder_stays_short(home):
    assert checkpoints(home) <= 6


def test_a_gap_in_the_ladder_may_be_twice_its_distance_from_today():
    """Without 20 the gap from 10 to 30 is 20 wide, and 10 from the end. No other can go."""
    assert _spare([10, 20, 30, 40]) == {1}


@pytest.mark.usefixtures("season")
def test_edited_totals_are_seen_and_a_rebuild_mends_them(journal, home):
    tamper(home, """UPDATE cache_checkpoints SET state = replace(state, '"counted",', '"void",')""")
    assert journal.report.audit_readiness()["counts"]["edited_table"] == 1
    assert failure(journal, "journal.verify")["details"]["table"] == "cache_checkpoints"
    journal.journal.rebuild()
    assert journal.report.edge()["counted"] == 60


@pytest.mark.usefixtures("season")
def test_unreadable_totals_are_passed_over(journal, home):
    tamper(home, "UPDATE cache_checkpoints SET state = 'nonsense'")
    assert journal.report.edge()["counted"] == 60
