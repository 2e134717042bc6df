"""Refuses a heap of unclosed brackets, each of which the parser would try as a link."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore

from handbook.source.markdown.dialects import Dialect
from handbook.source.markdown.report import refusal
from handbook.source.markdown.syntax.state import report_of

MOST_OPEN_BRACKETS = 30


def install(parser: MarkdownIt, dialect: Dialect) -> None:
    parser.core.ruler.after("block", "open brackets", _open_brackets)


def _open_brackets(state: StateCore) -> None:
    for token in state.tokens:
        if token.type != "inline" or token.content.count("[") <= MOST_OPEN_BRACKETS:
            continue
        depth = 0
        for bracket in re.findall(r"\\.|[\[\]]", token.content):
            depth = max(depth + (bracket == "[") - (bracket == "]"), 0)
            if depth > MOST_OPEN_BRACKETS:
                place = report_of(state.env).place(token.map[0] if token.map else 0)
                message = f"Square brackets are nested more than {MOST_OPEN_BRACKETS} deep here."
                raise refusal(place, message, "Close them, or write each as \\[.")
