"""Reads contract files and makes their schemas self-contained."""

import json
from pathlib import Path
from typing import Any

from codegen.schemas import Schema, map_children, pascal


class ContractError(Exception):
    """A contract breaks the rules. The message names the file and the place."""


class Resolver:
    """Inlines each `$ref`, and folds `allOf` mixins into one closed object.

    Hosts refuse references and combinators, and the compiled validators know neither
    `unevaluatedProperties` nor keywords beside a `$ref`.
    """

    def __init__(self) -> None:
        self._documents: dict[Path, Any] = {}

    def document(self, path: Path) -> Any:
        path = path.resolve()
        if path not in self._documents:
            try:
                self._documents[path] = json.loads(path.read_bytes())
            except (OSError, ValueError) as error:
                raise ContractError(f"{path}: {error}") from error
        return self._documents[path]

    def inline(self, schema: Schema, path: Path) -> Schema:
        own = map_children(schema, lambda child: self.inline(child, path))
        if "$ref" in own:
            own = self._target(own.pop("$ref"), path) | own
        return _fold_mixins(own) if "unevaluatedProperties" in own else own

    def _target(self, reference: str, path: Path) -> Schema:
        file, _, pointer = reference.partition("#")
        target_path = path.parent / file if file else path
        target = document = self.document(target_path)
        steps = pointer.split("/")[1:]
        try:
            for step in steps:
                target = target[step]
        except KeyError:
            raise ContractError(f"{path}: nothing is at {reference}") from None
        resolved = self.inline(target, target_path)
        if "properties" in resolved and "title" not in target and steps:
            # A shared object gets one Python type, named for the place where it is defined.
            owner = target_path.stem if "$schema" not in document else ""
            resolved["title"] = pascal(owner) + pascal(steps[-1])
        return resolved


def _fold_mixins(schema: Schema) -> Schema:
    folded = dict(schema)
    properties = dict(schema.get("properties", {}))
    required = list(schema.get("required", ()))
    mixins = list(folded.pop("allOf", ()))
    for mixin in mixins:
        mixins += mixin.get("allOf", ())
        properties |= {k: v for k, v in mixin["properties"].items() if k not in properties}
        required += [name for name in mixin.get("required", ()) if name not in required]
    closed = folded.pop("unevaluatedProperties")
    folded |= {"properties": properties, "additionalProperties": closed}
    return folded | ({"required": required} if required else {})
