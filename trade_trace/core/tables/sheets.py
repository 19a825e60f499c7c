"""The one table that is meant in a file, whatever kind of file it is."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from itertools import islice

from trade_trace.core.errors import TradeTraceError
from trade_trace.core.paging import first_few
from trade_trace.core.tables import archives, documents, grids
from trade_trace.core.tables.grids import Sought
from trade_trace.core.tables.sources import (
    Advance,
    Record,
    Sheet,
    Source,
    open_bytes,
    open_lines,
    printable,
    require_within_limit,
)

_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"
_TABLE_ENDINGS = (".csv", ".tsv", ".txt", ".json", ".jsonl", ".ndjson", ".xlsx")
_MOST_MEMBERS = 50
_MOST_NAMED = 5


def find_sheet(source: Source, sought: Sought, encoding: str, warn: Callable[[str], None]) -> Sheet:
    """Of several, the one that `source.part` names, or else the one most like what is sought."""
    found = _sheets(source, sought, encoding, may_unpack=True)
    parts = [printable(part) for part in found if part]
    if not found:
        raise source.refuse("The file is empty. It needs a header and rows, or JSON.")
    source.refuse_secrets(1, parts)
    holds = f"It holds {first_few(parts, _MOST_NAMED) or 'one table'}."
    if source.part:
        if source.part not in found:
            raise source.refuse(f"No table in it is called {source.part!r}. {holds}")
        return found[source.part]
    likeness = {part: sought.count_in(sheet.names) for part, sheet in found.items()}
    best = [part for part in found if likeness[part] == max(likeness.values())]
    if "" in best and len(best) > 1:  # an object with arrays in it is a row only if it is like one
        best = [""] if likeness[""] else [part for part in best if part]
    choose = f"end `{source.field}` with its name, as in {source.name}/"
    if len(best) > 1:
        raise source.refuse(f"{holds} To choose one, {choose}{printable(best[0])}.")
    if best[0] and (
        others := [part for part in found if part not in ("", *best) and likeness[part]]
    ):
        warn(f"Read {printable(best[0])} alone. For another table, {choose}{printable(others[0])}.")
    return found[best[0]]


def _sheets(source: Source, sought: Sought, encoding: str, *, may_unpack: bool) -> dict[str, Sheet]:
    with open_bytes(source) as file:
        start = file.read(4)
    if start == _OLD_WORKBOOK:
        raise source.refuse("This is an .xls file, or has a password. Save it as .xlsx or CSV.")
    if start.startswith(archives.GZIP) and may_unpack:
        return _sheets(archives.gunzipped(source), sought, encoding, may_unpack=False)
    if start == archives.ZIP:
        members = archives.members(source)
        if "xl/workbook.xml" in members:
            from trade_trace.core.tables import workbooks

            require_within_limit(source, sum(member.size for member in members.values()))
            return workbooks.sheets(source, sought)
        if may_unpack:
            return _zipped(source, members, sought, encoding)
    return documents.sheets(source, encoding) or _delimited(source, sought, encoding)


def _zipped(
    source: Source, members: Mapping[str, Source], sought: Sought, encoding: str
) -> dict[str, Sheet]:
    paths = [path for path in members if f"{source.part}/".startswith(f"{path}/")]
    paths = paths or [path for path in members if path.lower().endswith(_TABLE_ENDINGS)]
    if not paths and len(members) != 1:
        raise source.refuse("The zip holds no CSV, JSON or .xlsx file. Save the table as one.")
    if len(paths) > _MOST_MEMBERS:
        raise source.refuse(
            f"The zip holds {len(paths)} tables. Name one: {source.name}/{paths[0]}"
        )
    found, faults = {}, []
    for path in paths or members:
        try:
            inside = _sheets(members[path], sought, encoding, may_unpack=False)
        except TradeTraceError as error:
            if not path.lower().endswith(".txt"):  # which may be a README in any encoding
                raise
            faults.append(error)
            continue
        for part, sheet in inside.items():
            found[f"{path}/{part}" if part and len(inside) > 1 else path] = sheet
    if faults and not found:
        raise faults[0]
    return found


def _delimited(source: Source, sought: Sought, encoding: str) -> dict[str, Sheet]:
    early: list[grids.GridLine] = []
    with open_lines(source, encoding) as lines:
        for text in islice(filter(str.strip, lines), grids.HEADER_WITHIN_LINES):
            lines.start_record()
            early += grids.readings(lines.number, text)
    if not early:
        return {}
    header = grids.find_header(early, sought)
    restarts: set[int] = set()

    def records(advance: Advance | None) -> Iterator[Record]:
        with open_lines(source, encoding) as lines:
            found = grids.records(source, grids.csv_rows(lines, header), header, restarts)
            yield from lines.reporting(found, advance)

    return {"": Sheet(source, header.cells, records, header.row, header.delimiter == ",", restarts)}
