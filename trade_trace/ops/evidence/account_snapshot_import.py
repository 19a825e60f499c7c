"""`account_snapshot.import`: keeps what is new of each statement, and refuses a contradiction."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from trade_trace.core.errors import TradeTraceError, invalid
from trade_trace.core.limits import MAX_LIST_ITEMS
from trade_trace.core.money import to_text
from trade_trace.core.requests.prepare import prepare
from trade_trace.core.tables.cells import Column
from trade_trace.core.times import Instant, format_time, parse_time
from trade_trace.ops import sides
from trade_trace.ops.evidence import accounts, intake
from trade_trace.ops.evidence.intake import LONGEST_LABEL, LONGEST_SYMBOL, Given, Intake
from trade_trace.ops.moments import future_fault
from trade_trace.store.context import WriteContext
from trade_trace.store.events import Event

if TYPE_CHECKING:
    from trade_trace_contracts.models import AccountSnapshotImportInput, AccountSnapshotImportOutput

CASH = ("balance", "transfers")
_FIGURES = (*CASH, "positions")
COLUMNS = (
    Column("captured_at", "time"),
    Column("account", "id", longest=LONGEST_LABEL),
    Column("currency", longest=16),
    Column("market_id", "id", longest=LONGEST_SYMBOL),
    intake.choice("side", sides.SIDES),
    *(Column(name, "number") for name in (*CASH, "quantity")),
    Column("positions", "json"),
)


@dataclass
class Statement:
    """All that one import says of an account at one time. `given` is its first row."""

    given: Given
    account: str
    currency: str
    captured_at: Instant
    cash: dict[str, str] = field(default_factory=dict)
    lists_positions: bool = False
    quantities: dict[tuple[str, str], str] = field(default_factory=dict)

    def figures(self) -> dict[str, Any]:
        positions = [
            {"symbol": symbol, "side": side, "quantity": quantity}
            for (symbol, side), quantity in sorted(self.quantities.items())
            if quantity != "0"
        ]
        return {**self.cash, "positions": positions} if self.lists_positions else {**self.cash}


def import_snapshots(
    request: AccountSnapshotImportInput, ctx: WriteContext
) -> AccountSnapshotImportOutput:
    batch = Intake(ctx, request)
    for statement in _statements(batch):
        _take(batch, statement, replace=request.get("replace", False))
    reply: AccountSnapshotImportOutput = batch.tally()
    return reply


def _take(batch: Intake, statement: Statement, *, replace: bool) -> None:
    ctx, at, figures = batch.ctx, statement.captured_at, statement.figures()
    versions = accounts.versions(ctx, statement.account, statement.currency, at)
    # An old file that comes again must not undo a correction, unless it is told to.
    if any(not _differing(ctx, figures, old) for old in (versions[:1] if replace else versions)):
        batch.skipped += 1
        return
    payload = {
        "account": statement.account,
        "currency": statement.currency,
        "captured_at": format_time(at),
    }
    if versions:
        latest = versions[0]
        clashes = [name for name in _differing(ctx, figures, latest) if name in latest.payload]
        if clashes and not replace:
            problem = (
                f"{latest.id} says otherwise of {format_time(at)}. To correct it, set replace."
            )
            raise statement.given.conflict(clashes[0], problem, latest.id)
        payload |= {name: latest.payload[name] for name in _FIGURES if name in latest.payload}
        payload["replaces"] = latest.id
    batch.keep("account_snapshot.imported", payload | figures, at)


def _differing(ctx: WriteContext, figures: dict[str, Any], old: Event) -> list[str]:
    market_of = accounts.market_finder(ctx)

    def meaning(figure: Any) -> Any:
        return accounts.quantities(figure, market_of) if isinstance(figure, list) else figure

    return [name for name in figures if meaning(figures[name]) != meaning(old.payload.get(name))]


def _statements(batch: Intake) -> list[Statement]:
    """Oldest first."""
    found: dict[tuple[str, str, Instant], Statement] = {}
    for given in _rows(batch):
        values = given.values
        if "captured_at" not in values:
            raise given.refuse("captured_at", "is required: say when the account held this.")
        if fault := future_fault(batch.ctx, values["captured_at"]):
            raise given.refuse("captured_at", fault)
        key = (values["account"], values["currency"].strip().upper(), values["captured_at"])
        statement = found.setdefault(key, Statement(given, *key))
        _add_cash(statement, given)
        statement.lists_positions |= "positions" in values
        for position in _positions(batch, given):
            _add_position(batch, statement, position)
    for statement in found.values():
        # In a file of positions, a time that has none says that the account held none.
        statement.lists_positions |= batch.table is not None and "market_id" in batch.table.found
        if not statement.figures():
            problem = "a snapshot needs a balance or positions. Add one, or check `columns`."
            raise statement.given.refuse("balance", problem)
    return sorted(found.values(), key=lambda statement: statement.captured_at)


def _rows(batch: Intake) -> Iterator[Given]:
    stated = dict(batch.request)
    if "captured_at" in stated:
        stated["captured_at"] = parse_time(stated["captured_at"])
    if "path" not in stated:
        yield intake.inline(stated)
    elif "positions" in stated:
        raise invalid("positions", "give either positions, or the path of a file that has them.")
    elif "captured_at" not in stated and (figures := [name for name in CASH if name in stated]):
        raise invalid(figures[0], "goes with a file only if captured_at says of which time it is.")
    else:
        for given in batch.rows_of_file(COLUMNS):
            has_own_time = given.values.get("captured_at") not in (None, stated.get("captured_at"))
            defaults = {k: v for k, v in stated.items() if not (has_own_time and k in CASH)}
            yield given._replace(values=defaults | dict(given.values))


def _add_cash(statement: Statement, given: Given) -> None:
    for name in CASH:
        if (amount := given.amount(name, signed=True)) is not None:
            first = statement.cash.setdefault(name, to_text(amount))
            if first != to_text(amount):
                raise given.refuse(name, f"was already given as {first} for this time. Keep one.")


def _positions(batch: Intake, given: Given) -> Iterator[Given]:
    if given.values.keys() & {"market_id", "quantity"}:
        yield given
    if "positions" not in given.values:
        return
    if batch.table is None:
        for place, position in enumerate(given.values["positions"]):
            yield intake.inline(position, f"positions[{place}].")
        return
    try:  # a cell of JSON is held to the same contract as the argument
        listed = prepare("account_snapshot.import", {"positions": given.values["positions"]})
    except TradeTraceError as error:
        raise given.refuse("positions", error.message) from None
    for position in listed.get("positions", ()):
        yield Given(position, lambda name, problem: given.refuse("positions", f"{name} {problem}"))


def _add_position(batch: Intake, statement: Statement, given: Given) -> None:
    quantity = given.amount("quantity")
    if quantity is None or "market_id" not in given.values:
        missing = "quantity" if quantity is None else "market_id"
        raise given.refuse(missing, f"a position needs {missing}. Add it, or check `columns`.")
    market = batch.market(given)
    if fault := sides.side_fault(market, given.values.get("side")):
        raise given.refuse("side", fault)
    if market and market.currency != statement.currency:
        problem = f"{market.external_id} trades in {market.currency}, not {statement.currency}."
        raise given.refuse("market_id", f"{problem} Give each currency its own snapshot.")
    symbol = market.external_id if market else given.values["market_id"]
    key = (symbol, given.values.get("side", "long"))
    if key in statement.quantities:
        raise given.refuse("market_id", f"{symbol} is listed twice for this time. Add them up.")
    if len(statement.quantities) == MAX_LIST_ITEMS:
        raise given.refuse("market_id", f"passes the limit of {MAX_LIST_ITEMS} positions a time.")
    statement.quantities[key] = to_text(quantity)
