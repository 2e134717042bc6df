"""What play remembers, within a trip and from one to the next, changes nothing in it."""

from contextlib import contextmanager, suppress
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from handbook.journey import player, scene, state
from handbook.journey.company import Company
from handbook.journey.dice import SeededDice
from handbook.journey.expedition import Expedition
from handbook.journey.forecast import forecast
from handbook.journey.rosters import Rosters
from handbook.journey.scene import Scene
from handbook.journey.trip import Trip
from handbook.rules.checks import settle
from handbook.rules.formula import Fixed
from handbook.rules.ruleset import Ruleset
from handbook.rules.situation import Situation
from handbook.rules.syntax import Unworkable
from handbook.schema import read
from handbook.source.validation import validate
from tests.numbers import rulesets as made
from tests.trips import SYSTEMS, A, journey, rules, small, unchecked


@contextmanager
def forgetting():
    """Has everything worked out afresh each time that it is asked for."""

    def terms(_, activity, __, approach, now):
        frozen = Situation(
            now.ruleset, now.tags.union(approach.tags), dict(now.numbers), now.members
        )
        return settle(activity, frozen, approach.modifier)

    def meeting(self, condition, seats):
        return tuple(seat for seat in seats if self.situations[seat].holds(condition))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(scene, "_Remembering", Situation)
        patch.setattr(Scene, "known", property(lambda _: {}, lambda *_: None), raising=False)
        patch.setattr(Scene, "meeting", meeting)
        patch.setattr(Company, "terms", terms)
        patch.setattr(Rosters, "drawn_up", Rosters._draw_up)
        yield


def story(trip, days):
    return [
        (day.end, [(e.kind, e.subject.name, e.seats, e.rolls, e.changes) for e in day.events])
        for day in trip.days(days)
    ]


def assert_same_when_played_again(ruleset, plan, seeds, days):
    richer = replace(plan, start=replace(plan.start, tracks={"water": Fixed.parse("9")}))
    turns = [(seed, own) for own in (plan, richer, plan) for seed in seeds]
    with forgetting():
        fresh = [story(Trip(Expedition(ruleset, own), SeededDice(s)), days) for s, own in turns]
    trip = Trip(Expedition(ruleset, plan), SeededDice(""))
    for (seed, own), expected in zip(turns, fresh, strict=True):
        trip.again(SeededDice(seed), own)
        assert story(trip, days) == expected


@pytest.mark.parametrize("most_scenes", [state.MOST_SCENES, 5])
@pytest.mark.parametrize("system", [*SYSTEMS, "srd-5e"])
def test_the_shipped_systems_play_the_same(system, most_scenes, monkeypatch):
    monkeypatch.setattr(state, "MOST_SCENES", most_scenes)
    route = [{"terrain": t, "distance": 2 if system == A else 50} for t in ("road", "desert")]
    plan = journey(system, route=route * 2, season="winter")
    assert_same_when_played_again(rules(system), plan, "ab", 10)


ONWARD = {"gain": {"progress": "1"}}


def tiring():
    guide = {"kind": "job", "check": {"dc": "8", "bonus": "-3 * tired"}, "success": ONWARD}
    toil = {"rolled by": "each", "check": {"dc": "5"}, "failure": {"gain": {"tired": "1"}}}
    return small(
        {"guide": guide, "toil": toil},
        kinds={"job": {"chosen": "each day"}},
        tracks={"tired": {"per": "person", "most": "3"}, "water": {"kind": "supply"}},
    )


def test_a_job_goes_to_whoever_is_best_at_it_that_day():
    ruleset, plan = tiring(), unchecked("moor", party=[{"name": "Ash"}, {"name": "Bryn"}])
    assert_same_when_played_again(ruleset, plan, "abc", 8)
    days = list(Trip(Expedition(ruleset, plan), SeededDice("a")).days(12))
    guides = [day.rosters[""].holders["guide"][0] for day in days]
    tired = [[own["tired"] for own in day.dawn.personal] for day in days]
    assert guides == [levels.index(min(levels)) for levels in tired]
    assert set(guides) == {0, 1}


def test_a_forecast_is_the_same_however_much_is_remembered(monkeypatch):
    plan = unchecked("moor", distance=4, party=[{"name": "Ash"}, {"name": "Bryn"}])
    remembering = forecast(tiring(), plan, 20).outlooks
    monkeypatch.setattr(player, "MOST_REMEMBERED", 0)
    assert forecast(tiring(), plan, 20, processes=2).outlooks == remembering


def test_generated_systems_play_the_same():
    played = []

    @settings(max_examples=40, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(
        made.rulesets(),
        st.lists(st.lists(st.sampled_from(made.TAGS[:2]), max_size=1), min_size=1, max_size=3),
    )
    def one_ruleset(tree, gear):
        del tree["activities"]["a"]["when"]  # so it is rolled every day
        party = [{"name": f"p{seat}", "gear": own} for seat, own in enumerate(gear)]
        if ruleset := validate(read(Ruleset, tree))[0]:
            with suppress(Unworkable):
                assert_same_when_played_again(ruleset, unchecked("moor", party=party), "ab", 5)
                played.append(ruleset)

    one_ruleset()
    assert len(played) >= 25
