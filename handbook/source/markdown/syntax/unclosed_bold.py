"""A paragraph that opens with `**` and never closes it is bold."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore

from handbook.source.markdown.dialects import Dialect

_OPENS = re.compile(r"\*\*\w")
_ENDS_A_WORD = re.compile(r"\w\*\*")


def install(parser: MarkdownIt, dialect: Dialect) -> None:
    parser.core.ruler.after("block", "unclosed bold", _unclosed_bold)


def _unclosed_bold(state: StateCore) -> None:
    odd = [t for t in state.tokens if t.type == "inline" and t.content.count("**") % 2]
    # After `ritual**`, a paragraph that opens with two asterisks is its footnote.
    if any(t.content.count("**") == 1 and _ENDS_A_WORD.search(t.content) for t in odd):
        return
    for token in odd:
        if token.content.startswith("****"):
            token.content = token.content[2:]
        elif _OPENS.match(token.content) and token.content.count("*") == 2:
            token.content += "**"
