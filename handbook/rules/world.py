"""The world that rulesets share: weather, terrains and what is met there."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, ClassVar

from handbook.rules.parts import Named
from handbook.schema import Between, Name, Ref

WeatherName = Annotated[str, Ref(("weather",))]
TROUBLES = ("lost", "mishaps")


@dataclass(frozen=True, kw_only=True)
class Entry:
    """An encounter, a discovery or a piece of trouble."""

    SHORT: ClassVar[str] = "name"

    name: str
    """A few words to know it by."""
    text: str = ""
    """What the party finds."""
    kind: str = ""
    """What sort of encounter it is, such as a fight or a meeting."""
    stealth: int | None = None
    """Its passive Stealth, which becomes the value 'encounter stealth'."""
    perception: int | None = None
    """Its passive Perception, which becomes the value 'encounter perception'."""


@dataclass(frozen=True, kw_only=True)
class Weather(Named):
    """A kind of weather. Its name is a tag while it lasts."""

    tags: tuple[Name, ...] = ()
    """Further tags that it brings, such as 'bad weather'."""


@dataclass(frozen=True, kw_only=True)
class Terrain(Named):
    """A kind of country. Its name is a tag while the party is in it."""

    like: Name = ""
    """Another terrain, whose entries it shares."""
    tags: tuple[Name, ...] = ()
    """Further tags that it brings."""
    encounters: tuple[Entry, ...] = ()
    """Who and what is met here."""
    discoveries: tuple[Entry, ...] = ()
    """What is found here."""


@dataclass(frozen=True, kw_only=True)
class Chance:
    """How often something happens."""

    die: Annotated[int, Between(1, 100)] = 20
    """The number of sides of the die."""
    at_least: Annotated[int, Between(1, 101)] = 17
    """The least roll on which it happens."""


@dataclass(frozen=True, kw_only=True)
class World:
    """Weather, terrains and trouble. These are additions to any system, and can be replaced."""

    weather: Mapping[Name, Weather] = field(default_factory=dict)
    """The kinds of weather."""
    seasons: Mapping[
        Name, Mapping[WeatherName, Mapping[WeatherName, Annotated[int, Between(0, 1000)]]]
    ] = field(default_factory=dict)
    """For each season and yesterday's weather, weights for today's. The first row starts a trip."""
    terrains: Mapping[Name, Terrain] = field(default_factory=dict)
    """The kinds of country."""
    encounter_chance: Chance = field(default_factory=Chance)
    """Rolled in each phase that has encounters."""
    discovery_chance: Chance = field(default=Chance(at_least=14))
    """Rolled once a day."""
    lost: tuple[Entry, ...] = ()
    """What getting lost looks like."""
    mishaps: tuple[Entry, ...] = ()
    """What goes wrong in camp."""

    @property
    def weather_tags(self) -> set[str]:
        return {tag for one in self.weather.values() for tag in (one.name, *one.tags)}

    def trouble(self, name: str) -> tuple[Entry, ...]:
        return self.lost if name == "lost" else self.mishaps
