"""What each phase of a day plays, and under which tags. Many days have the same answers."""

from functools import cache
from typing import NamedTuple

from handbook.journey.expedition import Expedition
from handbook.journey.orders import DayOrders
from handbook.journey.roster import Roster
from handbook.journey.scene import Seats, Tags
from handbook.journey.world import SHELTERED
from handbook.rules.activities import Activity, Rule
from handbook.rules.ruleset import ENCOUNTER
from handbook.rules.traits import on_ground


class Agenda(NamedTuple):
    """A phase's steps, each with those who took it, or with None if it is not for the taking."""

    steps: tuple[tuple[Activity | Rule, Seats | None], ...]
    is_rostered: bool
    """Characters choose their activities as it begins, so `steps` must wait for that roster."""


class Schedule:
    """Unless a trip `is_told`, the activities that give only words are left out."""

    def __init__(self, expedition: Expedition, *, is_told: bool) -> None:
        self._expedition, self._ruleset = expedition, expedition.ruleset
        self._idle = frozenset() if is_told else expedition.idle_steps
        self.setting, self.agenda = cache(self._setting), cache(self._agenda)

    def _setting(
        self,
        orders: DayOrders,
        weather: str,
        leg: int,
        phase: str = "",
        whole_day: Roster | None = None,
        own: Roster | None = None,
        is_encounter: bool = False,
    ) -> Tags:
        """Gives each character's tags on a leg: at dawn, or in a phase with its rosters."""
        expedition, sky = self._expedition, self._ruleset.world.weather.get(weather)
        ground, people = expedition.route.tags[leg], list(orders.tags)
        shared = {*ground, expedition.season, *([ENCOUNTER] if is_encounter else [])}
        if SHELTERED not in ground:
            shared.update([weather, *(sky.tags if sky else ())])
        if phase:
            shared.update(self._ruleset.day.phases[phase].tags)
        for roster in filter(None, (whole_day, own)):
            people = [tags | roles for tags, roles in zip(people, roster.tags, strict=True)]
        if expedition.has_favourites:
            people = [on_ground(tags, ground) for tags in people]
        return tuple([tags | shared for tags in people])

    def _agenda(
        self, phase: str, arrived: bool, whole_day: Roster, own: Roster | None = None
    ) -> Agenda | None:
        """Gives a phase's agenda, or None if the phase has nothing to play and is passed over."""
        expedition = self._expedition
        if not (steps := (expedition.last_steps if arrived else self._ruleset.steps)[phase]):
            return None
        is_chosen = not arrived or any(isinstance(step, Activity) for step in steps)
        is_rostered = is_chosen and phase in expedition.rostered_phases
        holders = whole_day.holders | (own.holders if own else {})
        taken = [(step, holders.get(step.name)) for step in steps if step.name not in self._idle]
        agenda = Agenda(tuple([one for one in taken if _can_happen(*one)]), is_rostered)
        is_opened = is_rostered or self._ruleset.day.phases[phase].when
        return agenda if agenda.steps or is_opened or expedition.lasting["phase"] else None


def _can_happen(step: Activity | Rule, holders: Seats | None) -> bool:
    if isinstance(step, Rule):
        return bool(step.then)
    vacancy = step.if_nobody
    return holders != () or bool(vacancy and (step.every or vacancy.fails or vacancy.passes_when))
