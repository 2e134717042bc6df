"""Plays a journey through, day by day."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from handbook.journey.dice import SeededDice
from handbook.journey.expedition import Expedition
from handbook.journey.luck import SeededLuck
from handbook.journey.orders import EVERYONE
from handbook.journey.plan import Journey, Stock
from handbook.journey.record import Event, PlayedDay
from handbook.journey.resuming import use_up
from handbook.journey.roster import NOBODY, Roster
from handbook.journey.rosters import Rosters
from handbook.journey.schedule import Agenda, Schedule
from handbook.journey.state import Saved, State
from handbook.journey.steps import Steps
from handbook.journey.world import Holds, RolledWorld, first_fitting
from handbook.names import fold
from handbook.rules.activities import Activity
from handbook.rules.condition import Clause, Condition
from handbook.rules.sections import Choice, Phase
from handbook.rules.situation import Situation
from handbook.rules.syntax import Number
from handbook.rules.world import Entry, Terrain

_NOTHING = Entry(name="")


class Trip:
    """Unless it `is_told`, it is played only for its tracks, tags and kinds of event."""

    def __init__(self, expedition: Expedition, dice: SeededDice, *, is_told: bool = True) -> None:
        self.expedition, self._ruleset, self._is_told = expedition, expedition.ruleset, is_told
        self._schedule = Schedule(expedition, is_told=is_told)
        self.state = State(self._ruleset, expedition.party)
        self._rosters = Rosters(expedition)
        self._unstocked = self.state.save()
        self._journey = expedition.journey
        self._luck = SeededLuck(dice, self._new_world(dice))
        self._luck.scene = self._holds_here
        self._steps = Steps(expedition.company, self.state, self._luck, expedition.route)
        self._consequences = self._steps.consequences
        self._place, self._entry_tests = cache(self._place_at), cache(self._entry_test)
        self._progress: Number | None = None
        self._stocked = self._stock(expedition.journey.start)

    def again(self, dice: SeededDice, journey: Journey) -> None:
        """Goes back to the start with other dice, and perhaps with other supplies in hand.

        All that has been worked out is kept, which makes this much quicker than a new trip.
        """
        self._luck.use(dice, self._new_world(dice))
        self._consequences.waiting, self._consequences.leg = [], 0
        self.state.restore(self._stocked if journey is self._journey else self._unstocked)
        if journey is not self._journey:
            self._journey, self._stocked = journey, self._stock(journey.start)

    def _new_world(self, dice: SeededDice) -> RolledWorld:
        self.world = RolledWorld(self._ruleset, self._journey, dice, is_told=self._is_told)
        return self.world

    @property
    def progress(self) -> Number:
        return self.state.levels[self._ruleset.progress.name]

    @property
    def arrived(self) -> bool:
        return self._locate()[1] and not self.perished

    @property
    def perished(self) -> bool:
        return len(self.state.dead) == len(self.expedition.party)

    def _locate(self) -> tuple[int, bool]:
        """Gives the leg that the party is on, and whether it has come to the end of the route."""
        if (progress := self.state.levels[self._ruleset.progress.name]) is not self._progress:
            self._progress, self._located = progress, self._place(progress)
        return self._located

    def _place_at(self, progress: Number) -> tuple[int, bool]:
        route = self.expedition.route
        return route.leg_at(progress), progress >= route.length

    def days(self, last: int) -> Iterator[PlayedDay]:
        """Plays each day up to `last`, or the trip's end. Those before a `resume` go unseen."""
        return map(self._day, self.days_left(last))

    def days_left(self, last: int) -> Iterator[int]:
        """Yields the number of each day that is to be played, for as long as the trip lasts."""
        for day in range(self.catch_up(), last + 1):
            if self._locate()[1] or self.perished:
                return
            yield day

    def catch_up(self) -> int:
        """Plays the days before a `resume`, takes the GM's word on them, and gives the next day."""
        if not (resume := self._journey.resume):
            return 1
        unseen = [
            self._day(day) for day in range(1, resume.day) if not (self.arrived or self.perished)
        ]
        played_to = self.progress
        self.state.day = resume.day
        self.state.spoil(resume.day - 1)
        self._stock(resume)
        if self.progress != played_to or len(unseen) < resume.day - 1:
            use_up(self.expedition, self.world, unseen, self.progress)
        self.world.strike(resume.met)
        return resume.day

    def _stock(self, stock: Stock) -> Saved:
        """Sets tracks and statuses. The GM's word can bring a character back, or lose one."""
        state = self.state
        state.dead = frozenset()
        state.set_present(range(len(self.expedition.party)))
        for name, level in stock.tracks.items():
            levels = level if isinstance(level, Mapping) else {EVERYONE: level}
            for seat, traveller in enumerate(self.expedition.party):
                if own := levels.get(fold(traveller.name)) or levels.get(EVERYONE):
                    state.put(self._ruleset.tracks[name], state.situations[seat].value(own), seat)
        for tag in (*stock.with_, *stock.without):
            state.mark(tag, state.seats, on=tag in stock.with_)
        for track in self._ruleset.tracks.values():
            self._consequences.bury(track, "")
        return state.save()

    def _day(self, day: int) -> PlayedDay:
        self.wake(day)
        leg, dawn = self._consequences.leg, self.state.snapshot()
        options, rosters, events = self.play_out()
        return PlayedDay(
            day, self._weather, leg, options, rosters, events, dawn, self.state.snapshot()
        )

    def wake(self, day: int) -> None:
        """Begins a day: its weather and orders, and the tracks that start afresh."""
        state, consequences = self.state, self._consequences
        self._orders, self._weather = self.expedition.orders(day), self.world.weather(day)
        state.day = day
        state.tell("day", day)
        if self._orders.present != state.seats:
            state.set_present(self._orders.present)
        self._luck.begin_day(day)
        consequences.events, consequences.leg = [], self._locate()[0]
        self._luck.phase = self._steps.phase = next(iter(self._ruleset.day.phases))
        self._set_dawn()
        state.restart(self.expedition.daily_tracks)

    def _set_dawn(self) -> None:
        where = (self._orders, self._weather.name, self._consequences.leg)
        self.state.set_setting(self._schedule.setting(*where))

    def play_out(self) -> tuple[tuple[str, ...], dict[str, Roster], list[Event]]:
        """Plays the day that has begun. Gives the options taken, the rosters and the events."""
        expedition, state, consequences = self.expedition, self.state, self._consequences
        consequences.fall_due(self._steps.phase)
        if expedition.has_barriers and (options := self._open()) != self._orders.options:
            self._orders = expedition.orders(state.day, options)
            self._set_dawn()
        if not state.seats:
            return self._orders.options, {"": NOBODY}, consequences.events
        rosters = {"": self._roster("")}
        finds = self._is_told and self.world.has_discovery(state.day)
        discovery = self._ruleset.discovery_phase if finds else ""
        for name, phase in self._ruleset.day.phases.items():
            self._luck.phase = self._steps.phase = name
            if not state.seats:
                break
            consequences.leg, arrived = self._locate()
            if name == discovery and not arrived:
                self._discover()
            met = self._encounter() if phase.encounters and not arrived else None
            if agenda := self._schedule.agenda(name, arrived, rosters[""]):
                self._phase(phase, agenda, rosters, met)
        for change in state.spoil(state.day):
            track = self._ruleset.tracks[change.track]
            consequences.note(Event("spoiled", name, track, changes=[change]))
        state.expire(expedition.lasting["today"])
        state.expire_by_date()
        return self._orders.options, rosters, consequences.events

    def _open(self) -> tuple[str, ...]:
        """Gives the plan's options, or the nearest to them that are open to every character."""
        scene, planned = self.state.scene, self._orders.options
        key = self.state.with_numbers(("options", planned), self.expedition.barrier_numbers)
        taken: tuple[str, ...] | None = scene.known.get(key)
        if not taken:
            choices = zip(self._ruleset.choices.values(), planned, strict=True)
            taken = scene.known[key] = tuple(_nearest(*one, scene.members()) for one in choices)
        return taken

    def _phase(
        self, phase: Phase, agenda: Agenda, rosters: dict[str, Roster], met: Entry | None
    ) -> None:
        state, schedule, own = self.state, self._schedule, None
        where = (self._orders, self._weather.name, self._consequences.leg, phase.name, rosters[""])
        if phase.when or agenda.is_rostered:
            state.set_setting(schedule.setting(*where))
            if phase.when and not self._is_open(phase):
                return
        if agenda.is_rostered:
            own = rosters[phase.name] = self._roster(phase.name)
            agenda = schedule.agenda(phase.name, self._locate()[1], rosters[""], own) or agenda
        if agenda.steps:
            state.set_setting(schedule.setting(*where, own, bool(met)))
            if met:
                self._tell_of(met)
            for step, holders in agenda.steps:
                if isinstance(step, Activity):
                    self._steps.activity(step, holders)
                else:
                    self._steps.rule(step)
            if met:
                self._tell_of(_NOTHING)
        if brief := self.expedition.lasting["phase"]:
            state.expire(brief)

    def _is_open(self, phase: Phase) -> bool:
        """Tells whether a phase is played. If not, it notes the plan's orders as skipped."""
        state = self.state
        if state.scene.meeting(phase.when, state.seats):
            return True
        for seat, name, when, *_ in self._orders.orders:
            if when == phase.name and name and seat in state.seats:
                unmet = next(c for c in phase.when if not state.situations[seat].holds((c,)))
                self._note_skipped(name, seat, unmet)
        return False

    def _roster(self, phase: str) -> Roster:
        roster = self._rosters.drawn_up(self._orders, phase, self.state)
        for order, unmet, _ in roster.refusals:
            self._note_skipped(order.activity, order.seat, unmet)
        return roster

    def _note_skipped(self, name: str, seat: int, unmet: Clause | None) -> None:
        activity = self._ruleset.activities[name]
        self._consequences.note(Event("skipped", self._steps.phase, activity, (seat,), unmet=unmet))

    def _holds_here(self, condition: Condition) -> bool:
        """Tests the `when` of one of the world's entries."""
        when = (self.state.day, self._steps.phase, self._weather.name)
        return self._entry_tests(*when, self._consequences.leg, self._orders.options)(condition)

    def _entry_test(
        self, day: int, phase: str, _weather: str, leg: int, options: tuple[str, ...]
    ) -> Holds:
        return self.world.scene(day, phase, [*self.expedition.route.tags[leg], *options])

    def _terrain(self) -> Terrain:
        leg = self.expedition.route.legs[self._consequences.leg]
        return self._ruleset.world.terrains[leg.terrain]

    def _encounter(self) -> Entry | None:
        if not self.world.has_encounter(self.state.day, self._steps.phase):
            return None
        is_read = self._is_told or self.expedition.reads_encounters
        draw = self.world.draw if is_read else first_fitting
        listed, terrains = self._terrain().encounters, self._ruleset.world.terrains
        # In a world with no lists at all, what comes is for the GM to say.
        has_lists = listed or any(one.encounters for one in terrains.values())
        if entry := draw(listed, self._holds_here) if has_lists else _NOTHING:
            self._consequences.note(Event("encounter", self._steps.phase, entry, stop=True))
        return entry

    def _tell_of(self, met: Entry) -> None:
        self.state.tell("encounter stealth", met.stealth)
        self.state.tell("encounter perception", met.perception)

    def _discover(self) -> None:
        if entry := self.world.draw(self._terrain().discoveries, self._holds_here):
            self._consequences.note(Event("discovery", self._steps.phase, entry))


def _nearest(choice: Choice, planned: str, people: Sequence[Situation]) -> str:
    options = choice.nearest_to(planned)
    return next((o.name for o in options if all(one.allows(choice, o) for one in people)), planned)
