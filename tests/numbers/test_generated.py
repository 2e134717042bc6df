"""Every way of getting a number agrees, on rulesets that nobody wrote.

RULESETS=2000 tries that many.
"""

import os
from collections import Counter, defaultdict
from fractions import Fraction

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from handbook.journey.dice import SeededDice
from handbook.journey.expedition import Expedition
from handbook.journey.query import ask_odds
from handbook.journey.trip import Trip
from handbook.rules.activities import Check, Dice, Rule
from handbook.rules.condition import alternatives
from handbook.rules.parts import Effects, Named
from handbook.rules.ruleset import Ruleset
from handbook.rules.sections import Track
from handbook.rules.syntax import Unworkable
from handbook.schema import read
from handbook.schema.shapes import keys_of
from handbook.source.validation import validate
from tests import agreement
from tests.numbers import rulesets as made
from tests.trips import unchecked

RULESETS = int(os.environ.get("RULESETS", 40))
MOST_WAYS = 400
MOST_DICE = 9


class TooDeep(Exception):
    pass


class EveryThrow(SeededDice):
    """Dice that show the faces of `path`, and then ones. The weather takes no part."""

    def __init__(self, path):
        super().__init__("")
        self.path, self.sides = path, []

    def face(self, day, phase, purpose, seat, throw, sides):
        if purpose in ("weather", "encounter", "discovery"):
            return 1
        if len(self.sides) == MOST_DICE:
            raise TooDeep
        self.sides.append(sides)
        return self.path[len(self.sides) - 1] if len(self.sides) <= len(self.path) else 1


def every_day(ruleset, journey):
    """Plays day 1 and the next dawns for each throw of each die. None is for a day cut short."""
    expedition, path, ways = Expedition(ruleset, journey), [], []
    while len(ways) < MOST_WAYS:
        dice = EveryThrow(path)
        try:
            events = [event for day in Trip(expedition, dice).days(4) for event in day.events]
        except TooDeep:
            events = None
        chance = Fraction(1)
        for sides in dice.sides:
            chance /= sides
        ways.append((chance, events))
        path += [1] * (len(dice.sides) - len(path))
        while path and path[-1] == dice.sides[len(path) - 1]:
            path.pop()
        if not path:
            break
        path[-1] += 1
    return [(chance, events) for chance, events in ways if events is not None]


def compare_with_play(ruleset, journey, answer, done):
    ways = every_day(ruleset, journey)
    unseen, outcomes, means = 1 - sum(p for p, _ in ways), Counter(), defaultdict(Fraction)
    for chance, events in ways:
        own = [event for event in events if event.kind == "activity" and event.subject.name == "a"]
        outcomes[own[0].outcome] += chance
        for change in (c for event in events if event.kind != "spoiled" for c in event.changes):
            means[change.track] += chance * change.amount
    # Where each rolls, one roll's effects can change the next, and the odds are for the best.
    if answer.activity.rolled_by != "each" or len(answer.members) == 1:
        for outcome, (_, chance) in enumerate(answer.outcomes):
            assert outcomes[outcome] <= chance <= outcomes[outcome] + unseen
        done["odds"] += not unseen
    if not unseen:
        for name, mean in answer.expected.items():
            assert mean == sum(means.pop(track, 0) for track in alternatives(name)), name
        left_out = [track for name in answer.yields.uncounted for track in alternatives(name)]
        assert not [name for name, mean in means.items() if mean and name not in left_out]
        done["yields"] += any(answer.expected.values())


def compare(ruleset, modifiers, tags, pace, done):
    activity, size = ruleset.activities["a"], len(modifiers)
    is_chosen, by_all = (
        ruleset.chosen(activity) != "never",
        activity.rolled_by in ("each", "best", "group"),
    )
    rollers = size if by_all else 1
    modifiers = modifiers if by_all else modifiers[:1] * size
    party = [{"name": f"p{n}", "modifiers": {"a": m, "b": m}} for n, m in enumerate(modifiers)]
    roles = {f"p{n}": "a" if n < rollers else "nothing" for n in range(size)} if is_chosen else {}
    plan = {"pace": pace, "roles": roles}
    journey = unchecked("moor", party=party, start={"with": tags}, plan=plan, seed="generated")
    words = [*tags, pace, "moor", f"party={size}"]
    answer = ask_odds(ruleset, "a", modifiers[:rollers], tags=words)
    compare_with_play(ruleset, journey, answer, done)
    done["sheets"] += bool(agreement.assert_gm_sheet_equals_montage(ruleset, journey, 1))
    agreement.assert_print_equals_odds(ruleset, activity)
    agreement.assert_site_equals_odds(ruleset, activity, samples=3)


def test_odds_yields_sheets_tables_and_the_site_agree_with_play():
    done = Counter()

    @settings(
        max_examples=RULESETS, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
    )
    @given(
        made.rulesets(),
        st.lists(st.integers(0, 1), min_size=1, max_size=3),
        st.lists(st.sampled_from(made.TAGS), max_size=2, unique=True),
        st.sampled_from(["slow", "fast"]),
    )
    def one_ruleset(tree, modifiers, tags, pace):
        done["made"] += 1
        if ruleset := validate(read(Ruleset, tree))[0]:
            try:
                compare(ruleset, modifiers, tags, pace, done)
            except Unworkable:
                return  # it is refused in so many words, and prints no figure
            done["accepted"] += 1

    one_ruleset()
    print(dict(done))
    assert done["accepted"] >= 0.8 * done["made"] >= 0.8 * RULESETS
    assert min(done["odds"], done["yields"], done["sheets"]) >= 0.15 * done["made"]


def test_the_generator_knows_every_key_that_bears_on_a_roll():
    """A new key must be generated too, or be named here as one that changes no number."""

    def unknown(record, *generated, fixed):
        known = {key.replace("_", " ") for keys in generated for key in keys}
        return keys_of(record).keys() - keys_of(Named).keys() - known - set(fixed.split(", "))

    assert not unknown(Effects, made.effect_keys((), ("food",), 0), fixed="say")
    assert not unknown(Check, made.CHECK, fixed="dc, one must use")
    assert not unknown(Dice, made.SYSTEM_DICE, fixed="roll, modifiers, target, written")
    assert not unknown(Rule, made.RULE, fixed="kind, when, changes, then, for")
    assert not unknown(
        Track,
        made.SUPPLY,
        made.STRAIN,
        made.COUNTER,
        fixed="kind, counts as, keeps, steps, unit, levels, cards, printed, weight",
    )
