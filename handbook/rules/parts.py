"""What the sections of a ruleset share: names, references and effects."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, ClassVar, Literal

from handbook.rules.condition import Condition, alternatives
from handbook.rules.formula import Fixed, Formula
from handbook.schema import Between, Ref

TagName = Annotated[str, Ref(("tag",))]
TrackName = Annotated[str, Ref(("track",))]
TrackChoice = Annotated[str, Ref(("tracks",))]
"""One track, or several joined by 'or'."""
ActivityName = Annotated[str, Ref(("activity",))]
SkillName = Annotated[str, Ref(("skill",))]
StatName = Annotated[str, Ref(("stat",))]
KindName = Annotated[str, Ref(("kind",))]
RulingName = Annotated[str, Ref(("ruling",))]
IconName = Annotated[str, Ref(("icon",))]
Copies = Annotated[int, Between(0, 60)]
Verb = Literal["lose", "gain", "set"]


@dataclass(frozen=True, kw_only=True)
class Named:
    """An entry of a section, found by its key."""

    SHORT: ClassVar[str] = "text"

    name: str = ""
    title: str = ""
    """How its name is printed, if not as its key in title case."""
    text: str = ""
    """What it is, in a sentence or two."""
    icon: IconName = ""
    """Its picture on cards and the site. For a card, it may be a file of your own: `wolf.svg`."""
    picture: str = ""
    """A picture file for the front of its card, in place of the drawn landscape."""
    ruling: tuple[RulingName, ...] = ()
    """The rulings behind it, which print as a dagger."""


@dataclass(frozen=True, kw_only=True)
class Effects:
    """What happens. Amounts are worked out first; then come lose, gain, set, clear, grant, roll."""

    SHORT: ClassVar[str] = "text"

    name: str = ""
    """A short heading."""
    text: str = ""
    """What happens, in words."""
    say: str = ""
    """Words for the GM to apply by hand. A montage lists them as not simulated."""
    when: Condition = ()
    """It happens only if all of these hold."""
    gain: Mapping[TrackChoice, Formula] = field(default_factory=dict)
    """Adds to tracks. With 'food or water', each unit goes to whichever is lower."""
    lose: Mapping[TrackName, Formula] = field(default_factory=dict)
    """Takes from tracks. Supplies that spoil soonest go first."""
    set: Mapping[TrackName, Formula] = field(default_factory=dict)
    """Sets tracks to a number."""
    grant: tuple[TagName, ...] = ()
    """Gives tags, for as long as each tag lasts."""
    clear: tuple[TagName, ...] = ()
    """Takes away tags that were granted."""
    roll: tuple[Annotated[str, Ref(("activity", "random table", "trouble"))], ...] = ()
    """Goes on to other checks or random tables, or to the world's 'lost' or 'mishaps'."""
    affects: Literal["self", "everyone"] = "self"
    """Whose personal tracks and tags change."""
    starts: Literal["now", "tomorrow"] = "now"
    """With 'tomorrow', it all waits for the next dawn."""
    stop: bool = False
    """A montage marks this as a place to stop and play."""
    also: tuple["Effects", ...] = ()
    """Further effects, each with its own 'when'."""
    pick_one: tuple["Effects", ...] = ()
    """A choice for the player. A montage takes the first whose 'when' holds."""
    pick: Fixed | None = None
    """How many of 'options' the player takes, if not one."""
    options: tuple["Effects", ...] = ()
    """What to pick from. A montage takes the first ones whose 'when' holds."""
    ruling: tuple[RulingName, ...] = ()
    """The rulings behind it."""

    @property
    def words(self) -> str:
        return f"{self.text} {self.say}".strip()

    @cached_property
    def offered(self) -> tuple["Effects", ...]:
        """What the player picks from, under either key."""
        return self.pick_one or self.options

    @cached_property
    def moves(self) -> tuple[tuple[Verb, str, Formula], ...]:
        """What it does to tracks itself, in the order in which that is rolled and done."""
        verbs: dict[Verb, Mapping[str, Formula]]
        verbs = {"lose": self.lose, "gain": self.gain, "set": self.set}
        return tuple([(verb, *move) for verb, moves in verbs.items() for move in moves.items()])

    @property
    def amounts(self) -> list[Formula]:
        return [formula for _, _, formula in self.moves]

    @cached_property
    def tracks(self) -> list[str]:
        """The tracks that it may change itself."""
        gained = (name for names in self.gain for name in alternatives(names))
        return [*self.lose, *gained, *self.set]

    def walk(self) -> Iterator["Effects"]:
        """Yields these effects, and all that are nested in them."""
        yield self
        for nested in (*self.also, *self.offered):
            yield from nested.walk()
