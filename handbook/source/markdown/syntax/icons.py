"""The Homebrewery's icon codes, such as `:fas_dice:`, whose fonts we do not have."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from handbook.source.markdown.dialects import V3, Dialect

_ICON = re.compile(r":(?:fa[srb]?|df|ei|gi)_(\w+):")
_DIE = re.compile(r"d\d+")


def install(parser: MarkdownIt, dialect: Dialect) -> None:
    if dialect is V3:
        parser.inline.ruler.push("icon", _icon)


def _icon(state: StateInline, silent: bool) -> bool:
    found = _ICON.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        die = _DIE.match(found[1])  # A die's icon carries a rule, so its name prints.
        state.push("icon", "", 0).content = die[0] if die else ""
    state.pos = found.end()
    return True
