"""Answers a question about odds, as a person asks it: by names, in any spelling."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from handbook.journey.company import Company
from handbook.journey.state import State
from handbook.journey.yields import Yields, expected_yields
from handbook.names import fold
from handbook.problems import UsageError, did_you_mean
from handbook.rules.activities import Activity
from handbook.rules.characters import Approach, Traveller
from handbook.rules.checks import Terms
from handbook.rules.circumstances import Circumstances, read_circumstances, takers_among
from handbook.rules.condition import alternatives
from handbook.rules.mentions import aftermath, aftermath_parts, check_parts, mentions
from handbook.rules.odds import odds, odds_key, outcome_names
from handbook.rules.party import MOST_CHARACTERS, Character
from handbook.rules.ruleset import ON, Ruleset
from handbook.rules.situation import BUILT_IN_NUMBERS, Situation
from handbook.rules.syntax import Number

Roller = int | tuple[int, Sequence[str]]
"""A modifier, or a modifier with tags that only this character has."""


@dataclass(frozen=True)
class Answer:
    activity: Activity
    members: tuple[Terms, ...]
    outcomes: tuple[tuple[str, Fraction], ...]
    """Outcomes that exclude each other, worst first. Their chances add up to exactly 1."""
    _question: "_Question" = field(repr=False, compare=False)

    @property
    def yields(self) -> Yields:
        """It takes far longer than the odds, so it is worked out only when asked for."""
        return self._question.yields

    @cached_property
    def unused(self) -> tuple[str, ...]:
        """What was given and changes nothing: words as they were typed, or 'modifier'."""
        return tuple(self._question.unused())

    @property
    def barring(self) -> tuple[str, ...]:
        """What was given and would keep the activity from being rolled in play."""
        return self._question.barring

    @property
    def expected(self) -> dict[str, Fraction]:
        """The mean change of each track that the check moves, from the start of a trip."""
        return self.yields.means


def ask_odds(
    ruleset: Ruleset,
    activity: str,
    modifiers: Roller | list[Roller] = 0,
    *,
    dc: int | None = None,
    tags: Iterable[str] = (),
) -> Answer:
    """Gives exact odds. A tag such as 'days old=2' sets a number. Raises UsageError."""
    found = _activity(ruleset, activity)
    given = modifiers if isinstance(modifiers, list) else [modifiers]
    most = MOST_CHARACTERS if found.rolled_by in ("each", "best", "group") else 1
    if not 1 <= len(given) <= most:
        allowed = "one modifier" if most == 1 else f"1 to {most} modifiers"
        raise UsageError(f"{found.title} takes {allowed}, not {len(given)}.")
    common = list(tags)
    rollers = [
        (one, common) if isinstance(one, int) else (one[0], [*common, *one[1]]) for one in given
    ]
    question = _Question(ruleset, found, rollers, dc, common)
    if not found.check:
        return Answer(
            found, question.members, ((ruleset.translate("Always"), Fraction(1)),), question
        )
    names = outcome_names(found, question.members[0], ruleset.translate)
    outcomes = tuple(zip(names, odds(found, question.members), strict=True))
    return Answer(found, question.members, outcomes, question)


class _StandIn(Traveller):
    """A character who has the same modifier for every check."""

    def __init__(self, ruleset: Ruleset, modifier: int, situation: Situation) -> None:
        super().__init__(ruleset, Character(name=""))
        self.tags, self.stats, self._modifier = situation.tags, dict(situation.numbers), modifier

    def approach_with(self, activity: Activity, skill: str) -> Approach:
        return Approach(self._modifier if activity.takes_modifier else 0, skill)


class _Question:
    """Those who roll take the first seats. The rest of the party has the first one's modifier."""

    def __init__(
        self,
        ruleset: Ruleset,
        activity: Activity,
        rollers: list[tuple[int, list[str]]],
        dc: int | None,
        common: list[str],
    ) -> None:
        self._ruleset, self._activity, self._rollers = ruleset, activity, rollers
        self._dc, self._common = dc, common
        everyone = read_circumstances(ruleset, common)
        size = everyone.numbers.get("party", BUILT_IN_NUMBERS["party"])
        if size not in range(1, MOST_CHARACTERS + 1):
            raise UsageError(f"A party has 1 to {MOST_CHARACTERS} characters, not {size}.")
        size = everyone.situation(ruleset, activity, len(rollers)).number("party")
        party = [self._character(n, read_circumstances(ruleset, words)) for n, words in rollers]
        for _ in range(int(size) - len(rollers)):
            party.append(self._character(rollers[0][0], everyone))
            if len(party) > takers_among(int(size), len(rollers), everyone.tags):
                party[-1].tags -= {ON + activity.name}.difference(everyone.tags)
        dcs: dict[str, Number] = {} if dc is None else {activity.name: dc}
        edges = [read_circumstances(ruleset, words).edges for _, words in rollers]
        self._company = Company(
            ruleset, party, dcs, {(activity.name, n): one for n, one in enumerate(edges)}
        )

    def _character(self, modifier: int, given: Circumstances) -> Traveller:
        situation = given.situation(self._ruleset, self._activity, len(self._rollers))
        return _StandIn(self._ruleset, modifier, situation)

    def _state(self) -> State:
        party, tracks = self._company.party, self._ruleset.tracks
        state = State(self._ruleset, party)
        for seat, one in enumerate(party):
            for name in one.stats.keys() & tracks.keys():
                state.put(tracks[name], one.stats[name], seat)
        # A tag that was named can be cleared or spent, as one that was granted can.
        state.set_statuses(tuple([one.tags.intersection(self._ruleset.tags) for one in party]))
        state.set_setting(tuple([one.tags.difference(self._ruleset.tags) for one in party]))
        return state

    @cached_property
    def members(self) -> tuple[Terms, ...]:
        company, activity, state = self._company, self._activity, self._state()
        return tuple(
            company.terms(activity, seat, one.approach(activity), state.situations[seat])
            for seat, one in enumerate(company.party[: len(self._rollers)])
        )

    @cached_property
    def yields(self) -> Yields:
        return expected_yields(self._activity, self._company, self._state, len(self._rollers))

    @cached_property
    def barring(self) -> tuple[str, ...]:
        """The words given with which the activity would not be rolled at all."""
        ruleset, activity = self._ruleset, self._activity
        usual = Circumstances().situation(ruleset, activity)
        gates = [(one,) for one in (*activity.when, *activity.requires) if usual.holds((one,))]
        as_asked = self.members[0].setting
        failed = [gate for gate in gates if not as_asked.holds(gate)]

        def bars(word: str) -> bool:
            alone = read_circumstances(ruleset, [word]).situation(ruleset, activity)
            return not all(map(alone.holds, failed))

        return tuple(filter(bars, dict.fromkeys(self._rollers[0][1])))

    def unused(self) -> Iterator[str]:
        """Finds the modifier, numbers and tags that make no difference."""
        ruleset, activity = self._ruleset, self._activity
        parts = [*check_parts(ruleset, activity), *aftermath_parts(ruleset, activity)]
        read = mentions(ruleset, parts).union(*map(alternatives, self.yields.means))
        modifier = any(number for number, _ in self._rollers)
        without = [(0, words) for _, words in self._rollers]
        if modifier and not activity.takes_modifier and self._is_like(without, self._common):
            yield "modifier"
        usual = Situation.of(ruleset)
        for word in dict.fromkeys(word for _, words in self._rollers for word in words):
            given = read_circumstances(ruleset, [word])
            if word in self.barring:
                continue
            if given.tags and not self._is_read(given.tags[0], read):
                yield word
            for name, number in given.numbers.items():
                if name.endswith(".row") and name.removesuffix(".row") in read:
                    continue
                if number == usual.number(name) and name in read:
                    continue
                rollers = [(n, [one for one in words if one != word]) for n, words in self._rollers]
                if self._is_like(rollers, [one for one in self._common if one != word]):
                    yield word

    def _is_read(self, tag: str, read: frozenset[str]) -> bool:
        """Tells whether the rules ask for a tag, for what it brings, or for what it displaces."""
        ruleset, usual = self._ruleset, Situation.of(self._ruleset).tags
        changed = {tag} | usual ^ Situation.of(ruleset, [tag]).tags
        values = (ruleset.options[name].values for name in changed & ruleset.options.keys())
        return not read.isdisjoint(changed.union(*values))

    def _is_like(self, rollers: list[tuple[int, list[str]]], common: list[str]) -> bool:
        other = _Question(self._ruleset, self._activity, rollers, self._dc, common)

        def gist(question: _Question) -> object:
            return [odds_key(terms) for terms in question.members]

        return gist(self) == gist(other) and self.yields.means == other.yields.means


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
    effects = aftermath(ruleset, found)
    if not (
        found.check or any(one.roll or any(n.has_dice for n in one.amounts) for one in effects)
    ):
        raise UsageError(f"{found.title} calls for no roll.", did_you_mean("", rolled))
    return found
