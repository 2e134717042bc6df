"""A document, laid out and measured or printed."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from handbook.handouts.document import Document, Layout, Rectangle
from handbook.handouts.theme import Theme
from handbook.press.engine import listening, weasyprint
from handbook.press.tags import prune_tags

POINTS_PER_PIXEL = 0.75


class Bookmark(NamedTuple):
    level: int
    label: str
    page: int
    top: float


@dataclass(frozen=True)
class Printed:
    """`warnings` are about styles and pictures. `advice` is about the machine: say each once."""

    pdf: bytes
    layout: Layout
    missing_glyphs: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    advice: tuple[str, ...] = ()
    bookmarks: tuple[Bookmark, ...] = ()


def measure(document: Document) -> Layout:
    with listening():
        return _layout(_lay_out(document))


def render(document: Document) -> Printed:
    with listening() as remarks:
        pages = _lay_out(document)
        layout = _layout(pages)
        if document.part:
            _keep_outward_links(pages)
        pdf = pages.write_pdf(
            pdf_tags=document.tagged,
            pdf_forms=document.forms,
            finisher=lambda _, written: prune_tags(written),
        )
    bookmarks = (
        Bookmark(level, label, number, top * POINTS_PER_PIXEL)
        for number, page in enumerate(pages.pages, 1)
        for level, label, (_, top), _ in page.bookmarks
    )
    return Printed(
        pdf,
        layout,
        tuple(sorted(remarks.missing_glyphs)),
        tuple(sorted(remarks.warnings)),
        tuple(remarks.advice),
        tuple(bookmarks),
    )


def joined_layout(parts: Iterable[Printed]) -> Layout:
    """The layout that these parts will have once they are bound."""
    pages = 0
    anchors: dict[str, Rectangle] = {}
    for part in parts:
        for name, place in part.layout.anchors.items():
            anchors.setdefault(name, place._replace(page=place.page + pages))
        pages += part.layout.pages
    return Layout(pages, anchors)


def _keep_outward_links(laid_out: Any) -> None:
    """A link with no anchor would be dropped. Binding points it at its true place."""
    for page in laid_out.pages:
        for kind, target, *_ in page.links:
            if kind == "internal":
                page.anchors.setdefault(target, (0, 0, 0, 0))


def _lay_out(document: Document) -> Any:
    engine = weasyprint()
    from handbook.press.fetcher import BASE_URL, Fetcher

    fetcher = Fetcher(document.theme, document.files)
    html = engine.HTML(string=document.html(), base_url=BASE_URL, url_fetcher=fetcher)
    pages = html.render(font_config=_fonts(document.theme), pdf_forms=document.forms)
    pages.metadata.attachments = []
    return pages


@lru_cache(maxsize=2)
def _fonts(theme: Theme) -> Any:
    """One for each theme, since a font once added to a configuration stays in it."""
    from weasyprint.text.fonts import FontConfiguration

    return FontConfiguration()


def _layout(laid_out: Any) -> Layout:
    anchors: dict[str, Rectangle] = {}
    for number, page in enumerate(laid_out.pages, 1):
        for name, box in page.anchors.items():
            anchors.setdefault(name, Rectangle(number, *(edge * POINTS_PER_PIXEL for edge in box)))
    return Layout(len(laid_out.pages), anchors)
