"""Where play gets its dice. A trip rolls them from a seed, and `yields` tries every result."""

from collections.abc import Callable, Collection, Hashable, Sequence
from typing import NamedTuple, Protocol

from handbook.journey.dice import SECOND, SeededDice
from handbook.journey.world import Holds, RolledWorld, first_fitting
from handbook.rules.checks import Roll, Terms
from handbook.rules.formula import Formula, faces_of
from handbook.rules.syntax import Die, Names, Number, Unworkable
from handbook.rules.tables import Table
from handbook.rules.world import Entry

MOST_ROLLS_A_DAY = 2000

Amounts = Callable[[str, Formula, Names], tuple[Number, tuple[int, ...]]]
"""Rolls an amount for a track, and gives it with the faces that came up."""


class Luck(Protocol):
    """A `rank` is a character's place among those who roll."""

    def rolls(
        self, members: Sequence[Terms], ranks: Sequence[int], reads: Collection[str]
    ) -> Sequence[Roll]:
        """Rolls one check for each member. Its effects will ask for the numbers in `reads`."""

    def amounts(self, purpose: str, rank: int) -> Amounts:
        """Gives the dice for the amounts of one activity, rule or table's row."""

    def on_table(self, table: Table, names: Names) -> tuple[Number, tuple[int, ...]]:
        """Rolls on a random table, and gives the total and the faces."""

    def trouble(self, entries: Sequence[Entry]) -> Entry | None:
        """Draws what getting lost, or a mishap, looks like."""


class _OneDie(NamedTuple):
    """A forecast makes the same checks many thousands of times, and one die has few results."""

    sides: int
    throws: int
    known: dict[tuple[int, ...], Roll]
    """By the faces thrown. Terms that make the same of each face share these."""
    terms: Terms
    """Kept so that no others can come to have their id."""


class SeededLuck:
    """The dice of one seed. The purposes that it gives them are part of the file format."""

    def __init__(self, dice: SeededDice, world: RolledWorld) -> None:
        self.use(dice, world)
        self._turns: dict[tuple[str, str, int], int] = {}
        self._one_die: dict[int, _OneDie] = {}
        self._rolls: dict[Hashable, dict[tuple[int, ...], Roll]] = {}
        self.day, self.phase = 1, ""
        self.scene: Holds | None = None
        """Tests the `when` of the world's entries."""

    def use(self, dice: SeededDice, world: RolledWorld) -> None:
        self._dice, self._world = dice, world

    def begin_day(self, day: int) -> None:
        self.day = day
        self._turns.clear()

    def first_check_dice(self, activity: str, rank: int) -> tuple[Die, Die, Die]:
        """Gives the dice that an activity gets when it is first rolled in this phase."""
        return self._dice.for_check(self.day, self.phase, activity, rank)

    def rolls(
        self, members: Sequence[Terms], ranks: Sequence[int], reads: Collection[str]
    ) -> Sequence[Roll]:
        day, phase, dice, rolls = self.day, self.phase, self._dice, []
        for terms, rank in zip(members, ranks):  # noqa: B905 - strict is slow, and this is hot
            purpose = self._turn(terms.activity.name, rank)
            sides, throws, known, _ = self._one_die.get(id(terms)) or self._die_of(terms)
            if not sides:
                rolls.append(terms.roll(dice.for_check(day, phase, purpose, rank)))
                continue
            faces: tuple[int, ...] = (dice.face(day, phase, purpose, rank, 1, sides),)
            if throws == 2:
                faces += (dice.face(day, phase, purpose + SECOND, rank, 1, sides),)
            rolls.append(known.get(faces) or known.setdefault(faces, terms.showing(*faces)))
        return rolls

    def _die_of(self, terms: Terms) -> _OneDie:
        alike = (terms.activity.name, terms.edge, terms.modifier, terms.targets)
        known = {} if terms.after_the_roll else self._rolls.setdefault(alike, {})
        self._one_die[id(terms)] = _OneDie(terms.sides_of_its_one_die, terms.throws, known, terms)
        return self._one_die[id(terms)]

    def amounts(self, purpose: str, rank: int) -> Amounts:
        die = self._dice.die(self.day, self.phase, self._turn(purpose + "/amount", rank), rank)

        def roll(_track: str, formula: Formula, names: Names) -> tuple[Number, tuple[int, ...]]:
            amount, thrown = formula.throw(names, die)
            return amount, faces_of(thrown)

        return roll

    def on_table(self, table: Table, names: Names) -> tuple[Number, tuple[int, ...]]:
        assert table.roll
        # Tables go by the day alone, so the GM's sheet can print them whenever they are needed.
        key = ("", table.name, 0)
        self._turns[key] = (earlier := self._turns.get(key, 0)) + 1
        die = self._dice.die(self.day, "", table.name, earlier)
        total, thrown = table.roll.throw(names, die)
        return total, faces_of(thrown)

    def trouble(self, entries: Sequence[Entry]) -> Entry | None:
        if not self._world.is_told:
            return first_fitting(entries, self.scene)
        return self._world.draw(entries, self.scene)

    def _turn(self, purpose: str, rank: int) -> str:
        """Numbers a purpose that has come up before in this phase, so that its dice differ."""
        key = (self.phase, purpose, rank)
        self._turns[key] = turn = self._turns.get(key, 0) + 1
        return purpose if turn == 1 else f"{purpose}/{turn}"


def refuse_endless_day(rolls: int) -> None:
    if rolls > MOST_ROLLS_A_DAY:
        raise Unworkable(
            f"The rules call for over {MOST_ROLLS_A_DAY:,} rolls in one day.",
            "Look for an 'every' that is too small, or effects that call for each other.",
        )
