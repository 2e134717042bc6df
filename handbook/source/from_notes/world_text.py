"""Writes a ruleset's `world` from a note's own tables of weather and encounters."""

import re
from collections.abc import Container, Iterator, Sequence

from handbook.emphasis import plain
from handbook.names import fold
from handbook.rules.table_results import table_key
from handbook.rules.tables import Table
from handbook.source.from_notes.yaml_text import indented, keyed, scalar

LONGEST_WEATHER = 30
SPEED = re.compile(r"(miles|km|hexes|leagues) ?(?:a|per|/) ?day")

_TERRAIN = re.compile(r"(?:terrain|biome|ground|region|environment)s?(?: type)?")
_NAME = re.compile(r"(?!not )[^\W\d]+(?:'s)?(?: [^\W\d]+){0,2}")


def _listed_in(text: str) -> list[str]:
    words = re.sub(r"([\w']+) \((\w+)\)", r"\2 \1", fold(plain(text)))  # 'Hills (rocky)'
    return [piece.strip() for piece in re.split(r"[,;/&]| or | and ", words)]


def terrains_in(text: str, known: Sequence[str]) -> list[str]:
    """Gives the terrains that a text is a list of, among those that are known."""
    named = {piece.removesuffix("s") for piece in _listed_in(text)}
    return [terrain for terrain in known if terrain.removesuffix("s") in named]


def own_terrains(tables: Sequence[Table], known: Sequence[str], taken: Container[str]) -> list[str]:
    """Gives the terrains that are not known, of the tables that have a row for each terrain."""
    weather = [
        fold(plain(row.text)).rstrip(".") for t in filter(_is_weather, tables) for row in t.rows
    ]
    found: list[str] = []
    for table in (table for table in tables if not table.roll):
        labels = [row.text if table.is_dc_ladder else row.cells[0] for row in table.rows]
        heading = table.columns[1 if table.is_dc_ladder else 0]
        is_headed = bool(_TERRAIN.fullmatch(fold(heading)))
        if any(SPEED.fullmatch(fold(one)) for one in table.columns):
            is_by_terrain = is_headed or any(terrains_in(label, known) for label in labels)
        else:  # a list beside a DC is often of conditions, such as 'light rain, mist'
            is_by_terrain = is_headed and all(map(_NAME.fullmatch, map(fold, map(plain, labels))))
        if is_by_terrain:
            for name in (name for label in labels for name in _listed_in(label)):
                is_free = name not in taken and name not in weather
                if is_free and _NAME.fullmatch(name) and not terrains_in(name, [*known, *found]):
                    found.append(name)
    return found


class WorldWriter:
    """The weather becomes YAML. Encounters stay in the `chapter`, and are pointed at there.

    Of the `known` terrains, some may be the note's `own`.
    """

    def __init__(
        self, tables: Sequence[Table], known: Sequence[str], own: Sequence[str], chapter: str
    ) -> None:
        self._chapter = chapter
        self.weather = next(filter(_is_weather, tables), None)
        listed = (
            terrains_in(c, known) for t in tables if not t.roll for r in t.rows for c in r.cells
        )
        self._own = own
        self.encounters: dict[str, Table] = {}
        general = None
        for table in (table for table in tables if table.roll):
            rest, count = re.subn(r"\b(?:random )?encounters?\b", "", table_key(table.title))
            if count and not rest.strip():
                general = general or table
            elif count:
                self.encounters |= dict.fromkeys(terrains_in(rest, known), table)
        self.terrains = list(
            dict.fromkeys([*self.encounters, *(t for some in listed for t in some)])
        )
        self.terrains = self.terrains or ["road", "forest"]
        if general:
            self.encounters = dict.fromkeys(self.terrains, general) | self.encounters

    @property
    def pointed_at(self) -> set[str]:
        return {table.name for table in self.encounters.values()}

    def lines(self) -> Iterator[str]:
        yield "# Delete 'shared: no' to borrow the tool's own weather, encounters and discoveries."
        yield "world:"
        yield "  shared: no"
        if self.weather:
            rows = {str(row.rolls): plain(row.text).rstrip(".") for row in self.weather.rows}
            yield "  weather tables:"
            yield f"    all year: {keyed({'roll': self.weather.roll} | rows)}"
        if self.encounters:
            yield "  # Not from the notes: how often an encounter comes, by day and again by night."
            yield "  encounter chance: {die: 6, at least: 6}"
        if self.encounters or self._own:
            yield "  terrains:"
            yield from indented(indented(map(self._terrain, self.terrains)))

    def _terrain(self, name: str) -> str:
        table = self.encounters.get(name)
        pointer = scalar(f"{self._chapter}#{table.title}", in_brackets=True) if table else ""
        return f"{name}: {{encounters: {pointer}}}" if table else f"{name}:"


def _is_weather(table: Table) -> bool:
    """Tells whether a table rolls the day's weather, and gives just a name for each."""
    is_plain = all(row.rolls and 0 < len(row.text) <= LONGEST_WEATHER for row in table.rows)
    return (
        bool(table.roll)
        and table_key(table.title) == "weather"
        and is_plain
        and len(table.columns) == 2
    )
