"""Simulated studies of several forecasters, as rows to import."""

from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.support.tables import write_csv
from trade_trace.scoring.logistic import logit, sigmoid

START = datetime(2020, 1, 1)


def study(arms, questions, *, share=1.0, events=0, bias=0.0, priced=True, seed=0):
    """`arms` gives each model and variant the noise in its log odds. A question is asked every
    three hours, and resolves in two."""
    rng, rows = Random(seed), []
    for number in range(questions):
        chance = rng.uniform(0.1, 0.9)
        at = START + timedelta(hours=3 * (number % events if events else number))
        question = {
            "market_id": f"q{number}",
            "event_id": f"e{number % events}" if events else "",
            "forecast_at": at.isoformat(),
            "close_at": (at + timedelta(hours=2)).isoformat(),
            "market_price": round(chance, 2) if priced else "",
            "outcome": "yes" if rng.random() < chance else "no",
        }
        for (model, variant), noise in arms.items():
            if rng.random() < share:
                p = round(sigmoid(logit(chance) + rng.gauss(bias, noise)), 3)
                cost = {"cost_usd": round(rng.random() / 10, 6), "tokens": rng.randrange(9000)}
                arm = {"probability": p, "model_id": model, "variant": variant or ""}
                rows.append(question | arm | cost)
    return rows


def import_rows(journal, rows, **options):
    with TemporaryDirectory() as folder:
        path = write_csv(Path(folder, "study.csv"), rows)
        reply = journal.call("import.commit", {"path": str(path), **options})
    assert reply["ok"], reply
