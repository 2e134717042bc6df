"""The one tree for HTML: what Markdown is read into, and what every later step reads or changes.

It needs only the standard library, so it also runs in a browser.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from html import escape
from html.parser import HTMLParser

from handbook.problems import Place

FRAGMENT = "fragment"  # a root, which writes only its children
COMMENT = "comment"  # its words are the attribute "text"

HEADINGS = {f"h{level}": level for level in range(1, 7)}
LEAVES = frozenset({"p", "dt", "pre", *HEADINGS})
BREAKS = frozenset({"page break", "column break"})
CELLS = frozenset({"td", "th"})
BLOCKS = (
    LEAVES
    | BREAKS
    | CELLS
    | {"div", "aside", "blockquote", "ul", "ol", "li", "dl", "dd", "table", "thead", "tbody", "tr"}
    | {"section", "article", "header", "nav", "figure", "figcaption", "caption", "summary"}
    | {"hr", "spacer", "embed", "rule", "footnote", "footer", "contents", "cover", "hidden"}
)
VOID = frozenset({"br", "col", "hr", "img", "input", "link", "meta", "source", "wbr"})

_UNESCAPED = frozenset({"script", "style"})
_LENGTH = re.compile(r"(-?\d{1,5}(?:\.\d+)?)(px|%|cm|mm|in|pt|em|)")
_PIXELS = {"px": 1, "": 1, "cm": 37.8, "mm": 3.78, "in": 96, "pt": 4 / 3, "em": 13}
_NOWHERE = Place("")


@dataclass(eq=False, slots=True)
class Element:
    """An HTML element, or a stand-in (such as `wikilink`) that a later step replaces.

    Text and attributes are unescaped. `place`, `wide`, `names` (what links may call it, beside a
    heading's own text) and `footnote` are known only while Markdown is being read.
    """

    tag: str
    place: Place = _NOWHERE
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Element | str"] = field(default_factory=list)
    wide: bool = False
    names: tuple[str, ...] = ()
    footnote: "Element | None" = None
    continues: bool = False
    """It was written within the paragraph before it, which an embed has split."""

    @property
    def level(self) -> int:
        """1 to 6 for a heading, otherwise 0."""
        return HEADINGS.get(self.tag, 0)

    @property
    def classes(self) -> list[str]:
        return self.attributes.get("class", "").split()

    @property
    def elements(self) -> list["Element"]:
        return [child for child in self.children if isinstance(child, Element)]

    def walk(self, skip: Callable[["Element"], bool] | None = None) -> Iterator["Element"]:
        """Yields this element and all inside it, in reading order. Each may then be changed.

        What `skip` is true of is left out, with all that it holds.
        """
        waiting = [self]
        while waiting:
            element = waiting.pop()
            if skip and skip(element):
                continue
            yield element
            for child in reversed(element.children):
                if not isinstance(child, str):
                    waiting.append(child)

    def find_all(self, *tags: str) -> list["Element"]:
        return [element for element in self.walk() if element.tag in tags]

    def find(self, *tags: str) -> "Element | None":
        return next((element for element in self.walk() if element.tag in tags), None)

    def ids(self) -> list[str]:
        return [part.attributes["id"] for part in self.walk() if "id" in part.attributes]

    def text(self, skip: Callable[["Element"], bool] | None = None) -> str:
        """Gives the words, without the marks of footnotes and rulings, or what `skip` names."""
        return " ".join(self._raw_text(skip).split())

    def become(self, tag: str, attributes: dict[str, str] | None = None) -> None:
        self.tag, self.attributes = tag, attributes or {}

    def add_class(self, name: str) -> None:
        self.attributes["class"] = " ".join(dict.fromkeys([*self.classes, name]))

    def rewrite_text(
        self,
        change: Callable[[str], "str | Iterable[Element | str]"],
        skip: Callable[["Element"], bool] | None = None,
    ) -> None:
        """Replaces each run of text, in reading order, with what `change` makes of it."""
        if self.tag in _UNESCAPED or (skip and skip(self)):
            return
        children: list[Element | str] = []
        for child in self.children:
            if isinstance(child, str):
                changed = change(child)
                children += [changed] if isinstance(changed, str) else changed
            else:
                child.rewrite_text(change, skip)
                children.append(child)
        self.children = children

    def copy(self) -> "Element":
        children = [child if isinstance(child, str) else child.copy() for child in self.children]
        known = (self.wide, self.names, self.footnote, self.continues)
        return Element(self.tag, self.place, dict(self.attributes), children, *known)

    def html(self) -> str:
        """Writes the element out. To leave only its children, first have it `become(FRAGMENT)`."""
        if self.tag == COMMENT:
            return f"<!--{self.attributes['text']}-->"
        if self.tag in _UNESCAPED:
            inside = "".join(child for child in self.children if isinstance(child, str))
        else:
            inside = "".join(
                [escape(c, quote=False) if isinstance(c, str) else c.html() for c in self.children]
            )
        if self.tag == FRAGMENT:
            return inside
        attributes = "".join([f' {key}="{escape(text)}"' for key, text in self.attributes.items()])
        end = "" if self.tag in VOID else f"</{self.tag}>"
        return f"<{self.tag}{attributes}>{inside}{end}"

    def _raw_text(self, skip: Callable[["Element"], bool] | None) -> str:
        if self.attributes.get("class") in ("ruling", "footnote-ref") or (skip and skip(self)):
            return ""
        text = "".join([c if isinstance(c, str) else c._raw_text(skip) for c in self.children])
        return f"{text} " if self.tag in BLOCKS or self.tag == "br" else text


def new_element(
    tag: str, attributes: dict[str, str] | None = None, *children: "Element | str"
) -> Element:
    """Makes an element that comes from no file."""
    return Element(tag, _NOWHERE, attributes or {}, list(children))


def parse_html(html: str) -> Element:
    """Reads HTML from our templates or the sanitiser, where every element that can be is closed.

    The result is a FRAGMENT. An author's own tags are read by `source/markdown/author_html.py`.
    """
    parser = _TreeParser()
    parser.feed(html)
    parser.close()
    return parser.open[0]


class _TreeParser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [Element(FRAGMENT)]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        # The parser lowers the case of names, and SVG minds.
        attributes = {"viewBox" if key == "viewbox" else key: text or "" for key, text in attrs}
        opened = Element(tag, _NOWHERE, attributes)
        self.open[-1].children.append(opened)
        if tag not in VOID:
            self.open.append(opened)

    def handle_endtag(self, tag: str) -> None:
        for depth in range(len(self.open) - 1, 0, -1):
            if self.open[depth].tag == tag:
                del self.open[depth:]
                return

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)

    def handle_comment(self, data: str) -> None:
        self.open[-1].children.append(Element(COMMENT, _NOWHERE, {"text": data}))


def word_count(blocks: list[Element]) -> int:
    return sum(len(block.text().split()) for block in blocks)


def shift_headings(blocks: list[Element], by: int) -> None:
    for block in blocks:
        if block.level:
            block.tag = f"h{min(block.level + by, 6)}"


def pixels(length: str, whole: float = 816) -> float:
    """Converts a CSS length. `whole` is what 100% is: at first, a page. Anything else is 0."""
    found = _LENGTH.match(length.strip())
    if not found:
        return 0
    return float(found[1]) * (whole / 100 if found[2] == "%" else _PIXELS[found[2]])
