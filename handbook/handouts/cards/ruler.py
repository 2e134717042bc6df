"""Measures the pieces of cards, many at a time and each only once."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from handbook.handouts.cards.card import Block, Card
from handbook.handouts.document import Layout


class Head(NamedTuple):
    title: str
    kind: str

    @classmethod
    def of(cls, card: Card) -> "Head":
        return cls(card.title, card.kind)


class Foot(NamedTuple):
    """`code` is the width of the QR code in it, if it has one."""

    code: float = 0


class Setting(NamedTuple):
    """A block in one size of type."""

    block: Block
    size: float


Piece = Head | Foot | Setting


class Ruler:
    """`lay_out` sets pieces one below another, each with `piece-` and its index as its id."""

    def __init__(self, lay_out: Callable[[list[Piece]], Layout]) -> None:
        self._lay_out = lay_out
        self._heights: dict[Piece, float] = {}

    def measure(self, pieces: Iterable[Piece]) -> None:
        new = [piece for piece in dict.fromkeys(map(_twin, pieces)) if piece not in self._heights]
        anchors = self._lay_out(new).anchors if new else {}
        for index, piece in enumerate(new):
            self._heights[piece] = anchors[f"piece-{index}"].height

    def __getitem__(self, piece: Piece) -> float:
        return self._heights[_twin(piece)]

    def height(self, blocks: Iterable[Block], size: float) -> float:
        """Each is measured with its margins, so together they take no more than this."""
        return sum(self[Setting(block, size)] for block in blocks)


def _twin(piece: Piece) -> Piece:
    """Chances never wrap, so rows of odds that differ only in those are measured as one."""
    if isinstance(piece, Setting) and piece.block.style == "grid":
        label, *chances = piece.block.cells
        return Setting(replace(piece.block, cells=(label, *["0"] * len(chances))), piece.size)
    return piece
