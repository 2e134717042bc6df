"""The Homebrewery's `{{note ... }}` blocks and spans."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from handbook.source.markdown.author_html import CURLY_OPTIONS, curly_tag
from handbook.source.markdown.dialects import V3, Dialect
from handbook.source.markdown.syntax.state import (
    INTERRUPTS,
    line_text,
    push_inline,
    push_line,
)

_OPENING = re.compile(rf"\{{\{{({CURLY_OPTIONS})(?: +|(?=\}}\}}|\{{\{{|\n|$))")


def install(parser: MarkdownIt, dialect: Dialect) -> None:
    if dialect is V3:
        parser.block.ruler.before("code", "curly block", _curly_block, INTERRUPTS)
        parser.inline.ruler.before("link", "curly span", _curly_span)


def _curly_block(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    text = line_text(state, line)
    closes = text.startswith("}}")
    opening = _OPENING.match(text) if text.count("{{") > text.count("}}") else None
    if silent or not (closes or opening):
        return closes or bool(opening)
    if opening:
        push_line(state, "tag", line).meta = {"tag": curly_tag("div", opening[1])}
    else:
        push_line(state, "curly close", line)
    if rest := text[opening.end() if opening else 2 :].strip():
        push_inline(state, line, rest + " ")
    return True


def _curly_span(state: StateInline, silent: bool) -> bool:
    if state.src.startswith("}}", state.pos, state.posMax):
        if not silent:
            state.push("curly close", "", 0).content = "}}"
        state.pos += 2
        return True
    opening = _OPENING.match(state.src, state.pos, state.posMax)
    if not opening:
        return False
    if not silent:
        state.push("tag", "", 0).meta = {"tag": curly_tag("span", opening[1])}
    state.pos = opening.end()
    return True
