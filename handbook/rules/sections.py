"""The smaller sections of a ruleset: stats, tags, choices, tracks, the day and rulings."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, ClassVar, Literal, Self

from handbook.names import fold
from handbook.rules.condition import Clause, Condition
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
from handbook.rules.syntax import Number
from handbook.schema import Between, Name, Parsed, Ref, Unreadable

StepName = Annotated[str, Ref(("activity", "rule", "kind"))]
_DEATH = re.compile(r"(you |the \w+ )?(dies?|(are |is )?dead|death)[.!]?", re.IGNORECASE)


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


class Duration(str, Parsed):
    """'phase', 'today', 'until cleared', or a number of days."""

    __slots__ = ()
    BLANK = "today"

    @classmethod
    def parse(cls, text: str) -> Self:
        if fold(text) in ("phase", "today", "until cleared"):
            return cls(fold(text))
        if days := re.fullmatch(r"([1-9]\d{0,2})( ?days?)?", text.lower()):
            return cls(f"{days[1]} days" if days[1] != "1" else "today")
        raise Unreadable(
            f"'{text[:60]}' is not a length of time.",
            "Write phase, today, until cleared, or a number of days such as '3 days'.",
        )


@dataclass(frozen=True, kw_only=True)
class Tag(Named):
    """Something that may be true: gear, a spell, a circumstance or a status."""

    shared: bool = False
    """If one character has it, the whole party does."""
    lasts: Duration = field(default=Duration("today"))
    """How long it lasts when an effect grants it: phase, today, 3 days, or until cleared."""
    cards: Copies = 0
    """How many token cards to print for it."""
    also_called: tuple[Name, ...] = ()
    """Other names for it among a character's gear."""
    printed: bool = True
    """With 'no', it serves play alone, and no handout speaks of it."""

    @cached_property
    def days(self) -> int:
        """For how many days it lasts, with the day that grants it. 0 if it goes by no number."""
        return int(self.lasts.split()[0]) if self.lasts.endswith(" days") else 0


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
        """Lists that option, then its neighbours. Of two as near, the usual or later is first."""
        options, place = list(self.options.values()), list(self.options).index(name)
        usual = options.index(self.usual_option)
        order = sorted(range(len(options)), key=lambda n: (abs(n - place), n != usual, -n))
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
    least: Fixed | None = None
    """It never falls below this. Without it, all but progress and targets stop at 0."""
    most: Fixed | None = None
    """It never rises above this."""
    steps: tuple[Name, ...] = ()
    """Names for its levels, from 0. Each is a tag while the track is at it, and a number."""
    resets: Literal["never", "each day"] = "never"
    """Whether it goes back to its start each dawn."""
    counts_as: TrackName = ""
    """For a supply: the supply that it is used as."""
    keeps: Annotated[int, Between(0, 365)] | None = None
    """For a supply: found on day N, it spoils at the end of day N plus this."""
    if_short: Effects | None = None
    """For a supply: what befalls each character who goes without."""
    not_for: tuple[TagName, ...] = ()
    """For a supply: characters with any of these tags never go without."""
    weight: Fixed | None = None
    """For a supply: what one weighs. A forecast compares the load with 'carrying capacity'."""
    buffer: Fixed | None = None
    """For a strain: how many levels a character carries with no effect."""
    levels: tuple[str, ...] = ()
    """For a strain: what each level does, from the first."""
    cards: Copies = 0
    """How many cards to print, each worth one."""
    fatal_when: Condition = ()
    """A character dies if all of these hold when it changes."""
    printed: bool = True
    """With 'no', it serves play alone, and no handout speaks of it."""

    def step_at(self, level: Number) -> str:
        return self.steps[max(0, min(int(level), len(self.steps) - 1))]

    @cached_property
    def death(self) -> Condition:
        """When it kills: as `fatal_when` says, or else at a level that is called death."""
        fatal = [n for n, text in enumerate(self.levels, 1) if _DEATH.fullmatch(text.strip())]
        if self.fatal_when or not fatal:
            return self.fatal_when
        return (Clause.at_least(self.name, fatal[0], self.buffer),)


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
    when: Condition = ()
    """Its steps are played only if all of these hold for someone as it begins."""
    checklist: tuple[str, ...] = ()
    """What the table does in it, in order, for the book and the screen."""
    steps: tuple[StepName, ...] = ()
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
    pace: Annotated[str, Ref(("pace",))] = ""
    """The choice that is the party's pace, or 'none', if not the first that is no rest."""
    last_day: tuple[StepName, ...] | None = None
    """The steps that are still played once the party has arrived, if not those that use supplies
    or that ask how far it has come."""


@dataclass(frozen=True, kw_only=True)
class Ruling(Named):
    """A decision that fills a gap in the source rules."""

    reason: str = ""
    """Why it was needed, and why this way."""
    screen: bool = False
    """It matters often enough to go on the GM screen."""
