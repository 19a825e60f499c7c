import gzip
import hashlib
import logging
import traceback

import pytest

from tests.venues.stand_in import Answer, StandIn
from trade_trace.core.errors import TradeTraceError
from trade_trace.venues import http
from trade_trace.venues.addresses import address_fault, base_url_fault


def failure(client):
    with pytest.raises(TradeTraceError) as caught:
        client.get("m")
    return caught.value


def test_a_reply_carries_its_address_and_the_hash_of_its_body(venue, connect):
    venue.serve("/m", b'{"a": 1}')
    reply = connect("/").get("m", side="a&b")
    assert reply.value == {"a": 1}
    assert reply.fetched.url == f"{venue.url}/m?side=a%26b"
    assert reply.fetched.sha256 == hashlib.sha256(b'{"a": 1}').hexdigest()


@pytest.mark.parametrize(
    ("key", "sent"),
    [("../x?y=1#z", "..%2Fx%3Fy%3D1%23z"), ("..", "%2E%2E"), ("é %2F", "%C3%A9%20%252F")],
)
def test_an_id_stays_one_segment(venue, connect, key, sent):
    assert connect().get("markets", key) is None
    assert [(r.path, r.query) for r in venue.requests] == [(f"/markets/{sent}", {})]


@pytest.mark.parametrize(
    ("answer", "code", "reason", "requests"),
    [
        (Answer(status=429), "ADAPTER_RATE_LIMITED", None, 3),
        (Answer(status=429, headers={"Retry-After": "600"}), "ADAPTER_RATE_LIMITED", None, 1),
        (Answer(status=429, headers={"Retry-After": "soon"}), "ADAPTER_RATE_LIMITED", None, 3),
        (Answer(status=500), "ADAPTER_PROTOCOL_ERROR", "http_status", 3),
        (Answer(status=403), "ADAPTER_PROTOCOL_ERROR", "http_status", 1),
        (Answer(b"<html>Sign in</html>"), "ADAPTER_PROTOCOL_ERROR", "not_json", 1),
        (Answer(b"[" * 100_000), "ADAPTER_PROTOCOL_ERROR", "not_json", 1),
        (Answer(b'"\xff"'), "ADAPTER_PROTOCOL_ERROR", "not_json", 1),
        (Answer(b"{", headers={"Content-Length": 9}), "ADAPTER_PROTOCOL_ERROR", "unreachable", 3),
        (Answer(status=302, headers={"Location": "/m"}), "ADAPTER_PROTOCOL_ERROR", "redirect", 4),
    ],
)
def test_failures_and_their_retries(venue, connect, answer, code, reason, requests):
    venue.serve("/m", answer)
    error = failure(connect())
    assert (error.code, error.details.get("reason"), len(venue.requests)) == (
        code,
        reason,
        requests,
    )


@pytest.mark.parametrize("answer", [Answer(hang=True), Answer([0] * 500, seconds_per_byte=0.01)])
def test_a_hang_or_a_trickle_times_out(venue, connect, answer):
    venue.serve("/m", answer)
    assert failure(connect(timeout=0.1)).code == "ADAPTER_TIMEOUT"


def test_retries_back_off_and_honour_retry_after(venue, connect, waits):
    venue.serve("/m", Answer(status=503), Answer(status=429, headers={"Retry-After": "3"}), [1])
    assert connect().get("m").value == [1]
    assert [wait for wait in waits if wait > 0.01] == [0.5, 3]


def test_requests_are_paced(venue, connect, waits):
    client = connect(per_second=0.01)
    for _ in range(3):
        client.get("m")
    assert waits == pytest.approx([0, 100, 100], abs=5)


def test_a_reply_is_capped_and_never_unpacked(venue, connect):
    huge = b" " * http.MAX_REPLY_BYTES + b"1"
    venue.serve("/m", huge, Answer(gzip.compress(huge, 1), headers={"Content-Encoding": "gzip"}))
    assert failure(connect()).details["reason"] == "too_large"
    assert failure(connect()).details["reason"] == "not_json"


def test_a_redirect_is_followed_only_within_the_host(venue, connect):
    venue.serve("/old", Answer(status=301, headers={"Location": "/new"}))
    venue.serve("/new", [1])
    assert connect().get("old").value == [1]
    with StandIn() as other:
        venue.serve("/m", Answer(status=302, headers={"Location": f"{other.url}/m"}))
        assert failure(connect()).details["reason"] == "redirect"
        assert other.requests == []


def test_loopback_goes_through_no_proxy(venue, connect, monkeypatch):
    with StandIn() as proxy:
        monkeypatch.setenv("ALL_PROXY", proxy.url)
        connect().get("m")
        assert (proxy.paths, venue.paths) == ([], ["/m"])


def test_a_secret_address_is_in_no_receipt_log_or_traceback(venue, connect, caplog):
    caplog.set_level(logging.DEBUG)
    venue.serve("/hush", {}, Answer(b"{", headers={"Content-Length": 9}))
    client = connect("/hush", secret=True)
    assert client.post({}).fetched.url is None
    with pytest.raises(TradeTraceError) as caught:
        client.post({})
    assert "hush" not in "".join(traceback.format_exception(caught.value))
    assert caplog.text == ""
    connect().get("m")
    assert venue.url in caplog.text


@pytest.mark.parametrize(
    "url", ["https://venue.example/v2", "http://127.0.0.1:8/", "http://localhost", "http://[::1]:8"]
)
def test_allowed_addresses(url):
    assert base_url_fault(url) is None


@pytest.mark.parametrize(
    "url",
    [
        "http://venue.example",
        "http://localhost.venue.example",
        "http://127.0.0.1@venue.example",
        "ftp://localhost",
        "venue.example",
        "https://",
        "https://[",
        "https://venue.example:port",
        "https://venue.example/\n",
    ],
)
def test_refused_addresses_are_not_repeated(url):
    assert "venue.example" not in address_fault(url)


@pytest.mark.parametrize("url", ["https://me:pw@venue.example", "https://venue.example?key=1"])
def test_only_a_secret_address_may_hold_a_key(url):
    assert address_fault(url) is None
    assert "no key" in base_url_fault(url)
