"""Columns that were read as asked, where the file hints that they hold something else."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from trade_trace.core.tables import advice, joining, usual_names
from trade_trace.core.tables.cells import loosely, plain
from trade_trace.core.tables.matching import Matching
from trade_trace.core.tables.sources import Record, fold, quoted

_ROWS_SEARCHED = 200
_LONGEST_CELL = 40
_SIGNS = {"€": "EUR", "£": "GBP", "¥": "JPY"}
_CURRENCIES = {*_SIGNS.values(), "CHF", "CAD", "AUD", "INR", "BTC", "ETH", "USDT"}
_FEE_CURRENCY = ("feecurrency", "feeccy", "feecoin", "feeasset", "commissionasset")
_FLAGS = ("resolved", "isresolved", "settled", "issettled")
_FORECASTERS = {
    "model_id": ("model", "modelname", "llm", "method", "bot"),
    "variant": ("prompt", "promptid", "promptname", "arm"),
}
_MOST_FORECASTERS = 50
_NO = {"0", "false", "no"}


class Doubts:
    """Only the first records are searched."""

    def __init__(
        self, matching: Matching, options: Mapping[str, Any], records: Iterable[Record]
    ) -> None:
        self._matching, self._options, self._found = matching, options, matching.found
        self._rows = [
            {header: plain(cell)[:_LONGEST_CELL] for header, cell in record.items()}
            for _, record in islice(records, _ROWS_SEARCHED)
        ]

    def __iter__(self) -> Iterator[str]:
        if "price" in self._found:
            yield from self._of_currency(self._found["price"])
            yield from self._of_side(self._found["price"])
        if fees := self._found.get("fees"):
            yield from self._of_fees(fees)
        if "outcome" in self._found and "probability" in self._found:
            yield from self._of_outcome(self._found["outcome"])
        if "close" in self._found and self._found.keys().isdisjoint(("symbol", "market_id")):
            yield from self._of_symbols()
        yield from self._of_join()
        if any(one.name == "variant" for one in self._matching.columns):
            yield from self._of_forecasters()

    def _of_forecasters(self) -> Iterator[str]:
        given = {*self._found, *self._options, *self._options.get("defaults", ())}
        for name, stems in _FORECASTERS.items():
            for header in () if name in given else self._unread(stems)[:1]:
                cells = set(self._cells(header))
                if len(cells) <= _MOST_FORECASTERS and any(map(str.isalpha, "".join(cells))):
                    option = advice.typed(self._options, "columns", name, header)
                    yield (
                        f"{quoted(header)} was not read, so it tells no forecasters apart. To "
                        f"compare them, import with {option}, after import.retract if need be."
                    )

    def _of_currency(self, header: str) -> Iterator[str]:
        is_asked = any(one.name == "currency" for one in self._matching.columns)
        if not is_asked or "currency" in {*self._found, *self._options.get("defaults", ())}:
            return
        for text in (header, *self._cells(header)):
            codes = (_SIGNS.get(word, word.upper()) for word in (*text, *usual_names.words(text)))
            if code := next(filter(_CURRENCIES.__contains__, codes), None):
                option = advice.typed(self._options, "defaults", "currency", code)
                yield (
                    f"{quoted(text)} suggests prices in {code}, but they count as USD unless the "
                    f"market or its symbol says otherwise. For {code}, give {option}."
                )
                return

    def _of_side(self, header: str) -> Iterator[str]:
        sides = map(loosely, self._cells(self._found.get("side", "")))
        if "yes" in usual_names.words(header) and "no" in sides:
            yield (
                f"{quoted(header)} was read as the price of each row's own side, also where that "
                "is NO. If it is that of YES, import the NO rows apart, with `where` and a column "
                "that has their price."
            )

    def _of_fees(self, header: str) -> Iterator[str]:
        is_rate = {*usual_names.PERCENT, "bps", "rate"}.intersection(usual_names.words(header))
        if is_rate or any("%" in cell for cell in self._cells(header)):
            option = advice.typed(self._options, "columns", "fees", [])
            yield (
                f"{quoted(header)} looks like a rate, but was read as the money paid for each "
                f"row. To leave it out, give {option}."
            )
        units, sizes = self._options.get("units", {}), set(self._cells(header)) - {"", "0"}
        has_unit = "fees" in units or usual_names.stem(header) != fold(header)
        if units.get("price") == "cents" and not has_unit and sizes and "".join(sizes).isdigit():
            option = advice.typed(self._options, "units", "fees", "cents")
            yield (
                f"The whole numbers under {quoted(header)} were read as dollars, though prices are "
                f"in cents. If they are cents too, give {option}."
            )
        for other in self._unread(_FEE_CURRENCY):
            if len(set(self._cells(other)) - {""}) > 1:
                yield (
                    f"{quoted(other)} names several currencies, and was not read: each fee "
                    "counts in the currency of its row's price."
                )

    def _of_outcome(self, header: str) -> Iterator[str]:
        for other in self._unread(("status", "result")):
            if ("yes", "lost") in self._pairs(header, other):
                option = advice.typed(self._options, "columns", "outcome", other)
                yield (
                    f"{quoted(header)} was read as the result, but rows with Yes there have lost "
                    f"under {quoted(other)}. If it names the side forecast, give {option}."
                )
        for other in self._unread(_FLAGS):
            if any({outcome, flag} <= _NO for outcome, flag in self._pairs(header, other)):
                yield (
                    f"{quoted(header)} was read as NO in rows that {quoted(other)} calls "
                    "unresolved. If they are still open, keep only the others with `where`."
                )

    def _of_symbols(self) -> Iterator[str]:
        for other in self._unread(("symbol", "ticker", "pair")):
            if len(set(self._cells(other)) - {""}) > 1:
                option = advice.typed(self._options, "where", other, ["?"])
                yield (
                    f"{quoted(other)} names several markets, but all the bars were taken for "
                    f"those of one. Keep that one's with {option}."
                )

    def _of_join(self) -> Iterator[str]:
        for name, header in self._found.items():
            other = joining.PREFIX + header
            if other in self._matching.ignored and any(
                theirs and not ours for ours, theirs in self._pairs(header, other)
            ):
                option = advice.typed(self._options, "columns", name, other)
                yield (
                    f"Both tables have {quoted(header)}. The first's was read, though it is empty "
                    f"where the second's is not. For the second's, give {option}."
                )

    def _pairs(self, one: str, other: str) -> set[tuple[str, str]]:
        return {(loosely(row.get(one)), loosely(row.get(other))) for row in self._rows}

    def _unread(self, stems: Sequence[str]) -> list[str]:
        return [header for header in self._matching.ignored if usual_names.stem(header) in stems]

    def _cells(self, header: str) -> list[str]:
        return [row.get(header, "") for row in self._rows]
