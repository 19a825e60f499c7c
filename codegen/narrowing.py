"""Comparing two versions of a schema. A change that cannot be shown harmless is reported."""

from collections.abc import Callable, Iterator

from codegen.schemas import Schema, types_of

Compare = Callable[[Schema, Schema, str], Iterator[str]]

_LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
_UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
_RULES = ("pattern", "format", "const", "multipleOf", "allOf")
_SHAPE = ("type", "enum", "default", "required", "properties", "additionalProperties", "items")
_NOTES = ("$schema", "$comment", "title", "description", "contentMediaType", "examples")
_ONLY_FOR = (
    (("number", "integer"), ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")),
    (("array",), ("items", "minItems", "maxItems")),
    (("object",), ("additionalProperties", "maxProperties")),
)
_KNOWN = {*_LOWER_BOUNDS, *_UPPER_BOUNDS, *_RULES, *_SHAPE, *_NOTES}


def accepts_less(old: Schema, new: Schema, path: str) -> Iterator[str]:
    """Where `new` refuses, or reads otherwise, a value that `old` took."""
    if "anyOf" in old or "anyOf" in new:
        yield from _each_form(old, new, path, accepts_less)
        return
    new = _as_it_bears_on(new, _types(old))
    if lengths := [len(word) for word in old.get("enum", ()) if isinstance(word, str)]:
        old = {"minLength": min(lengths), "maxLength": max(lengths)} | old
    if _types(old) - _types(new):
        yield f"{path} accepts fewer types"
    if "enum" in new and ("enum" not in old or _values_lost(old, new)):
        yield f"{path} accepts fewer values"
    for bounds, tighter in ((_LOWER_BOUNDS, max), (_UPPER_BOUNDS, min)):
        for bound in filter(new.__contains__, bounds):
            if bound not in old or tighter(old[bound], new[bound]) != old[bound]:
                yield f"{path} has a tighter {bound}"
    yield from (f"{path} has a new {k}" for k in _RULES if k in new and new[k] != old.get(k, ...))
    if old.get("default") != new.get("default"):
        yield f"{path} has another default"
    if new.get("additionalProperties") is False and old.get("additionalProperties") is not False:
        yield f"{path} is now closed"
    yield from (f"{path}.{name} is now required" for name in _required_only_by(new, old))
    yield from _inside(old, new, path, accepts_less)


def _as_it_bears_on(schema: Schema, types: set[str]) -> Schema:
    """Without the keywords that hold only for values of other types."""
    idle = {k for kinds, keywords in _ONLY_FOR if types.isdisjoint(kinds) for k in keywords}
    return {keyword: value for keyword, value in schema.items() if keyword not in idle}


def promises_less(old: Schema, new: Schema, path: str) -> Iterator[str]:
    """Where a reader of `old` could miss something, or meet a type that it does not expect."""
    if _types(new) - _types(old):
        yield f"{path} may have another type"
    if "anyOf" in old or "anyOf" in new:
        yield from _each_form(old, new, path, promises_less)
        return
    if "enum" in new and _values_lost(old, new):
        yield f"{path} lost a value"
    for keyword in ("const", "multipleOf"):
        if keyword in old and old[keyword] != new.get(keyword, ...):
            yield f"{path} no longer keeps its {keyword}"
    optional = set(_required_only_by(old, new)) & new.get("properties", {}).keys()
    yield from (f"{path}.{name} may now be absent" for name in sorted(optional))
    yield from _inside(old, new, path, promises_less)
    for branch in old.get("allOf", ()):  # a record's fields, by its kind
        twins = (other["then"] for other in new.get("allOf", ()) if other["if"] == branch["if"])
        yield from promises_less(branch["then"], next(twins, {}), path)


def _inside(old: Schema, new: Schema, path: str, compare: Compare) -> Iterator[str]:
    for keyword in sorted((old | new).keys() - _KNOWN):
        yield f"{path} uses {keyword}, which this check cannot compare"
    for name, child in old.get("properties", {}).items():
        if name in new.get("properties", {}):
            yield from compare(child, new["properties"][name], f"{path}.{name}")
        else:
            yield f"{path}.{name} is gone"
    for keyword in ("items", "additionalProperties"):
        rules = [schema.get(keyword, True) for schema in (old, new)]
        if False not in rules and rules != [True, True]:
            before, after = (rule if isinstance(rule, dict) else {} for rule in rules)
            yield from compare(before, after, f"{path}[]")


def _each_form(old: Schema, new: Schema, path: str, compare: Compare) -> Iterator[str]:
    """Each old form is held to the new one of its type that it is nearest to."""
    for form in _forms(old):
        alike = [other for other in _forms(new) if _types(form) & _types(other)]
        found = (list(compare(form, other, path)) for other in alike)
        yield from min(found, key=len, default=[f"{path} no longer has one of its forms"])


def _forms(schema: Schema) -> list[Schema]:
    beside = {keyword: value for keyword, value in schema.items() if keyword != "anyOf"}
    return [beside | form for form in schema.get("anyOf", [{}])]


def _types(schema: Schema) -> set[str]:
    every = ("null", "boolean", "number", "string", "array", "object")
    types = {name for form in _forms(schema) for name in types_of(form) or every}
    return types | {"integer"} if "number" in types else types


def _values_lost(old: Schema, new: Schema) -> bool:
    return any(value not in new["enum"] for value in old.get("enum", ()))


def _required_only_by(schema: Schema, other: Schema) -> list[str]:
    return [name for name in schema.get("required", ()) if name not in other.get("required", ())]
