"""Runs every emitter, and brings the files on disk in line with what they give."""

import pkgutil
from importlib import import_module
from pathlib import Path

from codegen import emit
from codegen.catalog import Catalog


def render(catalog: Catalog) -> dict[str, str]:
    """The text of every generated file, by its path in the checkout."""
    files: dict[str, str] = {}
    for module in pkgutil.iter_modules(emit.__path__):
        files.update(import_module(f"{emit.__name__}.{module.name}").emit(catalog))
    return files


def stale(root: Path, files: dict[str, str]) -> list[str]:
    """The paths that are missing, differ, or belong to no contract any more."""
    paths = (path for path in (root / "generated").rglob("*") if "__pycache__" not in path.parts)
    present = {path.relative_to(root).as_posix() for path in paths if path.is_file()}
    differing = {name for name, text in files.items() if not _holds(root / name, text)}
    return sorted(differing | (present - files.keys()))


def write(root: Path, files: dict[str, str], names: list[str]) -> None:
    for name in names:
        path = root / name
        if name in files:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(files[name].encode())
        else:
            path.unlink()


def _holds(path: Path, text: str) -> bool:
    return path.is_file() and path.read_text("utf-8") == text
