"""The server answers whatever it is doing. A held lock makes a call slow, so nothing is timed."""

import asyncio
import json
import subprocess
from contextlib import contextmanager, suppress

import pytest
from mcp import Client, MCPError
from mcp.server.lowlevel.server import Server

from tests.support.raw_mcp import SERVE, raw_server
from tests.support.storage import connect
from trade_trace.pipeline import Pipeline
from trade_trace.transports.mcp import build_server
from trade_trace_contracts import schemas

ENDLESS_REPORT = f"""
from trade_trace.reports.audit import readiness
query = "WITH n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n"
readiness.report_audit_readiness = lambda request, ctx: ctx.query(query).fetchall()
{SERVE}
"""


@contextmanager
def locked(journal, home):
    journal.journal.init()
    with connect(home) as holder:
        holder.execute("BEGIN IMMEDIATE")
        yield


def envelope(reply):
    return reply["result"]["structuredContent"]


def bound(journal):
    items = journal.record.list(kind="market", limit=100)["items"]
    return [one["external_id"] for one in sorted(items, key=lambda one: int(one["id"][4:]))]


def test_pings_and_reads_pass_a_waiting_write_and_writes_keep_their_order(journal, home):
    with raw_server() as server:
        with locked(journal, home):
            writes = [server.start("market.bind", external_id=name) for name in "abc"]
            assert server.send("ping", "{}") == {}
            assert server.call("journal.status", "{}")["data"]["event_count"] == 0
        assert [reply["id"] for reply in server.rest()] == writes
    assert bound(journal) == ["a", "b", "c"]


def test_an_endless_report_holds_up_nothing_and_stops_when_cancelled(journal):
    journal.journal.init()
    with raw_server(ENDLESS_REPORT) as server:
        report = server.start("report.audit_readiness")
        assert server.send("ping", "{}") == {}
        assert server.call("market.bind", '{"external_id":"a"}')["ok"]
        assert server.call("journal.status", "{}")["data"]["event_count"] == 1
        server.cancel(report)
        assert server.rest() == []
    assert server.process.returncode == 0


def test_cancelled_writes_write_nothing_and_stay_silent(journal, home):
    with raw_server() as server:
        with locked(journal, home):
            waiting = server.start("market.bind", {"progressToken": "t"}, external_id="waiting")
            queued = server.start("market.bind", external_id="queued")
            kept = server.start("market.bind", external_id="kept")
            told = [server.receive()["params"]]
            while len(told) < 2 or "Waiting for another program" not in told[-1]["message"]:
                told.append(server.receive()["params"])
            server.cancel(queued)
            server.cancel(waiting)
            ping = server.post("ping", "{}")
            while server.receive().get("id") != ping:
                pass
        assert [reply.get("id") for reply in server.rest()] == [kept]
    assert bound(journal) == ["kept"]
    assert {notice["progressToken"] for notice in told} == {"t"}
    counts = [notice["progress"] for notice in told]
    assert counts == sorted(set(counts))


def test_all_that_came_before_the_end_of_input_is_answered(journal):
    names = [f"m{n}" for n in range(50)]
    with raw_server(
        f"import trade_trace.transports.mcp_calls as c; c._ORDINARY_SECONDS = 99; {SERVE}"
    ) as server:
        writes = [server.start("market.bind", external_id=name) for name in names]
        status, listing = server.start("journal.status"), server.post("tools/list", "{}")
        replies = {reply["id"]: reply for reply in server.rest()}
    assert all(envelope(replies[number])["ok"] for number in writes)
    assert envelope(replies[status])["data"]["event_count"] == 50
    assert replies[listing]["result"]["tools"]
    assert bound(journal) == names


def test_with_its_output_closed_it_ends_quietly_and_stops_its_calls(journal, home):
    with locked(journal, home), raw_server(stderr=subprocess.PIPE) as server:
        server.start("market.bind", external_id="unheard")
        server.process.stdout.close()
        server.post("ping", "{}")
        assert server.process.wait(25) == 0
        assert server.process.stderr.read() == ""
    assert bound(journal) == []


def test_bytes_that_are_not_utf_8_are_refused_and_a_bad_id_is_answered(home):
    params = {"name": "market.bind", "arguments": {"external_id": "café"}}
    call = {"jsonrpc": "2.0", "id": "latin", "method": "tools/call", "params": params}
    line = json.dumps(call, ensure_ascii=False).encode("latin-1")
    with raw_server() as server:
        server.process.stdin.buffer.write(line + b"\r\n")
        server.write('{"jsonrpc":"2.0","id":1.5,"method":"ping"}')
        replies = {reply["id"]: reply for reply in server.rest()}
    error = envelope(replies["latin"])["error"]
    assert error["code"] == "VALIDATION_ERROR"
    assert f"not UTF-8, at byte {line.index(0xE9) + 1}" in error["message"]
    assert replies[None]["error"]["code"] == -32600
    assert not home.exists()


def test_a_request_in_broken_json_is_answered(home):
    start = '{"jsonrpc":"2.0","id":%d,"method":"tools/call","params":{"name":"memory.retain"'
    with raw_server() as server:
        server.write(start % 1)
        server.write(start % 2, ',"arguments":{"body":"a raw\ttab"}}}')
        server.write("\ufeff", start % 3, "}}")
        server.write("[", start % 4, "}}]")
        refused = [(reply["id"], reply["error"]["code"]) for reply in server.rest()]
    assert refused == [(number, -32600) for number in (1, 2, 3, None)]
    assert not home.exists()


def test_no_call_is_traced(monkeypatch):
    trace = pytest.importorskip("opentelemetry.trace")
    kinds, plain = [], trace.NoOpTracer.start_span

    def watched(self, name, context=None, kind=None, *others, **named):
        kinds.append(kind)
        return plain(self, name, context, kind, *others, **named)

    async def call(server):
        kinds.clear()
        async with Client(server) as client:
            with suppress(MCPError):
                await client.call_tool("journal.status", {})
        return trace.SpanKind.SERVER in kinds

    monkeypatch.setattr(trace.NoOpTracer, "start_span", watched)
    assert asyncio.run(call(Server("as it comes")))
    assert not asyncio.run(call(build_server(Pipeline(), "agent:a")))


def test_a_recall_is_not_called_idempotent():
    assert not schemas.load("mcp/memory.recall")["annotations"]["idempotentHint"]
