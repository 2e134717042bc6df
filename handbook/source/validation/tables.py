"""A table's rows suit its kind, and a random table has one row for every roll."""

from collections.abc import Iterator
from itertools import pairwise

from handbook.rules.formula import Unworkable
from handbook.rules.syntax import Number
from handbook.rules.tables import Row, Table
from handbook.schema import Fault, KeyPath
from handbook.source.validation.draft import Draft

_NUMBERS = ("dc", "value", "add", "times")
_LADDER_ONLY = (*_NUMBERS, "per", "usual")
_RANDOM_ONLY = (
    "rolls",
    "values",
    "gain",
    "lose",
    "set",
    "grant",
    "clear",
    "roll",
    "also",
    "pick_one",
    "stop",
)


def check_rows(draft: Draft) -> Iterator[Fault]:
    for name, table in draft.ruleset.tables.items():
        here = ("tables", name)
        if not table.rows:
            yield Fault((*here, "rows"), "This table has no rows.", "Add some, or remove it.")
        elif not table.roll and all(row.rolls for row in table.rows):
            yield Fault(
                (*here, "roll"), "This random table has no dice.", "Add 'roll: d6' or such."
            )
        elif draft.is_known(*here, "roll"):
            for index, row in enumerate(table.rows):
                if draft.is_sound(*here, "rows", index):
                    check = _random_row if table.roll else _ladder_row
                    yield from check(row, (*here, "rows", index))
            yield from _check_ladder(table, (*here, "rows"))


def _given(row: Row, keys: tuple[str, ...]) -> list[str]:
    return [key.replace("_", " ") for key in keys if getattr(row, key)]


def _random_row(row: Row, path: KeyPath) -> Iterator[Fault]:
    if wrong := _given(row, _LADDER_ONLY):
        message = f"A row of a random table has no '{wrong[0]}'."
        yield Fault((*path, wrong[0]), message, "Give it 'rolls', and any numbers under 'values'.")
    elif not row.rolls:
        yield Fault(path, "This row has no 'rolls'.", "Add the rolls that give it, such as 1-3.")


def _ladder_row(row: Row, path: KeyPath) -> Iterator[Fault]:
    numbers = _given(row, _NUMBERS)
    if wrong := _given(row, _RANDOM_ONLY):
        message = f"'{wrong[0]}' is only for a row of a random table."
        yield Fault((*path, wrong[0]), message, "Remove it, or give the table 'roll:' with dice.")
    elif len(numbers) != 1:
        has = f"both '{numbers[0]}' and '{numbers[1]}'" if numbers else "no number"
        yield Fault(path, f"This row has {has}.", "Give it one of: dc, value, add, times.")
    elif row.per and not row.add:
        yield Fault((*path, "per"), "'per' counts an 'add', and there is none.", "Remove it.")
    elif row.usual and not row.base:
        yield Fault((*path, "usual"), "The usual row needs a 'dc' or a 'value'.", "Mark another.")


def _check_ladder(table: Table, path: KeyPath) -> Iterator[Fault]:
    usual = [index for index, row in enumerate(table.rows) if row.usual]
    if len(usual) > 1:
        yield Fault((*path, usual[1], "usual"), "Two rows are marked usual.", "Mark only one.")


def check_rolls(draft: Draft) -> Iterator[Fault]:
    for name, table in draft.ruleset.tables.items():
        here = ("tables", name, "rows")
        spans = [
            row.rolls and draft.is_known(*here, n, "rolls") for n, row in enumerate(table.rows)
        ]
        if table.roll and spans and all(spans) and draft.is_known("tables", name, "roll"):
            try:
                rolls = sorted(table.roll.distribution(draft.usual.number))
            except Unworkable:
                continue
            yield from _coverage(table, rolls, varies=bool(table.roll.names))


def _coverage(table: Table, rolls: list[Number], *, varies: bool) -> Iterator[Fault]:
    here = ("tables", table.name, "rows")
    spans = sorted(
        ((row.rolls, index) for index, row in enumerate(table.rows) if row.rolls),
        key=lambda pair: pair[0].first,
    )
    for (lower, _), (upper, index) in pairwise(spans):
        if upper.first in lower:
            message = f"The rows for {lower} and {upper} overlap."
            yield Fault((*here, index, "rolls"), message, "Give each roll to one row.")
        elif varies and lower.last is not None:
            rolls = sorted({*rolls, lower.last + 1})
    if missed := [roll for roll in rolls if not any(roll in span for span, _ in spans)]:
        index = next((index for span, index in spans if span.first > missed[0]), spans[-1][1])
        listed = ", ".join(map(str, missed[:6])) + " …" * (len(missed) > 6)
        message = f"This table has a gap: {table.roll} can roll {listed}, and no row has it."
        yield Fault((*here, index, "rolls"), message, "Widen a row, or add one.")
    for span, index in spans:
        if not varies and not any(roll in span for roll in rolls):
            message = f"No roll of {table.roll} reaches the row for {span}."
            yield Fault((*here, index, "rolls"), message, "Change the row or the dice.", True)
