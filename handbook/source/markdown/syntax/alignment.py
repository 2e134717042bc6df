"""The Homebrewery's `:-: centred` lines and `:>` gaps. The words stay, and the layout goes."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from handbook.source.markdown.dialects import V3, Dialect

_ALIGNMENT = re.compile(r"^(?::-:?|-:) +", re.MULTILINE)
_GAP = re.compile(r":>+")


def install(parser: MarkdownIt, dialect: Dialect) -> None:
    if dialect is V3:
        parser.inline.ruler.push("alignment", _alignment)


def _alignment(state: StateInline, silent: bool) -> bool:
    for pattern, text in ((_ALIGNMENT, ""), (_GAP, " ")):
        if found := pattern.match(state.src, state.pos, state.posMax):
            if not silent:
                state.pending += text
            state.pos = found.end()
            return True
    return False
