"""Estimates of how much room some HTML takes, made without laying it out.

They choose where a book is cut into parts and what is kept in one piece. No word depends on them.
"""

import re
from html import unescape

COLUMN_WIDTH = 236  # points, on the narrower of the papers
PAGE_WIDTH = 494
LINES_A_PAGE = 98  # in both columns together
_LETTERS_A_LINE = 54
_LINES_A_PICTURE = 20

_TAG = re.compile(r"<[^>]*>")
_LINE_END = re.compile(r"</(?:p|li|tr|h\d|dd|caption)>|<br\b[^>]*>")
_SPACED = re.compile(r"<(?:h\d|table|aside|blockquote)\b")


def plain_text(html: str) -> str:
    return unescape(_TAG.sub("", html))


def lines(html: str) -> float:
    """The height in lines of one column."""
    text = (_TAG.sub("", piece).strip() for piece in _LINE_END.split(html))
    written = sum(len(piece) // _LETTERS_A_LINE + 1 for piece in text if piece)
    return written + len(_SPACED.findall(html)) + _LINES_A_PICTURE * html.count("<img")
