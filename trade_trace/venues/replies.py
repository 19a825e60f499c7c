"""A venue's reply, read as untrusted data: a field has the expected type or the call fails."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from trade_trace.core.errors import TradeTraceError
from trade_trace.core.money import to_decimal
from trade_trace.core.paging import clip
from trade_trace.core.times import Instant, parse_time

if TYPE_CHECKING:
    from trade_trace_contracts.models import Provenance

MAX_KEY_LENGTH = 200
MAX_AMOUNT = 1e15
_EARLIEST = parse_time("1971-01-01")
_LATEST = parse_time("9999-12-31T23:59:59.999999")


@dataclass(frozen=True)
class Fetched:
    """Where a reply came from, and the SHA-256 of its body."""

    venue: str
    service: str
    url: str | None  # None for an address that is secret
    sha256: str

    def provenance(self) -> Provenance:
        endpoint = clip(self.url or self.service, 500)
        return {"venue": self.venue, "endpoint": endpoint, "reply_sha256": self.sha256}


def protocol_error(venue: str, reason: str, message: str, **details: Any) -> TradeTraceError:
    return TradeTraceError("ADAPTER_PROTOCOL_ERROR", message, venue=venue, reason=reason, **details)


@dataclass(frozen=True)
class Node:
    """One value in a reply. A missing field, null and an empty string all count as absent."""

    value: Any
    fetched: Fetched
    path: str = "reply"

    def __bool__(self) -> bool:
        return self.value is not None and self.value != ""

    def __getitem__(self, key: str) -> Node:
        if self and not isinstance(self.value, dict):
            raise self.unexpected("an object")
        return Node(self.value.get(key) if self else None, self.fetched, f"{self.path}.{key}")

    def items(self) -> list[Node]:
        """The members of a list, which may be written as JSON inside a string."""
        members = self.value if self else []
        if isinstance(members, str):
            try:
                members = json.loads(members)
            except (ValueError, RecursionError):
                raise self.unexpected("a list") from None
        if not isinstance(members, list):
            raise self.unexpected("a list")
        return [
            replace(self, value=member, path=f"{self.path}[{index}]")
            for index, member in enumerate(members)
        ]

    def pair(self) -> tuple[Node, Node]:
        members = self.items()
        if len(members) != 2:
            raise self.unexpected("a list of two")
        return members[0], members[1]

    def text(self) -> str:
        if not self or type(self.value) not in (str, int):
            raise self.unexpected("text")
        return str(self.value).encode(errors="replace").decode()  # JSON allows lone surrogates

    def optional_text(self) -> str | None:
        return self.text() if self else None

    def key(self) -> str:
        """An id, which unlike prose cannot be cut to fit."""
        key = self.text()
        if len(key) > MAX_KEY_LENGTH or not key.isprintable() or not key.strip():
            raise self.unexpected("an id")
        return key

    def flag(self) -> bool:
        if self and not isinstance(self.value, bool):
            raise self.unexpected("true or false")
        return self.value is True

    def amount(self) -> Decimal:
        return self._number(MAX_AMOUNT, "a number that is not negative")

    def optional_amount(self) -> Decimal | None:
        return self.amount() if self else None

    def price(self) -> Decimal:
        return self._number(1, "a price from 0 to 1")

    def optional_price(self) -> Decimal | None:
        return self.price() if self else None

    def iso_time(self) -> Instant | None:
        """None also for a placeholder, such as a time in the year 1."""
        try:
            return _plausible(parse_time(self.text())) if self else None
        except ValueError:
            raise self.unexpected("a time") from None

    def unix_time(self, unit: int) -> Instant | None:
        return _plausible(int(self._number(1e30, "a time") * unit)) if self else None

    def unexpected(self, wanted: str) -> TradeTraceError:
        """The value itself is not quoted: it is a stranger's text, and may echo a secret."""
        return protocol_error(
            self.fetched.venue,
            "unexpected_reply",
            f"{self.fetched.service} sent a reply in which {self.path} is not {wanted}. "
            "Check the venue's address in the settings; if it is right, its API may have changed.",
        )

    def _number(self, most: float, wanted: str) -> Decimal:
        try:
            number = float(self.value)
        except (TypeError, ValueError, OverflowError):
            raise self.unexpected(wanted) from None
        if isinstance(self.value, bool) or not 0 <= number <= most:
            raise self.unexpected(wanted)
        return to_decimal(number)


def _plausible(instant: Instant) -> Instant | None:
    return instant if _EARLIEST <= instant <= _LATEST else None
