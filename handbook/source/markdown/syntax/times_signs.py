"""An asterisk between two numbers multiplies them: `2d6*10 or 3d6*5` holds no italics."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from handbook.source.markdown.dialects import Dialect

_TIMES = re.compile(r"(?<=[\d)])\*(?=\(?d?\d)")


def install(parser: MarkdownIt, dialect: Dialect) -> None:
    parser.inline.ruler.before("emphasis", "times sign", _times_sign)


def _times_sign(state: StateInline, silent: bool) -> bool:
    if not _TIMES.match(state.src, state.pos, state.posMax):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True
