"""What house rules change, in a GM's words. What merely follows from a change is not listed."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any, NamedTuple

from handbook.labels import Labels
from handbook.names import fold, titled
from handbook.rules.activities import Tier
from handbook.rules.condition import Clause
from handbook.rules.formula import Formula
from handbook.rules.parts import Effects, Named
from handbook.rules.quoting import number_text
from handbook.rules.ruleset import Ruleset
from handbook.rules.tables import Row
from handbook.rules.world import Entry
from handbook.schema import KeyPath, Parsed, Ref
from handbook.schema.shapes import keys_of, shape_of

NOTHING = "—"
MOST_ITEMS_LISTED = 6

_NOT_RULES = {
    "format",
    "title",
    "name",
    "extends",
    "subtitle",
    "text",
    "version",
    "credit",
    "icon",
    "language",
    "labels",
    "sample party",
}
_NOT_PLAY = {"like", "icon", "ruling", "reason", "screen", "copies", "cards"}
_SELF_EVIDENT = {
    "check",
    "then",
    "value",
    "values",
    "share",
    "options",
    "phases",
    "rows",
    "tiers",
    "by failures",
    "world",
}
"""Keys that add nothing to a description: a GM speaks of the Guide's DC, not its check's."""


class Difference(NamedTuple):
    what: str
    was: str
    now: str


class _Spot(NamedTuple):
    """A place in the rules, by its key path and in words."""

    path: KeyPath = ()
    words: tuple[str, ...] = ()

    def inside(self, step: str | int, word: str) -> "_Spot":
        return _Spot((*self.path, step), (*self.words, word) if word else self.words)

    def __str__(self) -> str:
        first, *rest = self.words
        return first[:1].upper() + first[1:] + (": " + ", ".join(rest) if rest else "")


def differences(
    parent: Ruleset, house: Ruleset, is_written: Callable[[KeyPath], bool]
) -> tuple[Difference, ...]:
    """`is_written` tells whether a key path leads to a line of the house rules' own files."""
    return tuple(_Comparison(parent, house, is_written).records(parent, house, _Spot()))


class _Comparison:
    def __init__(
        self, parent: Ruleset, house: Ruleset, is_written: Callable[[KeyPath], bool]
    ) -> None:
        self.is_written = is_written
        self._ = _ = Labels(house.labels)
        self.titles = {
            name: entry.title
            for rules in (parent, house)
            for section in (
                rules.stats,
                rules.skills,
                rules.values,
                rules.tables,
                rules.tracks,
                rules.kinds,
                rules.rules,
                rules.activities,
            )
            for name, entry in section.items()
        }
        self.sorts = {
            "activities": "",
            "choices": "",
            "rules": "",
            "rulings": _("ruling"),
            "tables": _("table"),
            "tracks": "",
            "values": "",
            "kinds": "",
            "tags": "",
            "skills": _("skill"),
            "stats": "",
        }
        self.key_words = {
            "dc": house.dice.target,
            "text": _("wording"),
            "say": _("wording"),
            "title": _("name"),
            "roll": _("roll"),
            "day": _("the day"),
            "dice": _("dice"),
            "success": _("on a success"),
            "failure": _("on a failure"),
            "if nobody": _("if nobody does"),
            "harder": _("added to the {target}", target=house.dice.target),
            "start": _("at the start"),
            "most": _("at most"),
            "keeps": _("days it keeps"),
            "award": _("tiers awarded"),
            "from": _("fewest failures"),
            "changes": _("applies to"),
        }

    def values(self, was: Any, now: Any, spot: _Spot, hint: Any) -> Iterator[Difference]:
        if was == now:
            return
        if _is_record(was) and _is_record(now):
            yield from self.records(was, now, spot)
        elif isinstance(was, Mapping) and isinstance(now, Mapping):
            yield from self.mappings(was, now, spot, shape_of(hint).arguments[1])
        elif isinstance(was, tuple) and isinstance(now, tuple) and any(map(_is_record, was + now)):
            yield from self.lists(was, now, spot)
        elif self.is_written(spot.path):
            before, after = self.said(was, hint), self.said(now, hint)
            if before != after:
                yield Difference(str(spot), before, after)

    def records(self, was: Any, now: Any, spot: _Spot) -> Iterator[Difference]:
        for key, (attribute, hint, _) in keys_of(type(now)).items():
            if key in (_NOT_PLAY if spot.path else _NOT_RULES):
                continue
            silent = key in _SELF_EVIDENT or (not spot.path and key in self.sorts)
            silent |= spot.path[:1] == ("rulings",) and key == "text"
            inside = spot.inside(key, "" if silent else self.key_words.get(key, key))
            yield from self.values(getattr(was, attribute), getattr(now, attribute), inside, hint)

    def mappings(
        self, was: Mapping[str, Any], now: Mapping[str, Any], spot: _Spot, hint: Any
    ) -> Iterator[Difference]:
        _ = self._
        for name in {**was, **now}:
            before, after = was.get(name), now.get(name)
            entry = before or after
            title = entry.title if isinstance(entry, Named) else self.titles.get(name, name)
            sort = self.sorts.get(str(spot.path[0])) if len(spot.path) == 1 else ""
            inside = spot.inside(name, f"{title} ({sort})" if sort else title)
            if not isinstance(entry, Named) or (before and after):
                yield from self.values(before, after, inside, hint)
            elif after:
                yield Difference(str(inside), NOTHING, f"{_('Added.')} {self.about(after)}".strip())
            else:
                yield Difference(str(inside), self.about(entry) or NOTHING, _("Removed."))

    def lists(
        self, was: tuple[Any, ...], now: tuple[Any, ...], spot: _Spot
    ) -> Iterator[Difference]:
        if (
            max(len(was), len(now)) > MOST_ITEMS_LISTED
            and len(set(map(repr, was)) ^ set(map(repr, now))) > 2 * MOST_ITEMS_LISTED
        ):
            if self.is_written(spot.path):
                yield Difference(str(spot), self.said(was), self.said(now))
            return
        matcher = SequenceMatcher(
            None, [*map(_likeness, was)], [*map(_likeness, now)], autojunk=False
        )
        for _, start, end, new_start, new_end in matcher.get_opcodes():
            for old, new in zip_longest(range(start, end), range(new_start, new_end)):
                before, after = (
                    None if i is None else items[i] for items, i in ((was, old), (now, new))
                )
                word = self.item_word(before or after, new if old is None else old)
                inside = spot.inside(-1 if new is None else new, word)
                yield from self.values(
                    before, after, inside if after else inside._replace(path=spot.path), None
                )

    def item_word(self, item: Any, index: int) -> str:
        if isinstance(item, Tier):
            return item.name or self._("tier {n}", n=index + 1)
        if isinstance(item, Row) and item.rolls:
            return self._("roll of {rolls}", rolls=item.rolls)
        if isinstance(item, Effects | Entry):
            return f"“{(item.name or item.text).rstrip('.')}”" if item.name or item.text else ""
        return self.titles.get(getattr(item, "do", ""), "")

    def about(self, entry: Named) -> str:
        return entry.text or self.said(getattr(entry, "value", "")).removeprefix(NOTHING)

    def said(self, value: Any, hint: Any = None) -> str:
        if value in (None, "", (), {}):
            return NOTHING
        if isinstance(value, bool):
            return self._("yes") if value else self._("no")
        if isinstance(value, Formula) and value.tree[0] in ("number", "name"):
            name = value.tree[1]
            return self.titles.get(name, name) if isinstance(name, str) else number_text(name)
        if isinstance(value, tuple):
            hint = shape_of(hint).arguments[0] if hint else None
            listed = [self.said(item, hint) for item in value[: MOST_ITEMS_LISTED * 3]]
            joint = " " if listed[0].endswith(".") else "; " if _is_record(value[0]) else ", "
            return joint.join(listed + ["…"] * (len(value) > len(listed)))
        if isinstance(value, Mapping):
            return ", ".join(f"{self.titles.get(k, k)} {self.said(v)}" for k, v in value.items())
        if _is_record(value):
            return value.name if isinstance(value, Entry) else self.spelled_out(value)
        if hint and isinstance(mark := shape_of(hint).mark, Ref) and "tag" not in mark.kinds:
            return self.titles.get(value) or titled(value)
        return value.text if isinstance(value, Clause) else str(value).replace(" * ", " × ")

    def spelled_out(self, record: Any) -> str:
        """A whole tier, row or outcome: its numbers, and its text or else its keys."""
        words = getattr(record, "words", "")
        told = {"dc", "from", "value", "add", "times", "rolls"}
        parts = [
            f"{self.key_words.get(key, key)} {self.said(getattr(record, field.name), keys_of(type(record))[key].hint)}"
            for field in fields(record)
            if (key := fold(field.name)) not in _NOT_PLAY
            and getattr(record, field.name) not in (field.default, {})
            and (key in told or not words)
        ]
        return ": ".join(filter(None, [", ".join(parts), words])) or NOTHING


def _is_record(value: object) -> bool:
    return is_dataclass(value) and not isinstance(value, Parsed)


def _likeness(item: Any) -> str:
    """What stays the same when an item of a list is changed, rather than swapped for another."""
    return getattr(item, "name", "") or getattr(item, "text", "") or repr(item)
