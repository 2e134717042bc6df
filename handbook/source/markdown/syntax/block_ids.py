"""Obsidian's hidden anchors: `^ford` at the end of a block."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from handbook.source.markdown.dialects import OBSIDIAN, Dialect

_BLOCK_ID = re.compile(r"(?<![^\s\]])\^[A-Za-z0-9-]+$", re.M)


def install(parser: MarkdownIt, dialect: Dialect) -> None:
    if dialect is OBSIDIAN:
        parser.inline.ruler.push("block id", _block_id)


def _block_id(state: StateInline, silent: bool) -> bool:
    found = _BLOCK_ID.match(state.src, state.pos)
    if silent or not found or found.end() > state.posMax:
        return False
    state.push("block id", "", 0).content = found[0]
    state.pos = found.end()
    return True
