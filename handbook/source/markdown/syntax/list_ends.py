"""Where lines are not wrapped, an unindented line ends a list."""

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock

from handbook.source.markdown.dialects import Dialect


def install(parser: MarkdownIt, dialect: Dialect) -> None:
    if dialect.keeps_lines:
        parser.block.ruler.before("paragraph", "list end", _list_end, {"alt": ["paragraph"]})


def _list_end(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    return silent and state.blkIndent > 0 and state.sCount[line] == 0
