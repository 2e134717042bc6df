"""The party's tracks and statuses as a trip goes on."""

from bisect import insort
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from handbook.journey.scene import Cast, Scene, Seats, Tags
from handbook.rules.characters import Traveller
from handbook.rules.ruleset import ENCOUNTER, Ruleset
from handbook.rules.sections import Track
from handbook.rules.syntax import Number, exact

MOST_SCENES = 3000
"""Past so many, they are forgotten. Each takes some kilobytes."""


class Change(NamedTuple):
    track: str
    amount: Number
    seat: int | None = None
    outright: bool = False
    """A target or counter was set to a level, so the amount by which it moved means little."""


class Perishables(NamedTuple):
    """Supplies that spoil at the end of day `use_by`."""

    use_by: int
    track: str
    amount: Number


class Snapshot(NamedTuple):
    levels: dict[str, Number]
    """The party's tracks. A supply's level leaves out the tracks that count as it."""
    personal: tuple[dict[str, Number], ...]
    batches: tuple[Perishables, ...]
    statuses: tuple[frozenset[str], ...]
    dead: frozenset[int]


class Saved(NamedTuple):
    """A state between days, which it can be put back in."""

    numbers: list[dict[str, Number]]
    levels: dict[str, Number]
    batches: list[Perishables]
    last_days: dict[tuple[int, str], int]
    dead: frozenset[int]
    cast: Cast
    day: int


class State:
    """`numbers` holds, for each seat, every name that a formula may use. It is kept up to date."""

    def __init__(self, ruleset: Ruleset, party: Sequence[Traveller]) -> None:
        self.ruleset, self.day = ruleset, 1
        self.dead: frozenset[int] = frozenset()
        self.numbers: list[dict[str, Number]] = [{**o.stats, "party": len(party)} for o in party]
        self.passing: Mapping[str, Number] = {}
        """The numbers that hold only while the effects of a roll are applied."""
        self.levels: dict[str, Number] = {}
        self.limited: set[str] = set()
        """The tracks that have been set, or stopped by a limit."""
        self.is_mortal = any(track.death for track in ruleset.tracks.values())
        self._covered: list[dict[str, Number]] = [{} for _ in party]
        """Each seat's own numbers, where passing ones stand in their place."""
        self._batches: list[Perishables] = []
        self._last_days: dict[tuple[int, str], int] = {}
        self._scenes: dict[Cast, Scene] = {}
        for name, track in ruleset.tracks.items():
            self.tell(name, 0)
            if track.per == "party":
                self.levels[name] = 0
        setting, seats = tuple([one.tags for one in party]), tuple(range(len(party)))
        cast = Cast(setting, (frozenset(),) * len(party), self._steps(), seats)
        self._enter(self._scene_of(cast))
        self.restart(ruleset.tracks.values())

    def _enter(self, scene: Scene) -> None:
        self.scene, self.situations, self.seats = scene, scene.situations, scene.cast.seats

    def _scene_of(self, cast: Cast) -> Scene:
        if not (scene := self._scenes.get(cast)):
            if len(self._scenes) == MOST_SCENES:
                while self._scenes:
                    self._scenes.popitem()[1].known.clear()
            scene = self._scenes[cast] = Scene(self.ruleset, cast, self.numbers)
        return scene

    def _scene_with(self, **changes: Any) -> Scene:
        return self._scene_of(self.scene.cast._replace(**changes))

    def _steps(self) -> Tags:
        stepped = self.ruleset.stepped_tracks
        return tuple([frozenset([t.step_at(own[t.name]) for t in stepped]) for own in self.numbers])

    @property
    def remembered(self) -> int:
        """How many things its scenes know."""
        return sum(len(scene.known) for scene in self._scenes.values())

    @property
    def statuses(self) -> Tags:
        return self.scene.cast.statuses

    def set_setting(self, setting: Tags) -> None:
        """Sets each seat's tags, other than statuses."""
        known = self.scene.known
        if not (scene := known.get(key := ("setting", setting))):
            scene = known[key] = self._scene_with(setting=setting)
        self._enter(scene)

    def set_statuses(self, statuses: Tags) -> None:
        self._enter(self._scene_with(statuses=statuses))

    def set_present(self, seats: Iterable[int]) -> None:
        """Says who travels with the party. The dead are left out."""
        if (living := tuple([seat for seat in seats if seat not in self.dead])) != self.seats:
            self._enter(self._scene_with(seats=living))
        self.tell("party", len(self.seats) or 1)  # a formula may still divide by it

    def present(self, seats: Seats) -> Seats:
        """Picks out those who are with the party."""
        if len(self.seats) == len(self.numbers):
            return seats
        return tuple([seat for seat in seats if seat in self.seats])

    def with_numbers(self, key: Hashable, names: Sequence[str]) -> Hashable:
        """Gives a key for `Scene.known`, to something that also depends on these numbers."""
        return (key, *[own.get(name) for name in names for own in self.numbers]) if names else key

    def kill(self, seats: Iterable[int]) -> None:
        self.dead = self.dead.union(seats)
        self.set_present(self.seats)

    def tell(self, name: str, number: Number | None) -> None:
        """Gives everyone a number, or with None, goes back to the ruleset's."""
        for numbers in self.numbers:
            if number is None:
                numbers.pop(name, None)
            else:
                numbers[name] = number

    def pass_on(self, numbers: Mapping[str, Number]) -> None:
        """Adds to the passing numbers, until `go_back_to` is given the old ones."""
        if numbers:
            self.go_back_to({**self.passing, **numbers})

    def go_back_to(self, passing: Mapping[str, Number]) -> None:
        if passing is self.passing:
            return
        for numbers, covered in zip(self.numbers, self._covered, strict=True):
            for name in self.passing:
                del numbers[name]
            if covered:
                numbers.update(covered)
                covered.clear()
            for name, number in passing.items():
                if name in numbers:
                    covered[name] = numbers[name]
                numbers[name] = number
        self.passing = passing

    def mark(self, tag: str, seats: Seats, *, on: bool) -> None:
        """Grants a status to these seats, or clears it."""
        named, known = self.ruleset.tags.get(tag), self.scene.known
        if named and named.shared:
            seats = self.seats
        if on and named and named.days:
            self._last_days.update({(seat, tag): self.day + named.days - 1 for seat in seats})
        if not (scene := known.get(key := ("mark", tag, seats, on))):
            statuses = [
                held ^ {tag} if seat in seats and (tag in held) != on else held
                for seat, held in enumerate(self.statuses)
            ]
            scene = known[key] = self._scene_with(statuses=tuple(statuses))
        self._enter(scene)

    def expire(self, lasting: frozenset[str]) -> None:
        known = self.scene.known
        if not (scene := known.get(key := ("expire", lasting))):
            statuses = tuple([held - lasting for held in self.statuses])
            scene = known[key] = self._scene_with(statuses=statuses)
        self._enter(scene)

    def expire_by_date(self) -> None:
        """Ends the tags that last some days, and whose last day this is."""
        for (seat, tag), last in self._last_days.items():
            if last <= self.day and tag in (statuses := self.statuses)[seat]:
                self.set_statuses((*statuses[:seat], statuses[seat] - {tag}, *statuses[seat + 1 :]))

    def pass_the_night(self) -> None:
        """Goes on to the next dawn, before anyone takes an activity, and plays nothing."""
        phases = self.ruleset.day.phases.values()
        over = self.ruleset.roster_tags.union([ENCOUNTER], *(phase.tags for phase in phases))
        self.set_setting(tuple([tags - over for tags in self.scene.cast.setting]))
        tags, tracks = self.ruleset.tags, self.ruleset.tracks.values()
        kept = {name for name, tag in tags.items() if tag.lasts not in ("phase", "today")}
        self.spoil(self.day)
        self.expire(self.ruleset.known_tags - kept)
        self.expire_by_date()
        self.day += 1
        self.tell("day", self.day)
        self.restart([track for track in tracks if track.resets == "each day"])

    def restart(self, tracks: Iterable[Track]) -> None:
        for track in tracks:
            for seat in self.seats if track.per == "person" else self.seats[:1]:
                self.put(track, self.situations[seat].value(track.start), seat)

    def put(self, track: Track, level: Number, seat: int) -> list[Change]:
        """Sets a track, leaving alone the tracks that count as it."""
        if track.per == "person":
            before = self.numbers[seat][track.name]
        else:
            before = self.levels[track.name]
        changes = self.change(track, level - before, seat, own_only=True)
        if changes and track.kind in ("target", "counter"):
            return [Change(name, amount, owner, True) for name, amount, owner, _ in changes]
        return changes

    def change(
        self, track: Track, amount: Number, seat: int, *, own_only: bool = False
    ) -> list[Change]:
        """Moves a track as far as its limits allow, and gives what really changed."""
        name, level, wanted = track.name, self.numbers[seat][track.name], amount
        if track.most:
            amount = min(amount, max(0, self.situations[seat].value(track.most) - level))
        if track.steps:
            amount = min(amount, len(track.steps) - 1 - level)
        if track.least:
            least = self.situations[seat].value(track.least)
            amount = max(amount, least - level if own_only else min(0, least - level))
        elif track.kind not in ("progress", "target") and amount < -level:
            amount = -level
        if own_only or (amount is not wanted and amount != wanted):
            self.limited.add(name)
        if not amount:
            return []
        if track.per == "person":
            self.numbers[seat][name] = exact(level + amount)
            changes = [Change(name, amount, seat)]
        elif track.keeps is None and name not in self.ruleset.stand_ins:
            changes = self._apply([Change(name, amount)])
        elif amount < 0:
            changes = self._apply(self._take(name, -amount, own_only))
        else:
            if track.keeps is not None:
                insort(self._batches, Perishables(self.day + track.keeps, name, amount))
            changes = self._apply([Change(name, amount)])
        if track.steps:
            self._enter(self._scene_with(steps=self._steps()))
        return changes

    def spoil(self, day: int) -> list[Change]:
        """Throws out what does not last beyond this day."""
        spoiled = []
        while self._batches and self._batches[0].use_by <= day:
            _, name, amount = self._batches.pop(0)
            spoiled.append(Change(name, -amount))
        return self._apply(spoiled)

    def save(self) -> Saved:
        numbers, levels = [dict(own) for own in self.numbers], dict(self.levels)
        batches, last_days = list(self._batches), dict(self._last_days)
        return Saved(numbers, levels, batches, last_days, self.dead, self.scene.cast, self.day)

    def restore(self, saved: Saved) -> None:
        # The scenes go on reading the same dictionaries.
        for own, numbers in zip(self.numbers, saved.numbers, strict=True):
            own.clear()
            own.update(numbers)
        self.levels, self._batches = dict(saved.levels), list(saved.batches)
        self._last_days, self.dead, self.day = dict(saved.last_days), saved.dead, saved.day
        self._enter(self._scene_of(saved.cast))

    def snapshot(self) -> Snapshot:
        personal = [name for name in self.ruleset.tracks if name not in self.levels]
        return Snapshot(
            dict(self.levels),
            tuple([{name: numbers[name] for name in personal} for numbers in self.numbers]),
            tuple(self._batches),
            tuple(self.statuses),
            self.dead,
        )

    def gist(self, leaving_out: Collection[str]) -> Hashable:
        """Gives a value that is equal for equal states, if these tracks are not counted."""
        names = [name for name in self.ruleset.tracks if name not in leaving_out]
        levels = [numbers[name] for numbers in self.numbers for name in names]
        batches = [batch for batch in self._batches if batch.track not in leaving_out]
        return self.seats, *levels, *self.statuses, *batches

    def _take(self, name: str, wanted: Number, own_only: bool) -> list[Change]:
        """Takes what spoils soonest, then the tracks that count as this one, and last itself."""
        tracks, changes, kept = self.ruleset.tracks, [], []
        for batch in self._batches:
            use_by, own, amount = batch
            if not wanted or (own != name and (own_only or tracks[own].counts_as != name)):
                kept.append(batch)
                continue
            used = min(wanted, amount)
            wanted -= used
            changes.append(Change(own, -used))
            if used < amount:
                kept.append(Perishables(use_by, own, amount - used))
        self._batches = kept
        for other in () if own_only else self.ruleset.stand_ins.get(name, ()):
            if other.keeps is None and (used := min(wanted, self.levels[other.name])):
                wanted -= used
                changes.append(Change(other.name, -used))
        return [*changes, Change(name, -wanted)] if wanted else changes

    def _apply(self, changes: list[Change]) -> list[Change]:
        """Moves the party's own tracks. A formula sees a supply with all that counts as it."""
        levels, shown, ruleset = self.levels, self.numbers[0], self.ruleset
        for name, amount, _, _ in changes:
            level = levels[name] = exact(levels[name] + amount)
            self.tell(name, exact(shown[name] + amount) if name in ruleset.stand_ins else level)
            if base := ruleset.tracks[name].counts_as:
                self.tell(base, exact(shown[base] + amount))
        return changes
