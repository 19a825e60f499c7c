"""The only code that opens a socket: paced, bounded requests to one configured address."""

from __future__ import annotations

import hashlib
import json
import logging
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple
from urllib.parse import quote

import httpx

from trade_trace.core.errors import TradeTraceError
from trade_trace.core.limits import MIB
from trade_trace.venues.addresses import is_loopback
from trade_trace.venues.replies import Fetched, Node, protocol_error

MAX_REPLY_BYTES = 8 * MIB
MAX_REDIRECTS = 3
BACKOFF_SECONDS = (0.5, 1.0)  # the wait before each retry
MAX_RETRY_AFTER_SECONDS = 5

# Replies are taken uncompressed, so that a small one cannot unpack to far more than the cap.
_HEADERS = {
    "Accept": "application/json",
    "Accept-Encoding": "identity",
    "User-Agent": "trade-trace",
}
_LOGGERS = ("httpx", "httpcore.connection", "httpcore.http11", "httpcore.proxy", "httpcore.socks")

_certificates = cache(httpx.create_ssl_context)  # loading them costs more than a request


@dataclass(frozen=True, repr=False)
class Service:
    """An address that has passed `address_fault`. A secret one is never shown or recorded."""

    venue: str
    name: str
    url: str
    requests_per_second: float
    timeout_seconds: float
    secret: bool = False


class _Answer(NamedTuple):
    body: bytes
    url: str


class Client:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._next_request_at = 0.0
        remote = not is_loopback(service.url)
        try:
            self._http = httpx.Client(
                headers=_HEADERS,
                timeout=service.timeout_seconds,
                trust_env=remote,  # what is meant for this machine goes through no proxy
                verify=_certificates(),
            )
        except (OSError, ValueError, ImportError, httpx.InvalidURL):
            raise self._fault(
                "unreachable", "cannot be reached: check HTTPS_PROXY, ALL_PROXY and SSL_CERT_FILE."
            ) from None

    def close(self) -> None:
        self._http.close()

    def get(self, *segments: str, **query: str | int | tuple[str, ...]) -> Node | None:
        """The reply, or None for a 404. Each segment stays one segment, whatever it holds."""
        path = "/".join(_escape(segment) for segment in segments)
        url = f"{self._service.url.rstrip('/')}/{path}"
        return self._node(self._ask("GET", url, params=query or None))

    def post(self, body: Mapping[str, Any]) -> Node | None:
        return self._node(self._ask("POST", self._service.url, json=body))

    def post_bytes(self, body: bytes, media_type: str, accept: str) -> bytes | None:
        headers = {"Content-Type": media_type, "Accept": accept}
        answer = self._ask("POST", self._service.url, content=body, headers=headers)
        return answer.body if answer else None

    def _ask(self, method: str, url: str, **content: Any) -> _Answer | None:
        with _logs_muted() if self._service.secret else nullcontext():
            for backoff in BACKOFF_SECONDS:
                try:
                    return self._attempt(method, url, content)
                except TradeTraceError as error:
                    wait = max(backoff, error.details.get("retry_after_seconds", 0))
                    # After a time-out the caller has already waited as long as it chose to.
                    too_long = error.code == "ADAPTER_TIMEOUT" or wait > MAX_RETRY_AFTER_SECONDS
                    if too_long or not is_outage(error):
                        raise
                time.sleep(wait)
            return self._attempt(method, url, content)

    def _attempt(self, method: str, url: str, content: dict[str, Any]) -> _Answer | None:
        """httpx's own errors can quote the address, so none is passed on or chained."""
        try:
            return self._exchange(self._http.build_request(method, url, **content))
        except httpx.TimeoutException:
            failure = self._timeout()
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            failure = self._fault(
                "unreachable",
                f"could not be reached or broke off ({type(error).__name__}). "
                "Check its address and the network, then try again.",
            )
        raise failure

    def _exchange(self, request: httpx.Request) -> _Answer | None:
        for _ in range(MAX_REDIRECTS + 1):
            self._wait_for_turn()
            deadline = time.monotonic() + self._service.timeout_seconds
            response = self._http.send(request, stream=True)
            try:
                if response.next_request is None:
                    return self._read(response, deadline)
            finally:
                response.close()
            if _origin(response.next_request.url) != _origin(request.url):
                raise self._fault("redirect", "redirected to another host, which is not followed.")
            request = response.next_request
        raise self._fault("redirect", f"redirected more than {MAX_REDIRECTS} times.")

    def _wait_for_turn(self) -> None:
        time.sleep(max(0.0, self._next_request_at - time.monotonic()))
        self._next_request_at = time.monotonic() + 1 / self._service.requests_per_second

    def _read(self, response: httpx.Response, deadline: float) -> _Answer | None:
        status = response.status_code
        if status == httpx.codes.NOT_FOUND:
            return None
        if status == httpx.codes.TOO_MANY_REQUESTS:
            raise self._rate_limited(response.headers.get("Retry-After", ""))
        if not response.is_success:
            raise self._fault("http_status", f"answered with HTTP {status}.", status=status)
        return _Answer(self._body(response, deadline), str(response.url))

    def _node(self, answer: _Answer | None) -> Node | None:
        if answer is None:
            return None
        try:
            value = json.loads(answer.body)
        except (ValueError, RecursionError):
            raise self._fault(
                "not_json", "did not answer in JSON. Check that its address is that of the API."
            ) from None
        service = self._service
        url = None if service.secret else answer.url
        digest = hashlib.sha256(answer.body).hexdigest()
        return Node(value, Fetched(service.venue, service.name, url, digest))

    def _body(self, response: httpx.Response, deadline: float) -> bytes:
        """httpx times each read, so only the deadline ends a reply that trickles in."""
        body = bytearray()
        for chunk in response.iter_raw():
            body += chunk
            if len(body) > MAX_REPLY_BYTES:
                raise self._fault("too_large", f"sent more than {MAX_REPLY_BYTES // MIB} MiB.")
            if time.monotonic() > deadline:
                raise self._timeout()
        return bytes(body)

    def _fault(self, reason: str, what: str, **details: Any) -> TradeTraceError:
        service = self._service
        return protocol_error(service.venue, reason, f"{service.name} {what}", **details)

    def _timeout(self) -> TradeTraceError:
        service = self._service
        return TradeTraceError(
            "ADAPTER_TIMEOUT",
            f"{service.name} did not answer within {service.timeout_seconds:g} s. "
            "Try again, or raise the setting network.timeout_seconds.",
            venue=service.venue,
        )

    def _rate_limited(self, retry_after: str) -> TradeTraceError:
        stated = retry_after.isdecimal() and len(retry_after) < 10
        return TradeTraceError(
            "ADAPTER_RATE_LIMITED",
            f"{self._service.name} is refusing requests as too many. "
            f"Try again in {f'{retry_after} s' if stated else 'a minute'}.",
            venue=self._service.venue,
            **({"retry_after_seconds": int(retry_after)} if stated else {}),
        )


def is_outage(error: TradeTraceError) -> bool:
    """Whether the fault lies with the service as a whole, and may pass."""
    return (
        error.code in ("ADAPTER_RATE_LIMITED", "ADAPTER_TIMEOUT")
        or error.details.get("reason") == "unreachable"
        or error.details.get("status", 0) >= 500
    )


def _escape(segment: str) -> str:
    """Dots alone would be read as a step up the path."""
    return quote(segment, safe="") if segment.strip(".") else segment.replace(".", "%2E")


def _origin(url: httpx.URL) -> tuple[str, str, int | None]:
    return url.scheme, url.host, url.port


@contextmanager
def _logs_muted() -> Iterator[None]:
    """httpx and httpcore log each address, and the calling program may keep their logs."""

    def drop(_record: logging.LogRecord) -> bool:
        return False

    for name in _LOGGERS:
        logging.getLogger(name).addFilter(drop)
    try:
        yield
    finally:
        for name in _LOGGERS:
            logging.getLogger(name).removeFilter(drop)
