"""Where each part of the day stands on the sun's arc."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from markupsafe import Markup

from handbook.handouts.icons import icon_shape
from handbook.handouts.views import PhaseView

MOST_IN_A_ROW = 6

# The drawing is 500 by 78. Its arc is a parabola from one end of the horizon to the other.
_WIDTH, _HORIZON, _RISE = 500, 72, 52


class Station(NamedTuple):
    phase: PhaseView
    shape: Markup
    x: float
    y: float


def day_rows(phases: Sequence[PhaseView]) -> list[list[Station]]:
    size = ceil(len(phases) / ceil(len(phases) / MOST_IN_A_ROW)) if phases else 1
    return [_on_the_arc(phases[start : start + size]) for start in range(0, len(phases), size)]


def _on_the_arc(phases: Sequence[PhaseView]) -> list[Station]:
    along = [(index + 0.5) / len(phases) for index in range(len(phases))]
    return [
        Station(
            phase,
            icon_shape(phase.icon),
            round(_WIDTH * part, 1),
            round(_HORIZON - 4 * _RISE * part * (1 - part), 1),
        )
        for phase, part in zip(phases, along, strict=True)
    ]
