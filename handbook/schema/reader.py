"""Reads nested dicts, lists and texts into a dataclass, and reports every fault on the way.

A dataclass may name, in class variables, the field that a bare value fills (`SHORT`) and the
mapping field that collects its other keys (`REST`). In a mapping of dataclasses, the key becomes
each one's `name` and default `title`, and `like: other` inherits from a sibling.
"""

from collections.abc import Mapping
from dataclasses import dataclass, is_dataclass
from typing import Any, Generic, TypeVar, Union

from handbook.names import fold, titled
from handbook.problems import did_you_mean
from handbook.schema.marks import Fault, KeyPath, Parsed, Ref, Unreadable, Use
from handbook.schema.scalars import blank_scalar, read_scalar
from handbook.schema.shapes import Shape, keys_of, shape_of

DEEPEST = 40
_NOT_INHERITED = ("title", "ruling", "like")
T = TypeVar("T")


@dataclass(frozen=True)
class Reading(Generic[T]):
    """Where there are faults, `value` holds blanks, and is fit only for further checks."""

    value: T
    faults: list[Fault]
    uses: list[Use]


def read(record: type[T], tree: object) -> Reading[T]:
    reader = _Reader()
    return Reading(reader.value(record, tree, ()), reader.faults, reader.uses)


def is_record(shape: Shape) -> bool:
    return is_dataclass(shape.form) and not issubclass(shape.form, Parsed)  # type: ignore[arg-type]


def _is_empty(tree: object) -> bool:
    return tree is None or (isinstance(tree, str) and not tree.strip())


def _described(tree: object) -> str:
    if isinstance(tree, dict):
        return "keys with values"
    return "a list" if isinstance(tree, list) else f"'{str(tree)[:60]}'"


class _Reader:
    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self.uses: list[Use] = []

    def fault(self, path: KeyPath, message: str, fix: str) -> None:
        self.faults.append(Fault(path, message, fix))

    def value(self, hint: Any, tree: object, path: KeyPath, key: str = "") -> Any:
        shape = shape_of(hint)
        if len(path) > DEEPEST:
            self.fault(path, f"This is nested over {DEEPEST} deep.", "Flatten it.")
            tree = None
        if shape.form is Union:
            keyed = [(shape_of(one).form is Mapping, one) for one in shape.arguments]
            fitting = (one for is_map, one in keyed if is_map == isinstance(tree, dict))
            return self.value(next(fitting, shape.arguments[0]), tree, path, key)
        if shape.form is tuple:
            return self.sequence(shape.arguments[0], tree, path)
        if shape.form is Mapping:
            return self.mapping(shape, tree, path)
        if is_record(shape):
            return self.record(shape.form, tree, path, key)
        return self.scalar(shape, tree, path)

    def scalar(self, shape: Shape, tree: object, path: KeyPath) -> Any:
        try:
            if isinstance(tree, dict | list):
                raise Unreadable(
                    f"One value belongs here, not {_described(tree)}.",
                    "If it is text with a colon or brackets in it, put it in quotes.",
                )
            if _is_empty(tree):
                raise Unreadable("This has no value.", "Give it one, or delete the line.")
            value = read_scalar(shape, str(tree).strip())
        except Unreadable as error:
            self.fault(path, *error.args)
            return blank_scalar(shape)
        if isinstance(value, Parsed):
            self.uses += [Use(path, (kind,), name) for kind, name in value.uses()]
        elif isinstance(shape.mark, Ref) and shape.mark.kinds:
            self.uses.append(Use(path, shape.mark.kinds, value))
        return value

    def sequence(self, hint: Any, tree: object, path: KeyPath) -> tuple[Any, ...]:
        if isinstance(tree, str) and isinstance(shape_of(hint).mark, Ref):
            tree = list(tree.split(","))
        items = tree if isinstance(tree, list) else [tree]
        return tuple(
            self.value(hint, item, (*path, index))
            for index, item in enumerate(items)
            if not _is_empty(item)
        )

    def entries(self, tree: object, path: KeyPath) -> dict[str, tuple[str, object]]:
        """Each key as typed, with its value, by folded key."""
        if not isinstance(tree, dict):
            if not _is_empty(tree):
                self.fault(
                    path,
                    f"Keys with values belong here, not {_described(tree)}.",
                    "Write each as 'key: value' on an indented line, with a space after the colon.",
                )
            return {}
        entries: dict[str, tuple[str, object]] = {}
        for typed, item in tree.items():
            key = fold(str(typed))
            if key in entries:
                self.fault((*path, key), f"'{typed}' is given twice.", "Keep only one.")
            entries[key] = str(typed).strip(), item
        return entries

    def mapping(self, shape: Shape, tree: object, path: KeyPath) -> dict[Any, Any]:
        key_hint, hint = shape.arguments
        if isinstance(tree, list) and all(isinstance(item, str) for item in tree):
            tree = dict.fromkeys(tree)
        entries = self.entries(tree, path)
        inherits = is_record(shape_of(hint)) and "like" in keys_of(shape_of(hint).form)
        return {
            self.value(key_hint, typed, (*path, key)): self.value(
                hint, self.inherited(key, entries, path) if inherits else item, (*path, key), typed
            )
            for key, (typed, item) in entries.items()
        }

    def inherited(self, key: str, entries: dict[str, tuple[str, object]], path: KeyPath) -> object:
        line, merged = [key], entries[key][1]
        parent = merged
        while isinstance(parent, dict) and isinstance(merged, dict):
            like = next((fold(str(v)) for k, v in parent.items() if fold(k) == "like"), None)
            if like is None:
                break
            here = (*path, line[-1], "like")
            if like not in entries:
                self.fault(here, f"There is no '{like}' here.", did_you_mean(like, entries))
                break
            if like in line:
                circle = " → ".join([*line, like])
                self.fault(here, f"These are like each other in a circle: {circle}.", "Break it.")
                break
            line.append(like)
            parent = entries[like][1]
            if isinstance(parent, dict):
                passed = {k: v for k, v in parent.items() if fold(k) not in _NOT_INHERITED}
                merged = _overlaid(passed, merged)
        return merged

    def record(self, record: Any, tree: object, path: KeyPath, name: str) -> Any:
        keys = keys_of(record)
        short, rest = getattr(record, "SHORT", ""), getattr(record, "REST", "")
        given: dict[str, Any] = {}
        if name and "name" in keys:
            given["name"] = fold(name)
            if "title" in keys:
                given["title"] = titled(fold(name)) if name.islower() else name
        if short and not isinstance(tree, dict) and not _is_empty(tree):
            given[short] = self.value(keys[fold(short)].hint, tree, path)
            tree = None
        sound = isinstance(tree, dict) or _is_empty(tree)
        offered = keys.keys() - {"name" if name else ""}
        others, meant = {}, ""
        for key, (typed, item) in self.entries(tree, path).items():
            if key in offered:
                if not _is_empty(item):
                    given[keys[key].attribute] = self.value(keys[key].hint, item, (*path, key))
            elif rest:
                others[typed] = item
            else:
                fix = did_you_mean(key, offered)
                if item is None and " " in key and not fix.startswith("Did"):
                    fix = "If it is the end of a text with a comma in it, put that text in quotes."
                self.fault((*path, key), f"'{typed}' is not a key here.", fix)
                meant += fix if fix.startswith("Did") else ""
        if others:
            given[rest] = given.get(rest, {}) | self.value(keys[fold(rest)].hint, others, path)
        for key, (attribute, hint, required) in keys.items():
            if required and attribute not in given:
                if sound and f"'{key}'" not in meant:
                    self.fault(path, f"'{key}' is missing.", f"Add '{key}:' with its value.")
                given[attribute] = _Reader().value(hint, None, ())
        return record(**given)


def _overlaid(base: dict[str, object], top: dict[str, object]) -> dict[str, object]:
    merged = {fold(key): item for key, item in base.items()}
    for key, item in top.items():
        under = merged.get(fold(key))
        merged[fold(key)] = (
            _overlaid(under, item) if isinstance(under, dict) and isinstance(item, dict) else item
        )
    return merged
