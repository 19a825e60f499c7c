"""The vectors, through the journal: it is the journal that chooses each exit."""

from dataclasses import asdict
from datetime import timedelta

from tests.scoring.support import assert_matches, vectors_2
from tests.support.trades import enter
from trade_trace.core.times import DAY, from_datetime
from trade_trace.reports.compare.entry_slices import EntrySlicer
from trade_trace.scoring import shadows


@vectors_2("shadows")
def test_vectors(journal, clock, case, monkeypatch):
    start, horizon = clock(), case["horizon"] * DAY
    rows = [
        (made + copy * case["every"], symbol, side, price, later, copy * case["every"])
        for copy in range(case["repeat"])
        for made, symbol, side, price, later in case["rows"]
    ]
    for made, symbol, side, price, _, _ in rows:
        clock.advance(seconds=(start + timedelta(days=made) - clock()).total_seconds())
        asset = {"symbol": symbol, "profile": "crypto", "side": "long" if side > 0 else "short"}
        # A row's entry price is not among the prices that the vector lets judge the others.
        seen = {"price": price, "captured_at": "2020-01-01"}
        enter(journal, "SHADOW_OBSERVATION", "buy", None, market_snapshot=seen, **asset)
    clock.advance(seconds=(start + timedelta(days=case["as_of"]) - clock()).total_seconds())
    for _, symbol, _, _, later, shift in rows:
        for at, price in later:
            if at + shift <= case["as_of"]:
                captured_at = (start + timedelta(days=at + shift)).isoformat()
                journal.snapshot.add(market_id=symbol, price=price, captured_at=captured_at)

    found = []
    add = EntrySlicer.add
    monkeypatch.setattr(EntrySlicer, "add", lambda own, part: found.extend(part) or add(own, part))
    journal.report.compare(group_by="symbol", horizon_s=case["horizon"] * 86400)
    every = [one.shadow for one in found]
    members = every if case["members"] is None else [every[row] for row in case["members"]]
    max_loss = case["max_loss"] or shadows.default_max_loss(horizon)
    got = asdict(shadows.judge(members, shadows.SymbolDrift(every), max_loss, case["bar"]))
    passed_at = got["passed_at"] and (got["passed_at"] - from_datetime(start)) / DAY
    assert_matches(got | {"result": got["verdict"], "passed_at": passed_at}, case["expected"])
