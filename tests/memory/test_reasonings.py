from tests.memory.support import found, hits, keep
from tests.support.forecasting import forecast, resolve
from tests.support.storage import connect
from tests.support.trades import enter

ALL = ["memory", "decision", "forecast"]


def watch(journal, symbol, price, reasoning="Watching."):
    asset = {"symbol": symbol, "profile": "crypto", "price": price, "reasoning": reasoning}
    return enter(journal, "SHADOW_OBSERVATION", "buy", None, **asset)["id"]


def test_an_entry_is_found_with_how_it_turned_out_by_then(journal, clock):
    sol = watch(journal, "SOL-USD", 100, "oversold")
    eth = watch(journal, "ETH-USD", 3000, "oversold")
    then = clock.iso()
    clock.advance(days=1)
    later = watch(journal, "SOL-USD", 90, "Even more oversold")

    assert found(journal, "oversold SOL") == []
    assert found(journal, "oversold SOL", kinds=["decision"]) == [sol, later, eth]
    hit = hits(journal, "oversold SOL", kinds=["decision"])[0]
    assert (hit["body"], hit["kind"], hit["side"]) == ("oversold", "decision", "long")
    assert hit["why"] == {"words": ["oversold"], "about_words": ["sol"]}
    assert (hit["outcome"]["return_pct"], hit["outcome"]["hypothetical"]) == (-10, True)
    before = hits(journal, "oversold SOL", kinds=["decision"], as_of=then)
    assert [(hit["id"], hit["outcome"]) for hit in before] == [(sol, None), (eth, None)]
    journal.journal.verify()


def test_the_index_is_the_same_however_it_was_made(journal, home, clock, tmp_path):
    first = watch(journal, "SOL-USD", 100, "oversold")
    assert found(journal, "oversold", kinds=["decision"]) == [first]
    second = watch(journal, "ETH-USD", 3000, "oversold, and oversold again")

    def asked(of):
        return hits(of, "oversold ETH", kinds=["decision"])

    with connect(home) as other:
        other.execute("BEGIN IMMEDIATE")
        while_busy = asked(journal)
    assert [hit["id"] for hit in while_busy] == [second, first]
    assert asked(journal) == while_busy
    journal.journal.backup(dest=tmp_path / "backup")
    journal.journal.restore(src=tmp_path / "backup", _confirm=True)
    assert asked(journal) == while_busy
    journal.journal.rebuild()
    assert asked(journal) == while_busy


def test_kinds_choose_and_only_notes_count_as_lessons(journal):
    made = forecast(journal, "fed", 0.8, rationale="Soft inflation")["id"]
    forecast(journal, "inflation", 0.5)  # it has no rationale to recall
    entry, note = watch(journal, "BTC", 1, "Inflation hedge"), keep(journal, "Inflation lags")
    resolve(journal, "fed", "no")

    (hit,) = hits(journal, "inflation", kinds=["forecast"])
    assert (hit["id"], hit["probability"], hit["outcome"]["brier"]) == (made, 0.8, 0.64)
    recall_id = journal.memory.recall(query="inflation", kinds=ALL)["recall_id"]
    receipt = journal.record.get(id=recall_id)
    assert (receipt["note_ids"], sorted(receipt["record_ids"])) == ([note], [entry, made])
    forecast(journal, "ecb", 0.5, recall_id=recall_id)
    assert [item["key"] for item in journal.report.compare(group_by="lesson")["items"]] == [note]
