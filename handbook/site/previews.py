"""A picture of a PDF's first page, for the downloads."""

from io import BytesIO

LONGER_SIDE = 520  # pixels


def preview(pdf: bytes) -> bytes:
    import pypdfium2

    document = pypdfium2.PdfDocument(pdf)
    try:
        page = document[0]
        picture = page.render(scale=LONGER_SIDE / max(page.get_size())).to_pil()
        picture.save(webp := BytesIO(), "WEBP", quality=62, method=2)
    finally:
        document.close()
    return webp.getvalue()
