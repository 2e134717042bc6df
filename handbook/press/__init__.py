"""HTML to PDF, and measuring. The only importer of WeasyPrint."""

from handbook.press.engine import warm_up
from handbook.press.printing import Printed, measure, render, render_form, render_leaves

__all__ = ["Printed", "measure", "render", "render_form", "render_leaves", "warm_up"]
