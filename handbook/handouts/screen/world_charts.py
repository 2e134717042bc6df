"""The charts of weather, encounters, trouble and rulings."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from handbook.handouts.charts.chart import Cell, Chart, Column, cell, paragraphs
from handbook.handouts.views import Statement, Views, world
from handbook.handouts.views.effects import trouble_title
from handbook.rules.world import Entry, Terrain

_MOST_SEASONS_ACROSS = 4


def world_charts(views: Views) -> Iterator[Chart]:
    _, words = views.labels, views.words
    yield from _weather_charts(views)
    addition = _("This is an addition to the source rules.")
    often = map(cell, world.encounter_rules(words))
    yield paragraphs("encounters", _("Encounters"), "swords", often, addition)
    if any(phase.encounters for phase in views.day):
        met = _by_terrain(views, lambda terrain: terrain.encounters)
        yield replace(paragraphs("meetings", _("What Is Met"), "footprints", met), spare=True)
    found = _by_terrain(views, lambda terrain: terrain.discoveries)
    yield replace(paragraphs("discoveries", _("What Is Found"), "map", found), spare=True)
    for name in world.troubles_used(words):
        entries = views.ruleset.world.trouble(name)
        yield Chart(
            name,
            Statement(trouble_title(words, name)),
            "signpost" if name == "lost" else "campfire",
            (Column(f"d{len(entries)}", 11, "number"), Column(_("What happens"))),
            tuple((cell(str(n)), cell(e.text, f"{e.name}.")) for n, e in enumerate(entries, 1)),
            addition,
        )
    in_force = (cell(r.text, f"{r.title}.") for r in views.rulings.values() if r.screen)
    yield paragraphs("rulings", _("Rulings in Force"), "scroll", in_force)


def _by_terrain(views: Views, listed: Callable[[Terrain], tuple[Entry, ...]]) -> list[Cell]:
    """Terrains that share a list share its paragraph."""
    titles: dict[tuple[Entry, ...], list[str]] = {}
    for terrain in views.ruleset.world.terrains.values():
        titles.setdefault(listed(terrain), []).append(terrain.title)
    return [_prompts(views.words.either(names), entries) for entries, names in titles.items()]


def _prompts(terrain: str, entries: Sequence[Entry]) -> Cell:
    names = ", ".join(f"{number}\u00a0{entry.name}" for number, entry in enumerate(entries, 1))
    return cell(f"{names}.", f"{terrain} (d{len(entries)}).") if entries else ()


def _weather_charts(views: Views) -> Iterator[Chart]:
    _, table = views.labels, world.weather_by_season(views.words)
    note = _("Roll a {die} at dawn, and read it under the season.", die=table.die)
    note += " " + _("This is an addition to the source rules.")
    for first in range(0, len(table.columns), _MOST_SEASONS_ACROSS):
        some = slice(first, first + _MOST_SEASONS_ACROSS)
        seasons = (Column(season, style="center") for season in table.columns[some])
        rows = (
            (cell(row.title), *map(cell, row.rolls[some]), cell(row.sort.partition(" ")[0]))
            for row in table.rows
        )
        columns = (Column(share=23, style="label"), *seasons, Column(share=15))
        yield Chart("weather", Statement(_("Weather")), "cloud", columns, tuple(rows), note)
