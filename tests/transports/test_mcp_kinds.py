"""One question of each kind over MCP, in the shapes that the tools' descriptions suggest."""

import json

from tests.support.raw_mcp import raw_server

DATES = {"0.1": "2039-02-01", "0.9": "2039-09-01"}
CALLS = [
    ("forecast.add", {"probability": 0.8}, "yes"),
    ("forecast.add_choice", {"probabilities": {"Ann": 0.6, "split": 0.3, "Other": 0.1}}, "split"),
    ("forecast.add_numeric", {"quantiles": {"0.1": 2.9, "0.5": 3.2, "0.9": 3.8}}, 3.4),
    ("forecast.add_numeric", {"cdf": [0, 0.4, 1], "range": {"low": 0, "high": 10}}, "7"),
    ("forecast.add_numeric", {"quantiles": DATES}, "2039-04-01"),
]


def test_each_kind_is_forecast_and_scored(tmp_path):
    with raw_server(TRADE_TRACE_HOME=str(tmp_path), MCP_TOOLSETS="core,journal") as server:
        for number, (tool, belief, outcome) in enumerate(CALLS):
            market = {"market_id": f"q{number}"}
            assert server.call(tool, json.dumps(market | {"title": "?"} | belief))["ok"]
            resolved = server.call("resolution.add", json.dumps(market | {"outcome": outcome}))
            assert resolved["data"]["scored"] == 1
        report = server.call("report.calibration", "{}")["data"]
    assert (report["n"], report["choice"]["n"], report["numeric"]["n"]) == (1, 1, 3)
