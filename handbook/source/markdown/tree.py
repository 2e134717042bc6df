"""Prose as a tree, between the parser's tokens and the book's HTML."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from handbook.problems import Place

HEADINGS = {f"h{level}": level for level in range(1, 7)}
LEAVES = frozenset({"p", "dt", "pre", *HEADINGS})
BREAKS = frozenset({"page break", "column break"})
CELLS = frozenset({"td", "th"})
BLOCKS = (
    LEAVES
    | BREAKS
    | CELLS
    | {"div", "aside", "blockquote", "ul", "ol", "li", "dl", "dd", "table", "thead", "tbody", "tr"}
    | {"hr", "spacer", "embed", "rule", "footnote", "footer", "contents", "cover", "hidden"}
)


@dataclass(eq=False, slots=True)
class Element:
    """An HTML element, or a stand-in (such as `wikilink`) that a later step replaces.

    `names` are what links may call it, beside a heading's own text.
    """

    tag: str
    place: Place
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Element | str"] = field(default_factory=list)
    wide: bool = False
    names: tuple[str, ...] = ()
    footnote: "Element | None" = None

    @property
    def level(self) -> int:
        """1 to 6 for a heading, otherwise 0."""
        return HEADINGS.get(self.tag, 0)

    @property
    def elements(self) -> list["Element"]:
        return [child for child in self.children if isinstance(child, Element)]

    def walk(self) -> Iterator["Element"]:
        """This element and all inside it, in reading order. Each may be changed when yielded."""
        waiting = [self]
        while waiting:
            element = waiting.pop()
            yield element
            if element.children:
                waiting += reversed(element.elements)

    def text(self) -> str:
        """The words, without the marks of footnotes and rulings."""
        return " ".join(self._raw_text().split())

    def become(self, tag: str, attributes: dict[str, str] | None = None) -> None:
        self.tag, self.attributes = tag, attributes or {}

    def _raw_text(self) -> str:
        if self.attributes.get("class") in ("ruling", "footnote-ref"):
            return ""
        text = "".join(c if isinstance(c, str) else c._raw_text() for c in self.children)
        return f"{text} " if self.tag in BLOCKS or self.tag == "br" else text


def word_count(blocks: list[Element]) -> int:
    return sum(len(block.text().split()) for block in blocks)


def shift_headings(blocks: list[Element], by: int) -> None:
    for block in blocks:
        if block.level:
            block.tag = f"h{min(block.level + by, 6)}"
