"""Pieces as HTML: in flowing columns for a browser, or one under another for the press."""

import re
from collections.abc import Sequence
from itertools import count, groupby

from handbook.handouts.environment import render_template
from handbook.handouts.rulebook.flow import Piece
from handbook.labels import Labels

# The press learns where these are from ids. A row that has an id is known by its first cell.
_SHAPES = re.compile(
    r"(?:(?P<headers><thead)|(?P<bodies><tbody)"
    r'|(?P<rows><tr|<tr\b[^>]*\sid="[^>]*>\s*<t[dh]|<t[dh](?=\s[^>]*rowspan))'
    r'|(?P<solids><span(?= class="initial")))\b(?![^>]*\sid=")'
)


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
    numbers = count()
    body = render_template("rulebook/galley.html", Labels(), pieces=pieces)
    return _SHAPES.sub(lambda tag: f'{tag[0]} id="slug:{tag.lastgroup}:{next(numbers)}"', str(body))
