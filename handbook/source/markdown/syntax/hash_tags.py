"""Obsidian's tags: `#needs-art`."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from handbook.source.markdown.dialects import Dialect

_TAG = re.compile(r"(?<!\S)#(?=[\w/-]*[^\W\d])[\w/-]+")


def install(parser: MarkdownIt, dialect: Dialect) -> None:
    if dialect.keeps_lines:
        parser.inline.ruler.push("hash tag", _hash_tag)


def _hash_tag(state: StateInline, silent: bool) -> bool:
    found = _TAG.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        state.push("hash tag", "", 0).content = found[0]
    state.pos = found.end()
    return True
