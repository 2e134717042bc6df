"""Attributes in braces after an element: `{width:4cm}`, `{#ford}`, `{: .no_toc }`."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from handbook.source.markdown.author_html import CURLY_OPTIONS, curly_tag
from handbook.source.markdown.dialects import V3, Dialect
from handbook.source.markdown.syntax.state import (
    INTERRUPTS,
    line_text,
    push_line,
)

_SITE = re.compile(r"\{(?::([^{}\n]{0,200})|( ?(?:[#.][^\W\d]|width=)[^{}\n]{0,200}))\}")
_HOMEBREWERY = re.compile(rf"\{{(?=[^}}])({CURLY_OPTIONS}(?:(?<=[,;]) {CURLY_OPTIONS})*+) ?\}}")
_LAYOUT = re.compile(r"[:#,=]|^wide$")


def install(parser: MarkdownIt, dialect: Dialect) -> None:
    def options(text: str, start: int, after_element: bool) -> tuple[str, int] | None:
        if found := _SITE.match(text, start):
            return (found[1] or found[2] or "").replace(".", " ", 1), found.end()
        found = _HOMEBREWERY.match(text, start) if dialect is V3 and after_element else None
        return (found[1], found.end()) if found else None

    def injector_line(state: StateBlock, line: int, end: int, silent: bool) -> bool:
        text = line_text(state, line)
        found = options(text, 0, True) if text.startswith("{") else None
        if not found or found[1] != len(text):
            return False
        if not silent:
            push_line(state, "injector", line).meta = {"tag": curly_tag("div", found[0])}
        return True

    def injector(state: StateInline, silent: bool) -> bool:
        if silent or state.src[state.pos] != "{":
            return False
        before = state.src[max(state.pos - 3, 0) : state.pos]
        found = options(state.src, state.pos, before.rstrip().endswith(tuple(")*_}`]>:")))
        if not found or found[1] > state.posMax:
            return False
        if before.endswith(" ") and not _LAYOUT.search(state.src[state.pos + 1 : found[1] - 1]):
            return False
        state.push("injector", "", 0).meta = {"tag": curly_tag("span", found[0])}
        state.pos = found[1]
        return True

    parser.block.ruler.before("code", "injector", injector_line, INTERRUPTS)
    parser.inline.ruler.push("injector", injector)
