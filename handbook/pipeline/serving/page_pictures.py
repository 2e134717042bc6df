"""Draws the pages of a PDF as pictures. These run in workers."""

from contextlib import closing
from dataclasses import replace
from io import BytesIO

from handbook.handouts.document import Document
from handbook.press import render
from handbook.press.galley.pagination import BookPage
from handbook.press.galley.writing import write

_QUALITY = 88


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    import pypdfium2

    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [document.get_page_size(number) for number in range(len(document))]


def page_picture(pdf: bytes, number: int, pixels: int) -> bytes:
    """Gives a page as a JPEG, this many pixels wide."""
    import pypdfium2

    with closing(pypdfium2.PdfDocument(pdf)) as document:
        document.init_forms()
        page = document[number]
        picture = page.render(scale=pixels / page.get_width()).to_pil()
        picture.save(jpeg := BytesIO(), "JPEG", quality=_QUALITY, subsampling=0)
    return jpeg.getvalue()


def printed_picture(page: Document, pixels: int) -> bytes:
    """Prints a document of one page, and draws it. Tags would only slow that."""
    return page_picture(render(replace(page, tagged=False)).pdf, 0, pixels)


def book_picture(page: BookPage, document: Document, pixels: int) -> bytes:
    """Writes one page of a book by itself, and draws it."""
    return page_picture(write([page], document), 0, pixels)
