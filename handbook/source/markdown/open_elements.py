"""A tree that grows from tags in any order, as a browser's does, and is always balanced."""

from handbook.html_tree import BLOCKS, CELLS, LEAVES, Element
from handbook.problems import Place
from handbook.source.markdown.report import refusal

MOST_NESTING = 60

_ENDS_SIBLING = {"li": ("li",), "dt": ("dd",), "dd": ("dd",), "tr": ("tr",)} | dict.fromkeys(
    CELLS, tuple(CELLS)
)
_SCOPES = frozenset({"ul", "ol", "dl", "table"})


class OpenElements:
    """Blocks hold only blocks, and text always lies in a leaf: a paragraph is made if need be."""

    def __init__(self, root: Element) -> None:
        self._open: list[tuple[Element, str]] = [(root, "")]

    @property
    def top(self) -> Element:
        return self._open[-1][0]

    @property
    def leaf(self) -> Element | None:
        block = next(element for element, _ in reversed(self._open) if element.tag in BLOCKS)
        return block if block.tag in LEAVES else None

    def ensure_leaf(self, place: Place) -> None:
        if self.top.tag in BLOCKS and self.top.tag not in LEAVES:
            self.open(Element("p", place), "p")

    def add(self, element: Element) -> None:
        if element.tag in BLOCKS:
            self.end_leaf()
            self._end_sibling(element.tag)
        else:
            self.ensure_leaf(element.place)
        self.top.children.append(element)

    def open(self, element: Element, closer: str) -> None:
        self.add(element)
        self._open.append((element, closer))
        if len(self._open) > MOST_NESTING:
            most = MOST_NESTING - 2  # the note and its innermost paragraph are open too
            message = f"Lists may be nested {most // 2} deep, and quotes or tags {most}."
            raise refusal(element.place, message, "Close the open tags, or nest less deeply.")

    def close(self, closer: str) -> bool:
        """Closes an element, and tells whether it could. A tag in a cell closes nothing outside."""
        for index in range(len(self._open) - 1, 0, -1):
            element, awaited = self._open[index]
            if awaited == closer:
                del self._open[index:]
                return True
            if element.tag in CELLS and closer in ("div", "}}") and awaited not in CELLS:
                break
        return False

    def end_leaf(self) -> None:
        while self.top.tag in LEAVES or self.top.tag not in BLOCKS:
            self._open.pop()

    def close_all(self) -> list[str]:
        """Closes every element, and gives what would have ended each."""
        closers = [closer for _, closer in self._open[1:]]
        del self._open[1:]
        return closers

    def _end_sibling(self, tag: str) -> None:
        """Closes the `<li>` or `<td>` before this one, which needs no closing tag."""
        for index in range(len(self._open) - 1, 0, -1) if tag in _ENDS_SIBLING else ():
            other = self._open[index][0].tag
            if other in _SCOPES:
                return
            if other in _ENDS_SIBLING[tag]:
                del self._open[index:]
                return
