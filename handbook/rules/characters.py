"""What a ruleset makes of a character: modifiers, recovery and buffers."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from handbook.names import fold
from handbook.rules.activities import Activity
from handbook.rules.party import Character, Party
from handbook.rules.ruleset import TRAINED_IN, TRAINED_IN_BOTH, Ruleset
from handbook.rules.sections import Option, Track
from handbook.rules.situation import Situation
from handbook.rules.syntax import Number

NAMELESS_PARTY = ("Ash", "Bryn", "Cor", "Dara")
PROFICIENCY_BONUS = ("pb", "proficiency", "proficiency bonus")


class Approach(NamedTuple):
    """A way to make a check: the modifier, the skill that gives it, and tags that come with it."""

    modifier: Number
    skill: str = ""
    tags: tuple[str, ...] = ()
    ability: str = ""
    """The ability that it uses, where that is not its skill's own."""


def spellings(ruleset: Ruleset) -> dict[str, str]:
    """Gives each name that a character's sheet may use for a stat or skill, with our own."""
    found = {
        fold(one.title): name for name, one in (*ruleset.stats.items(), *ruleset.skills.items())
    }
    if bonus := found.get(PROFICIENCY_BONUS[-1]):
        found = dict.fromkeys(PROFICIENCY_BONUS, bonus) | found
    found |= {other: name for name, skill in ruleset.skills.items() for other in skill.also_called}
    return found | {name: name for name in (*ruleset.stats, *ruleset.skills)}


def sample_party(ruleset: Ruleset) -> Party:
    """Gives the ruleset's own party, or else four who share out its skills."""
    if ruleset.sample_party:
        return ruleset.sample_party
    skills, typical = list(ruleset.skills), sorted(ruleset.dice.modifiers or [0])
    return Party(
        characters=tuple(
            Character(
                name=name,
                proficiencies=tuple(skills[seat :: len(NAMELESS_PARTY)]),
                modifiers=dict.fromkeys(
                    skills[seat :: len(NAMELESS_PARTY)], typical[len(typical) // 2]
                ),
            )
            for seat, name in enumerate(NAMELESS_PARTY)
        )
    )


class Traveller:
    """A character as one ruleset sees them."""

    def __init__(self, ruleset: Ruleset, character: Character) -> None:
        own = spellings(ruleset)
        given = {
            own.get(k, k): n for k, n in (*character.stats.items(), *character.modifiers.items())
        }
        self.ruleset = ruleset
        self.name = character.name
        self.stats: dict[str, Number] = {k: n for k, n in given.items() if k in ruleset.stats}
        self.trained = frozenset(own.get(skill, skill) for skill in character.proficiencies)
        self.tags = frozenset([*character.gear, *(TRAINED_IN + skill for skill in self.trained)])
        self._given = given
        self._approaches: dict[str, Approach] = {}

    def situation(self, tags: Sequence[str] = ()) -> Situation:
        return Situation.of(self.ruleset, [*self.tags, *tags], self.stats)

    def approach(self, activity: Activity) -> Approach:
        """Finds their best way to make an activity's check."""
        if activity.name not in self._approaches:
            skills = activity.check.skills if activity.check else ()
            approaches = [self.approach_with(activity, skill) for skill in skills or [""]]
            self._approaches[activity.name] = max(
                approaches, key=lambda approach: approach.modifier
            )
        return self._approaches[activity.name]

    def approach_with(self, activity: Activity, skill: str) -> Approach:
        """Takes the sheet's modifier for the activity, or for the skill, or else adds one up."""
        check, given = activity.check, self._given
        if not check or not activity.takes_modifier:
            return Approach(0)
        tags = (TRAINED_IN_BOTH,) if len(self.trained.intersection(check.skills)) > 1 else ()
        if activity.name in given:
            return Approach(given[activity.name], skill, tags)
        usual = self.ruleset.skills[skill].ability if skill else ""
        situation = self.situation()
        training = situation.value(self.ruleset.dice.training) if skill in self.trained else 0
        modifiers = {}
        for ability in check.abilities or [usual]:
            if skill not in given:
                modifiers[ability] = situation.number(ability) + training
            elif ability in self.stats and usual in self.stats:
                # The listed modifier holds the skill's usual ability, which this check swaps out.
                modifiers[ability] = given[skill] - self.stats[usual] + self.stats[ability]
            else:
                modifiers[usual] = given[skill]
        best = max(modifiers, key=lambda ability: (modifiers[ability], ability == usual))
        return Approach(modifiers[best], skill, tags, best if best != usual else "")

    def recovery(self, rest: Option) -> dict[str, int | None]:
        """Gives what a rest restores of each stat, or None where their sheet has no maximum."""
        situation = self.situation([rest.name])
        amounts: dict[str, int | None] = {}
        for name, recovery in rest.recovers.items():
            maximum = self.stats.get(recovery.of or name)
            share = (maximum or 0) * situation.value(recovery.share)
            amounts[name] = None if maximum is None else max(int(share > 0), math.floor(share))
        return amounts

    def buffer(self, track: Track) -> Number:
        return self.situation().value(track.buffer)


def group_approaches(activity: Activity, members: Sequence[Traveller]) -> list[Approach]:
    """Decides how each member makes a group check, keeping to its rule on shared skills."""
    if not activity.check or not (common := activity.check.one_must_use):
        return [member.approach(activity) for member in members]
    # The best total for each set of skills claimed, as members are added one by one.
    best: dict[frozenset[str], list[Approach]] = {frozenset(): []}
    for member in members:
        skills = [common, *(s for s in activity.check.skills if s in member.trained - {common})]
        own = [member.approach_with(activity, skill) for skill in skills]
        grown = [
            (claimed | {approach.skill}, [*approaches, approach])
            for claimed, approaches in best.items()
            for approach in own
            if approach.skill == common or approach.skill not in claimed
        ]
        best = {}
        for claimed, approaches in sorted(grown, key=lambda pair: -_worth(pair[1]))[:2000]:
            best.setdefault(claimed, approaches)
    return max(
        (approaches for claimed, approaches in best.items() if common in claimed), key=_worth
    )


def _worth(approaches: list[Approach]) -> Number:
    return sum(approach.modifier for approach in approaches)
