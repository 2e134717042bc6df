"""Finds what a party should carry: loads that, taken together, last on most trips."""

import math
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from handbook.journey.expedition import Expedition
from handbook.journey.resuming import Ahead
from handbook.journey.tally import PLENTY, Tally, supplies_of
from handbook.rules.condition import alternatives
from handbook.rules.ruleset import Ruleset
from handbook.rules.syntax import Number

SURE = 0.9
"""The share of trips that the advice on time and supplies covers."""
Z_95 = 1.96
AMPLE = 0.98
"""A load that lasts on this share of trips may be more than is needed."""
RAISES = (1.2, 1.3, 1.5, 2, 2, 2)
"""The least that a supply which ran short is multiplied by, at each try."""
MOST_TRIMS = 4
CLOSE_ENOUGH = 1.25
"""A load that lasts is not trimmed once it is within so many times one that does not."""
LOOK = 50
"""A trial of a load may end after each so many trips."""
CAPACITY = "carrying capacity"

Load = dict[str, int]
Replay = Callable[[Load], Iterator[Tally]]
"""Plays a sample of the forecast's trips again with this load, each only when it is asked for."""


class Advice(NamedTuple):
    load: Load
    is_sure: bool
    """Whether it lasts on `SURE` of trips. Supplies that spoil or have a limit may never do."""


class _Trial(NamedTuple):
    load: Load
    tallies: Sequence[Tally]
    is_as_foreseen: bool = False
    """Carrying this load changed nothing about what each trip needed, so it is the least."""

    @property
    def lasted(self) -> float:
        return sum(not tally.days_short for tally in self.tallies) / len(self.tallies)

    @property
    def is_enough(self) -> bool:
        """Whether it clears the mark by its own sampling error."""
        return self.is_as_foreseen or self.lasted >= min(1, SURE + _error(len(self.tallies)))


def advise(
    tallies: Sequence[Tally], replay: Replay, rivals: Iterable[Collection[str]] = ()
) -> Advice:
    """Raises a load until it is enough, and then trims it.

    What a party needs can depend on what it carries: with full packs it forages for other things.
    Each of `rivals` names supplies among which a find goes to whichever is lowest.
    """
    if not tallies[0].needed:
        return Advice({}, is_sure=True)
    packed = _Trial(tallies[0].packed, tallies)
    if any(tally.deaths for tally in tallies):
        # The dead stop eating, so those trips say too little of what was needed.
        tallies = list(replay(dict.fromkeys(packed.load, PLENTY)))
    # A load flatters itself on the trips that it is fitted to, so it must cover more of them.
    load = _covering(tallies, min(1, SURE + _error(len(tallies))))
    for names in rivals:
        load |= _in_step({name: load[name] for name in names}, tallies, packed.load)
    trial = packed if load == packed.load else _tried(load, tallies, replay)
    too_little = dict.fromkeys(packed.load, 0)
    for factor in RAISES:
        if trial.is_enough:
            break
        too_little, load = trial.load, _raised(trial, factor)
        if packed.is_enough:
            load = {name: min(amount, packed.load[name]) for name, amount in load.items()}
        is_packed = packed.is_enough and load in (packed.load, too_little)
        trial = packed if is_packed else _tried(load, (), replay)
    enough = trial if trial.is_enough else packed
    if not enough.is_enough:
        return Advice(_covering(tallies, SURE), is_sure=False)
    return Advice(_trimmed(enough, too_little, replay), is_sure=True)


def _in_step(needed: Load, tallies: Sequence[Tally], packed: Load) -> Load:
    """Keeps rival supplies as far apart as they were packed, so that the same ones are found.

    With less of one, the finds would go to that one, and the others would run short. But none is
    raised past what nearly any trip could use.
    """
    more, most = max(needed[name] - packed[name] for name in needed), max(needed.values())
    load = {}
    for name, least in needed.items():
        usable = sorted(tally.used[name] for tally in tallies)[int(AMPLE * len(tallies))]
        load[name] = max(least, min(packed[name] + more, most, usable))
    return load


def rival_supplies(ruleset: Ruleset) -> list[list[str]]:
    """Gives the packed supplies behind each gain such as 'food or water'."""
    gains = {name for effects in ruleset.all_effects() for name in effects.gain}
    packed, groups = supplies_of(ruleset), []
    for gain in sorted(gains - ruleset.tracks.keys()):
        named = {ruleset.tracks[name].counts_as or name for name in alternatives(gain)}
        groups.append([name for name in packed if name in named])
    return [group for group in groups if len(group) > 1]


def _tried(load: Load, foreseen: Sequence[Tally], replay: Replay) -> _Trial:
    """Plays trips with a load, until it is plain whether that is enough."""
    played: list[Tally] = []
    is_as_foreseen, trips = bool(foreseen), replay(load)
    spare = sum(_covers(load, tally) for tally in foreseen) / max(1, len(foreseen)) - SURE
    while more := list(islice(trips, LOOK)):
        is_as_foreseen = is_as_foreseen and all(
            again.needed == first.needed and bool(again.days_short) != _covers(load, first)
            for first, again in zip(foreseen[len(played) :], more, strict=False)
        )
        played += more
        trial = _Trial(load, played)
        if is_as_foreseen:
            # By the rule of three, the load could still change at most this share of trips.
            if 3 / len(played) <= spare:
                break
        elif trial.is_enough or trial.lasted <= SURE:
            break
    return _Trial(load, played, is_as_foreseen)


def _raised(failed: _Trial, factor: float) -> Load:
    """Gives more of each supply that ran short."""
    needed = _covering(failed.tallies, AMPLE)
    short = {name for name, amount in failed.load.items() if needed[name] > amount}
    return {
        name: max(needed[name], math.floor(amount * factor) + 1)
        if name in short or not short
        else amount
        for name, amount in failed.load.items()
    }


def _trimmed(enough: _Trial, too_little: Load, replay: Replay) -> Load:
    """Halves the gap between a load that is ample and one that is too little."""
    for _ in range(MOST_TRIMS):
        load = {name: (amount + too_little[name] + 1) // 2 for name, amount in enough.load.items()}
        is_close = sum(enough.load.values()) <= CLOSE_ENOUGH * sum(too_little.values())
        if enough.is_as_foreseen or enough.lasted < AMPLE or is_close or load == enough.load:
            break
        if (trial := _tried(load, (), replay)).is_enough:
            enough = trial
        else:
            too_little = load
    return enough.load


def _error(trips: int) -> float:
    return Z_95 * math.sqrt(SURE * (1 - SURE) / trips)


def _covers(load: Mapping[str, int], tally: Tally) -> bool:
    return all(need <= load[name] for name, need in tally.needed.items())


def _covering(tallies: Sequence[Tally], share: float) -> Load:
    """Finds small loads that would all have been enough together, on this share of the trips."""
    wanted = math.ceil(round(share * len(tallies), 6))
    ordered = {name: sorted(tally.needed[name] for tally in tallies) for name in tallies[0].needed}
    # Raise every supply to the same rank until enough trips are covered, then trim each in turn.
    for rank in range(wanted - 1, len(tallies)):
        load = {name: needs[rank] for name, needs in ordered.items()}
        is_new = rank == wanted - 1 or any(one[rank] > one[rank - 1] for one in ordered.values())
        if is_new and sum(_covers(load, tally) for tally in tallies) >= wanted:
            break
    for name in load:
        others = load | {name: ordered[name][-1]}
        load[name] = sorted(t.needed[name] for t in tallies if _covers(others, t))[wanted - 1]
    return load


class Burden(NamedTuple):
    weight: Number
    capacity: Number


def burden_of(expedition: Expedition, load: Mapping[str, int], ahead: Ahead) -> Burden | None:
    """Weighs a load, beside what the party can carry on the worst ground that lies ahead."""
    ruleset, orders = expedition.ruleset, expedition.orders(0)
    if CAPACITY not in ruleset.own_numbers or not all(ruleset.tracks[n].weight for n in load):
        return None
    common = frozenset.intersection(*orders.tags)
    grounds = {expedition.all_ways.tags[n] for n in expedition.taken if n in ahead.shares}
    places = [
        expedition.company.situation([*common, *ground]) for ground in grounds or [frozenset()]
    ]
    weight: Number = 0
    for name, amount in load.items():
        track = ruleset.tracks[name]
        bearers = len(expedition.party) if track.per == "person" else 1
        weight += amount * bearers * places[0].value(track.weight)
    return Burden(weight, min(place.number(CAPACITY) for place in places))
