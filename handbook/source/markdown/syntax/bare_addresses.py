"""A web address typed with no brackets is a link."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from handbook.source.markdown.dialects import Dialect

_SCHEME = re.compile(r"(?<![\w/])https?$")
_REST = re.compile(r"://(?:[^\s<>()\[\]|*\"]|\([^\s<>()]*\)){1,2000}(?<![.,;:!?'_])")


def install(parser: MarkdownIt, dialect: Dialect) -> None:
    parser.inline.ruler.push("bare address", _bare_address)


def _bare_address(state: StateInline, silent: bool) -> bool:
    if silent or state.linkLevel or not (rest := _REST.match(state.src, state.pos, state.posMax)):
        return False
    if not (scheme := _SCHEME.search(state.pending[-6:])):
        return False
    state.pending = state.pending.removesuffix(scheme[0])
    state.push("link_open", "a", 1).attrSet("href", scheme[0] + rest[0])
    state.push("text", "", 0).content = scheme[0] + rest[0]
    state.push("link_close", "a", -1)
    state.pos = rest.end()
    return True
