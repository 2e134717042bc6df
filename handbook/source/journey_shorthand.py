"""A journey as people type it, to the one form that the model reads."""

import re

from handbook.journey.plan import Journey, Leg, Plan
from handbook.names import fold
from handbook.problems import Problems
from handbook.rules.ruleset import Ruleset
from handbook.schema.shapes import keys_of
from handbook.source.yaml import Node

_SAME_KEYS = {"legs": "route", "name": "title"}
_SAME_SEASONS = {"fall": "autumn", "autumn": "fall"}
_SAME_UNITS = {"kilometre": "km", "kilometer": "km", "mi": "mile"}
_MEASURE = re.compile(r"(?P<number>[\d./]+) *(?P<unit>[^\W\d][^\W\d]+)")
_LEG_IN_WORDS = (
    re.compile(r"(?P<distance>\d[\d./]* *\w*) of (?P<terrain>\D+)"),
    re.compile(r"(?P<terrain>\D+?),? (?P<distance>\d[\d./]* *\w*)"),
)


def journey_in_full(journey: Node, ruleset: Ruleset | None, problems: Problems) -> Node:
    if not journey.entries:
        return journey
    for other, key in _SAME_KEYS.items():
        journey = _renamed(journey, other, key)
    if ruleset:
        journey = _with_known_season(_with_orders_in_plan(journey, ruleset), ruleset)
    route = journey.get("route")
    if not route.is_given:
        return journey
    unit = ruleset.progress.unit if ruleset else ""
    legs = [_measured(leg, unit, problems) for leg in _legs(route)]
    return journey.plus(route=route._replace(content=legs))


def _renamed(holder: Node, old: str, new: str) -> Node:
    if old not in holder.entries or new in holder.entries:
        return holder
    others = {key: node for key, node in holder.entries.items() if key != old}
    return holder._replace(content=others | {new: holder.get(old)._replace(key=new)})


def _with_orders_in_plan(journey: Node, ruleset: Ruleset) -> Node:
    """'pace: fast' at the top can only be meant for the plan."""
    plan = journey.get("plan")
    orders = {*ruleset.choices, *keys_of(Plan)} - {"days", *keys_of(Journey), *plan.entries}
    moved = {key: node for key, node in journey.entries.items() if key in orders}
    if not moved or (plan.is_given and not plan.entries):
        return journey
    kept = {key: node for key, node in journey.entries.items() if key not in moved}
    return journey._replace(content=kept).plus(plan=plan._replace(content=plan.entries | moved))


def _with_known_season(journey: Node, ruleset: Ruleset) -> Node:
    season, seasons = journey.get("season"), ruleset.world.seasons
    other = _SAME_SEASONS.get(fold(season.text), "")
    if other in seasons and fold(season.text) not in seasons:
        return journey.plus(season=season._replace(content=other))
    return journey


def _legs(route: Node) -> list[Node]:
    """A leg may also be 'forest: 40', 'forest 40' or '40 km of forest'."""
    legs = []
    for item in route.items if isinstance(route.content, list) else [route]:
        words = next(
            filter(None, (form.fullmatch(item.text[:200]) for form in _LEG_IN_WORDS)), None
        )
        if words:
            parts = {key: Node(item.place, text) for key, text in words.groupdict().items()}
            legs.append(item.plus(**parts))
        elif item.entries and not item.entries.keys() & keys_of(Leg).keys():
            legs += map(_leg_by_terrain, item.entries.values())
        else:
            legs.append(item)
    return legs


def _leg_by_terrain(entry: Node) -> Node:
    leg = entry if entry.entries else entry.plus(distance=entry)
    return leg.plus(**{"name" if "terrain" in leg.entries else "terrain": Node(leg.place, leg.key)})


def _measured(leg: Node, unit: str, problems: Problems) -> Node:
    """A distance may state the ruleset's own unit. Converting another would be a guess."""
    for key in [key for key in leg.entries if _unit(key) == _unit(unit)]:
        leg = _renamed(leg, key, "distance")
    distance = leg.get("distance")
    if not (measure := _MEASURE.fullmatch(distance.text)):
        return leg
    if unit and _unit(measure["unit"]) != _unit(unit):
        message = f"These rules measure a journey in {unit}, not in {measure['unit']}."
        problems.error(distance.place, message, f"Give the distance in {unit}.")
    return leg.plus(distance=distance._replace(content=measure["number"]))


def _unit(word: str) -> str:
    single = re.sub(r"(?<=ch)es$|s$", "", fold(word))
    return _SAME_UNITS.get(single, single)
