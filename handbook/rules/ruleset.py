"""A whole travel system, as data."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Literal

from handbook.labels import Labels
from handbook.rules.activities import Activity, Dice, Rule
from handbook.rules.formula import Fixed
from handbook.rules.parts import Effects
from handbook.rules.party import Party
from handbook.rules.screen import FIXED_BLOCKS, Screen
from handbook.rules.sections import (
    Choice,
    Day,
    Kind,
    Option,
    Phase,
    Ruling,
    Skill,
    Stat,
    Tag,
    Track,
    Value,
)
from handbook.rules.syntax import Constant, Handful
from handbook.rules.tables import Table
from handbook.rules.world import TROUBLES, Terrain, Weather, World
from handbook.schema import Between, Name, Ref

FORMAT = 1

# Tags that play supplies, and the starts of tags that end in a skill or an activity.
ENCOUNTER = "encounter"
HELPED = "helped"
TRAINED_IN_BOTH = "trained in both"
TRAINED_IN = "trained in "
ON, SOMEONE_ON, EVERYONE_ON = "on ", "someone on ", "everyone on "
ENCOUNTER_NUMBERS = ("encounter stealth", "encounter perception")
NO_PACE = "none"
NO_DAY = Day(phases={}, distance=Fixed.parse("0"))


@dataclass(frozen=True, kw_only=True)
class Ruleset:
    """A travel system."""

    format: Annotated[int, Between(FORMAT, FORMAT)]
    """The version of this file format."""
    title: str
    """The system's name."""
    day: Day = field(default_factory=lambda: NO_DAY)
    """How a day goes. Rules that only describe things need none."""
    name: str = ""
    """The name of its folder."""
    extends: str = ""
    """For house rules: the ruleset from which this one differs."""
    includes: tuple[Literal["common traits"], ...] = ()
    """Shipped content to take in, under whatever these rules say themselves."""
    subtitle: str = ""
    """A line for the cover."""
    text: str = ""
    """What kind of play it gives, in a sentence or two."""
    version: str = "1.0"
    """The version of these rules, printed on every piece."""
    credit: str = ""
    """Where the rules come from, and their licence."""
    notice: str = ""
    """A few words of credit for the foot of every piece, where a licence asks for them."""
    icon: Annotated[str, Ref(("icon",))] = ""
    """Its emblem."""
    cover_picture: str = ""
    """A picture in the ruleset's folder, to fill the rulebook's cover."""
    scenery: bool = False
    """Whether the rulebook has our drawn landscapes, on its cover and in gaps."""
    language: str = "en"
    """Its language code, for hyphenation."""
    labels: Mapping[str, str] = field(default_factory=dict)
    """Translations of the words that the handouts print."""
    dice: Dice = field(default_factory=Dice)
    """How checks are rolled."""
    stats: Mapping[Name, Stat] = field(default_factory=dict)
    """The numbers on a character's sheet that the rules use."""
    skills: Mapping[Name, Skill] = field(default_factory=dict)
    """Skills and tools."""
    tags: Mapping[Name, Tag] = field(default_factory=dict)
    """Gear, spells, circumstances and statuses."""
    values: Mapping[Name, Value] = field(default_factory=dict)
    """Named numbers."""
    choices: Mapping[Name, Choice] = field(default_factory=dict)
    """What the party decides each day."""
    tables: Mapping[Name, Table] = field(default_factory=dict)
    """Ladders and random tables."""
    tracks: Mapping[Name, Track] = field(default_factory=dict)
    """Progress, supplies, exhaustion and other counts."""
    kinds: Mapping[Name, Kind] = field(default_factory=dict)
    """The kinds of activity and rule."""
    activities: Mapping[Name, Activity] = field(default_factory=dict)
    """Roles, tasks and saves. A party with no plan fills them in this order."""
    rules: Mapping[Name, Rule] = field(default_factory=dict)
    """Standing rules, spells and automatic steps."""
    rulings: Mapping[Name, Ruling] = field(default_factory=dict)
    """Decisions that fill gaps in the source rules."""
    world: World = field(default_factory=World)
    """Changes to the shared weather, terrains and encounters."""
    screen: Screen = field(default_factory=Screen)
    """Blocks of the GM screen to pin to a panel, or to leave out."""
    sample_party: Party | None = None
    """The party for examples, and for journeys that name none."""

    @property
    def translate(self) -> Labels:
        """The product's own words, as this ruleset would have them."""
        return Labels(self.labels, self.day.called)

    @property
    def is_playable(self) -> bool:
        """Whether journeys can be rolled with it."""
        return bool(self.day.phases)

    def as_played(self) -> "Ruleset":
        """Drops the parts of the world that are switched off. Its rules may still name them."""
        day, world = self.day, self.world.as_played()
        if "encounters" in world.without or not world.encounter_chance.faces:
            phases = {name: replace(one, encounters=False) for name, one in day.phases.items()}
            day = replace(day, phases=phases)
        return replace(self, day=day, world=world)

    @property
    def has_encounters(self) -> bool:
        return any(phase.encounters for phase in self.day.phases.values())

    @cached_property
    def discovery_phase(self) -> str:
        """When the day's discovery comes, if there are any."""
        world, phases = self.world, self.day.phases
        if not (
            world.discovery_chance.faces and any(t.discoveries for t in world.terrains.values())
        ):
            return ""
        usual = (name for name, phase in phases.items() if phase.encounters)
        is_off = "encounters" in world.without or not world.encounter_chance.faces
        return next(usual, next(iter(phases), "") if is_off else "")

    @property
    def adds_to_a_source(self) -> bool:
        """Whether the shared world is an addition to rules from elsewhere, as its rulings show."""
        return bool(self.rulings) and self.world.shared

    @cached_property
    def has_d20(self) -> bool:
        """Whether anyone who plays it needs a twenty-sided die."""
        checks = [one.check for one in self.activities.values() if one.check]
        rolls = [self.dice.resolution(check) for check in checks] or [self.dice.resolution()]
        formulas = [formula for one in rolls for formula in (one.roll, *one.against)]
        formulas += [table.roll for table in self.tables.values() if table.roll]
        nodes = (node for formula in formulas for node in formula.tree.walk())
        return any(isinstance(node, Handful) and node.sides == Constant(20) for node in nodes)

    @cached_property
    def known_mentions(self) -> dict[object, frozenset[str]]:
        """What `mentions` has found so far."""
        return {}

    @cached_property
    def progress(self) -> Track:
        return next(track for track in self.tracks.values() if track.kind == "progress")

    @cached_property
    def options(self) -> dict[str, Option]:
        """The options of all choices."""
        return {name: o for choice in self.choices.values() for name, o in choice.options.items()}

    @cached_property
    def pace(self) -> Choice | None:
        """The choice that a forecast compares, and that a card's strip shows."""
        if self.day.pace:
            return self.choices.get(self.day.pace)
        return next((choice for choice in self.choices.values() if not choice.is_rest), None)

    @cached_property
    def options_setting(self) -> dict[str, list[Option]]:
        """For each number that options set, those options."""
        found: dict[str, list[Option]] = {}
        for option in self.options.values():
            for name in option.values:
                found.setdefault(name, []).append(option)
        return found

    @cached_property
    def rolled_values(self) -> dict[str, set[str]]:
        """For each table whose rows give numbers, their names."""
        given = {n: {v for row in one.rows for v in row.values} for n, one in self.tables.items()}
        return {name: values for name, values in given.items() if values}

    @cached_property
    def stepped_tracks(self) -> list[Track]:
        return [track for track in self.tracks.values() if track.steps]

    @cached_property
    def step_numbers(self) -> dict[str, int]:
        return {step: n for track in self.stepped_tracks for n, step in enumerate(track.steps)}

    @cached_property
    def own_numbers(self) -> frozenset[str]:
        """The names of all the numbers that it defines."""
        ladders = (name for name, table in self.tables.items() if table.is_number)
        sections = (self.values, self.options_setting, self.tracks, self.stats, self.step_numbers)
        return frozenset(ladders).union(*sections)

    @cached_property
    def numbers_set_in_play(self) -> frozenset[str]:
        """The names to which a trip gives new numbers as it goes, beside those of a roll."""
        return frozenset(["day", *ENCOUNTER_NUMBERS, *self.tracks]).union(
            *self.rolled_values.values()
        )

    @cached_property
    def stand_ins(self) -> dict[str, list[Track]]:
        """For each supply that others count as, those others."""
        bases = {track.counts_as for track in self.tracks.values()} - {""}
        return {name: [t for t in self.tracks.values() if t.counts_as == name] for name in bases}

    @cached_property
    def blockers(self) -> dict[str, list[Rule]]:
        """The standing rules that can keep each track from rising."""
        rules = self.rules.values()
        return {name: [rule for rule in rules if name in rule.blocks] for name in self.tracks}

    @cached_property
    def rules_on(self) -> dict[str, tuple[Rule, ...]]:
        """The standing rules that bear on each activity."""
        return {
            name: tuple(rule for rule in self.rules.values() if rule.bears_on(activity))
            for name, activity in self.activities.items()
        }

    @cached_property
    def steps(self) -> dict[str, tuple[Activity | Rule, ...]]:
        """What each phase plays, with kinds spelled out."""
        named = {step for phase in self.day.phases.values() for step in phase.steps}
        unnamed = [activity for name, activity in self.activities.items() if name not in named]

        def spelled_out(step: str) -> list[Activity | Rule]:
            one = self.activities.get(step) or self.rules.get(step)
            return [one] if one else [activity for activity in unnamed if activity.kind == step]

        return {
            name: tuple(one for step in phase.steps for one in spelled_out(step))
            for name, phase in self.day.phases.items()
        }

    def phases_playing(self, step: str) -> list[Phase]:
        """Gives the phases that play an activity or a rule, in order."""
        playing = (name for name, steps in self.steps.items() if any(s.name == step for s in steps))
        return [self.day.phases[name] for name in playing]

    @cached_property
    def place_tags(self) -> frozenset[str]:
        """The terrains and weathers, and the tags that they bring."""
        places: list[Terrain | Weather] = [
            *self.world.terrains.values(),
            *self.world.weather.values(),
        ]
        return frozenset(tag for place in places for tag in (place.name, *place.tags))

    @cached_property
    def known_tags(self) -> frozenset[str]:
        """Every tag that a condition may test."""
        return frozenset(
            [
                *(ENCOUNTER, HELPED, TRAINED_IN_BOTH, *self.roster_tags),
                *(*self.tags, *self.options, *self.world.seasons, *self.step_numbers),
                *self.place_tags,
                *(TRAINED_IN + skill for skill in self.skills),
            ]
        )

    @cached_property
    def roster_tags(self) -> frozenset[str]:
        """The tags that say who has taken an activity."""
        return frozenset(
            who + name for who in (ON, SOMEONE_ON, EVERYONE_ON) for name in self.activities
        )

    @property
    def screen_blocks(self) -> frozenset[str]:
        """The names that `screen` may use."""
        strains = (name for name, track in self.tracks.items() if track.kind == "strain")
        return frozenset([*FIXED_BLOCKS, *self.choices, *self.kinds, *self.tables, *strains])

    @cached_property
    def troubles(self) -> list[str]:
        """The world's lists of trouble that some effect rolls on."""
        rolled = {name for effects in self.all_effects() for name in effects.roll}
        own = {*self.tables, *self.activities}
        return [name for name in TROUBLES if name in rolled - own and self.world.trouble(name)]

    def chosen(self, activity: Activity) -> str:
        """Tells how often characters pick this activity: 'each day', 'each phase' or 'never'."""
        return self.kinds[activity.kind].chosen if activity.kind in self.kinds else "never"

    def is_printed(self, name: str) -> bool:
        """Tells whether handouts may speak of this track or tag."""
        stepped = (track for track in self.stepped_tracks if name in track.steps)
        named = self.tracks.get(name) or self.tags.get(name) or next(stepped, None)
        return not named or named.printed

    def is_everyones(self, activity: Activity) -> bool:
        """Tells whether an activity's outcome befalls all who share in it, and not one roller."""
        is_unchosen = activity.rolled_by == "party" and self.chosen(activity) == "never"
        return is_unchosen or activity.rolled_by == "group"

    def clash(self, one: Activity, other: Activity) -> bool:
        """Tells whether one character is barred from doing both."""
        for first, second in ((one, other), (other, one)):
            if second.name in first.not_with or second.kind in first.not_with:
                return True
        together = one.name in other.alongside or other.name in one.alongside
        return one.kind == other.kind and self.chosen(one) != "never" and not together

    def all_effects(self) -> Iterator[Effects]:
        for activity in self.activities.values():
            yield from activity.all_effects()
        for effects in (
            *(rule.then for rule in self.rules.values()),
            *(track.if_short for track in self.tracks.values()),
            *(row for table in self.tables.values() for row in table.rows),
        ):
            yield from effects.walk() if effects else ()
