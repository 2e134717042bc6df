"""Markdown, in the dialects that authors bring, to a `Book`. docs/markdown.md is the manual.

A note goes through `front_matter`, `scrub`, `parser` (with the rules in `syntax`), `builder` and
`structure`. Then `reader` joins the notes: `embeds`, `outline`, `links`, `images` and `render`.
"""

from handbook.source.markdown.reader import read_book

__all__ = ["read_book"]
