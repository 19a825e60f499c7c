"""The schemas that releases have written events by, which `contracts/released/` keeps."""

import json
from collections.abc import Iterator
from pathlib import Path

from codegen.catalog import Catalog, Event
from codegen.narrowing import accepts_less
from codegen.schemas import bare


def problems(event: Event) -> Iterator[str]:
    last = max(event.released, default=0)
    changed = bare(event.payload) != event.released.get(last)
    if event.version not in (last + 1, last + changed):
        yield f'its payload differs from that of the last release: set "version": {last + 1}'
    elif last and changed and str(event.version) not in event.upcasts:
        for loss in accepts_less(event.released[last], event.payload, "payload"):
            yield f'{loss}, so it needs "upcasts": {{"{event.version}": "module:function"}}'


def freeze(catalog: Catalog, path: Path) -> None:
    """Keeps the versions that no earlier release had, one to a line."""
    lines = (
        f'"{event.type}": {json.dumps({event.version: bare(event.payload)})}'
        for event in catalog.events
        if event.version not in event.released
    )
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8", newline="\n")
