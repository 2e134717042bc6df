"""Rulings, and where each applies."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass
from typing import NamedTuple

from handbook.handouts.words.wording import Wording
from handbook.names import rule_anchor
from handbook.schema import Parsed


class Mention(NamedTuple):
    """`anchor` is empty for a rule that has none."""

    title: str
    anchor: str = ""


@dataclass(frozen=True)
class RulingView:
    name: str
    anchor: str
    title: str
    text: str
    reason: str
    screen: bool
    applies_to: tuple[Mention, ...]


def ruling_views(words: Wording) -> dict[str, RulingView]:
    mentions: dict[str, dict[str, Mention]] = defaultdict(dict)
    for mention, part in _parts(words):
        for name in _rulings_in(part):
            mentions[name].setdefault(mention.title, mention)
    return {
        name: RulingView(
            name=name,
            anchor=rule_anchor("ruling", name),
            title=ruling.title,
            text=ruling.text,
            reason=ruling.reason,
            screen=ruling.screen,
            applies_to=tuple(mentions[name].values()),
        )
        for name, ruling in words.ruleset.rulings.items()
    }


def _parts(words: Wording) -> Iterator[tuple[Mention, object]]:
    ruleset = words.ruleset
    yield Mention(words._("every check")), ruleset.dice
    for sort, section in (
        ("choice", ruleset.choices),
        ("activity", ruleset.activities),
        ("table", ruleset.tables),
        ("rule", ruleset.rules),
        ("track", ruleset.tracks),
    ):
        for name, part in section.items():
            yield Mention(part.title, rule_anchor(sort, name)), part
    yield from ((Mention(kind.plural or kind.title), kind) for kind in ruleset.kinds.values())
    yield from ((Mention(phase.title), phase) for phase in ruleset.day.phases.values())


def _rulings_in(part: object) -> Iterator[str]:
    if isinstance(part, Mapping | tuple):
        for item in part.values() if isinstance(part, Mapping) else part:
            yield from _rulings_in(item)
    elif is_dataclass(part) and not isinstance(part, Parsed):
        yield from getattr(part, "ruling", ())
        for field in fields(part):
            yield from _rulings_in(getattr(part, field.name))
