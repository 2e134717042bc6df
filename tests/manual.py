"""The manual's pages, and the examples in them."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"


def blocks(page, language=r"\w+"):
    """Each fenced example, as its language and its text."""
    text = (DOCS / page).read_text("utf-8")
    return re.findall(rf"^```({language})\n(.*?)^```", text, re.M | re.S)
