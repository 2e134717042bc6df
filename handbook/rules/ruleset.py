"""A whole travel system, as data."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, ClassVar, Literal

from handbook.labels import Labels
from handbook.rules.activities import Activity, Dice, Rule
from handbook.rules.condition import Condition
from handbook.rules.formula import Fixed
from handbook.rules.parts import (
    ActivityName,
    Copies,
    Effects,
    Named,
    RulingName,
    StatName,
    TagName,
    TrackName,
)
from handbook.rules.party import Party
from handbook.rules.screen import FIXED_BLOCKS, Screen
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


@dataclass(frozen=True, kw_only=True)
class Stat(Named):
    """A number on a character's sheet, such as an ability or hit dice."""

    SHORT: ClassVar[str] = "title"

    default: int = 0
    """Its value for a character who does not give it."""


@dataclass(frozen=True, kw_only=True)
class Skill(Named):
    """A skill or tool."""

    SHORT: ClassVar[str] = "ability"

    ability: StatName = ""
    """The ability that it usually goes with."""
    also_called: tuple[Name, ...] = ()
    """Other names for it on a character's sheet."""


@dataclass(frozen=True, kw_only=True)
class Tag(Named):
    """Something that may be true: gear, a spell, a circumstance or a status."""

    shared: bool = False
    """If one character has it, the whole party does."""
    lasts: Literal["phase", "today", "until cleared"] = "today"
    """How long it lasts when an effect grants it."""
    cards: Copies = 0
    """How many token cards to print for it."""


@dataclass(frozen=True, kw_only=True)
class Value(Named):
    """A named number."""

    SHORT: ClassVar[str] = "value"

    value: Fixed
    """The number, or a formula."""
    varies: bool = False
    """The GM supplies it in play, and 'value' is what to use when they do not."""


@dataclass(frozen=True, kw_only=True)
class Kind(Named):
    """A kind of activity or rule. Cards of one kind share a colour."""

    plural: str = ""
    """The heading over several of them."""
    chosen: Literal["each day", "each phase", "never"] = "never"
    """How often each character picks one. With 'never', it simply befalls the party."""


@dataclass(frozen=True, kw_only=True)
class Recovery:
    """What a rest gives back, rounded down, and at least 1."""

    SHORT: ClassVar[str] = "share"

    share: Fixed
    """The part of the character's maximum, such as 1/2."""
    of: StatName = ""
    """The stat that it is a share of, if not the one of the same name."""
    ceiling: bool = False
    """The character recovers up to this level, and not by this amount."""
    ruling: tuple[RulingName, ...] = ()
    """The rulings behind it."""


@dataclass(frozen=True, kw_only=True)
class Option(Named):
    """One option of a choice. Its name is a tag while it is chosen."""

    like: Name = ""
    """Another option of this choice, from which it takes whatever it does not say."""
    requires: Condition = ()
    """If one of these fails at dawn, the party takes the nearest option that is open to it."""
    tags: tuple[TagName, ...] = ()
    """Further tags that it brings."""
    values: Mapping[Name, Fixed] = field(default_factory=dict)
    """Numbers that it sets, such as a speed."""
    recovers: Mapping[StatName, Recovery] = field(default_factory=dict)
    """For a rest, what characters get back."""
    notes: tuple[str, ...] = ()
    """Further rules for it, a sentence or two each."""


@dataclass(frozen=True, kw_only=True)
class Choice(Named):
    """Something that the party decides each day, such as its pace or where it rests."""

    options: Mapping[Name, Option]
    """What it can pick."""
    usual: Name = ""
    """The option when none is picked, if not the first."""
    cards: bool = False
    """Print a card for each option."""

    @property
    def usual_option(self) -> Option:
        return self.options.get(self.usual) or next(iter(self.options.values()))

    def nearest_to(self, name: str) -> list[Option]:
        """That option, then its neighbours outwards. Of two as near, the later comes first."""
        options, place = list(self.options.values()), list(self.options).index(name)
        order = sorted(range(len(options)), key=lambda index: (abs(index - place), -index))
        return [options[index] for index in order]

    @property
    def is_rest(self) -> bool:
        return any(option.recovers for option in self.options.values())


@dataclass(frozen=True, kw_only=True)
class Track(Named):
    """A number that play changes."""

    kind: Literal["progress", "supply", "strain", "target", "counter"] = "counter"
    """Progress along the route (one track); a supply; a strain such as exhaustion; a target that
    one check sets for others; or any other count."""
    unit: str = ""
    """What it is counted in, in the plural."""
    per: Literal["party", "person"] = "party"
    """Whether the party has one, or each character."""
    start: Fixed | None = None
    """Its value at the start of a trip, if not 0."""
    most: Fixed | None = None
    """It never rises above this."""
    resets: Literal["never", "each day"] = "never"
    """Whether it goes back to its start each dawn."""
    counts_as: TrackName = ""
    """For a supply: the supply that it is used as."""
    keeps: Annotated[int, Between(0, 365)] | None = None
    """For a supply: found on day N, it spoils at the end of day N plus this."""
    if_short: Effects | None = None
    """For a supply: what befalls each character who goes without."""
    buffer: Fixed | None = None
    """For a strain: how many levels a character carries with no effect."""
    levels: tuple[str, ...] = ()
    """For a strain: what each level does, from the first."""
    cards: Copies = 0
    """How many cards to print, each worth one."""


@dataclass(frozen=True, kw_only=True)
class Habit:
    """What a party does when its plan does not say."""

    SHORT: ClassVar[str] = "do"

    do: ActivityName
    """The activity."""
    by: Literal["one", "all", "nobody"] = "one"
    """The best character who is free takes it, or all who are, or it is left for a plan to name."""
    when: Condition = ()
    """Only if all of these hold."""


@dataclass(frozen=True, kw_only=True)
class Phase(Named):
    """A part of the day."""

    like: Name = ""
    """Another phase, from which it takes whatever it does not say."""
    checklist: tuple[str, ...] = ()
    """What the table does in it, in order, for the book and the screen."""
    steps: tuple[Annotated[str, Ref(("activity", "rule", "kind"))], ...] = ()
    """What is played, in order. A kind stands for its activities that no phase names."""
    tags: tuple[TagName, ...] = ()
    """Tags that hold during it, such as 'dark'."""
    encounters: bool = False
    """The world may send an encounter in it."""
    camp: bool = False
    """It belongs on the camp sheet."""
    habits: tuple[Habit, ...] = ()
    """For kinds chosen each phase: what a party with no plan does, most important first."""


@dataclass(frozen=True, kw_only=True)
class Day:
    """How a day goes."""

    phases: Mapping[Name, Phase]
    """Its parts, in order."""
    distance: Fixed
    """The progress of a day on which nothing goes wrong."""
    called: tuple[Name, ...] = ()
    """What the handouts call it, if not a day: a word, and its plural if that is not just an s."""
    habits: tuple[Habit, ...] = ()
    """For kinds chosen each day: what a party with no plan does before it fills the other
    activities in order."""


@dataclass(frozen=True, kw_only=True)
class Ruling(Named):
    """A decision that fills a gap in the source rules."""

    reason: str = ""
    """Why it was needed, and why this way."""
    screen: bool = False
    """It matters often enough to go on the GM screen."""


@dataclass(frozen=True, kw_only=True)
class Ruleset:
    """A travel system."""

    format: Annotated[int, Between(FORMAT, FORMAT)]
    """The version of this file format."""
    title: str
    """The system's name."""
    day: Day
    """How a day goes."""
    name: str = ""
    """The name of its folder."""
    extends: str = ""
    """For house rules: the ruleset from which this one differs."""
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

    @cached_property
    def progress(self) -> Track:
        return next(track for track in self.tracks.values() if track.kind == "progress")

    @cached_property
    def options(self) -> dict[str, Option]:
        """The options of all choices."""
        return {name: o for choice in self.choices.values() for name, o in choice.options.items()}

    @cached_property
    def pace(self) -> Choice | None:
        """The choice that a forecast compares: the first that is not a rest."""
        return next((choice for choice in self.choices.values() if not choice.is_rest), None)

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

    @cached_property
    def known_tags(self) -> frozenset[str]:
        """Every tag that a condition may test."""
        places: list[Terrain | Weather] = [
            *self.world.terrains.values(),
            *self.world.weather.values(),
        ]
        return frozenset(
            [
                *(ENCOUNTER, HELPED, TRAINED_IN_BOTH),
                *(*self.tags, *self.options, *self.world.seasons),
                *(tag for place in places for tag in (place.name, *place.tags)),
                *(TRAINED_IN + skill for skill in self.skills),
                *(who + name for who in (ON, SOMEONE_ON, EVERYONE_ON) for name in self.activities),
            ]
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
        """How often characters pick this activity: 'each day', 'each phase' or 'never'."""
        return self.kinds[activity.kind].chosen if activity.kind in self.kinds else "never"

    def clash(self, one: Activity, other: Activity) -> bool:
        """Whether one character is barred from doing both."""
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
