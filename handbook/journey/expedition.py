"""All that is known of a journey before any die is rolled. Many trips can share one."""

import math
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from itertools import islice

from handbook.journey.company import Company
from handbook.journey.forks import legs_taken
from handbook.journey.orders import DayOrders, day_orders
from handbook.journey.plan import MOST_DAYS, Journey, Leg
from handbook.journey.roster import open_to
from handbook.journey.route import Route
from handbook.journey.world import season_of
from handbook.problems import UsageError
from handbook.rules.activities import Activity, Rule
from handbook.rules.characters import Traveller, sample_party
from handbook.rules.condition import alternatives
from handbook.rules.formula import Fixed
from handbook.rules.mentions import (
    Part,
    aftermath,
    changing_numbers,
    check_parts,
    effects_parts,
    mentions,
)
from handbook.rules.ruleset import ENCOUNTER, ENCOUNTER_NUMBERS, Ruleset
from handbook.rules.sections import Track
from handbook.rules.syntax import Number
from handbook.rules.traits import AT_HOME_IN

SHORTEST_CAP = 30
CAP_TIMES_PLANNED = 5


def refuse_unplayable(ruleset: Ruleset) -> None:
    if not ruleset.is_playable:
        raise UsageError(
            f"{ruleset.title} has no day to play, so it has no journeys.",
            "Give the ruleset a 'day:' with its 'distance' and 'phases'.",
        )


class Expedition:
    def __init__(self, ruleset: Ruleset, journey: Journey, company: Company | None = None) -> None:
        """Another expedition of the same party may lend its `company`."""
        refuse_unplayable(ruleset)
        self.ruleset, self.journey = ruleset, journey
        characters = (journey.party or sample_party(ruleset)).characters
        self.company = company or Company(ruleset, [Traveller(ruleset, one) for one in characters])
        self.party = self.company.party
        self.season = season_of(ruleset, journey)
        self._orders: dict[Hashable, DayOrders] = {}
        self.taken = legs_taken(journey)
        """For each leg of `route`, its index among all the journey's legs."""
        self.route = self.route_of([journey.route[index] for index in self.taken])
        """The legs that the plan passes through."""

    def route_of(self, legs: Sequence[Leg]) -> Route:
        tags, orders = self.ruleset.tags, self.orders(0)
        chosen = {tag for name in orders.options for tag in self.ruleset.options[name].tags}
        common = frozenset.intersection(*orders.tags).intersection(tags) - chosen
        levels = (one for one in self.journey.start.tracks.values() if isinstance(one, Fixed))
        steps = [one.bare_name for one in levels if one.bare_name in self.ruleset.step_numbers]
        return Route(self.company, legs, [*common, *steps])

    @cached_property
    def all_ways(self) -> Route:
        """Every leg of the journey, whether or not the plan takes it."""
        is_forked = len(self.taken) < len(self.journey.route)
        return self.route_of(self.journey.route) if is_forked else self.route

    @cached_property
    def has_favourites(self) -> bool:
        return any(tag.startswith(AT_HOME_IN) for one in self.party for tag in one.tags)

    @cached_property
    def planned_days(self) -> int:
        """The trip's length if nothing goes wrong."""
        return self.days_for(sum(self.route.leg_days(self.orders(0).options)))

    def days_for(self, marches: Number) -> int:
        """Gives the days that so many days' marching take, with any on which nobody moves."""
        options, distance = self.orders(0).options, self.ruleset.day.distance
        marching = max(1, math.ceil(marches))
        if "day" not in mentions(self.ruleset, [distance]):
            return marching
        start = self.company.situation([*self.route.tags[0], *options])
        moving = (n for n in range(1, MOST_DAYS + 1) if start.plus((), {"day": n}).value(distance))
        return next(islice(moving, marching - 1, None), max(marching, MOST_DAYS + 1))

    @property
    def first_day(self) -> int:
        return self.journey.resume.day if self.journey.resume else 1

    @property
    def cap(self) -> int:
        """The day on which a party that has not arrived gives up."""
        return min(MOST_DAYS, max(SHORTEST_CAP, CAP_TIMES_PLANNED * self.planned_days))

    @cached_property
    def passing_tags(self) -> frozenset[str]:
        """Tags that come and go within a day."""
        phases = self.ruleset.day.phases.values()
        granted = (tag for effects in self.ruleset.all_effects() for tag in effects.grant)
        of_phases = (tag for one in phases for tag in one.tags)
        return frozenset([ENCOUNTER, *granted, *of_phases, *self.ruleset.step_numbers])

    @cached_property
    def lasting(self) -> dict[str, frozenset[str]]:
        """The tags that end with each phase, and with each day."""
        tags = self.ruleset.tags
        brief = frozenset(name for name, tag in tags.items() if tag.lasts == "phase")
        kept = {name for name, tag in tags.items() if tag.lasts not in ("phase", "today")}
        return {"phase": brief, "today": self.ruleset.known_tags - kept}

    @cached_property
    def last_steps(self) -> dict[str, tuple[Activity | Rule, ...]]:
        """What each phase still plays once the party has arrived."""
        return {
            phase: tuple(filter(self._outlasts_the_trip, steps))
            for phase, steps in self.ruleset.steps.items()
        }

    def _outlasts_the_trip(self, step: Activity | Rule) -> bool:
        ruleset = self.ruleset
        if (named := ruleset.day.last_day) is not None:
            return step.name in named or step.kind in named
        if ruleset.progress.name in mentions(ruleset, step.when):
            return True
        effects = step.then.walk() if isinstance(step, Rule) and step.then else ()
        return any(ruleset.tracks[name].kind == "supply" for one in effects for name in one.lose)

    @cached_property
    def idle_steps(self) -> frozenset[str]:
        """The activities that give only words, and leave every track and tag as it was."""
        ruleset = self.ruleset
        return frozenset(
            name
            for name, activity in ruleset.activities.items()
            if not activity.every
            and not any(rule.spends for rule in ruleset.rules_on[name])
            and not any(
                one.tracks or one.grant or one.clear or one.roll
                for one in aftermath(ruleset, activity)
            )
        )

    @cached_property
    def reads_encounters(self) -> bool:
        """Whether the numbers of an encounter can bear on anything but idle steps."""
        ruleset = self.ruleset
        activities = (one for one in ruleset.activities.values() if one.name not in self.idle_steps)
        rules = (one for one in ruleset.rules.values() if one.then)
        parts: list[Part] = [part for one in rules for part in one.when]
        for one in activities:
            parts += [*one.when, *one.requires, *one.every.values(), *check_parts(ruleset, one)]
            parts += one.if_nobody.passes_when if one.if_nobody else ()
        parts += effects_parts(ruleset, ruleset.all_effects())
        return not mentions(ruleset, parts).isdisjoint(ENCOUNTER_NUMBERS)

    @cached_property
    def daily_tracks(self) -> list[Track]:
        return [track for track in self.ruleset.tracks.values() if track.resets == "each day"]

    @cached_property
    def rostered_phases(self) -> frozenset[str]:
        return frozenset(phase for phase in self.ruleset.steps if open_to(self.ruleset, phase))

    def orders(self, day: int, forced: tuple[str, ...] = ()) -> DayOrders:
        """Gives a day's orders, or for day 0 the standing ones. `forced` overrules the options."""
        key = (day if day in self.journey.plan.days else 0, forced)
        if key not in self._orders:
            self._orders[key] = day_orders(self.ruleset, self.party, self.journey.plan, *key)
        return self._orders[key]

    @cached_property
    def has_barriers(self) -> bool:
        """Whether anything can keep the party from an option."""
        return any(option.requires for option in self.ruleset.options.values())

    @cached_property
    def barrier_numbers(self) -> tuple[str, ...]:
        """The changing numbers on which that depends."""
        options = self.ruleset.options.values()
        return changing_numbers(self.ruleset, [one for each in options for one in each.requires])

    @cached_property
    def last_resorts(self) -> dict[str, Rule]:
        """The rules that look at the party's supplies, and give it more at the price of strain."""
        ruleset, found = self.ruleset, {}

        def kinds(names: Iterable[str]) -> set[str]:
            return {ruleset.tracks[name].kind for name in names if name in ruleset.tracks}

        for name, rule in ruleset.rules.items():
            every = rule.then.walk() if rule.then else ()
            gained = kinds(one for e in every for gain in e.gain for one in alternatives(gain))
            if {"supply", "strain"} <= gained and "supply" in kinds(mentions(ruleset, rule.when)):
                found[name] = rule
        return found
