"""Prose, read and sanitised: what `source` makes of Markdown, and the rulebook and site show."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, Protocol

from handbook.html_tree import Element, parse_html
from handbook.problems import Place


@dataclass(frozen=True)
class Block:
    """One top-level piece of a chapter, as balanced and sanitised HTML.

    A link within the book is `href="#anchor"`, and anchors are unique in the book. An image is
    `src="images/NAME"`, a key of `Book.images`. An `embed` block has no HTML: it stands for a piece
    of the rules, such as ("activity", "guide"), which `handouts` draws from the ruleset.
    `footer` is what the author wants at the foot of its page.
    """

    html: str = ""
    kind: Literal["flow", "wide", "page break", "column break", "embed"] = "flow"
    embed: tuple[str, str] = ("", "")
    place: Place | None = field(default=None, compare=False)
    footer: str = ""

    @cached_property
    def tree(self) -> Element:
        """The HTML, parsed once and shared: change only a `copy()` of it."""
        return parse_html(self.html)


@dataclass(frozen=True)
class Heading:
    level: int
    text: str
    anchor: str


@dataclass(frozen=True)
class Chapter:
    """The title is plain text and is not among the blocks. `anchors` holds every id inside.

    With a `cover`, the title and the blocks down to the first page break make a page of their own.
    A cover that is not `titled` shows only its art.
    """

    title: str
    anchor: str
    blocks: tuple[Block, ...]
    headings: tuple[Heading, ...] = ()
    anchors: frozenset[str] = frozenset()
    appendix: bool = False
    cover: str = ""  # "front", "inside", "part" or "back"
    titled: bool = True


class PictureFacts(NamedTuple):
    """A picture's name, where it is first used, and its size in pixels. A drawing never blurs."""

    name: str
    place: Place
    width: float
    height: float
    is_drawing: bool = False


class CardPicture(NamedTuple):
    content: bytes
    suffix: str


@dataclass(frozen=True)
class Book:
    """`cover_picture` is a key of `images`. `scenery` and `contents` say that it asks for those.

    One that is `paged_by_hand` was fitted, page by page, to the denser type of another tool.
    `card_pictures` are those that its rules name, which only the cards show.
    """

    title: str
    chapters: tuple[Chapter, ...]
    subtitle: str = ""
    credit: str = ""
    version: str = ""
    language: str = "en"
    images: Mapping[str, bytes] = field(default_factory=dict)
    picture_facts: Mapping[str, PictureFacts] = field(default_factory=dict)
    cover_picture: str = ""
    cover_picture_name: str = ""  # as typed, which prints if the picture is missing
    scenery: bool = False
    contents: bool = False
    paged_by_hand: bool = False
    card_pictures: Mapping[str, CardPicture] = field(default_factory=dict)


class UnknownName(Exception):
    """Prose names something that the rules lack. The arguments are the message and the fix."""


class Glossary(Protocol):
    """What prose can ask of a ruleset."""

    def value(self, path: str) -> str:
        """Gives the text for `= path` in a code span. Raises UnknownName."""

    def embed(self, kind: str, name: str) -> tuple[str, str] | None:
        """Gives the `Block.embed` for `![[kind: name]]` or `![[kind]]`.

        None if `kind` is no kind of rule; raises UnknownName if the rule is missing.
        """

    def anchor(self, kind: str, name: str) -> str | None:
        """Finds where `[[name]]` (with an empty kind) or `[[kind: name]]` leads, if to a rule."""
