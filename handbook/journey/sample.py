"""A journey for when the GM has written none."""

import math
import secrets
from dataclasses import replace
from fractions import Fraction
from itertools import cycle, islice

from handbook.journey.plan import MOST_DAYS, Journey, Leg
from handbook.rules.formula import Fixed
from handbook.rules.ruleset import Ruleset
from handbook.rules.situation import Situation

DAYS_A_LEG = 4
SEED_WORDS = (
    *("amber", "birch", "briar", "cairn", "ember", "fern", "flint", "ford", "gorse", "heron"),
    *("larch", "moss", "otter", "raven", "reed", "rowan", "slate", "thorn", "wren", "yew"),
)


def new_seed() -> str:
    """A seed that is easy to read off paper and type again."""
    first, second = secrets.choice(SEED_WORDS), secrets.choice(SEED_WORDS)
    return f"{first}-{second}-{1000 + secrets.randbelow(9000)}"


def sample_journey(ruleset: Ruleset, days: int) -> Journey:
    """A route through the world's terrains that lasts even a lucky party this many days."""
    # The shared world's gentler terrains come first, so that a short sample can be finished.
    order = ("road", "forest", "hills", "plains", "coast")
    terrains = sorted(ruleset.world.terrains, key=lambda t: order.index(t) if t in order else 9)
    legs = []
    for terrain in islice(cycle(terrains), math.ceil(Fraction(3 * days, 2 * DAYS_A_LEG))):
        daily = Situation.of(ruleset, [terrain]).value(ruleset.day.distance)
        legs.append(Leg(terrain=terrain, distance=Fixed.parse(str(DAYS_A_LEG * daily or 1))))
    return Journey(route=tuple(legs))


def with_tags(ruleset: Ruleset, journey: Journey, tags: list[str]) -> Journey:
    """The journey with each tag put where it belongs: a choice, the season, weather or terrain."""
    plan, world = journey.plan, ruleset.world
    for tag in tags:
        if choices := {name: tag for name, one in ruleset.choices.items() if tag in one.options}:
            plan = replace(plan, choices={**plan.choices, **choices})
        elif tag in world.seasons:
            journey = replace(journey, season=tag)
        elif tag in world.terrains:
            route = tuple(replace(leg, terrain=tag) for leg in journey.route)
            journey = replace(journey, route=route)
        elif tag in world.weather:
            journey = replace(journey, weather=dict.fromkeys(range(1, MOST_DAYS + 1), tag))
        else:
            plan = replace(plan, with_=(*plan.with_, tag))
    return replace(journey, plan=plan)
