"""srd-5e against the numbers of the System Reference Document 5.2.1."""

from fractions import Fraction

import pytest

from handbook import api
from handbook.rules.quoting import quote
from tests.pdfs import Pdf
from tests.trips import events, play, rules

SRD = "srd-5e"
# Miles a day at the maximum pace, encounter dice, and the foraging, navigation and search DCs.
TERRAINS = {
    "arctic": (30, "6d6", 20, 10, 10),
    "coastal": (24, "2d10", 10, 5, 15),
    "desert": (24, "6d6", 20, 10, 10),
    "forest": (24, "2d8", 10, 15, 15),
    "grassland": (30, "6d6", 15, 5, 15),
    "hill": (24, "2d10", 15, 10, 15),
    "mountain": (18, "4d10", 20, 15, 20),
    "swamp": (18, "2d8", 10, 15, 20),
    "underdark": (24, "2d6", 20, 10, 20),
    "urban": (24, "2d6", 20, 15, 15),
    "waterborne": (16, "6d6", 15, 10, 15),
}
SHARED = {
    "tundra": "arctic",
    "coast": "coastal",
    "plains": "grassland",
    "road": "grassland",
    "hills": "hill",
    "mountains": "mountain",
}
ATTRIBUTION = (
    "This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards"
    " of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under"
    " the Creative Commons Attribution 4.0 International License, available at"
    " https://creativecommons.org/licenses/by/4.0/legalcode. Changes were made"
)
FED = {"food": 500, "water": 500}


def travel(days=1, faces=(), start=FED, **journey):
    return play(SRD, days, {"navigate": 20, **dict(faces)}, start=start, **journey)


def exhaustion(days):
    return [day.end.personal[0]["exhaustion"] for day in days]


@pytest.mark.parametrize("terrain", [*TERRAINS, *SHARED])
def test_the_travel_terrain_table(terrain):
    miles, dice, *dcs = TERRAINS[SHARED.get(terrain, terrain)]
    assert quote(rules(SRD), f"encounter distance.{terrain}") == f"{dice} × 10"
    for activity, dc in zip(("forage", "navigate", "search"), dcs, strict=True):
        assert api.odds(rules(SRD), activity, tags=[terrain]).members[0].targets == (dc,)
    (day,) = travel(terrain=terrain, plan={"pace": "fast", "with": ["skis", "map"]})
    assert day.end.levels["progress"] == miles


@pytest.mark.parametrize(
    ("pace", "distances", "chance", "stealth"),
    [
        ("fast", ["400", "4", "30"], Fraction(121, 400), "disadvantage"),
        ("normal", ["300", "3", "24"], Fraction(11, 20), "disadvantage"),
        ("slow", ["200", "2", "18"], Fraction(319, 400), "straight"),
    ],
)
def test_pace(pace, distances, chance, stealth):
    spans = ("feet a minute", "miles an hour", "miles a day")
    assert [quote(rules(SRD), f"{pace}.{span}") for span in spans] == distances
    for activity in ("navigate", "forage", "search", "keep watch"):
        assert api.odds(rules(SRD), activity, 5, dc=15, tags=[pace]).outcomes[1][1] == chance
    assert api.odds(rules(SRD), "pass unseen", tags=[pace]).members[0].edge == stealth


@pytest.mark.parametrize(
    ("terrain", "tags", "pace", "miles"),
    [
        ("mountain", [], "slow", 18),
        ("mountain", ["good road"], "normal", 24),
        ("forest", ["good road"], "fast", 30),
        ("arctic", [], "normal", 24),
        ("forest", ["mounted"], "normal", 27),
        ("waterborne", ["galley"], "fast", 32),
    ],
)
def test_a_party_in_a_hurry_takes_the_fastest_pace_allowed(terrain, tags, pace, miles):
    (day,) = travel(terrain=terrain, plan={"pace": "fast", "with": tags})
    assert (day.options[0], day.end.levels["progress"]) == (pace, miles)


def test_odds_say_when_the_ground_rules_a_pace_out(handbook):
    assert "Try --with slow." in handbook("odds", SRD, "forage", "--with", "swamp").out
    assert "Try" not in handbook("odds", SRD, "forage", "--with", "forest").out


@pytest.mark.parametrize(("levels", "pace"), [(3, "normal"), (4, "slow")])
def test_three_levels_at_dawn_halve_a_speed_of_30_and_slow_everyone(levels, pace):
    first, second = travel(2, start={**FED, "exhaustion": {"Pell": levels}})
    assert second.options[0] == pace
    (pell,) = (event for event in events([first], "forage") if event.seats == (3,))
    assert pell.attempts[0].terms.modifier == 2 - 2 * levels


def test_each_extra_hour_is_a_harder_save():
    days = travel(faces={"extended travel": 20}, plan={"march": "twelve hours"})
    saves = [event for event in events(days, "extended travel") if event.seats == (0,)]
    assert [event.attempts[0].terms.targets for event in saves] == [(11,), (12,), (13,), (14,)]
    assert days[0].end.levels["progress"] == 24 + 4 * 3
    assert api.odds(rules(SRD), "extended travel", tags=["extra hours=7"]).members[0].targets == (
        17,
    )


def test_starvation_begins_on_the_fifth_day():
    assert exhaustion(travel(7, start={"food": 0, "water": 500})) == [0, 0, 0, 0, 1, 2, 3]


@pytest.mark.parametrize(("pounds", "saves"), [(0, 0), (1, 4), (2, 0)])
def test_less_than_half_a_meal_calls_for_a_save(pounds, saves):
    found = events(travel(start={"food": pounds, "water": 500}), "malnutrition")
    assert [event.attempts[0].terms.targets for event in found] == [(10,)] * saves


def test_thirst_holds_its_levels_until_a_full_drink():
    # Half a share on day 1, nothing on days 2 and 3, and then the foragers find plenty.
    luck = {(day, roll): 20 for day in (4, 5) for roll in ("forage", "forage/amount")}
    assert exhaustion(travel(5, luck, start={"food": 500, "water": 2})) == [0, 1, 2, 1, 0]


def test_the_attribution_is_in_the_book_and_on_the_site(handbook, tmp_path):
    assert handbook("new", "trip", "--from", SRD).status == 0
    built = handbook("build", "trip", "--strict", "--out", "out")
    assert built.status == 0, built.err
    (book,) = (tmp_path / "out").glob("print/*/rulebook.pdf")
    assert "".join(ATTRIBUTION.split()) in "".join(Pdf(book).text.split())
    page = (tmp_path / "out" / "site" / "index.html").read_text("utf-8")
    assert ATTRIBUTION in " ".join(page.split())
