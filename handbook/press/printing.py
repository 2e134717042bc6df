"""A document, laid out and measured or printed."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from handbook.handouts.document import Document, Layout, Rectangle
from handbook.handouts.theme import Theme
from handbook.press.engine import listening, weasyprint

POINTS_PER_PIXEL = 0.75


@dataclass(frozen=True)
class Printed:
    """`warnings` are about styles and pictures. `advice` is about the machine: say each once."""

    pdf: bytes
    layout: Layout
    missing_glyphs: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    advice: tuple[str, ...] = ()


def measure(document: Document) -> Layout:
    with listening():
        return _layout(_lay_out(document))


def render(document: Document) -> Printed:
    with listening() as remarks:
        pages = _lay_out(document)
        pdf = pages.write_pdf(pdf_tags=document.tagged, pdf_forms=document.forms)
    return Printed(
        pdf,
        _layout(pages),
        tuple(sorted(remarks.missing_glyphs)),
        tuple(sorted(remarks.warnings)),
        tuple(remarks.advice),
    )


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
