"""HTML to PDF, and measuring. The only importer of WeasyPrint."""

from handbook.press.engine import warm_up
from handbook.press.printing import Printed, measure, render

__all__ = ["Printed", "measure", "render", "warm_up"]
