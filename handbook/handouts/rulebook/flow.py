"""A chapter's blocks, made ready for two columns."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from handbook.book import Block, Chapter
from handbook.handouts.rulebook.extent import LINES_A_PAGE, lines, plain_text
from handbook.handouts.rulebook.tables import fit_tables
from handbook.handouts.typography import unbroken_html

# Tools whose pages do not flow make authors break each page as it fills. Such a break would leave
# a nearly empty page here, where the type differs, so it is dropped. In pages, since the last one:
_FULL_PAGE = (0.55, 1.45)
_FULL_COLUMN = 0.4

_TALLEST_WHOLE_BOX = 22  # lines
_SHORTEST_DROP_CAP_TEXT = 100  # letters

_HEADING = re.compile(r"\s*<h([1-6])\b")
_ONLY_HEADING = re.compile(r"\s*<h([1-6])\b(?:(?!</h).)*</h\1>\s*", re.DOTALL)
_BOX = re.compile(r"\s*<(?:aside|blockquote)\b")
_LEAD_IN = re.compile(r"\s*<p(?=>.{0,160}:(?:</\w+>)?</p>\s*\Z)", re.DOTALL)
_INITIAL = re.compile(
    r"\s*<p((?: id=\"[^\"]*\")?)>((?:<(?:strong|em|a)\b[^>]*>)*)([A-ZÀ-ÖØ-ɏΆ-ΩЀ-Я])([^<]{0,200})"
)
_OPENING_WORDS = re.compile(r"(?:[^\s.,;:&]*[ \u00a0]){0,2}[^\s.,;:&]*")


@dataclass(frozen=True)
class Piece:
    """`pages` is an estimate. `level` is that of the heading that the piece starts with."""

    html: str
    kind: Literal["flow", "wide", "page break"]
    pages: float = 0
    level: int | None = None


def pieces(chapter: Chapter, font_scale: float) -> list[Piece]:
    ready: list[Piece] = []
    since_page = since_column = 0.0
    paged_by_hand = True
    for block in chapter.blocks:
        if block.kind == "page break":
            paged_by_hand = not _FULL_PAGE[0] < since_page < _FULL_PAGE[1]
            if paged_by_hand and since_page and not _is_heading(ready[-1]):
                ready.append(Piece("", "page break"))
            since_page = since_column = 0
        elif block.kind == "column break":
            if paged_by_hand and 0 < since_column < _FULL_COLUMN and not _is_heading(ready[-1]):
                ready.append(Piece('<div class="column-break"></div>', "flow"))
            since_column = 0
        elif block.html.strip():
            ready.append(_piece(block, font_scale))
            since_page += ready[-1].pages
            since_column += ready[-1].pages
    while ready and not ready[-1].pages:
        ready.pop()
    if ready and ready[0].kind == "flow":
        ready[0] = replace(ready[0], html=_with_drop_cap(ready[0].html))
    return list(_headings_widened(ready))[::-1]


def _is_heading(piece: Piece) -> bool:
    return bool(_ONLY_HEADING.fullmatch(piece.html))


def _piece(block: Block, font_scale: float) -> Piece:
    html, wide = unbroken_html(block.html), block.kind == "wide"
    height = lines(html)
    if "<table" in html:
        html, wide = fit_tables(html, wide=wide, font_scale=font_scale)
    if height <= _TALLEST_WHOLE_BOX and (box := _BOX.match(html)):
        html = f'{box[0]} data-fit="whole"{html[box.end() :]}'
    elif lead_in := _LEAD_IN.match(html):
        html = f'<p class="lead-in"{html[lead_in.end() :]}'
    heading = _HEADING.match(html)
    pages = max(height, 0.5) / LINES_A_PAGE
    return Piece(html, "wide" if wide else "flow", pages, int(heading[1]) if heading else None)


def _headings_widened(ready: list[Piece]) -> Iterator[Piece]:
    """From last to first. A heading goes across the page with the wide block that it names."""
    before_wide = False
    for piece in reversed(ready):
        before_wide = piece.kind == "wide" or (before_wide and _is_heading(piece))
        yield replace(piece, kind="wide") if before_wide else piece


def _with_drop_cap(html: str) -> str:
    start = _INITIAL.match(html)
    if not start or not start[3].isupper() or len(plain_text(html)) < _SHORTEST_DROP_CAP_TEXT:
        return html
    anchor, emphasis, initial, text = start.groups()
    words = _OPENING_WORDS.match(text)
    cut = words.end() if words else 0
    return (
        f'<p class="opening"{anchor}><span class="initial">{initial}</span>{emphasis}'
        f'<span class="first-words">{text[:cut]}</span>{text[cut:]}{html[start.end() :]}'
    )
