"""Lets one printed page be drawn inside others, so that a card's copies are laid out only once.

The page becomes a form. Each box that is to show it was left empty, as a hole, and draws a form
that `binding.bind` supplies. These functions change a `pydyf.PDF` before its leaves are taken.
"""

from typing import Any

import pydyf

from handbook.handouts.document import HOLE
from handbook.press.galley.operators import POINTS_PER_PIXEL
from handbook.press.pdf_objects import referred_object


def open_holes(laid_out: Any, pdf: Any) -> tuple[int, ...]:
    """Draws a form in each hole, and gives the numbers of the objects that stand for them."""
    stand_ins = []
    for page, reference in zip(laid_out.pages, pdf.page_references, strict=True):
        written = referred_object(pdf, reference)
        if not (holes := [name for name in page.anchors if name.startswith(HOLE)]):
            continue
        operators = referred_object(pdf, written["Contents"]).stream
        operators[:] = [b"q", *operators, b"Q"]
        for name in sorted(holes, key=lambda name: int(name.removeprefix(HOLE))):
            pdf.add_object(stand_in := pydyf.Dictionary())
            stand_ins.append(stand_in.number)
            _forms_of(pdf, written)[f"copy{stand_in.number}"] = stand_in.reference
            # On a page that is turned upside down, the corners have changed places.
            left, _, right, bottom = page.anchors[name]
            sign = 1 if left < right else -1
            corner = (left * POINTS_PER_PIXEL, (page.height - bottom) * POINTS_PER_PIXEL)
            placed = (sign, sign, *corner, stand_in.number)
            operators.append(b"q %d 0 0 %d %.4f %.4f cm /copy%d Do Q" % placed)
    return tuple(stand_ins)


def _forms_of(pdf: Any, page: Any) -> Any:
    forms = referred_object(pdf, page["Resources"])["XObject"]
    return forms if isinstance(forms, dict) else referred_object(pdf, forms)


def make_form(pdf: Any, page: Any) -> Any:
    """Turns a page's contents into a form, to which its tags then point, and gives the form."""
    form = referred_object(pdf, page["Contents"])
    form.extra.update(
        Type="/XObject", Subtype="/Form", BBox=page["MediaBox"], Resources=page["Resources"]
    )
    for tag in pdf.objects:
        if isinstance(tag, dict) and "P" in tag:
            tag["K"][:] = [
                pydyf.Dictionary({"Type": "/MCR", "Stm": form.reference, "MCID": child})
                if isinstance(child, int)
                else child
                for child in tag["K"]
            ]
    return form
