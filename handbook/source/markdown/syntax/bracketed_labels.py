"""A line such as `[Optional]: ignore` is prose, though it looks like a link definition."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, paragraph

from handbook.source.markdown.dialects import Dialect
from handbook.source.markdown.syntax.state import (
    line_text,
)

_WORDS_ONLY = re.compile(r"\[(?!\^|//\]|comment\])[^\[\]]+\]:(?: *$| *[^\s/#:<.]+\.?(?: |$))")


def install(parser: MarkdownIt, dialect: Dialect) -> None:
    parser.block.ruler.before("reference", "bracketed label", _bracketed_label)


def _bracketed_label(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    text = line_text(state, line)
    address_below = text.endswith(":") and line + 1 < end and "/" in line_text(state, line + 1)
    if address_below or not _WORDS_ONLY.match(text):
        return False
    return paragraph(state, line, end, silent)
