"""Which desks there are, and which one a call means."""

from collections.abc import Mapping
from sqlite3 import Connection
from typing import Any

from trade_trace.core.errors import TradeTraceError, invalid, not_found

_COLUMNS = {"concern_id": "desk", "account_id": "account_id", "market_symbol": "market_symbol"}
_MOST_NAMED = 10
_IS_OPEN = "json_extract(state, '$.settlement') IS NULL"
_IS_LATEST_OF_PAIR = """NOT EXISTS (
    SELECT 1 FROM desks later WHERE later.seq > desks.seq
    AND later.account_id = desks.account_id AND later.market_symbol = desks.market_symbol
)"""


def address_of(request: Mapping[str, Any]) -> dict[str, str]:
    return {field: request[field] for field in _COLUMNS if field in request}


def matching(db: Connection, address: Mapping[str, str]) -> list[str]:
    """The first few desks that fit every given part of the address.

    A settled desk whose pair has been used again answers only to its id.
    """
    conditions = [f"{_COLUMNS[field]} = :{field}" for field in address]
    if "concern_id" not in address:
        conditions.append(_IS_LATEST_OF_PAIR)
    return _desks(db, " AND ".join(conditions), address)[:_MOST_NAMED]


def all_desks(db: Connection) -> list[str]:
    return _desks(db, "TRUE", {})


def open_desks(db: Connection) -> list[str]:
    return _desks(db, _IS_OPEN, {})


def live_desks(db: Connection, *, waiting: bool = False) -> list[str]:
    """The unsettled desks on the journal's clock; with `waiting`, those last saved with something
    for a human to answer."""
    where = f"""clock = 'journal' AND {_IS_OPEN} AND (
        NOT :waiting OR json_extract(state, '$.pending') NOTNULL
        OR json_extract(state, '$.book.proposal') NOTNULL
    )"""
    return _desks(db, where, {"waiting": waiting})


def find_desk(db: Connection, request: Mapping[str, Any]) -> str:
    address = address_of(request)
    found = matching(db, address)
    if len(found) == 1:
        return found[0]
    if found:
        message = "more than one desk fits. Name one by concern_id, or by account_id and "
        message += f"market_symbol: {', '.join(found)}. list_strategies shows them all."
        raise invalid("concern_id", message, allowed=found)
    named = address.get("concern_id")
    if named is not None and matching(db, {"concern_id": named}):
        message = f"{named} is not the desk of the account_id and market_symbol given with it."
        raise invalid("concern_id", f"{message} Give the id or the pair.", value=named)
    if not address:
        message = "This journal has no desk yet. desk.create makes one."
        raise TradeTraceError("NOT_FOUND", message, field="concern_id", value="")
    cure = "list_strategies lists the desks, and desk.create makes one."
    if named is not None:
        raise not_found("concern_id", named, cure)
    raise not_found(next(iter(address)), " / ".join(address.values()), cure)


def _desks(db: Connection, where: str, values: Mapping[str, object]) -> list[str]:
    query = f"SELECT desk FROM desks WHERE {where} ORDER BY seq"
    return [desk for (desk,) in db.execute(query, dict(values))]
