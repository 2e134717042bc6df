"""HTML to PDF, and measuring. The only importer of WeasyPrint."""

from handbook.press.engine import load_hyphenation, warm_up
from handbook.press.printing import (
    Printed,
    load_fonts,
    measure,
    render,
    render_form,
    render_leaves,
)

__all__ = [
    "Printed",
    "load_fonts",
    "load_hyphenation",
    "measure",
    "render",
    "render_form",
    "render_leaves",
    "warm_up",
]
