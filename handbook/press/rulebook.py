"""A rulebook's PDF: its parts made up into pages, then what needs their numbers."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from handbook.handouts.document import Document, Measurements, Rectangle
from handbook.handouts.rulebook import Rulebook
from handbook.handouts.rulebook.covers import FEWEST_GLUED_PAGES
from handbook.handouts.rulebook.documents import INDEX_ANCHOR
from handbook.handouts.rulebook.geometry import Geometry
from handbook.handouts.rulebook.parts import split
from handbook.press.galley.model import SetBlock, Slice, Uncuttable
from handbook.press.galley.pagination import BookPage, make_up
from handbook.press.galley.writing import placed_anchors, write
from handbook.press.printing import Printed, render, with_remarks_of

RenderAll = Callable[[Sequence[Document]], Iterable[Printed]]
Furniture = Mapping[tuple[str, str], SetBlock]

# In points, to suit styles/ornaments/footer-*.svg: in from the side of the text, and below it.
_NUMBER_INSET, _NUMBER_DOWN = -13, 19.2
_FOOTER_INSET, _FOOTER_DOWN = 6, 28
_TAILPIECE_CLEARANCE = 18
_LEAST_TAILPIECE_SCALE = 0.55
_ROOM_AFTER_A_TAILPIECE = 1.15  # times its height


def _one_by_one(documents: Sequence[Document]) -> Iterable[Printed]:
    return map(render, documents)


def print_rulebook(rulebook: Rulebook, render_all: RenderAll = _one_by_one) -> Printed:
    """Makes a book's PDF. `render_all` may use workers and a cache, and keeps its order."""
    if rulebook.kind == "cover":
        interior = _pages(replace(rulebook, kind="interior"), render_all)
        [cover] = render_all([rulebook.cover_spread(interior.layout.pages)])
        return cover
    printed = _pages(rulebook, render_all)
    if rulebook.kind != "booklet":
        return printed
    from handbook.press.booklet import impose

    return impose(printed, rulebook.galley([]), has_back_cover=bool(rulebook.back))


def _pages(rulebook: Rulebook, render_all: RenderAll) -> Printed:
    """Cuts the book from galleys if that can be done, or else has CSS lay it out."""
    if rulebook.own_layout:
        reason = f"its stylesheet has {rulebook.own_layout}"
    else:
        try:
            pages, unwritten = cut_pages(rulebook, render_all)
            return replace(unwritten, pdf=write(pages, rulebook.galley([])))
        except Uncuttable as error:
            reason = f"it could not be cut into pages ({error})"
    document = rulebook.whole()
    [whole] = render_all([document])
    if blanks := _blanks(rulebook, whole.layout.pages) if rulebook.kind == "interior" else 0:
        empty = '<section class="plates"><div class="plate"></div></section>' * blanks
        [whole] = render_all([replace(document, body=document.body + empty)])
    advice = (
        f"'{rulebook.book.title}' is laid out the slower way, with plainer page breaks: {reason}."
    )
    return replace(whole, advice=(*whole.advice, advice))


def _galleys(documents: Sequence[Document], render_all: RenderAll) -> list[Printed]:
    printed = list(render_all(documents))
    if reason := next(filter(None, (each.uncuttable for each in printed)), ""):
        raise Uncuttable(reason)
    return printed


def cut_pages(rulebook: Rulebook, render_all: RenderAll) -> tuple[list[BookPage], Printed]:
    """Gives the pages for `write`, and all of their printing but the PDF. May raise Uncuttable."""
    parts, geometry = _galleys(rulebook.parts(), render_all), rulebook.geometry
    sections = (rulebook.front, rulebook.back, rulebook.text)
    blocks = [block for part in parts for block in part.galley]
    if len(blocks) != len(rulebook.furniture) + sum(map(len, sections)):
        raise Uncuttable("some blocks were not found")
    left = iter(blocks)
    furniture = dict(zip(rulebook.furniture, left, strict=False))
    front, back, text = (
        make_up(zip(pieces, islice(left, len(pieces)), strict=True), geometry)
        for pieces in sections
    )
    contents, index, printed = _listings(rulebook, len(front), text, render_all)
    pages = [*front, *contents, *text, *index]
    count = len(pages) + len(back)
    pages += [BookPage(geometry.bottom, bare=True) for _ in range(_blanks(rulebook, count))] + back
    layout = _layout(pages)
    _furnish(pages, geometry, furniture)
    return pages, with_remarks_of([*parts, *printed], Printed(b"", layout))


def _blanks(rulebook: Rulebook, pages: int) -> int:
    """Counts the empty pages that make up the last folded sheet, or the last glued leaf."""
    if rulebook.kind == "rulebook":
        return 0 if pages else 1
    is_folded = rulebook.kind == "booklet" or pages < FEWEST_GLUED_PAGES
    return -pages % (4 if is_folded else 2)


def _layout(pages: Sequence[BookPage]) -> Measurements:
    anchors: dict[str, Rectangle] = {}
    for number, (name, top, level) in placed_anchors(pages):
        if not level:
            anchors.setdefault(name, Rectangle(number, 0, top, 0, top))
    return Measurements(len(pages), anchors)


def _listings(
    rulebook: Rulebook, covers: int, text: list[BookPage], render_all: RenderAll
) -> tuple[list[BookPage], list[BookPage], list[Printed]]:
    """Makes the contents and the index, guessing the contents' length until it is right."""
    anchors = _layout(text).anchors
    guess, shrunk = rulebook.estimated_contents_pages, False
    while True:
        page_of = {name: covers + guess + place.page for name, place in anchors.items()}
        page_of[INDEX_ANCHOR] = covers + guess + len(text) + 1
        wanted = (rulebook.contents(page_of), rulebook.index(page_of))
        documents = [rulebook.galley(part) for pieces in wanted if pieces for part in split(pieces)]
        printed = _galleys(documents, render_all)
        blocks = (block for each in printed for block in each.galley)
        contents, index = (
            make_up(zip(pieces, blocks, strict=False), rulebook.geometry) if pieces else []
            for pieces in wanted
        )
        if len(contents) == guess or (shrunk and len(contents) < guess):
            spare = [BookPage(rulebook.geometry.top) for _ in range(guess - len(contents))]
            return contents + spare, index, printed
        guess, shrunk = len(contents), shrunk or len(contents) < guess


def _furnish(pages: list[BookPage], geometry: Geometry, furniture: Furniture) -> None:
    """Puts paper, a footer and, where there is room, a tailpiece under each page's text."""
    [paper] = (block for (kind, _), block in furniture.items() if kind == "paper")
    pictures = [block for (kind, _), block in furniture.items() if kind == "tailpiece"]
    footer, shown = None, 0
    picture: Slice | None = None
    for number, page in enumerate(pages, 1):
        if page.bare:
            page.slices.insert(0, Slice.stamp(paper, 0, 0))
            continue
        footer = furniture["footer", page.footer] if page.footer else footer
        under = _footer(number, footer, furniture, geometry)
        # On page after page they would pall, so one follows another only to fill a large gap.
        least = _ROOM_AFTER_A_TAILPIECE if picture else _LEAST_TAILPIECE_SCALE
        turn = pictures[shown % len(pictures)] if pictures else None
        if picture := _tailpiece(turn, page, geometry, least) if turn else None:
            under.append(picture._replace(mirrored=shown % 2 == 1))
            shown += 1
        shift = geometry.shift if number % 2 else -geometry.shift
        moved = [each._replace(x=each.x + shift) for each in (*under, *page.slices)]
        page.slices = [Slice.stamp(paper, 0, 0), *moved]


def _footer(
    number: int, title: SetBlock | None, furniture: Furniture, geometry: Geometry
) -> list[Slice]:
    width, top, right = geometry.page.width, geometry.bottom, number % 2
    slices = [Slice.stamp(furniture["footer_rule", "right" if right else "left"], 0, top)]
    if title:
        inset = geometry.side + _FOOTER_INSET
        x = width - inset - title.width if right else inset
        slices.append(Slice.stamp(title, x, top + _FOOTER_DOWN))
    digits = [furniture["digit", digit] for digit in str(number)]
    inset = geometry.side + _NUMBER_INSET
    x = (width - inset if right else inset) - sum(d.width for d in digits) / 2
    for digit in digits:
        slices.append(Slice.stamp(digit, x, top + _NUMBER_DOWN))
        x += digit.width
    return slices


def _tailpiece(picture: SetBlock, page: BookPage, geometry: Geometry, least: float) -> Slice | None:
    top, height = page.end + _TAILPIECE_CLEARANCE, picture.bottom - picture.top
    room = geometry.bottom - top
    largest = min(1, geometry.width_of(1) / picture.width)
    if room < least * height * largest:
        return None
    scale = min(largest, room / height)
    x = (geometry.page.width - scale * picture.width) / 2
    return Slice.stamp(picture, x, top + (room - scale * height) / 2, scale)
