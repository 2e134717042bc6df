"""Pieces as HTML: in flowing columns for a browser, or one under another for the press."""

from collections.abc import Sequence
from itertools import groupby

from handbook.handouts.environment import render_template
from handbook.handouts.rulebook.flow import Piece
from handbook.labels import Labels


def flowing(pieces: Sequence[Piece]) -> str:
    sections: list[list[Piece]] = []
    for piece in pieces:
        if piece.kind == "opener" or not sections or piece.style != sections[-1][0].style:
            sections.append([])
        sections[-1].append(piece)
    runs = [
        [list(run) for _, run in groupby(section, lambda p: (p.columns, p.kind == "page break"))]
        for section in sections
    ]
    return str(render_template("rulebook/flowing.html", Labels(), sections=runs))


def galley(pieces: Sequence[Piece]) -> str:
    return str(render_template("rulebook/galley.html", Labels(), pieces=pieces))
