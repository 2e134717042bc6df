"""Task lists: `- [ ] Rope`."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore

from handbook.source.markdown.dialects import Dialect

_BOX = re.compile(r"\[([ xX/-])\](?: +|$)")


def install(parser: MarkdownIt, dialect: Dialect) -> None:
    parser.core.ruler.after("block", "tasks", _tasks)


def _tasks(state: StateCore) -> None:
    tokens = state.tokens
    for item, opening, inline in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if item.type != "list_item_open" or opening.type != "paragraph_open":
            continue
        if box := _BOX.match(inline.content):
            inline.content = inline.content[box.end() :]
            inline.meta["task"] = "task done" if box[1] in "xX" else "task"
