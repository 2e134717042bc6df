"""Writes the tables of a note as a ruleset's `tables`."""

import re
from collections.abc import Iterator, Mapping, Sequence

from handbook.emphasis import plain
from handbook.names import fold, titled
from handbook.rules.table_coverage import coverage_faults
from handbook.rules.tables import Table
from handbook.source.from_notes.world_text import SPEED, terrains_in
from handbook.source.from_notes.yaml_text import indented, keyed, listed, scalar
from handbook.source.prose.reader import ProseReader
from handbook.source.tables.ladders import target_in
from handbook.source.tables.random_tables import rolls_of

_DISTANCE = re.compile(r"([1-9]\d{0,2}(?:[./]\d)?) ?(?:miles?|mi\.?|km|hex(?:es)?|leagues?)?")


class TablesWriter:
    """`names` has the new name of each table to write, and `terrains` are those of the world."""

    def __init__(
        self, prose: ProseReader, names: Mapping[str, str], terrains: Sequence[str]
    ) -> None:
        self._prose, self._names, self._terrains = prose, names, terrains
        self.unit = "miles"
        self.speeds: tuple[str, int] | None = None
        """The table and the column that give the distance of a day in each terrain."""
        self._distances: dict[int, str] = {}
        for table in (prose.tables[name] for name in names if name in prose.sources):
            for column, heading in enumerate(table.columns):
                found = SPEED.fullmatch(fold(heading))
                if found and not self.speeds and (distances := self._speeds_in(table, column)):
                    self.unit, self.speeds = found[1], (table.name, column)
                    self._distances = distances

    def _speeds_in(self, table: Table, column: int) -> dict[int, str]:
        """Gives the distance in each row that has one, and a terrain, by the row's index."""
        found = {
            index: _DISTANCE.fullmatch(fold(plain(row.cells[column])))
            for index, row in enumerate(table.rows)
            if self._when(row.cells[0])
        }
        return {index: distance[1] for index, distance in found.items() if distance}

    def repeats(self) -> list[str]:
        """Gives the new names of the tables that are one column of another."""
        ladders = [name for old, name in self._names.items() if old in self._prose.columns]
        return [*ladders, "speed"] if self.speeds else ladders

    def lines(self) -> Iterator[str]:
        for old, name in self._names.items():
            table = self._prose.tables[old]
            if old in self._prose.columns:
                body = self._column(table)
            else:
                body = self._ladder(table) if table.is_dc_ladder else self._whole(table)
            title = [f"title: {scalar(table.title)}"] if table.title != titled(name) else []
            yield from (f"{name}:", *indented([*title, *body]), "")
        if self.speeds:
            yield from ("speed:", f"  unit: {self.unit}", "  rows:")
            for index, row in enumerate(self._prose.tables[self.speeds[0]].rows):
                if index in self._distances:
                    keys = {"value": self._distances[index], "when": self._when(row.cells[0])}
                    yield f"    - {keyed(keys)}"
                else:
                    yield f"    # Not understood, so left out: {row.cells[0]}"
            yield ""

    def _when(self, text: str) -> str:
        """Gives the terrain that a row is for, if it is just a list of those that we know."""
        return " or ".join(terrains_in(text, self._terrains))

    def _ladder(self, table: Table) -> Iterator[str]:
        if table.columns[1]:
            yield f"heading: {scalar(table.columns[1])}"
        if others := [": ".join(row.cells) for row in table.rows if not (row.dc or row.add)]:
            yield f"text: {scalar(' '.join(one.rstrip('.') + '.' for one in others))}"
        yield "rows:"
        for row in (row for row in table.rows if row.dc or row.add):
            keys = {"dc": row.dc, "add": row.add, "when": self._when(row.text), "text": row.text}
            yield f"  - {keyed(keys)}"

    def _column(self, ladder: Table) -> Iterator[str]:
        """Gives a row for each of the whole table's, which then quotes its number from here."""
        whole, column = self._prose.columns[ladder.name]
        label = 1 if column == 0 else 0
        yield "rows:"
        for row in self._prose.tables[whole].rows:
            if (target := target_in(row.cells[column])) is not None:
                text = row.cells[label]
                yield f"  - {keyed({'dc': target, 'when': self._when(text), 'text': text})}"

    def _whole(self, table: Table) -> Iterator[str]:
        rows = [[cell or "–" for cell in row.cells] for row in table.rows]
        for ladder, (whole, column) in self._prose.columns.items():
            if whole == table.name and ladder in self._names:
                with_targets = (cells for cells in rows if target_in(cells[column]) is not None)
                for position, cells in enumerate(with_targets, 1):
                    cells[column] = f"`= {self._names[ladder]}.{position}`"
        if self.speeds and self.speeds[0] == table.name:
            column = self.speeds[1]
            for position, (index, number) in enumerate(self._distances.items(), 1):
                quoted = f"`= speed.{position}`"
                rows[index][column] = rows[index][column].replace(number, quoted, 1)
        if table.roll:
            yield f"roll: {table.roll}"
        if (
            table.roll
            and len(table.columns) == 2
            and not any(coverage_faults(table, rolls_of(table.roll)))
            and all(row.rolls for row in table.rows)
        ):
            yield from [f"heading: {scalar(table.columns[1])}"] if table.columns[1] else []
            yield "rows:"
            yield from (f"  - {keyed({'rolls': r.rolls, 'text': r.text})}" for r in table.rows)
            return
        yield f"columns: {listed(heading or '–' for heading in table.columns)}"
        yield "rows:"
        for row, cells in zip(table.rows, rows, strict=True):
            yield f"  - {keyed({'rolls': row.rolls, 'cells': cells})}"
