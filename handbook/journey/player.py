"""Plays the trips of a forecast, in this process or in another."""

import pickle
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from handbook.journey.dice import SeededDice
from handbook.journey.expedition import Expedition
from handbook.journey.loads import Advice, Load, advise, rival_supplies
from handbook.journey.plan import Journey
from handbook.journey.tally import Tally, tallies
from handbook.journey.trip import Trip
from handbook.rules.formula import Fixed
from handbook.rules.ruleset import Ruleset


class TripPlayer:
    """Plays one party's `journeys`, and gets quicker as it comes to know their scenes."""

    def __init__(self, ruleset: Ruleset, journeys: Sequence[Journey]) -> None:
        self._ruleset, self._journeys = ruleset, journeys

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

    def play(self, numbers: Sequence[range]) -> list[list[Tally]]:
        """Plays the trips with these numbers, of each journey in turn."""
        return [
            list(tallies(*run)) for run in zip(self._trips, self._journeys, numbers, strict=True)
        ]

    def advice(self, played: tuple[int, list[Tally], range]) -> Advice:
        """Finds what to carry on the journey with an index, from its trips and some to replay."""
        index, first, again = played

        def replay(load: Load) -> Iterator[Tally]:
            return tallies(self._trips[index], _loaded(self._journeys[index], load), again)

        return advise(first, replay, rival_supplies(self._ruleset))


@lru_cache(maxsize=1)
def _unpickled(pickled: bytes) -> TripPlayer:
    return TripPlayer(*pickle.loads(pickled))


def _loaded(journey: Journey, load: Load) -> Journey:
    """Gives the journey with these supplies in hand on its first day, or where it is resumed."""
    packed = {name: Fixed.parse(str(amount)) for name, amount in load.items()}
    if resume := journey.resume:
        return replace(journey, resume=replace(resume, tracks={**resume.tracks, **packed}))
    return replace(journey, start=replace(journey.start, tracks={**journey.start.tracks, **packed}))
