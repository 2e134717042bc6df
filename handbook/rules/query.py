"""A question about odds, as a person asks it: by names, in any spelling."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from handbook.names import fold
from handbook.problems import UsageError, did_you_mean
from handbook.rules.activities import Activity
from handbook.rules.checks import Terms, settle
from handbook.rules.formula import Fixed
from handbook.rules.odds import Yields, expected_yields, odds, outcome_names
from handbook.rules.party import MOST_CHARACTERS
from handbook.rules.ruleset import Ruleset
from handbook.rules.situation import BUILT_IN_NUMBERS, Situation
from handbook.rules.syntax import Number
from handbook.schema import Unreadable

Roller = int | tuple[int, Sequence[str]]
"""A modifier, or a modifier with tags that only this character has."""


@dataclass(frozen=True)
class Answer:
    activity: Activity
    members: tuple[Terms, ...]
    outcomes: tuple[tuple[str, Fraction], ...]
    """Outcomes that exclude each other, worst first. Their chances add up to exactly 1."""
    expected: Yields
    """The mean change of each track that the check moves."""


def ask_odds(
    ruleset: Ruleset,
    activity: str,
    modifiers: Roller | list[Roller] = 0,
    *,
    dc: int | None = None,
    tags: Iterable[str] = (),
) -> Answer:
    """Exact odds. A tag such as 'days old=2' sets a number. Raises UsageError for a wrong name."""
    found = _activity(ruleset, activity)
    rollers = modifiers if isinstance(modifiers, list) else [modifiers]
    most = MOST_CHARACTERS if found.rolled_by in ("each", "best", "group") else 1
    if not 1 <= len(rollers) <= most:
        allowed = "one modifier" if most == 1 else f"1 to {most} modifiers"
        raise UsageError(f"{found.title} takes {allowed}, not {len(rollers)}.")
    common, members = list(tags), []
    for roller in rollers:
        modifier, own = (roller, ()) if isinstance(roller, int) else roller
        situation = _situation(ruleset, [*common, *own])
        if found.by_failures:
            situation = situation.plus(numbers={"party": len(rollers)})
        members.append(settle(found, situation, modifier, dc))
    names = outcome_names(found, members[0], ruleset.translate)
    outcomes = tuple(zip(names, odds(found, members), strict=True))
    return Answer(found, tuple(members), outcomes, expected_yields(found, members))


def _activity(ruleset: Ruleset, name: str) -> Activity:
    rolled = {key: one for key, one in ruleset.activities.items() if one.check}
    spellings = {fold(one.title): one for one in ruleset.activities.values()} | dict(
        ruleset.activities
    )
    found = spellings.get(fold(name)) or spellings.get(fold(name).removeprefix("the "))
    if not found:
        raise UsageError(
            f"{ruleset.title} has no activity '{name}'.", did_you_mean(fold(name), rolled)
        )
    if not found.check:
        raise UsageError(f"{found.title} calls for no roll.", did_you_mean("", rolled))
    return found


def known_tag(ruleset: Ruleset, typed: str) -> str:
    if (tag := fold(typed)) not in ruleset.known_tags:
        fix = did_you_mean(
            tag, ruleset.known_tags, did_you_mean("", [*ruleset.options, *ruleset.tags])
        )
        raise UsageError(f"{ruleset.title} has no tag '{typed}'.", fix)
    return tag


def refuse_rival_options(ruleset: Ruleset, tags: Iterable[str]) -> None:
    for choice in ruleset.choices.values():
        if len(rivals := sorted(choice.options.keys() & set(tags))) > 1:
            raise UsageError(f"Pick one {choice.name}, not {' and '.join(rivals)}.")


def _situation(ruleset: Ruleset, typed: list[str]) -> Situation:
    tags = [known_tag(ruleset, one) for one in typed if "=" not in one]
    refuse_rival_options(ruleset, tags)
    return Situation.of(ruleset, tags, dict(_number(ruleset, one) for one in typed if "=" in one))


def _number(ruleset: Ruleset, typed: str) -> tuple[str, Number]:
    name, _, amount = typed.partition("=")
    known = [*ruleset.values, *ruleset.stats, *ruleset.tracks, *ruleset.tables, *BUILT_IN_NUMBERS]
    known += [value for option in ruleset.options.values() for value in option.values]
    if fold(name) not in known:
        raise UsageError(
            f"{ruleset.title} has no number '{name}'.", did_you_mean(fold(name), known)
        )
    try:
        formula = Fixed.parse(amount)
    except Unreadable as error:
        raise UsageError(*error.args) from None
    if formula.names:
        raise UsageError(f"'{amount}' is not a number.", f"Write it like {name}=2.")
    return fold(name), Situation.of(ruleset).value(formula)
