"""A real LLM agent's Polymarket forecasts and paper bets, put in a journal."""


def import_forecasts(journal, shared_data, **more):
    columns = {
        "probability": "est_prob",
        "market_price": "market_prob_at_record",
        "forecast_at": "ts",
        "title": "question",
        "close_at": "end_date",
        "outcome": "status",
        "resolved_at": "settled_ts",
        "rationale": "note",
        "tags": "category",
    }
    path = shared_data / "llm-agent-polymarket/forecasts.jsonl"
    return journal.import_.commit(path=path, format="forecasts", columns=columns | more)


def import_bets(journal, shared_data):
    """Each row's price and result are those of the side that it bought, which is called yes."""
    columns = {
        "timestamp": "ts",
        "quantity": "shares",
        "price": "entry_price",
        "reasoning": "rationale",
        "market_outcome": "status",
        "resolved_at": "settled_ts",
    }
    journal.import_.commit(
        path=shared_data / "llm-agent-polymarket/ledger.jsonl",
        format="decisions",
        columns=columns,
        defaults={"type": "EXECUTED", "decision": "buy", "side": "yes"},
    )
