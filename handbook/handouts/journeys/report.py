"""A sheet in words, ready for the terminal or the press."""

from typing import Literal, NamedTuple


class Cell(NamedTuple):
    """A bold head, running text, and a smaller line beneath."""

    head: str = ""
    text: str = ""
    small: str = ""
    icon: str = ""
    span: int = 1


class Row(NamedTuple):
    cells: tuple[Cell, ...]
    look: Literal["", "divider", "stop", "sum"] = ""


class Column(NamedTuple):
    heading: str
    width: float
    """Relative to the others."""
    centred: bool = False


class Grid(NamedTuple):
    title: str
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    note: str = ""
    look: Literal["table", "entries", "day"] = "table"
    icon: str = ""


class Report(NamedTuple):
    kicker: str
    title: str
    text: str
    facts: tuple[tuple[str, str], ...]
    grids: tuple[Grid, ...]
    seed: str


def entries(title: str, cells: list[Cell], note: str = "", icon: str = "") -> Grid:
    """A list, which a page sets two abreast."""
    rows = tuple(Row(tuple(cells[start : start + 2])) for start in range(0, len(cells), 2))
    return Grid(title, (Column("", 1), Column("", 1)), rows, note, "entries", icon)


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))
