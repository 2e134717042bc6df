"""A document, laid out and measured or printed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from handbook.handouts.document import STACKED, Document, Measurements, Rectangle
from handbook.press.declarations import declare, page_boxes
from handbook.press.engine import listening, remark, uncollected, weasyprint
from handbook.press.galley.model import SetBlock, Uncuttable
from handbook.press.galley.operators import POINTS_PER_PIXEL
from handbook.press.leaves import Leaves, take_leaves
from handbook.press.stacks import as_one_stack, stacked_boxes
from handbook.press.tags import hide_decorations, prune_tags
from handbook.press.tick_boxes import mend_tick_boxes

_GALLEY_HEIGHT = 60_000  # points, at first
_TALLEST_GALLEY = 1_000_000
_UNLABELLED = "no required alt description"  # such a picture prints, as a decoration


@dataclass(frozen=True)
class Printed:
    """`warnings` are about styles and pictures. `advice` is about the machine: say each once.

    A document that is a galley gives blocks, and no PDF; or else says why it is `uncuttable`.
    """

    pdf: bytes
    layout: Measurements
    missing_glyphs: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    advice: tuple[str, ...] = ()
    galley: tuple[SetBlock, ...] = ()
    uncuttable: str = ""
    leaves: Leaves | None = None


def measure(document: Document) -> Measurements:
    with listening(), uncollected():
        if STACKED not in document.body:
            return _layout(_lay_out(document))
        stack = _lay_out(as_one_stack(document))
        return Measurements(1, {**_layout(stack).anchors, **stacked_boxes(stack)})


def load_fonts() -> None:
    """Has Pango find our fonts now. That starts threads, so the process can no longer fork."""
    measure(Document("", "<h1>A</h1><p>a <b>b</b> <i>c</i></p><p class=sans>a <b>b</b></p>"))


def render(document: Document) -> Printed:
    return _with_remarks(_extract if document.galley else _print, document)


def render_leaves(document: Document) -> Printed:
    """Prints pages for `binding.bind` to join with others. They need tags, and no fields."""
    return _with_remarks(_print_leaves, document)


def render_form(document: Document) -> Printed:
    """Prints one page, with no links, for `binding.bind` to draw in the holes of others."""
    return _with_remarks(partial(_print_leaves, as_form=True), document)


def _with_remarks(make: Callable[[Document], Printed], document: Document) -> Printed:
    with listening() as remarks, uncollected():
        printed = make(document)
    return replace(
        printed,
        missing_glyphs=tuple(sorted(remarks.missing_glyphs)),
        warnings=tuple(sorted(w for w in remarks.warnings if _UNLABELLED not in w)),
    )


def with_remarks_of(parts: Sequence[Printed], whole: Printed) -> Printed:
    return replace(
        whole,
        missing_glyphs=tuple(sorted({glyph for part in parts for glyph in part.missing_glyphs})),
        warnings=tuple(sorted({warning for part in parts for warning in part.warnings})),
        advice=tuple(sorted({advice for part in parts for advice in part.advice})),
    )


def _print(document: Document) -> Printed:
    pages = _lay_out(document)

    def finish(_: Any, written: Any) -> None:
        _tidy(written, document)
        mend_tick_boxes(written)
        declare(written, document)

    pdf = pages.write_pdf(pdf_tags=document.tagged, pdf_forms=document.forms, finisher=finish)
    return Printed(pdf, _layout(pages))


def _print_leaves(document: Document, *, as_form: bool = False) -> Printed:
    pages, taken = _lay_out(document), []

    def finish(_: Any, written: Any) -> None:
        _tidy(written, document)
        taken.append(take_leaves(pages, written, document, as_form=as_form))
        del written.objects[1:]  # the file itself is not wanted

    pages.write_pdf(pdf_tags=True, finisher=finish)
    return Printed(b"", _layout(pages), leaves=taken[0])


def _tidy(pdf: Any, document: Document) -> None:
    hide_decorations(pdf)
    prune_tags(pdf)
    for number in pdf.pages["Kids"][::3]:
        pdf.objects[number].update(page_boxes(document))


def _extract(document: Document, height: int = _GALLEY_HEIGHT) -> Printed:
    from handbook.press.galley.extraction import BlockExtractor

    size = f"@page {{ size: {document.page.width}pt {height}pt }}"
    laid_out = _lay_out(replace(document, css=document.css + size))
    if len(laid_out.pages) > 1 and height > _TALLEST_GALLEY:
        return Printed(b"", Measurements(0, {}), uncuttable="its pages break by themselves")
    if len(laid_out.pages) > 1:
        return _extract(document, height * (len(laid_out.pages) + 1))
    _keep_outward_links(laid_out)
    blocks: list[SetBlock] = []

    def extracted(_: Any, pdf: Any) -> None:
        blocks.extend(BlockExtractor(laid_out.pages[0], pdf, document.body).blocks())
        del pdf.objects[1:]  # the file itself is not wanted

    try:
        laid_out.write_pdf(pdf_tags=True, finisher=extracted)
    except Uncuttable as error:
        return Printed(b"", Measurements(0, {}), uncuttable=str(error))
    return Printed(b"", Measurements(0, {}), galley=tuple(blocks))


def _keep_outward_links(laid_out: Any) -> None:
    """Gives links to other parts a stand-in anchor, without which they would be dropped."""
    for page in laid_out.pages:
        for kind, target, *_ in page.links:
            if kind == "internal":
                page.anchors.setdefault(target, (0, 0, 0, 0))


def _lay_out(document: Document) -> Any:
    engine = weasyprint()
    from handbook.press.fetcher import BASE_URL, Fetcher
    from handbook.press.stylesheets import styles_for

    styles = styles_for(document.theme.files)
    sheets, warnings = styles.of(document)
    remark(warnings)
    fetcher = Fetcher(document.theme, document.files)
    html = engine.HTML(string=document.unstyled_html(), base_url=BASE_URL, url_fetcher=fetcher)
    pages = html.render(
        font_config=styles.fonts,
        counter_style=styles.counters,
        stylesheets=sheets,
        pdf_forms=document.forms,
    )
    pages.metadata.attachments = []
    return pages


def _layout(laid_out: Any) -> Measurements:
    anchors: dict[str, Rectangle] = {}
    for number, page in enumerate(laid_out.pages, 1):
        for name, box in page.anchors.items():
            anchors.setdefault(name, Rectangle(number, *(edge * POINTS_PER_PIXEL for edge in box)))
    return Measurements(len(laid_out.pages), anchors)
