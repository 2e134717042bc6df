"""Links and embeds in double brackets: `[[Rafts#Poling|poling]]`, `![[delta.svg|200]]`."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from handbook.source.markdown.dialects import Dialect

WIKILINK = r"\[\[(?!\s*\]\])((?:[^\[\]\n]|\n(?!\n)){1,500}+)\]\]"
_LINK = re.compile(rf"(!?){WIKILINK}(?!\(https?:)")


def install(parser: MarkdownIt, dialect: Dialect) -> None:
    parser.inline.ruler.before("link", "wikilink", _wikilink)


def _wikilink(state: StateInline, silent: bool) -> bool:
    found = _LINK.match(state.src, state.pos, state.posMax)
    if not found or (silent and not found[1]):
        return False
    if not silent:
        target, _, label = " ".join(found[2].split()).replace("\\|", "|").partition("|")
        token = state.push("embed" if found[1] else "wikilink", "", 0)
        token.content, token.info, token.markup = target.strip(), label.strip(), found[0]
        if not found[1] and token.info:
            token.children = []
            state.md.inline.parse(token.info, state.md, state.env, token.children)
    state.pos = found.end()
    return True
