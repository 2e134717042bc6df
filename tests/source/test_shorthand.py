"""Journeys and parties typed loosely are the same as their tidy twins, or get a message."""

import pytest

from handbook.problems import ContentError
from handbook.source.journeys import load_journey
from tests.rule_files import RULES, loaded, sound

HEAD = "ruleset: long-march\nseed: heron\n"
ROUTE = "route: [{terrain: forest, distance: 40}, {terrain: hills, distance: 20}]\n"
PARTY = "[{name: Ash, con: 2}, {name: Bo}]"


@pytest.fixture
def journey(write):
    return lambda text: load_journey(write("trip/trip.yaml", HEAD + text))[1]


def problems_of(journey, text):
    with pytest.raises(ContentError) as refusal:
        journey(text)
    return [(problem.place.line, problem.message) for problem in refusal.value.problems]


@pytest.mark.parametrize(
    "route",
    [
        "route: [{terrain: Forest, distance: 40 km}, {terrain: hills, distance: 20 Kilometers}]",
        "legs: [{terrain: forest, km: 40}, {terrain: hills, distance: 20km}]",
        "route:\n  - forest: 40\n  - hills: 20 km",
        "route:\n  forest: 40\n  hills: {distance: 20}",
        "route:\n  - forest 40\n  - 20 km of hills",
    ],
)
def test_a_route_can_be_written_in_several_ways(journey, route):
    assert journey(route) == journey(ROUTE)


@pytest.mark.parametrize(
    ("loose", "tidy"),
    [
        ("season: Fall", "season: autumn"),
        ("name: Salt Road", "title: Salt Road"),
        (
            "pace: forced march\nplan: {rest: tavern}",
            "plan: {rest: tavern, pace: forced march}",
        ),
        ("party: {name: Ash, con: 2}", "party: [{name: Ash, con: 2}]"),
        ("party: Ash, Bo", "party: [Ash, Bo]"),
        ("party: {Ash: {con: 2}, Bo: }", f"party: {PARTY}"),
        ("party: {members: [{Ash: {con: +2}}, Bo]}", f"party: {PARTY}"),
        (
            "party: [{name: Ash, class: Ranger, hit dice: 5d10, skills: {nature: 3}}]",
            "party: [{name: Ash, hit dice: 5, modifiers: {nature: 3}}]",
        ),
        (
            "party: [{name: Ash, gear: 'map, tent', darkvision: yes, mount: no, skills: nature}]",
            "party: [{name: Ash, gear: [map, tent, darkvision], proficiencies: [nature]}]",
        ),
    ],
)
def test_loose_keys_mean_what_they_say(journey, loose, tidy):
    assert journey(ROUTE + loose) == journey(ROUTE + tidy) != journey(ROUTE)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("route:\n  - forest: 40\n  - hills: 12 miles", 5, "in km, not in miles"),
        ("route:\n  forest: 40\n  hils: 12", 5, "no terrain 'hils'"),
        (ROUTE + "party: 4", 4, "not a number"),
        (ROUTE + "party: heroes.yaml", 4, "no party file 'heroes.yaml'"),
        (ROUTE + "party:\n  Ash:\n    con: high", 6, "'high' is not a whole number"),
        (ROUTE + "party: [{name: Ash, proficiencys: nature}]", 4, "'nature' is not"),
        (ROUTE + "pace: dawdle", 4, "no pace 'dawdle'"),
    ],
)
def test_what_would_be_a_guess_is_an_error_at_its_line(journey, text, line, words):
    [(found, message)] = problems_of(journey, text)
    assert found == line
    assert words in message


def test_a_journey_can_name_its_party_file(journey, write):
    write("trip/party.yaml", "[Cor]")
    write("trip/Héroes.yml", PARTY)
    assert journey(ROUTE + "party: Héroes.yml") == journey(f"{ROUTE}party: {PARTY}")


def test_a_printed_journey_finds_the_party_file_at_the_top_of_its_project(write):
    write("table/content/fen/ruleset.yaml", RULES)
    write("table/content/fen/journeys/a.yaml", "seed: a\nroute: [road 9]\nparty: party.yaml")
    system = sound(write("table/party.yaml", "party: [Ash, Bo]").parent)
    assert [one.name for one in system.journeys["a"].party.characters] == ["Ash", "Bo"]


def test_a_party_file_outside_the_project_is_not_read(write):
    write("private.yaml", "[Hush]")
    write("table/content/fen/journeys/a.yaml", "seed: a\nroute: [road 9]\nparty: ../private.yaml")
    _, [problem] = loaded(write("table/content/fen/ruleset.yaml", RULES).parent)
    assert "no party file" in problem.message


@pytest.mark.parametrize(("stat", "fix"), [("wis: 16", "modifier"), ("slots: 3", "spell slots")])
def test_a_stat_that_would_be_misread_gets_a_warning(write, stat, fix):
    write("table/content/ours/ruleset.yaml", "format: 1\nextends: long-march")
    _, [problem] = loaded(write("table/party.yaml", f"- name: Ash\n  {stat}").parent)
    assert (problem.severity, problem.place.line) == ("warning", 2)
    assert fix in problem.fix


def test_a_key_one_level_too_high_is_shown_its_place(write):
    rules = write("ours/ruleset.yaml", "extends: long-march\nactivities.find the way.dc: 12")
    _, [problem] = loaded(rules.parent)
    assert (problem.place.line, problem.fix) == (2, "Put it under 'check'.")
