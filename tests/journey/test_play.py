from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handbook.journey.dice import SeededDice
from handbook.journey.expedition import Expedition
from handbook.journey.legality import check_journey
from handbook.journey.sheets import roll_sheet
from handbook.journey.trip import Trip
from tests.trips import SYSTEMS, A, B, C, events, journey, play, rules, small, unchecked

SAVES_WATER = ("needs no water", "always finds food")


@st.composite
def montages(draw):
    """Any party, on any ground, under whichever random orders are legal."""
    ruleset = rules(draw(st.sampled_from(SYSTEMS)))

    def some(things, most):
        return draw(st.lists(st.sampled_from(sorted(things)), max_size=most, unique=True))

    party = [
        {
            "name": f"P{seat}",
            "modifiers": {skill: draw(st.integers(-2, 9)) for skill in some(ruleset.skills, 3)},
            "proficiencies": some(ruleset.skills, 4),
            "gear": some([tag for tag in ruleset.tags if tag not in SAVES_WATER], 4),
        }
        for seat in range(draw(st.integers(1, 10)))
    ]
    chosen = [name for name, one in ruleset.activities.items() if ruleset.chosen(one) != "never"]
    plan = {name: draw(st.sampled_from([*one.options])) for name, one in ruleset.choices.items()}
    trip = {
        "terrain": draw(st.sampled_from([*ruleset.world.terrains])),
        "distance": 200,
        "seed": draw(st.text("abc", max_size=4)),
        "party": party,
    }
    made = unchecked(plan=plan | {"roles": {"P0": some(chosen, 2)}}, **trip)
    made = unchecked(plan=plan, **trip) if check_journey(ruleset, made) else made
    return roll_sheet(ruleset, made, "montage", 5)


@settings(max_examples=60)
@given(montages())
def test_supplies_are_conserved(montage):
    tracks = montage.expedition.ruleset.tracks
    levels = Counter(montage.days[0].dawn.levels)
    for day in montage.days:
        for change in (change for event in day.events for change in event.changes):
            levels[change.track] += change.amount
        for name in (name for name, track in tracks.items() if track.kind == "supply"):
            assert day.end.levels[name] == levels[name] >= 0
            if tracks[name].keeps is not None:
                assert sum(b.amount for b in day.end.batches if b.track == name) == levels[name]
        assert all(batch.use_by > day.number for batch in day.end.batches)
        for event in (event for event in day.events if event.subject.name == "eating"):
            used = -sum(change.amount for change in event.changes if change.track == "water")
            short = sum(e.amount for e in events([day], "water") if e.kind == "short")
            assert used + short == len(montage.expedition.party)


@settings(max_examples=60)
@given(montages())
def test_no_illegal_role_is_ever_played(montage):
    ruleset = montage.expedition.ruleset
    for day in montage.days:
        done = {}
        for event in (event for event in day.events if event.kind == "activity"):
            activity, period = event.subject, ruleset.chosen(event.subject)
            if period != "never":
                assert len(event.seats) <= (activity.most or 10)
                for seat in event.seats:
                    when = event.phase if period == "each phase" else ""
                    done.setdefault((seat, when), set()).add(activity.name)
        for (seat, _), names in done.items():
            for pair in combinations(sorted(names), 2):
                kinds = {ruleset.activities[name].kind for name in pair}
                add_on = "hike" in pair and {*pair} & {"lead the way", "keep watch", "fish"}
                assert add_on or len(kinds) == 2, pair
                assert "lookout" not in pair or "major task" not in kinds
            has = montage.expedition.orders(0).tags[seat]
            assert ruleset.name != B or "forced march" not in has
            assert "hunt" not in names or has & {"ranged weapon", "hunting trap"}
            assert "set snares" not in names or has >= {"trained in survival", "trap material"}


def test_a_march_changes_speed_where_the_ground_changes():
    route = [{"terrain": "road", "distance": 20}, {"terrain": "forest", "distance": 100}]
    assert play(B, 1, {}, route=route)[0].end.levels["progress"] == 20 + 25 / 2


def test_a_shortcut_found_while_halted_waits_for_the_next_march():
    plan = {"days": {1: {"pace": "stationary"}}}
    days = play(B, 3, {(1, "scout"): 20, "scout": 5}, plan=plan)
    assert [day.end.levels["progress"] for day in days] == [0, 35, 60]


def test_immunity_lasts_the_next_day_and_spends_no_token():
    plan = {"days": {day: {"pace": "forced march", "with": "night march"} for day in (2, 3)}}
    days = play(B, 3, {"campcraft": 20}, plan=plan)
    assert [day.end.personal[0]["exhaustion"] for day in days] == [0, 0, 1]
    assert ["heartened" in day.end.statuses[0] for day in days] == [True, True, False]


def test_exhaustion_stops_play_only_past_the_buffer():
    plan, party = {"pace": "forced march", "with": "night march"}, [{"name": "Ash", "con": 2}]
    days = play(B, 2, {}, plan=plan, party=party)
    assert [[e.amount for e in day.events if e.kind == "strain"] for day in days] == [[], [1]]


def test_a_snares_catch_is_dated_the_morning_after():
    plan = {"roles": {"Cor": "nothing"}}
    first, second = play(A, 2, {(1, "set snares"): 20, "set snares/amount": 4}, plan=plan)
    assert first.end.levels["fresh food"] == 0
    assert [(e.kind, e.changes[0].amount) for e in second.events[:1]] == [("due", 4)]


def test_a_spells_exhaustion_comes_after_the_rest():
    plan = {"days": {1: {"uses": {"Cor": "nourishing goodberry"}}}}
    first, second = play(A, 2, {}, plan=plan)
    assert first.end.personal[2]["exhaustion"] == 0
    assert second.events[0].changes[0][:3] == ("exhaustion", 1, 2)


def test_with_no_guide_only_the_plainest_way_is_found():
    plan, weather = {"roles": {"everyone": "nothing"}}, {1: "clear"}
    progress = [
        play(A, 1, {}, terrain=terrain, plan=plan, weather=weather)[0].end.levels["progress"]
        for terrain in ("road", "forest")
    ]
    assert progress == [1, Fraction(-1, 2)]


def test_a_third_hike_calls_for_a_check_and_leaves_no_camp():
    (day,) = play(C, 1, {"lead the way": 20}, plan={"pace": "forced march"})
    assert day.end.levels["progress"] == 36
    assert {event.phase for event in events([day], "exhaustion check")} == {"evening"}
    assert len(events([day], "bare ground")) == 4
    assert day.end.personal[0] == {"exhaustion": 2, "hikes": 3}


def test_nobody_moves_unless_everyone_hikes():
    plan = {"phases": {"morning": {"Ash": "forage"}}}
    assert play(C, 1, {"lead the way": 20}, plan=plan)[0].end.levels["progress"] == 12


def test_running_out_of_food_stops_play():
    (short,) = events(play(B, 1, {}, start={"ration cards": 1}, terrain="desert"), "ration cards")
    assert (short.stop, short.amount, short.seats) == (True, 3, (1, 2, 3))


def test_a_party_that_never_arrives_stops_at_the_cap():
    trip = journey(B, distance=50, plan={"pace": "stationary"})
    montage = roll_sheet(rules(B), trip, "montage")
    assert (montage.ending, len(montage.days)) == ("capped", 30)


@pytest.mark.parametrize("system", SYSTEMS)
def test_resuming_changes_only_what_it_names(system):
    def days(**more):
        return roll_sheet(rules(system), journey(system, seed="reed", **more), "montage", 6).days

    assert [day.end for day in days(resume={"day": 3})[:4]] == [day.end for day in days()[2:]]
    changed = days(resume={"day": 3, "water": 77, "exhaustion": {"bryn": 2}})[0]
    assert (changed.number, changed.dawn.levels["water"]) == (3, 77)
    assert changed.dawn.personal[1]["exhaustion"] == 2
    assert changed.dawn.levels["progress"] == days()[2].dawn.levels["progress"]


def test_a_formula_behind_a_condition_that_fails_is_not_worked_out():
    walk = {"rolled by": "party", "check": {"dc": "10"}, "always": {"lose": {"mouths": "1"}}}
    ruleset = small(
        {"walk": walk},
        tracks={"mouths": {"start": "2"}},
        values={"share": {"value": "10 / mouths"}},
        rules={"fed": {"when": ["mouths > 0", "share >= 2"], "changes": "walk", "shift": "1"}},
    )
    days = list(Trip(Expedition(ruleset, unchecked("moor")), SeededDice("a")).days(4))
    assert [day.dawn.levels["mouths"] for day in days] == [2, 1, 0, 0]


def test_a_mishap_that_was_left_for_dawn_is_one_that_fits_the_dawn():
    walk = {
        "rolled by": "party",
        "check": {"dc": "30"},
        "failure": {"starts": "tomorrow", "roll": "mishaps"},
    }
    mishaps = [{"name": "Bats", "when": "night"}, {"name": "Sunburn", "when": "day"}]
    ruleset = small(
        {"walk": walk},
        day={"distance": "1", "phases": {"morning": {"steps": ["walk"]}, "night": {}}},
        world={"terrains": {"moor": {}}, "mishaps": mishaps},
    )
    days = Trip(Expedition(ruleset, unchecked("moor")), SeededDice("a")).days(3)
    met = [event.subject.name for day in days for event in day.events if event.kind == "mishaps"]
    assert met == ["Sunburn", "Sunburn"]
