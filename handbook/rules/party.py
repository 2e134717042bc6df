"""The characters who travel."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, ClassVar

from handbook.schema import Between, Name

MOST_CHARACTERS = 10


@dataclass(frozen=True, kw_only=True)
class Character:
    """One traveller. Names that the ruleset does not know are ignored, so a party can be reused."""

    SHORT: ClassVar[str] = "name"
    REST: ClassVar[str] = "stats"

    name: str
    """What they are called."""
    modifiers: Mapping[Name, Annotated[int, Between(-30, 30)]] = field(default_factory=dict)
    """Total modifiers, by skill or by activity."""
    proficiencies: tuple[Name, ...] = ()
    """The skills and tools in which they are trained."""
    gear: tuple[Name, ...] = ()
    """Tags that are always true of them: what they carry, and gifts such as darkvision."""
    stats: Mapping[Name, Annotated[int, Between(-30, 9999)]] = field(default_factory=dict)
    """Any other key is one of the ruleset's stats, such as 'con: 2' or 'hit dice: 5'."""


@dataclass(frozen=True, kw_only=True)
class Party:
    """One to ten characters."""

    SHORT: ClassVar[str] = "characters"

    characters: tuple[Character, ...]
    """The characters, in seat order."""
    name: str = ""
    """What the party calls itself."""
    format: Annotated[int, Between(1, 1)] = 1
    """The version of this file format."""
