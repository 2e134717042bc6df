"""What every handout is: a body of HTML, with all that a press or a browser needs to show it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from html import escape
from typing import Literal, NamedTuple
from urllib.parse import unquote

from handbook.handouts.assets import data_url, self_contained, with_references
from handbook.handouts.fonts import font_licences
from handbook.handouts.theme import Theme
from handbook.html_tree import parse_html
from handbook.labels import Labels
from handbook.settings import Paper

ASSETS = "assets/"
STACKED = "data-stacked"
"""Names a box whose height is wanted. It reaches to the next, so an empty one must end them."""
HOLE = "hole "
"""With a number, the id of an empty box in which a page that was printed apart is drawn."""
POINTS_PER_INCH = 72
POINTS_PER_MM = POINTS_PER_INCH / 25.4


class PageSize(NamedTuple):
    """In points."""

    width: float
    height: float

    @classmethod
    def of(cls, paper: Paper, *, landscape: bool = False) -> "PageSize":
        """Gives the size of the sheet in the printer, which for a half size is the whole sheet."""
        short, long = (595.276, 841.89) if paper in ("a4", "a5") else (612, 792)
        return cls(long, short) if landscape else cls(short, long)

    def folded(self) -> "PageSize":
        return PageSize(self.height / 2, self.width)


class Rectangle(NamedTuple):
    """An element's border box, in points from the top left of its page. Pages count from 1."""

    page: int
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top


@dataclass(frozen=True)
class Measurements:
    """Where each element with an id begins, and how high each `STACKED` one is."""

    pages: int
    anchors: Mapping[str, Rectangle]


@dataclass(frozen=True)
class Document:
    """`body` is trusted HTML. `stylesheets` are under `styles/`, and follow the theme's.

    `files` are what the body refers to by a relative address, such as `images/map.png`.
    `css` is for rules worked out in Python. `parchment` asks for the theme's paper, if it has one.
    A `galley` is set as one tall column, to be cut into pages later.
    `page` includes any `bleed`, in points on every side. `duplex` is the edge to flip the sheet on.
    """

    title: str
    body: str
    stylesheets: tuple[str, ...] = ()
    theme: Theme = field(default_factory=Theme)
    page: PageSize = field(default_factory=lambda: PageSize.of("letter"))
    language: str = "en"
    css: str = ""
    parchment: bool = False
    forms: bool = False
    tagged: bool = True
    galley: bool = False
    bleed: float = 0
    duplex: Literal["long", "short"] | None = None
    files: Mapping[str, bytes] = field(default_factory=dict)

    def all_stylesheets(self) -> tuple[str, ...]:
        paper = ("parchment.css",) if self.parchment and self.theme.textured else ()
        return self.theme.stylesheets(*paper, *self.stylesheets)

    def html(self, assets: str = ASSETS) -> str:
        """Gives a page that finds its `assets()` in that folder, and its `files` beside itself."""
        return self._page(self.body, links=[assets + name for name in self.all_stylesheets()])

    def unstyled_html(self) -> str:
        """Writes the page without its stylesheets, which the press keeps ready parsed."""
        root = f'<html lang="{escape(self.language)}" class="theme-{self.theme.name}">'
        return f"<!doctype html>{root}<title>{escape(self.title)}</title><body>{self.body}"

    def page_css(self) -> str:
        width, height = self.page
        return (
            f"@page {{ size: {width}pt {height}pt }}\n"
            f":root {{ --page-width: {width}pt; --page-height: {height}pt }}"
        )

    def assets(self) -> dict[str, bytes]:
        """Gives the files that `html()` needs in the assets folder, which handouts can share."""
        files = with_references(self.all_stylesheets(), self.theme.asset)
        return files | font_licences(files)

    def standalone_html(self) -> str:
        """Gives a page that needs no other file."""
        body = self.body
        if self.files:
            tree = parse_html(body)
            for picture in tree.find_all("img"):
                source = unquote(picture.attributes["src"])
                if content := self.files.get(source):
                    picture.attributes["src"] = data_url(source, content)
            body = tree.html()
        styles = [self_contained(name, self.theme.asset) for name in self.all_stylesheets()]
        return self._page(body, styles=styles)

    def _page(
        self, body: str, *, links: list[str] | None = None, styles: list[str] | None = None
    ) -> str:
        from handbook.handouts.environment import render_template

        page = render_template(
            "document.html", Labels(), document=self, body=body, links=links, styles=styles
        )
        return str(page)


Measure = Callable[[Document], Measurements]
