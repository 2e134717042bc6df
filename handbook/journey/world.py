"""The world of one seed: what no decision of the party's can change."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from handbook.journey.dice import SeededDice
from handbook.journey.plan import Journey
from handbook.journey.tables import DEEPEST_ROLL, MOST_FURTHER_ROLLS, TableRoller
from handbook.names import fold
from handbook.rules.condition import Condition
from handbook.rules.ruleset import Ruleset
from handbook.rules.situation import Situation
from handbook.rules.syntax import Die
from handbook.rules.world import DAY, NIGHT, Chance, Entry, Weather, is_weighted, weights_of

NO_WEATHER = Weather()
SHELTERED = "no weather"
"""The tag of ground, such as a cave, where the weather counts for nothing."""
DIRECTIONS = (
    *("north", "north-east", "east", "south-east"),
    *("south", "south-west", "west", "north-west"),
)

Holds = Callable[[Condition], bool]


def season_of(ruleset: Ruleset, journey: Journey) -> str:
    return journey.season or next(iter(ruleset.world.seasons), "")


def all_entries(ruleset: Ruleset) -> list[Entry]:
    world = ruleset.world
    found = (
        entry for one in world.terrains.values() for entry in (*one.encounters, *one.discoveries)
    )
    return [*found, *world.lost, *world.mishaps]


def direction_of(dice: SeededDice, lost: Entry, *, on_hexes: bool) -> str:
    """Gives the way that a party strays. It goes with the entry, so that every sheet agrees."""
    ways = [way for way in DIRECTIONS if not (on_hexes and way in ("east", "west"))]
    return ways[dice.die(0, "", f"direction/{lost.name}")(len(ways)) - 1]


def first_fitting(entries: Sequence[Entry], holds: Holds | None) -> Entry | None:
    """Gives any entry that could be drawn, where it matters only whether there is one."""
    fitting = (e for e in entries if e.weight != 0 and (not e.when or not holds or holds(e.when)))
    return next(fitting, None)


class RolledWorld:
    """Unless it `is_told`, nobody reads its entries, so what only they would show is skipped."""

    def __init__(
        self, ruleset: Ruleset, journey: Journey, dice: SeededDice, *, is_told: bool = True
    ) -> None:
        self.is_told = is_told
        self._world, self._dice, self._fixed = ruleset.world, dice, journey.weather
        self._ruleset, self._season = ruleset, season_of(ruleset, journey)
        self._changes = self._world.seasons.get(self._season, {})
        self._weather = [next(iter(self._changes), "")]
        self._drawn: set[str] = set()
        self._struck: set[str] = set()
        self._draws: dict[str, int] = defaultdict(int)
        self._rolls_left = 0

    @cached_property
    def _roller(self) -> TableRoller:
        return TableRoller(self._ruleset.tables, Situation.of(self._ruleset).number)

    def weather(self, day: int) -> Weather:
        while (today := len(self._weather)) <= day:
            self._weather.append(self._fixed.get(today) or self._after(self._weather[-1], today))
        return self._world.weather.get(self._weather[day], NO_WEATHER)

    def _after(self, yesterday: str, day: int) -> str:
        if table := self._world.weather_tables.get(self._season):
            total = table.roll.value(lambda _: 0, self._dice.die(day, "", "weather"))
            return next((fold(name) for span, name in table.rows.items() if total in span), "")
        # The GM may fix a weather that the season lacks, and then the season starts afresh.
        weights = self._changes.get(yesterday) or self._changes.get(self._weather[0], {})
        roll = self._dice.face(day, "", "weather", 0, 1, sum(weights.values()) or 1)
        for name, weight in weights.items():
            if (roll := roll - weight) <= 0:
                return name
        return yesterday

    def has_encounter(self, day: int, phase: str) -> bool:
        return self._happens(self._world.encounter_chance, day, phase, "encounter")

    def has_discovery(self, day: int) -> bool:
        return self._happens(self._world.discovery_chance, day, "", "discovery")

    def _happens(self, chance: Chance, day: int, phase: str, purpose: str) -> bool:
        return self._dice.face(day, phase, purpose, 0, 1, chance.die) in chance.faces

    def scene(self, day: int, phase: str, tags: Iterable[str] = ()) -> Holds:
        """Gives the test for an entry's `when`. `tags` are the terrain, the pace and the like."""
        # Most scenes are never asked, and the rest are asked once for each entry of a list.
        situation: Situation | None = None

        def holds(condition: Condition) -> bool:
            nonlocal situation
            situation = situation or self._situation(day, phase, tags)
            return situation.holds(condition)

        return holds

    def _situation(self, day: int, phase: str, tags: Iterable[str]) -> Situation:
        part = self._ruleset.day.phases.get(phase)
        own = part.tags if part else ()
        is_night = bool(part and part.camp) or "dark" in own or NIGHT in phase
        sky = (self._season, self.weather(day).name, NIGHT if is_night else DAY)
        return Situation.of(self._ruleset, [*tags, *own, *sky], {"day": day})

    def draw(self, entries: Sequence[Entry], holds: Holds | None = None) -> Entry | None:
        """Gives the next entry of a list, with its dice rolled.

        With `holds`, it is one whose `when` holds.
        """
        fits = [not entry.when or not holds or holds(entry.when) for entry in entries]
        if self._struck:
            left = [
                fit and fold(e.name) not in self._struck
                for e, fit in zip(entries, fits, strict=True)
            ]
            fits = left if any(left) else fits
        fitting = [entry for entry, does_fit in zip(entries, fits, strict=True) if does_fit]
        if not is_weighted(entries):
            dealt = self._deal(fitting)
            if not (dealt and self.is_told):
                return dealt
            return self._settled(dealt, self._die_for(dealt.name))
        weights = [w for w, does_fit in zip(weights_of(entries), fits, strict=True) if does_fit]
        die = self._die_for("\n".join(entry.name for entry in fitting))
        self._rolls_left = MOST_FURTHER_ROLLS
        return self._rolled(list(zip(fitting, weights, strict=True)), die, 0)

    def strike(self, names: Iterable[str]) -> None:
        """Takes entries out of play, unless a list would be left with none."""
        self._struck.update(map(fold, names))

    def unused(self, entries: Sequence[Entry]) -> int:
        return sum(e.name not in self._drawn and fold(e.name) not in self._struck for e in entries)

    def _deal(self, entries: Sequence[Entry]) -> Entry | None:
        """Deals an entry. None comes up twice while another is unused."""
        unused = [entry for entry in entries if entry.name not in self._drawn]
        if not unused:
            self._drawn -= {entry.name for entry in entries}
        entry = min(unused or entries, key=lambda one: self._dice.rank(one.name), default=None)
        if entry:
            self._drawn.add(entry.name)
        return entry

    def _die_for(self, name: str) -> Die:
        """Gives an entry's die by its turn, so that a GM's sheet lists what a montage meets."""
        self._draws[name] += 1
        return self._dice.die(0, "", f"entry/{name}", self._draws[name])

    def _settled(self, entry: Entry, die: Die) -> Entry:
        name, text = (self._roller.settled(words, die) for words in (entry.name, entry.text))
        return (
            entry
            if (name, text) == (entry.name, entry.text)
            else replace(entry, name=name, text=text)
        )

    def _rolled(self, weighted: list[tuple[Entry, int]], die: Die, depth: int) -> Entry | None:
        """Rolls on a list. 'Roll twice' gives one entry that holds both."""
        roll = die(sum(weight for _, weight in weighted) or 1)
        entry = next((one for one, weight in weighted if (roll := roll - weight) <= 0), None)
        if not entry:
            return None
        further = (
            call for words in (entry.name, entry.text) for call in self._roller.further(words)
        )
        again = next((call for call in further if not call.table), None)
        settled = self._settled(entry, die)
        if not again or depth >= DEEPEST_ROLL:
            return settled
        if again.skips_own_row:
            weighted = [pair for pair in weighted if pair[0] is not entry]
        met: list[Entry] = []
        for _ in range(int(again.times.value(lambda _: 0, die))):
            if self._rolls_left:
                self._rolls_left -= 1
                met += filter(None, [self._rolled(weighted, die, depth + 1)])
        if not met:
            return settled
        # 'Roll twice' as a name says nothing once it is done.
        own = [] if self._roller.further(entry.name) else [settled]
        names = " + ".join(one.name for one in (*own, *met))
        return replace(
            settled, name=names, text=" ".join(one.text for one in (settled, *met)).strip()
        )
