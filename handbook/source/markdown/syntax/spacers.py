"""The Homebrewery's blank lines: a line of colons."""

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock

from handbook.source.markdown.dialects import V3, Dialect
from handbook.source.markdown.syntax.state import INTERRUPTS, line_text, push_line

MOST_BLANK_LINES = 3


def install(parser: MarkdownIt, dialect: Dialect) -> None:
    if dialect is V3:
        parser.block.ruler.before("code", "spacer", _spacer, INTERRUPTS)


def _spacer(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    text = line_text(state, line)
    if not text or text.strip(":"):
        return False
    if not silent:
        for _ in text[:MOST_BLANK_LINES]:
            push_line(state, "spacer", line)
    return True
