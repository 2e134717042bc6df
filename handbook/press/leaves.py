"""Pages that are printed but are in no file yet, so that they can be bound with others."""

from dataclasses import dataclass
from typing import Any

from handbook.handouts.document import Document
from handbook.press.copies import make_form, open_holes
from handbook.press.galley.operators import POINTS_PER_PIXEL
from handbook.press.pdf_file import Bookmark
from handbook.press.pdf_objects import PdfObjects, gather, number_of, referred_object, text_of


@dataclass(frozen=True)
class Leaves:
    """Each number, and each reference in a text, is to one of the `objects`."""

    objects: PdfObjects
    pages: tuple[int, ...]
    linked: tuple[int, ...]
    """The pages, links and tags, which refer to one another in circles."""
    page_tree: int
    top_tag: int
    """These two are left out, and the bound file's take their places."""
    elements: tuple[bytes, ...]
    owners: tuple[tuple[int, bytes], ...]
    """Each page with the tags of its marks, and each link with its own tag."""
    bookmarks: tuple[Bookmark, ...]
    holes: tuple[int, ...] = ()
    """These are left out too, for forms to take their places."""
    host: int = 0
    """If its one page has become a form: the page that the form's tags say it is on."""


def take_leaves(laid_out: Any, pdf: Any, document: Document, *, as_form: bool = False) -> Leaves:
    """Takes the pages of WeasyPrint's document out of its `pydyf.PDF`, which must have tags."""
    root = referred_object(pdf, pdf.catalog["StructTreeRoot"])
    top, numbers = root["K"][0], referred_object(pdf, root["ParentTree"])["Nums"]
    by_key = dict(zip(numbers[::2], numbers[1::2], strict=True))
    names = pdf.catalog.get("Names", {}).get("Dests", {}).get("Names", [])
    targets = {name.string: place for name, place in zip(names[::2], names[1::2], strict=True)}
    pages = [pdf.objects[number] for number in pdf.pages["Kids"][::3]]
    links = [referred_object(pdf, link) for page in pages for link in page.get("Annots", ())]
    # A name or a key would clash with those of other leaves.
    for link in links:
        if "Dest" in link:
            link["Dest"] = targets[link["Dest"].string]
    owners = tuple(
        (each.number, text_of(by_key[each.pop(key)]))
        for holders, key in ((pages, "StructParents"), (links, "StructParent"))
        for each in holders
        if key in each
    )
    holes, host = open_holes(laid_out, pdf), 0
    if as_form:
        host, pages = pages[0].number, [make_form(pdf, pages[0])]
        owners = tuple((pages[0].number, tags) for _, tags in owners)
    elements = tuple(referred_object(pdf, top)["K"])
    starts = [*(page.reference for page in pages), *elements, *(text for _, text in owners)]
    stops = (pdf.pages.number, number_of(top))
    objects = gather(pdf, starts, document.body, {*stops, *holes, host})
    tags = [pdf.objects[n] for n in objects.texts if _is_tag(pdf.objects[n])]
    bookmarks = (
        Bookmark(level, title, _destination(reference, x, page.height - y))
        for page, reference in zip(laid_out.pages, pdf.page_references, strict=True)
        for level, title, (x, y), _ in page.bookmarks
    )
    return Leaves(
        objects,
        tuple(page.number for page in pages),
        tuple(each.number for each in (*pages, *links, *tags)),
        *stops,
        elements,
        owners,
        tuple(bookmarks),
        holes,
        host,
    )


def _is_tag(pdf_object: Any) -> bool:
    return isinstance(pdf_object, dict) and "P" in pdf_object


def _destination(page: bytes, across: float, up: float) -> bytes:
    return b"[%s/XYZ %.1f %.1f 0]" % (page, across * POINTS_PER_PIXEL, up * POINTS_PER_PIXEL)
