from fractions import Fraction
from itertools import accumulate, product

import pytest

from handbook.handouts.views import Views, percent
from handbook.rules.checks import settle
from handbook.rules.odds import odds
from handbook.rules.situation import Situation
from handbook.site.controls import settled, with_edge_switches
from handbook.site.odds_tables import odds_tables
from tests.site.sites import ODDITIES, publication_of, shipped


def ruleset_named(name):
    return next(system.ruleset for system in shipped().systems if system.name == name)


def tables_for(ruleset, name):
    return odds_tables(ruleset.activities[name], Views(ruleset, for_players=True))


def looked_up(tables, modifier, size=1, picks=()):
    """The texts that the page shows once the reader picks these settings and switches."""
    situation = 0
    for control in tables.controls:
        picked = [n for n, one in enumerate(control.settings) if one.title.startswith(picks)]
        position = 1 if control.title in picks else picked[0] if picked else control.usual
        situation = situation * len(control.settings) + position
    lookup = tables.lookup
    line = lookup["lines"][lookup["situations"][situation]]
    return list(lookup["texts"][line["chances"][tables.modifiers.index(modifier)][size - 1][0]])


def assert_every_table_is_exact(ruleset):
    """What is shared between situations and activities is worked out afresh here."""
    views = Views(ruleset, for_players=True)
    for activity in (one for one in ruleset.activities.values() if one.check):
        tables = odds_tables(activity, views)
        lookup, switched = tables.lookup, with_edge_switches(activity)
        situations = product(*(control.settings for control in tables.controls))
        for at, (settings, line) in enumerate(zip(situations, lookup["situations"], strict=True)):
            m, size = at % len(tables.modifiers), tables.sizes[at % len(tables.sizes)]
            exact = odds(
                activity, [settled(switched, ruleset, settings, tables.modifiers[m])] * size
            )
            texts, bounds = lookup["lines"][line]["chances"][m][size - 1]
            assert list(lookup["texts"][texts]) == [percent(chance) for chance in exact]
            assert lookup["bounds"][bounds] == pytest.approx([*accumulate(exact)], abs=1e-6)
            if size == 1 and (totals := lookup["bounds"][lookup["lines"][line]["totals"][m][1]]):
                assert set(lookup["bounds"][bounds]) <= {0, *totals}


@pytest.mark.parametrize("system", shipped().systems, ids=lambda system: system.name)
def test_the_shipped_tables_are_exact(system):
    assert_every_table_is_exact(system.ruleset)


def test_other_dice_get_exact_tables_too(write):
    ruleset = publication_of(write("odd/ruleset.yaml", ODDITIES).parent).systems[0].ruleset
    assert_every_table_is_exact(ruleset)
    assert looked_up(tables_for(ruleset, "bands"), 0) == ["42%", "42%", "17%"]
    assert looked_up(tables_for(ruleset, "stray"), 0) == ["67%", "33%"]
    assert tables_for(ruleset, "stray").modifiers == [0]
    assert looked_up(tables_for(ruleset, "pool"), 0) == ["44%", "56%"]
    assert tables_for(ruleset, "bands").controls == []
    assert looked_up(tables_for(ruleset, "haggle"), 0, picks=("8", "Distrust")) == ["83%", "17%"]
    assert tables_for(ruleset, "doze") is None


@pytest.mark.parametrize(
    ("picks", "tags"),
    [
        ((), []),
        (("DC 25", "Slow"), ["mountains", "slow"]),
        (("DC 5 ", "Fast"), ["road", "fast"]),
        (("Fast", "Advantage"), ["fast", "map"]),
    ],
)
def test_the_controls_mean_what_the_same_situation_means_in_play(picks, tags):
    ruleset = ruleset_named("roles-and-camp")
    guide = ruleset.activities["guide"]
    exact = odds(guide, [settle(guide, Situation.of(ruleset, tags), 5)])
    assert looked_up(tables_for(ruleset, "guide"), 5, picks=picks) == [*map(percent, exact)]


def test_a_group_check_counts_its_characters_and_the_failures_that_are_cancelled():
    tables = tables_for(ruleset_named("roles-and-camp"), "set up camp")
    assert looked_up(tables, 4, size=3)[-1] == percent(Fraction(3, 4) ** 3)
    assert looked_up(tables, 4, size=2, picks=("Create Bonfire",))[-1] == percent(Fraction(15, 16))


def test_a_pace_that_rules_an_activity_out_is_not_offered():
    controls = tables_for(ruleset_named("long-march"), "forage").controls
    pace = next(control for control in controls if control.title == "Pace")
    assert [setting.title for setting in pace.settings] == ["Normal", "Stationary"]
