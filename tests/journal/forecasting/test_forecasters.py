from tests.support.forecasting import DEADLINE, forecast, nonzero, only, resolve


def test_only_a_forecasters_own_forecast_is_revised(journal):
    first = forecast(journal, "m", 0.4, model_id="a", variant="terse")

    others = [{"model_id": "b", "variant": "terse"}, {"model_id": "a", "variant": "long"}, {}]
    assert [forecast(journal, "m", 0.5, **who)["revises"] for who in others] == [None] * 3
    assert forecast(journal, "m", 0.6, model_id="a", variant="terse")["revises"] == first["id"]


def test_a_variant_has_its_own_first_forecast_only_within_its_filter(journal):
    forecast(journal, "m", 0.4, variant="A")
    second = forecast(journal, "m", 0.9, variant="B")
    resolve(journal, "m")

    alone = journal.report.edge(filter={"variant": "B"}, as_of=DEADLINE)
    slices = journal.report.compare(group_by="variant", as_of=DEADLINE)["items"]
    listed = journal.record.list(kind="forecast", filter={"variant": "B"})["items"]

    assert (alone["mean_gain"], nonzero(alone["excluded"])) == (0.24, {})
    assert only(journal.report.edge(as_of=DEADLINE), "n", "mean_gain") == (1, -0.11)
    assert {row["key"]: row["mean_gain"] for row in slices} == {"A": -0.11, "B": 0.24}
    assert [row["id"] for row in listed] == [second["id"]]


def test_how_a_forecast_was_made_is_kept_with_it(journal):
    workings = {
        "variant": "v2",
        "members": [{"probability": 0.6, "model_id": "a"}, {"probability": 0.8, "variant": "hot"}],
        "cost_usd": 0.00186735,
        "tokens": 0,
        "latency_s": 21.5,
        "metadata": {"temperature": 0.3, "tools": ["search"]},
    }

    kept = journal.record.get(id=forecast(journal, "m", 0.7, **workings)["id"])

    assert {name: kept[name] for name in workings} == workings
    assert journal.call("journal.verify", {})["ok"]


def test_a_member_is_a_probability(journal):
    arguments = {"market_id": "m", "title": "m", "probability": 0.5}

    error = journal.refused(
        "VALIDATION_ERROR", "forecast.add", members=[{"probability": 60}], **arguments
    )

    assert "members[0].probability" in error["message"]


def test_a_bot_with_no_prices_is_told_so_once(journal):
    def warned(market, **more):
        arguments = {"market_id": market, "title": "?", "probability": 0.6, "close_at": DEADLINE}
        return "warnings" in journal.call("forecast.add", arguments | more)["meta"]

    told = [warned("a"), warned("b"), warned("c"), warned("d", market_price=0.5), warned("e")]

    assert told == [True, False, False, False, True]


def test_the_first_crowd_stands_and_is_never_a_price(journal):
    made = forecast(journal, "m", 0.7, q=None)
    resolve(journal, "m")
    resolve(journal, "m", crowd=0.6)

    again = journal.call("resolution.add", {"market_id": "m", "outcome": "yes", "crowd": 0.1})

    assert "0.6" in again["meta"]["warnings"][0]
    assert again["data"]["scores"][0]["market_price"] is None
    assert {journal.record.get(id=id_)["crowd"] for id_ in only(made, "id", "market_id")} == {0.6}
    assert nonzero(journal.report.edge(as_of=DEADLINE)["excluded"]) == {"no_price": 1}


def test_nor_is_it_told_again_of_a_missing_deadline(journal):
    def warnings(market):
        arguments = {"market_id": market, "title": market, "probability": 0.5}
        return journal.call("forecast.add", arguments)["meta"].get("warnings", [])

    assert [len(warnings(market)) for market in "ab"] == [2, 0]
