"""Rulesets, journeys and loaded dice for tests of play."""

from functools import cache

from handbook.journey.dice import SeededDice
from handbook.journey.expedition import Expedition
from handbook.journey.legality import check_journey
from handbook.journey.plan import Journey
from handbook.journey.trip import Trip
from handbook.rules.ruleset import Ruleset
from handbook.schema import read
from handbook.source.rulesets import load_ruleset
from handbook.source.validation import validate

A, B, C = SYSTEMS = ("roles-and-camp", "long-march", "quarter-days")
rules = cache(load_ruleset)


def unchecked(terrain="forest", distance=9000, **tree):
    reading = read(Journey, {"route": [{"terrain": terrain, "distance": distance}], **tree})
    assert not reading.faults
    return reading.value


def journey(system, **tree):
    made = unchecked(**{"distance": 300 if system == A else 9000, **tree})
    assert not check_journey(rules(system), made)
    return made


class Loaded(SeededDice):
    """Dice that show what `faces` says for a purpose, or a day and purpose. The rest show 1."""

    def __init__(self, faces):
        super().__init__("")
        self.faces = faces

    def face(self, day, phase, purpose, seat, throw, sides):
        return min(sides, self.faces.get((day, purpose), self.faces.get(purpose, 1)))


def play(system, days, faces, **tree):
    return list(Trip(Expedition(rules(system), journey(system, **tree)), Loaded(faces)).days(days))


def events(days, name):
    return [event for day in days for event in day.events if event.subject.name == name]


def small(activities, **more):
    """A ruleset whose one phase plays these activities."""
    tree = {
        "format": "1",
        "title": "Small",
        "day": {"distance": "1", "phases": {"day": {"steps": list(activities)}}},
        "activities": activities,
        "world": {"terrains": {"moor": {}}},
    }
    tracks = {"progress": {"kind": "progress"}, **more.pop("tracks", {})}
    return validate(read(Ruleset, tree | more | {"tracks": tracks}))[0]
