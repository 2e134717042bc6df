"""Plays the trips of a forecast, in this process or in another."""

import gc
import pickle
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import cycle

from handbook.journey.dice import SeededDice
from handbook.journey.expedition import Expedition
from handbook.journey.loads import Advice, Load, advise, rival_supplies
from handbook.journey.plan import Journey
from handbook.journey.tally import Tally, tally
from handbook.journey.trip import Trip
from handbook.rules.formula import Fixed
from handbook.rules.ruleset import Ruleset

MOST_REMEMBERED = 20_000
"""Each thing that a scene knows may hold on to some kilobytes."""
_TRIPS_BETWEEN_COUNTS = 15


class TripPlayer:
    """Plays one party's `journeys`, and gets quicker as it comes to know their scenes."""

    def __init__(self, ruleset: Ruleset, journeys: Sequence[Journey]) -> None:
        self._ruleset, self._journeys = ruleset, journeys
        self._due = cycle([True, *[False] * _TRIPS_BETWEEN_COUNTS])

    def __reduce__(self) -> tuple[object, ...]:
        """Has a worker that is sent this player again go on with the copy that it has."""
        return _unpickled, (self._pickled,)

    @cached_property
    def _pickled(self) -> bytes:
        return pickle.dumps((self._ruleset, self._journeys))

    @cached_property
    def _trips(self) -> list[Trip]:
        company = Expedition(self._ruleset, self._journeys[0]).company
        expeditions = (Expedition(self._ruleset, one, company) for one in self._journeys)
        return [Trip(one, SeededDice(""), is_told=False) for one in expeditions]

    def play(self, runs: Sequence[range]) -> list[list[Tally]]:
        """Plays the trips with these numbers, of each journey in turn."""
        return [list(self._tallies(n, self._journeys[n], run)) for n, run in enumerate(runs)]

    def advice(self, played: tuple[int, list[Tally], range]) -> Advice:
        """Finds what to carry on the journey with an index, from its trips and some to replay."""
        index, first, again = played

        def replay(load: Load) -> Iterator[Tally]:
            return self._tallies(index, _loaded(self._journeys[index], load), again)

        return advise(first, replay, rival_supplies(self._ruleset))

    def _tallies(self, index: int, journey: Journey, numbers: range) -> Iterator[Tally]:
        for number in numbers:
            # Where few days are alike, as when a check reads long tracks, memory would fill.
            if next(self._due) and self._trips[index].state.remembered > MOST_REMEMBERED:
                del self._trips
                gc.collect()  # scenes lead to one another in circles
            trip = self._trips[index]
            trip.again(SeededDice(f"{journey.seed}/{number}"), journey)
            yield tally(trip)


@lru_cache(maxsize=1)
def _unpickled(pickled: bytes) -> TripPlayer:
    return TripPlayer(*pickle.loads(pickled))


def _loaded(journey: Journey, load: Load) -> Journey:
    """Gives the journey with these supplies in hand on its first day, or where it is resumed."""
    packed = {name: Fixed.parse(str(amount)) for name, amount in load.items()}
    if resume := journey.resume:
        return replace(journey, resume=replace(resume, tracks={**resume.tracks, **packed}))
    return replace(journey, start=replace(journey.start, tracks={**journey.start.tracks, **packed}))
