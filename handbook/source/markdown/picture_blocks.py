"""Sorts out which pictures are blocks of their own, and which only lay behind a brew's text."""

import re

from handbook.html_tree import Element, pixels, word_count
from handbook.source.markdown.picture_options import BEHIND, LAID, PAGE_SIZED
from handbook.source.markdown.report import NoteProblems

_ART_PAGE_WORDS = 20
_WIDEST_ORNAMENT = 300  # pixels; a wider picture is sized to its column
_NARROWEST_MASK = 500
_BACKDROP = re.compile(r"stain|mask|water-?colou?r|splatter|background|texture|parchment", re.I)


def _picture_of(block: Element) -> Element | None:
    """Gives the picture that is all of a paragraph."""
    only = (
        block.elements[0]
        if block.tag == "p" and len(block.children) == len(block.elements) == 1
        else None
    )
    return only if only and only.tag == "img" else None


def pictures_apart(block: Element) -> list[Element]:
    """Gives a paragraph of its own to each picture that does not sit in a line of text."""
    shown = [child for child in block.children if not isinstance(child, str) or child.strip()]
    # A picture on the first or last line of a paragraph, alone, is not in its text either.
    ends = [shown[:2], shown[:-3:-1]] if len(shown) > 2 and block.tag == "p" else []
    alone = [end for end, beside in ends if isinstance(beside, Element) and beside.tag == "br"]
    pictures = [
        child
        for child in (block.elements if block.tag == "p" or block.level > 1 else ())
        if child.tag == "img" and (child.classes or LAID in child.attributes or child in alone)
    ]
    if not pictures or _picture_of(block):
        return [block]
    apart = set(pictures)
    block.children = [child for child in block.children if child not in apart]
    while block.children and not _shows(block.children[0]):
        del block.children[0]
    while block.children and not _shows(block.children[-1]):
        del block.children[-1]
    before: list[Element] = []
    after: list[Element] = []
    for picture in pictures:
        holder = Element("p", picture.place, {}, [picture], wide=block.wide)
        leads = picture is shown[0] or picture.classes in (["left"], ["right"])
        (before if leads and not block.level else after).append(holder)
    return [*before, *([block] if block.children else []), *after]


def _shows(child: Element | str) -> bool:
    return bool(child.strip()) if isinstance(child, str) else child.tag != "br"


def without_backdrops(page: list[Element], report: NoteProblems) -> list[Element]:
    """Drops the stains and masks that lie under or over a brew's text. Its art goes in the text."""
    if not any(LAID in picture.attributes for picture in filter(None, map(_picture_of, page))):
        return page
    text = [block for block in page if block.classes not in (["footer-note"], ["credit"])]
    is_art_page = word_count(text) <= _ART_PAGE_WORDS
    kept: list[Element] = []
    follows_art = False
    for block in page:
        picture = _picture_of(block)
        if not picture or LAID not in picture.attributes:
            follows_art = False
            kept.append(block)
            continue
        found = picture.attributes
        width = pixels(found.get("style", "").removeprefix("width:"))
        large = PAGE_SIZED in found
        is_mask = follows_art and (large or width >= _NARROWEST_MASK)
        is_named_so = _BACKDROP.search(found["src"][-60:].rpartition("/")[2])
        if is_mask or (not is_art_page and (is_named_so or (large and BEHIND in found))):
            message = "Backgrounds and masks that lie on the text, here and below, are left out."
            fix = "To print a picture, remove its 'position'."
            report.summarise(picture.place, message, fix)
            continue
        if is_art_page and large and not any(each.level for each in page):
            found["class"] = "fill"
        if large or width > _WIDEST_ORNAMENT:
            found.pop("style", None)
        follows_art = True
        kept.append(block)
    return kept
