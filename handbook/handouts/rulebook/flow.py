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

_TALLEST_WHOLE_BOX = 20  # lines
_SHORTEST_DROP_CAP_TEXT = 100  # letters

_HEADING = re.compile(r"\s*<h([1-6])\b")
_ONLY_HEADING = re.compile(r"\s*<h([1-6])\b(?:(?!</h).)*</h\1>\s*", re.DOTALL)
_BOX = re.compile(r"<(?:aside|blockquote|table)\b|<\w+\s[^<>]*data-whole")
_PARAGRAPH = re.compile(r'<p(?: id="[^"]*")?>')
_LEAD_IN = re.compile(r"<p>.{0,160}:(?:</\w+>)?</p>", re.DOTALL)
_INITIAL = re.compile(
    r"\s*<p((?: id=\"[^\"]*\")?)>((?:<(?:strong|em|a)\b[^>]*>)*)([A-ZÀ-ÖØ-ɏΆ-ΩЀ-Я])([^<]{0,200})"
)
_LETTER = "[!-\u02ff\u0370-\u052f]"  # in other scripts, lines break by rules of their own
_ENDLESS_WORD = re.compile(f"{_LETTER}{{42}}")
_LETTER_OR_TAG = re.compile(rf"(?P<tag><[^>]*>)|(?P<letter>&#?\w+;|{_LETTER})|.", re.DOTALL)
_OPENING_WORDS = re.compile(r"(?:[^\s.,;:&]*[ \u00a0]){0,2}[^\s.,;:&]*")


@dataclass(frozen=True)
class Piece:
    """A block, ready to set in one of so many `columns`. `pages` is an estimate.

    One that `leads` stays with the next, and one that is `whole` is best not cut.
    `level` is that of the heading that it starts with.
    """

    html: str
    kind: Literal["text", "opener", "page break", "column break"] = "text"
    columns: int = 2
    pages: float = 0
    level: int | None = None
    leads: bool = False
    whole: bool = False
    style: str = "chapter prose"


def chapter_pieces(chapter: Chapter, font_scale: float) -> list[Piece]:
    ready: list[Piece] = []
    since_page = since_column = 0.0
    paged_by_hand = True
    for block in chapter.blocks:
        may_break = bool(ready) and not ready[-1].leads
        if block.kind == "page break":
            paged_by_hand = not _FULL_PAGE[0] < since_page < _FULL_PAGE[1]
            if may_break and paged_by_hand and since_page:
                ready.append(Piece("", "page break"))
            since_page = since_column = 0
        elif block.kind == "column break":
            if may_break and paged_by_hand and 0 < since_column < _FULL_COLUMN:
                ready.append(Piece("", "column break"))
            since_column = 0
        elif block.html.strip():
            piece = _piece(block, font_scale, ready[-1] if ready else None)
            if len(ready) < 3 and piece.columns > 1 and all(each.level for each in ready):
                piece = replace(piece, html=_with_drop_cap(piece.html))
            ready.append(piece)
            since_page += ready[-1].pages
            since_column += ready[-1].pages
    while ready and ready[-1].kind != "text":
        ready.pop()
    return list(_headings_widened(ready))[::-1]


def _piece(block: Block, font_scale: float, before: Piece | None) -> Piece:
    html, wide = _breakable(unbroken_html(block.html)).strip(), block.kind == "wide"
    height = lines(html)
    if "<table" in html:
        html, wide = fit_tables(html, wide=wide, font_scale=font_scale)
    leads = bool(_ONLY_HEADING.fullmatch(html) or _LEAD_IN.fullmatch(html))
    if before and before.leads and not plain_text(html).strip() and "<img" not in html:
        leads = True  # a spacer or a rule is no company for a heading
    if before and _PARAGRAPH.match(html) and _follows_text(html, before, wide=wide):
        html = f'<p class="follows"{html[2:]}'
    heading = _HEADING.match(html)
    return Piece(
        html,
        columns=1 if wide else 2,
        pages=max(height, 0.5) / LINES_A_PAGE,
        level=int(heading[1]) if heading else None,
        leads=leads,
        whole=height / (2 if wide else 1) <= _TALLEST_WHOLE_BOX and bool(_BOX.search(html)),
    )


def _breakable(html: str) -> str:
    """The press breaks an endless word only if it starts a line and has no markup inside it."""
    if not _ENDLESS_WORD.search(plain_text(html)):
        return html
    run = 0

    def letter(found: re.Match[str]) -> str:
        nonlocal run
        if found["tag"]:
            return found[0]
        run = run + 1 if found["letter"] else 0
        return found[0] + ("<wbr>" if run >= 20 and run % 10 == 0 else "")

    return _LETTER_OR_TAG.sub(letter, html)


def _follows_text(html: str, before: Piece, *, wide: bool) -> bool:
    """A paragraph after another is indented, in place of a gap."""
    pictured = "<img" in html or "<img" in before.html
    return before.html.endswith("</p>") and (before.columns == 1) == wide and not pictured


def _headings_widened(ready: list[Piece]) -> Iterator[Piece]:
    """From last to first. A heading goes across the page with the wide block that it names."""
    before_wide = False
    for piece in reversed(ready):
        before_wide = piece.columns == 1 or (before_wide and piece.leads)
        yield replace(piece, columns=1) if before_wide else piece


def _with_drop_cap(html: str) -> str:
    start = _INITIAL.match(html)
    if not start or not start[3].isupper() or len(plain_text(html)) < _SHORTEST_DROP_CAP_TEXT:
        return html
    anchor, emphasis, initial, text = start.groups()
    words = _OPENING_WORDS.match(text)
    cut = words.end() if words else 0
    return (
        f'<p class="opening"{anchor}>'
        f'<span class="initial" data-letter="{initial}" aria-hidden="true"></span>'
        f'{emphasis}<span class="unseen">{initial}</span>'
        f'<span class="first-words">{text[:cut]}</span>{text[cut:]}{html[start.end() :]}'
    )
