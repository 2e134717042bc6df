import pytest

from handbook.journey.dice import SeededDice
from handbook.journey.expedition import Expedition
from handbook.journey.forecast import forecast
from handbook.journey.loads import advise
from handbook.journey.tally import Tally
from handbook.journey.trip import Trip
from handbook.problems import UsageError
from handbook.rules.ruleset import Ruleset
from handbook.schema import read
from handbook.source.validation import validate
from tests.trips import SYSTEMS, A, B, journey, rules, small, unchecked


def test_the_chance_of_arriving_on_time_is_the_exact_one_within_its_error():
    party = [{"name": "Ash", "modifiers": {"guide": 5}}]
    trip = journey(A, distance=3, party=party, weather=dict.fromkeys(range(1, 31), "clear"))
    plan = forecast(rules(A), trip, 500).planned
    assert plan.pace.name == "normal"
    assert plan.arrivals[3] == pytest.approx(1331 / 8000, abs=0.05)
    assert plan.lost.value == pytest.approx(1 - 1331 / 8000, abs=2 * plan.lost.error)


def test_a_forced_march_on_a_road_is_certain():
    trip = journey(B, terrain="road", distance=120, start={"ration cards": 7})
    found = forecast(rules(B), trip, 50)
    normal, forced = found.outlooks
    assert (normal.days, forced.days) == ((3, 0), (2, 0))
    assert forced.carry == {"ration cards": 8, "water": 8}
    assert (forced.runs_short.value, found.quickest, found.best) == (1, forced, normal)
    assert forced.strained.error > 0


def test_the_advised_load_is_enough_nine_times_in_ten():
    def plan(**start):
        return forecast(
            rules(B), journey(B, terrain="desert", distance=100, start=start), 200
        ).planned

    cards = plan().carry["ration cards"]
    enough, less = (plan(ration_cards=n, water=99).runs_short.value for n in (cards, cards - 1))
    # On so few trips it allows for chance, and covers 94% of them.
    assert enough <= 0.06 < less


def test_too_much_play_is_refused():
    with pytest.raises(UsageError, match="can be played 1 to"):
        forecast(rules(B), journey(B), 50_000)


@pytest.mark.parametrize("system", [*SYSTEMS, "srd-5e"])
def test_a_forecast_s_short_cuts_change_nothing_that_it_counts(system):
    expedition = Expedition(rules(system), journey(system, distance=5 if system == A else 100))

    def course(seed, is_told):
        days = list(Trip(expedition, SeededDice(seed), is_told=is_told).days(30))
        counted = ("encounter", "lost", "short", "strain", "death")
        return [(day.end, [e.kind for e in day.events if e.kind in counted]) for day in days]

    for seed in map(str, range(25)):
        assert course(seed, is_told=False) == course(seed, is_told=True)


@pytest.mark.parametrize("packed", [3, 12, 100])
def test_a_load_is_found_for_a_party_that_uses_up_whatever_it_has(packed):
    """It forages only once its packs are empty, and a load of 20 is the least that lasts."""

    def trips(load):
        short = int(load["food"] < 20)
        return iter(
            [Tally(7, True, {"food": load["food"] + short}, load, {}, short, 0, 0, {})] * 300
        )

    advice = advise(list(trips({"food": packed})), trips)
    assert advice.is_sure
    assert 20 <= advice.load["food"] <= 25


def test_sharing_the_trips_among_processes_changes_no_figure():
    trip = journey(A, distance=3)
    assert (
        forecast(rules(A), trip, 40, processes=3).outlooks == forecast(rules(A), trip, 40).outlooks
    )


def test_supplies_that_share_a_forager_are_advised_in_step():
    """With little food packed, the forager would gather no water."""
    plan = forecast(rules(A), journey(A, terrain="plains", distance=7), 300).planned
    assert plan.carry_is_sure
    assert 20 < plan.carry["food"] == plan.carry["water"] < 35


def test_a_phase_that_is_closed_ends_no_tag_in_a_forecast_either():
    tree = {
        "format": "1",
        "title": "Dew",
        "tags": {"wet": {"lasts": "phase"}, "boat": {}},
        "tracks": {"progress": {"kind": "progress"}},
        "activities": {"look": {"text": "Look about."}},
        "rules": {"wade": {"when": "wet", "then": {"gain": {"progress": "1"}}}},
        "day": {
            "distance": "1",
            "phases": {"sail": {"when": "boat", "steps": ["look"]}, "walk": {"steps": ["wade"]}},
        },
        "world": {"terrains": {"moor": {}}},
    }
    ruleset = validate(read(Ruleset, tree))[0]
    trip = unchecked("moor", distance=1, start={"with": ["wet"]})
    assert forecast(ruleset, trip, 5).planned.arrivals == {1: 1}


def test_no_more_of_a_supply_is_advised_than_the_party_could_use():
    def daily(effects):
        return {"rolled by": "party", "always": effects}

    forage = {
        "rolled by": "party",
        "check": {"dc": "18"},
        "success": {"gain": {"food or water": "1"}},
    }
    ruleset = small(
        {
            "walk": daily({"gain": {"progress": "1"}}),
            "forage": forage,
            "eat": daily({"lose": {"food": "1", "water": "8"}}),
        },
        tracks={name: {"kind": "supply", "start": "100"} for name in ("food", "water")},
    )
    advice = forecast(ruleset, unchecked("moor", distance=10), 100).planned.carry
    assert advice == {"food": 10, "water": 80}


def test_paying_for_goodberries_with_exhaustion_counts_as_running_short():
    def plan(gear, **start):
        party = [{"name": "Ash", "gear": [gear]}, {"name": "Bryn"}, {"name": "Cor"}]
        return forecast(rules(A), journey(A, distance=5, party=party, start=start), 100).planned

    hungry = plan("goodberry", food=0, water=0)
    assert (hungry.runs_short.value, hungry.strained.value) == (1, 1)
    advised, laden = plan("goodberry", **hungry.carry), plan("goodberry", food=99, water=99)
    assert advised.strained.value <= laden.strained.value + 0.1 < 0.5
    assert plan("nourishing goodberry", food=0, water=0).runs_short.value == 0
