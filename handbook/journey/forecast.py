"""Plays a journey thousands of times, at each pace, and sums up what to expect."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any, NamedTuple

from handbook.journey.briefing import moving_paces
from handbook.journey.expedition import Expedition
from handbook.journey.forks import by_way
from handbook.journey.loads import SURE, Z_95, Advice
from handbook.journey.plan import Journey
from handbook.journey.player import TripPlayer
from handbook.journey.resuming import Ahead
from handbook.journey.sheets import start_of
from handbook.journey.tally import Tally
from handbook.problems import UsageError
from handbook.rules.formula import Fixed
from handbook.rules.ruleset import Ruleset
from handbook.rules.sections import Option

USUAL_TRIPS = 2000
MOST_TRIPS = 50_000
MOST_PLANNED_DAYS = 500_000
RISK_MARGIN = 0.1
"""How much more often than the safest pace the best one may fail to arrive, kill or strain."""
HUNGER_MARGIN = 0.5
"""How many more days short of supplies it may have."""
MOST_DAYS_IN_A_SHARE = 3_000
LEAST_SAMPLE = 250
MOST_OTHER_WAYS = 5

PlayAll = Callable[..., Iterable[Any]]


class Estimate(NamedTuple):
    """A mean or a chance, and the half-width of its 95% confidence interval."""

    value: float
    error: float


@dataclass(frozen=True)
class Outlook:
    """How the trips went at one pace. A plan that changes pace from day to day has none."""

    pace: Option | None
    planned: bool
    trips: int
    arrives: Estimate
    days: Estimate | None
    """Means are of the trips that arrive, and there are none if no trip does."""
    median_days: int | None
    sure_days: int | None
    """The day by which `SURE` of all trips have arrived, if so many ever do."""
    arrivals: dict[int, float]
    """The share of trips that end on each day."""
    carry: dict[str, int]
    """For each supply, a load. Together they see `SURE` of the trips through, if any can."""
    carry_is_sure: bool
    needs: dict[str, dict[int, float]]
    """For each supply, the share of trips that needed each load."""
    runs_short: Estimate
    days_short: Estimate | None
    strained: Estimate
    deaths: Estimate
    """The share of trips on which someone dies."""
    allowed: float
    """The share of days on which the rules allowed this pace."""
    lost: Estimate
    encounters: Estimate | None
    times_lost: Estimate | None

    @property
    def mean_days(self) -> float:
        return self.days.value if self.days else math.inf


@dataclass(frozen=True)
class Forecast:
    expedition: Expedition
    outlooks: tuple[Outlook, ...]
    ahead: Ahead
    other_ways: dict[str, Outlook]
    """How the plan goes by each way that it passes by, with its other forks as planned."""

    @property
    def planned(self) -> Outlook:
        return next(outlook for outlook in self.outlooks if outlook.planned)

    @property
    def legal(self) -> list[Outlook]:
        """The paces that the rules allow on most days, or failing that the least often barred."""
        most = max(outlook.allowed for outlook in self.outlooks)
        return [one for one in self.outlooks if one.allowed > 1 / 2 or one.allowed == most]

    @property
    def quickest(self) -> Outlook:
        return min(self.legal, key=lambda outlook: outlook.mean_days)

    @property
    def best(self) -> Outlook:
        """The quickest legal pace, of those that are near the safest in each way in turn."""
        risks: list[tuple[Callable[[Outlook], float], float]] = [
            (lambda one: 1 - one.arrives.value, RISK_MARGIN),
            (lambda one: one.deaths.value, RISK_MARGIN),
            (lambda one: one.strained.value, RISK_MARGIN),
            (lambda one: one.runs_short.value, RISK_MARGIN),
            (lambda one: one.days_short.value if one.days_short else 0, HUNGER_MARGIN),
        ]
        paces = self.legal
        for risk, margin in risks:
            least = min(map(risk, paces))
            paces = [one for one in paces if risk(one) <= least + margin]
        return min(paces, key=lambda outlook: outlook.mean_days)


def forecast(
    ruleset: Ruleset,
    journey: Journey,
    trips: int = USUAL_TRIPS,
    play_all: PlayAll = map,
    processes: int = 1,
) -> Forecast:
    """Plays the plan `trips` times, and other paces and ways a quarter as often.

    `play_all` is `map`, or that of a pool of so many `processes`.
    """
    ahead = start_of(Expedition(ruleset, journey), journey.seed)[1]
    journey = _from_one_place(ruleset, journey, ahead)
    expedition = Expedition(ruleset, journey)
    most = min(MOST_TRIPS, MOST_PLANNED_DAYS // max(expedition.planned_days, expedition.first_day))
    if not 1 <= trips <= most:
        raise UsageError(f"This journey can be played 1 to {most:,} times, not {trips:,}.")

    ways = ahead.open_ways[:MOST_OTHER_WAYS]
    paces = _variants(expedition)
    variants = [*paces, *((None, by_way(journey, way)) for way in ways)]
    player = TripPlayer(ruleset, [other or journey for _, other in variants])
    runs = [range(_sample(trips) if other else trips) for _, other in variants]
    # Each share has a part of every run, so that all take as long.
    days = expedition.planned_days * sum(map(len, runs))
    count = processes * math.ceil(days / processes / MOST_DAYS_IN_A_SHARE)
    shares = [[run[first::count] for run in runs] for first in range(count)]
    played = list(map(_in_order, zip(*play_all(player.play, shares), strict=True)))
    trials = [(index, own, range(_sample(len(own)))) for index, own in enumerate(played)]
    outlooks = [
        _outlook(pace, other is None, tallies, advice)
        for (pace, other), tallies, advice in zip(
            variants, played, play_all(player.advice, trials), strict=True
        )
    ]
    others = dict(zip(ways, outlooks[len(paces) :], strict=True))
    return Forecast(expedition, tuple(outlooks[: len(paces)]), ahead, others)


def _from_one_place(ruleset: Ruleset, journey: Journey, ahead: Ahead) -> Journey:
    """Has every trip resume where this seed's does. The pictures are of no use to them."""
    journey = replace(journey, map="", gm_map="")
    if not (resume := journey.resume):
        return journey
    tracks = {**resume.tracks, ruleset.progress.name: Fixed.parse(str(ahead.progress))}
    return replace(journey, resume=replace(resume, tracks=tracks))


def _sample(trips: int) -> int:
    return min(trips, max(LEAST_SAMPLE, trips // 4))


def _in_order(parts: Iterable[list[Tally]]) -> list[Tally]:
    return [tally for turn in zip_longest(*parts) for tally in turn if tally is not None]


def _variants(expedition: Expedition) -> list[tuple[Option | None, Journey | None]]:
    """Gives each pace with the journey at that pace, or with None for the journey as planned."""
    journey, choice = expedition.journey, expedition.ruleset.pace
    plan, name = journey.plan, choice.name if choice else ""
    steady = not any(name in orders.choices for orders in plan.days.values())
    days = {
        day: replace(orders, choices={k: v for k, v in orders.choices.items() if k != name})
        for day, orders in plan.days.items()
    }
    variants: list[tuple[Option | None, Journey | None]] = []
    for pace in moving_paces(expedition):
        paced = replace(
            journey, plan=replace(plan, choices={**plan.choices, name: pace.name}, days=days)
        )
        variants.append(
            (pace, None if steady and pace.name in expedition.orders(0).options else paced)
        )
    return variants if any(one is None for _, one in variants) else [(None, None), *variants]


def _outlook(pace: Option | None, planned: bool, tallies: list[Tally], advice: Advice) -> Outlook:
    arrived, trips = [one for one in tallies if one.arrived], len(tallies)
    days = sorted(one.days for one in arrived)
    return Outlook(
        pace=pace,
        planned=planned,
        trips=trips,
        arrives=_chance([one.arrived for one in tallies]),
        days=_mean(days),
        median_days=_reached_by(days, 0.5 * trips),
        sure_days=_reached_by(days, SURE * trips),
        arrivals=_shares(days, trips),
        carry=advice.load,
        carry_is_sure=advice.is_sure,
        needs={n: _shares(sorted(t.needed[n] for t in tallies), trips) for n in advice.load},
        runs_short=_chance([one.days_short > 0 for one in tallies]),
        days_short=_mean([one.days_short for one in arrived]),
        strained=_chance([one.kinds["strain"] > 0 for one in tallies]),
        deaths=_chance([one.deaths > 0 for one in tallies]),
        allowed=1 - sum(t.days_barred for t in tallies) / max(1, sum(t.days for t in tallies)),
        lost=_chance([one.kinds["lost"] > 0 for one in tallies]),
        encounters=_mean([one.kinds["encounter"] for one in arrived]),
        times_lost=_mean([one.kinds["lost"] for one in arrived]),
    )


def _shares(numbers: Sequence[int], total: int) -> dict[int, float]:
    return {number: count / total for number, count in Counter(numbers).items()}


def _reached_by(days: Sequence[int], trips: float) -> int | None:
    """Gives the day by which so many trips have arrived."""
    rank = math.ceil(round(trips, 6))
    return days[rank - 1] if rank <= len(days) else None


def _mean(numbers: Sequence[int]) -> Estimate | None:
    if not numbers:
        return None
    mean = sum(numbers) / len(numbers)
    return Estimate(mean, Z_95 * math.hypot(*(number - mean for number in numbers)) / len(numbers))


def _chance(happened: Sequence[bool]) -> Estimate:
    """Estimates a chance, with Agresti and Coull's error, which is never zero."""
    trials = len(happened) + Z_95**2
    adjusted = (sum(happened) + Z_95**2 / 2) / trials
    return Estimate(
        sum(happened) / len(happened), Z_95 * math.sqrt(adjusted * (1 - adjusted) / trials)
    )
