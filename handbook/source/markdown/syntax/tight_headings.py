"""Headings typed with no space after the hashes: `##Fords`."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock

from handbook.source.markdown.dialects import Dialect
from handbook.source.markdown.syntax.state import (
    INTERRUPTS,
    line_text,
    push_element,
)


def install(parser: MarkdownIt, dialect: Dialect) -> None:
    # Elsewhere, one hash before a word is a tag.
    pattern = re.compile(r"(#{2,6}|#(?!\d))([^#\s].*)" if dialect.paged else r"(#{2,6})([^#\s].*)")

    def tight_heading(state: StateBlock, line: int, end: int, silent: bool) -> bool:
        found = pattern.match(line_text(state, line))
        if not found or state.is_code_block(line):
            return False
        if not silent:
            text = line_text(state, line).strip("#").strip()
            push_element(state, f"h{len(found[1])}", line, text)
            state.line = line + 1
        return True

    parser.block.ruler.after("heading", "tight heading", tight_heading, INTERRUPTS)
