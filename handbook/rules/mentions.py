"""Which tags and numbers a formula or check depends on, through every table and value."""

from collections.abc import Iterable

from handbook.rules.activities import Activity, Check
from handbook.rules.ruleset import Ruleset
from handbook.schema import Parsed


def mentions(ruleset: Ruleset, parts: Iterable[Parsed | None]) -> frozenset[str]:
    found: set[tuple[str, str]] = set()
    waiting = list(parts)
    while waiting:
        part = waiting.pop()
        for kind, name in set(part.uses() if part else ()) - found:
            found.add((kind, name))
            if kind == "number":
                waiting += definition(ruleset, name)
    return frozenset(name for _, name in found)


def definition(ruleset: Ruleset, name: str) -> list[Parsed | None]:
    """The formulas and clauses that decide a named number."""
    parts: list[Parsed | None] = [option.values.get(name) for option in ruleset.options.values()]
    if name in ruleset.values:
        parts.append(ruleset.values[name].value)
    for row in ruleset.tables[name].rows if name in ruleset.tables else ():
        parts += [row.base, row.add, row.per, row.times, *row.when]
    return parts


def check_mentions(ruleset: Ruleset, activity: Activity) -> frozenset[str]:
    """All that can change the terms of an activity's check."""
    check, dice = activity.check or Check(), ruleset.dice
    parts: list[Parsed | None] = [dice.roll, dice.advantage, dice.disadvantage, check.roll]
    parts += [check.dc, check.harder, check.bonus, *check.advantage, *check.disadvantage]
    parts += [*dice.rolled_targets(check), *(tier.dc for tier in activity.tiers)]
    parts += [result.from_ for result in activity.by_failures]
    for rule in ruleset.rules_on[activity.name]:
        parts += [rule.bonus, rule.harder, *rule.when]
    return mentions(ruleset, parts)
