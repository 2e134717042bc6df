"""Finds the tags and numbers that a formula or check depends on, through every table and value."""

from collections.abc import Iterable, Iterator

from handbook.rules.activities import Activity, Check
from handbook.rules.condition import Clause, Has
from handbook.rules.formula import Formula
from handbook.rules.parts import Effects
from handbook.rules.ruleset import ENCOUNTER_NUMBERS, Ruleset
from handbook.rules.situation import ROLL_NUMBERS

Part = Formula | Clause | None


def mentions(ruleset: Ruleset, parts: Iterable[Part]) -> frozenset[str]:
    """Gives every tag and number behind these parts. A lookup gives its own name too."""
    given = [part for part in parts if part]
    key = tuple([(isinstance(part, Clause), part.text) for part in given])
    if key not in ruleset.known_mentions:
        ruleset.known_mentions[key] = _mentions(ruleset, [*given])
    return ruleset.known_mentions[key]


def _mentions(ruleset: Ruleset, waiting: list[Part]) -> frozenset[str]:
    found: set[tuple[str, str]] = set()
    while waiting:
        if not (part := waiting.pop()):
            continue
        for kind, name in {*part.uses(), *(("number", name) for name in part.names)} - found:
            found.add((kind, name))
            if kind == "number":
                waiting += definition(ruleset, name)
    names = {name for _, name in found}
    stepped = (track.name for track in ruleset.stepped_tracks if names.intersection(track.steps))
    return frozenset([*names, *stepped])


def definition(ruleset: Ruleset, name: str) -> list[Part]:
    """Gives the formulas and clauses that decide a named number."""
    parts: list[Part] = [option.values[name] for option in ruleset.options_setting.get(name, ())]
    if name in ruleset.values:
        parts.append(ruleset.values[name].value)
    for row in ruleset.tables[name].rows if name in ruleset.tables else ():
        parts += [row.base, row.add, row.per, row.times, *row.when]
    return parts


def is_constant(ruleset: Ruleset, name: str) -> bool:
    """Tells whether a named number is the same all through every trip."""
    value = ruleset.values.get(name)
    if not value:
        return name in ruleset.step_numbers
    if value.varies or name in ruleset.options_setting or name in ENCOUNTER_NUMBERS:
        return False
    rolled = any(name in given for given in ruleset.rolled_values.values())
    return not rolled and all(is_constant(ruleset, other) for other in value.value.names)


def roll_numbers(ruleset: Ruleset, names: Iterable[str]) -> frozenset[str]:
    """Picks out the names that a roll supplies."""
    supplied = {"total", "modifier", *ROLL_NUMBERS} - ruleset.own_numbers
    return frozenset(name for name in names if name in supplied or name.startswith("showing("))


def changing_numbers(ruleset: Ruleset, parts: Iterable[Part]) -> tuple[str, ...]:
    """Gives the numbers behind these parts that play itself sets: tracks, the day and the like."""
    names = mentions(ruleset, parts)
    return tuple(sorted(names & ruleset.numbers_set_in_play | roll_numbers(ruleset, names)))


def check_parts(ruleset: Ruleset, activity: Activity) -> list[Part]:
    """Gives all that decides the terms of an activity's check."""
    check, resolution = activity.check or Check(), ruleset.dice.resolution(activity.check)
    parts: list[Part] = [resolution.roll, resolution.advantage, resolution.disadvantage]
    parts += [
        check.dc,
        check.harder,
        check.modifier,
        check.bonus,
        *check.advantage,
        *check.disadvantage,
    ]
    parts += [*resolution.against, *(result.from_ for result in activity.by_failures)]
    for tier in activity.tiers:
        parts += [tier.dc] if tier.dc else tier.when
    for rule in ruleset.rules_on.get(activity.name, ()):
        parts += [rule.bonus, rule.harder, rule.shift, *rule.when]
    return parts


def check_mentions(ruleset: Ruleset, activity: Activity) -> frozenset[str]:
    return mentions(ruleset, check_parts(ruleset, activity))


def aftermath(ruleset: Ruleset, activity: Activity) -> list[Effects]:
    """Gives every effect that an activity can lead to, through further rolls and shortages."""
    found, seen = list(_effects_named(ruleset, activity.name)), {activity.name}
    for effects in found:
        for name in sorted({*effects.roll, *(f"short of {name}" for name in effects.lose)} - seen):
            seen.add(name)
            found += _effects_named(ruleset, name)
    return found


def _effects_named(ruleset: Ruleset, name: str) -> Iterator[Effects]:
    track = ruleset.tracks.get(name.removeprefix("short of "))
    if name in ruleset.activities:
        yield from ruleset.activities[name].all_effects()
        for rule in ruleset.rules_on[name]:
            yield from rule.then.walk() if rule.shift and rule.then else ()
    elif name in ruleset.tables:
        yield from (effects for row in ruleset.tables[name].rows for effects in row.walk())
    elif track and track.if_short:
        yield from track.if_short.walk()


def aftermath_parts(ruleset: Ruleset, activity: Activity) -> list[Part]:
    """Gives every formula and clause that may be worked out once an activity has been rolled."""
    return effects_parts(ruleset, aftermath(ruleset, activity))


def numbers_read(ruleset: Ruleset, activity: Activity) -> frozenset[str]:
    """Gives the numbers of an activity's roll that its effects may ask for."""
    return roll_numbers(ruleset, mentions(ruleset, aftermath_parts(ruleset, activity)))


def effects_parts(ruleset: Ruleset, every: Iterable[Effects]) -> list[Part]:
    """Gives the formulas and clauses that may be worked out as these effects are applied."""
    parts: list[Part] = []
    for effects in every:
        parts += [*effects.when, *effects.amounts, effects.pick]
        for name in effects.roll:
            if further := ruleset.activities.get(name):
                parts += [*further.when, *further.requires, *further.every.values()]
                parts += check_parts(ruleset, further) if further.check else ()
            elif table := ruleset.tables.get(name):
                parts += [table.roll, *(one for row in table.rows for one in row.values.values())]
        for track in (ruleset.tracks[name] for name in effects.tracks):
            parts += [track.least, track.most, *track.death]
            parts += [Clause(tag, (Has(tag),)) for tag in track.not_for]
            for rule in ruleset.blockers.get(track.name, ()):
                parts += rule.when
    return parts
