"""An author's own front, inside, part and back covers.

A cover becomes a chapter of its own. Its heading has the attribute `cover`, and all that follows
it, down to a page break, is on the cover.
"""

from handbook.html_tree import Element, word_count
from handbook.source.markdown.picture_options import LAID, PAGE_SIZED

KINDS = ("back", "inside", "part", "front")
ROLES = {
    "frontcover": "front",
    "coverpage": "front",
    "insidecover": "inside",
    "partcover": "part",
    "partpage": "part",
    "backcover": "back",
    "back-cover-header": "back title",
    "back-cover-text": "back",
    "back-cover-image": "back",
    "back-cover-right": "back",
    "cover-header": "title",
    "cover-header-title": "title",
    "cover-footer": "subtitle",
    "cover-footer-subtitle": "subtitle",
}
"""What each class of The Homebrewery and GM Binder says of its page, or of the words in it."""

_MOST_WORDS = 60  # on a page that only looks like a cover
_LONGEST_BYLINE = 12  # words


def split_off_covers(page: list[Element]) -> list[list[Element]]:
    """Starts a page at a cover's marker, and ends it at the next chapter, where no break does.

    A marker with no words after it speaks for the page that it ends.
    """
    last_words = next((n for n in reversed(range(len(page))) if page[n].text()), -1)
    pages: list[list[Element]] = [[]]
    kind, has_content, has_title = "", False, False
    for number, block in enumerate(page):
        marks = (
            next((k for k in KINDS if k in block.classes), "title") if block.tag == "cover" else ""
        )
        is_another = not kind or marks not in (kind, "title")
        starts = marks and is_another and has_content and number < last_words
        if starts or (kind and has_title and block.tag == "h1"):
            pages.append([])
            kind, has_content, has_title = "", False, False
        kind = kind or marks
        has_title |= block.tag == "h1"
        has_content |= _is_content(block)
        pages[-1].append(block)
    return pages


def _is_content(block: Element) -> bool:
    """Tells whether a block belongs to the text, as a cover's art, logo or footer does not."""
    is_set = any(picture.classes for picture in block.find_all("img"))
    is_footer = block.classes == ["footer-note"]
    return is_set or block.tag in ("embed", "rule") or (bool(block.text()) and not is_footer)


def cover_kind(page: list[Element], *, is_first: bool, is_last: bool) -> str:
    """Says which kind of cover a page is, if any."""
    roles = {role for block in page if block.tag == "cover" for role in block.classes}
    kind = next((kind for kind in KINDS if kind in roles), "")
    if not kind and "title" in roles:
        kind = "front"
    if not kind and is_first and not is_last and _looks_like_a_cover(page):
        kind = "front"
    return "part" if kind == "front" and not is_first else kind


def _looks_like_a_cover(page: list[Element]) -> bool:
    """Tells whether a page has a title and only bylines, or few words and a cover's art."""
    shown = [block for block in page if block.text() or block.tag in ("embed", "rule")]
    if word_count(shown) > _MOST_WORDS or any(b.tag != "p" and not b.level for b in shown):
        return False
    pictures = [picture for block in page for picture in block.find_all("img")]
    has_art = any({LAID, PAGE_SIZED} <= picture.attributes.keys() for picture in pictures)
    if has_art or not any(block.tag == "h1" for block in shown):
        return has_art
    texts = [block.text() for block in shown if block.tag == "p" and not block.classes]
    return any("tall" in block.attributes for block in page) or all(
        len(text.split()) <= _LONGEST_BYLINE and text[-1] not in ".!?:" for text in texts
    )


def make_cover(page: list[Element], kind: str) -> list[Element]:
    place = page[0].place
    blocks = [block for block in page if block.children or block.tag in ("embed", "rule")]
    worded = [block for block in blocks if block.text() and (block.level or block.tag == "p")]
    headings = sorted((block for block in worded if block.level), key=lambda block: block.level)
    titles = [block for block in worded if block.attributes.get("role") == "title"]
    title = next(iter([*titles, *headings]), None) or Element("h1", place)
    subtitles = [
        *titles,
        *(block for block in worded if block.attributes.get("role") == "subtitle"),
        *(block for block in worded if block.level),
    ]
    subtitle = next((block for block in subtitles if block is not title), None)
    first = [title]
    if subtitle and kind != "back":
        subtitle.become("p", {"class": "subtitle"})
        first.append(subtitle)
    title.become("h1", {"cover": kind} | ({} if title.children else {"untitled": ""}))
    rest = [block for block in blocks if block not in first]
    for block in rest:
        if block.level:
            block.become("p", {"class": "box-title"})
    for block in (*first, *rest):
        for part in block.walk():
            part.wide = False
    _choose_art(rest)
    return [*first, *(b for b in rest if b.children or b.tag != "p"), Element("page break", place)]


def _choose_art(blocks: list[Element]) -> None:
    """Picks one picture to fill the page, and drops the masks that were laid over it."""
    pictures = [picture for block in blocks for picture in block.find_all("img")]
    laid = [p for p in pictures if LAID in p.attributes or p.classes in (["page"], ["fill"])]
    art = max(laid, key=lambda picture: PAGE_SIZED in picture.attributes, default=None)
    art = art or next(filter(_could_be_art, pictures), None)
    masks = {each for each in laid if each is not art and PAGE_SIZED in each.attributes}
    for block in blocks:
        block.children = [child for child in block.children if child not in masks]
    for picture in pictures:
        picture.attributes.pop("class", None)
    if art:
        art.attributes["class"] = "fill"
        art.attributes.pop("style", None)


def _could_be_art(picture: Element) -> bool:
    """Tells whether a picture is neither a logo nor given a small size."""
    found = picture.attributes
    is_logo = "logo" in found["src"].lower() or found["src"].lower().endswith(".svg")
    return not is_logo and ("style" not in found or PAGE_SIZED in found)
