"""What today's contracts drop or narrow of those at a git ref.

Whatever could be sent or stored then must still be accepted, and whatever could be read from a
reply must still be there. Additions are free.
"""

import io
import subprocess
import zipfile
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from codegen import catalog
from codegen.catalog import Catalog, Event, Tool
from codegen.narrowing import accepts_less, promises_less
from codegen.resolve import ContractError, Resolver
from codegen.schemas import bare


def release(root: Path) -> Any:
    return Resolver().document(root / "contracts/release.json")


def check(new: Catalog, root: Path, ref: str) -> None:
    """Raises for a break that is not declared, and for a declaration that no longer applies."""
    last = release(root)
    ref, declared = ref or last["commit"], {} if ref else last["changes"]
    found = dict.fromkeys(breaks(catalog_at(root, ref), new, root))
    problems = [line for line in found if not declared.get(line)]
    problems += [f"declared, but not so: {line}" for line in declared if line not in found]
    if problems:
        cure = "Undo each, or declare it with its reason in contracts/release.json."
        raise ContractError("\n  ".join([f"Not compatible with {ref}. {cure}", *problems]))
    print(f"Compatible with {ref}, with {len(declared)} declared changes.")


def catalog_at(root: Path, ref: str) -> Catalog:
    command = ["git", "-C", str(root), "archive", "--format=zip", "--end-of-options", ref]
    done = subprocess.run([*command, "contracts"], capture_output=True)
    if done.returncode:
        raise ContractError(f"Cannot read contracts/ at {ref}: {done.stderr.decode().strip()}")
    with TemporaryDirectory() as folder:
        zipfile.ZipFile(io.BytesIO(done.stdout)).extractall(folder)
        return catalog.load(Path(folder, "contracts"))


def breaks(old: Catalog, new: Catalog, root: Path) -> Iterator[str]:
    tools = {name: tool for tool in new.tools for name in (tool.name, tool.legacy_name)}
    for tool in old.tools:
        gone = [name for name in (tool.name, tool.legacy_name) if name and name not in tools]
        yield from (f"{name}: the tool is gone" for name in gone)
        if tool.name in tools:
            yield from (f"{tool.name}: {problem}" for problem in _tool(tool, tools[tool.name]))
    events = {event.type: event for event in new.events}
    for event in old.events:
        if (now := events.get(event.type)) is None:
            yield f"{event.type}: the event is gone"
            continue
        yield from (f"{event.type}: {problem}" for problem in _event(event, now))
        yield from (f"{event.type}: {name} is dropped" for name in _dropped(event, now, root))
    yield from promises_less(old.envelope, new.envelope, "envelope")
    for code, error in old.errors.items():
        today = new.errors.get(code, error)  # the envelope shows a code that is gone
        yield from promises_less(error["details"], today["details"], code)
        if today["retryable"] != error["retryable"]:
            yield f"{code}: retryable changed"


def _tool(old: Tool, new: Tool) -> Iterator[str]:
    for fact in ("effect", "subject", "auto_key"):
        if getattr(old, fact) != getattr(new, fact):
            yield f"its {fact} changed"
    if old.toolset not in (new.toolset, "experimental"):
        yield f"it left the {old.toolset} toolset"
    for demand in ("confirm", "network"):
        if getattr(new, demand) and not getattr(old, demand):
            yield f"it now needs {demand}"
    yield from accepts_less(old.input, new.input, "input")
    yield from promises_less(old.output, new.output, "output")


def _event(old: Event, new: Event) -> Iterator[str]:
    """A stored event is never rewritten, so each released version keeps its schema."""
    for fact in ("kind", "prefix"):
        if (old.record or {}).get(fact) != (new.record or {}).get(fact):
            yield f"its record's {fact} changed"
    kept = new.released | {new.version: bare(new.payload)}
    for version, schema in (old.released | {old.version: bare(old.payload)}).items():
        if kept.get(version) != schema:
            yield f"released version {version} was changed or lost; make a new version instead"
    yield from (f"the upcast to version {v} is gone" for v in old.upcasts if v not in new.upcasts)


def _dropped(old: Event, new: Event, root: Path) -> list[str]:
    """A projector has moved, not gone, if it left its module and the event lists one more."""
    lost = [name for name in old.projectors if name not in new.projectors]
    moved = [name for name in lost if not _is_defined(name, root)]
    replaced = len(moved) <= len(set(new.projectors) - set(old.projectors))
    return [name for name in lost if not (replaced and name in moved)]


def _is_defined(function: str, root: Path) -> bool:
    module, _, name = function.partition(":")
    path = root / f"{module.replace('.', '/')}.py"
    return path.is_file() and f"\ndef {name}(" in path.read_text("utf-8")
