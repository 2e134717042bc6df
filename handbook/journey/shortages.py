"""Finds who goes without when a supply runs short."""

import math
from collections.abc import Sequence

from handbook.journey.state import State
from handbook.rules.formula import Formula
from handbook.rules.situation import Situation
from handbook.rules.syntax import Number


def going_without(
    state: State, formula: Formula, amount: Number, short: Number, among: Sequence[int]
) -> tuple[int, ...]:
    """Leaves out the last seats, until what `formula` asks for the rest is what there was.

    A character whose absence would save nothing is passed over. If the amount does not go by
    who is there, everyone is taken to need an equal share.
    """
    whole = state.situations[among[0]]

    def needed_without(seats: Sequence[int]) -> Number:
        rest = [state.situations[seat] for seat in state.seats if seat not in seats]
        numbers = {**whole.numbers, "party": len(rest)}
        fewer = Situation(whole.ruleset, whole.tags, numbers, lambda: rest)
        return fewer.value(formula) if rest else 0

    unfed: list[int] = []
    if len(among) > 1 and formula.names and not formula.has_dice and whole.value(formula) == amount:
        needed = amount
        for seat in reversed(among):
            if (less := needed_without([seat, *unfed])) < needed:
                unfed, needed = [seat, *unfed], less
            if needed <= amount - short:
                return tuple(unfed)
    return tuple(unfed or among[-math.ceil(len(among) * short / amount) :])
