"""The documents that a rulebook is made of, whether whole or in parts."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import ceil
from string import ascii_uppercase
from urllib.parse import unquote

from handbook.book import Book
from handbook.handouts.document import Document, PageSize
from handbook.handouts.environment import render_template
from handbook.handouts.rulebook import listings
from handbook.handouts.rulebook.flow import pieces
from handbook.handouts.rulebook.ornaments import cover_picture, ornament_css, tailpiece_pictures
from handbook.handouts.rulebook.parts import Section, SetChapter, split
from handbook.handouts.theme import Theme
from handbook.labels import Labels
from handbook.names import fold
from handbook.problems import Place
from handbook.settings import Settings

# Under these many pages, a booklet does without.
SHORTEST_WITH = {"cover": 5, "contents": 5, "index": 7}
CONTENTS_ANCHOR, INDEX_ANCHOR = "book:contents", "book:index"

_STYLES = ("prose.css", "rulebook.css")
_OTHER_FONT_SCALE = 1.2  # most fonts are wider than ours


@dataclass(frozen=True)
class Rulebook:
    """`whole()` is the HTML. `handbook.press.print_rulebook` makes the PDF from the rest."""

    book: Book
    settings: Settings = field(default_factory=Settings)
    theme: Theme = field(default_factory=Theme)
    labels: Labels = field(default_factory=Labels)

    @cached_property
    def chapters(self) -> list[SetChapter]:
        scale = _OTHER_FONT_SCALE if self.settings.fonts.tables else 1
        return [
            SetChapter(chapter, label, pieces(chapter, scale))
            for chapter, label in zip(self.book.chapters, self._chapter_labels(), strict=True)
        ]

    @cached_property
    def estimated_pages(self) -> float:
        return sum(0.12 + sum(piece.pages for piece in each.pieces) for each in self.chapters)

    def has(self, matter: str) -> bool:
        """Whether there is a "cover", "contents" or "index"."""
        choice: str = getattr(self.settings.rulebook, matter)
        if choice == "auto":
            return self.estimated_pages >= SHORTEST_WITH[matter]
        return choice == "always"

    @property
    def is_booklet(self) -> bool:
        """Short and bare: quicker printed whole than bound from parts."""
        return self.estimated_pages < 9 and not any(map(self.has, SHORTEST_WITH))

    def whole(self) -> Document:
        sections = [Section(each, 0, len(each.pieces)) for each in self.chapters]
        matter = [self.cover()] if self.has("cover") else []
        matter += [self.contents(None)] if self.has("contents") else []
        matter += [self._text(sections, first=True, last=True)]
        matter += [self.index(None)] if self.has("index") else []
        return replace(
            self._document("\n".join(each.body for each in matter), footers=True),
            files={name: file for each in matter for name, file in each.files.items()},
            part=False,
        )

    def parts(self) -> list[Document]:
        """All that can be laid out before any page number is known: stationery, cover and text."""
        if self.is_booklet:
            return [self.whole()]
        parts = split(self.chapters)
        text = [self._text(part, first=part is parts[0], last=part is parts[-1]) for part in parts]
        return [self.stationery(), *([self.cover()] if self.has("cover") else []), *text]

    def cover(self) -> Document:
        page = PageSize.of(self.settings.paper)
        picture = cover_picture(self.book.title, page, self.theme)
        longest = max(map(len, self.book.title.split()), default=1)
        size = max(12, min(58, 660 / longest, 300 / max(len(self.book.title), 1) ** 0.5))
        body = self._fill("cover", title_size=round(size))
        return replace(self._document(body), files={"art/cover.svg": picture})

    @cached_property
    def _contents(self) -> list[listings.Line]:
        listed = listings.contents(self.chapters, self.estimated_pages)
        if self.has("index"):
            listed.append(listings.Line(0, self.labels("Index"), INDEX_ANCHOR))
        return listed

    @property
    def estimated_contents_pages(self) -> int:
        height = listings.contents_height(self._contents)
        return max(1, ceil(height / (listings.CONTENTS_LINES_A_PAGE + 16)))

    def contents(self, page_of: Mapping[str, int] | None) -> Document:
        listed = [line for line in self._contents if page_of is None or line.anchor in page_of]
        short = listings.contents_height(listed) < listings.CONTENTS_LINES_A_PAGE / 2
        values = {"lines": listed, "page_of": page_of, "short": short}
        return self._document(self._fill("contents", anchor=CONTENTS_ANCHOR, **values))

    def index(self, page_of: Mapping[str, int] | None) -> Document:
        groups = listings.index(self.book, page_of)
        body = self._fill("index", anchor=INDEX_ANCHOR, groups=groups, page_of=page_of)
        return self._document(body)

    def footer(self, chapter: SetChapter) -> str:
        title = chapter.chapter.title or self.book.title
        title = title if len(title) <= 60 else title[:59].rstrip() + "…"
        return f"{chapter.label} · {title}" if chapter.label else title

    def stationery(self) -> Document:
        """What pages share, drawn once: a bare right page, a bare left page, and each tailpiece."""
        pictures = tailpiece_pictures(self.book.title, self.theme)
        body = self._fill("stationery", pictures=pictures)
        return replace(self._document(body, footers=True), files=pictures, tagged=False)

    def footers(self, texts: Sequence[str]) -> Document:
        """A page for each of the book's, with nothing on it but its footer and number."""
        body = self._fill("footers", texts=texts)
        sheets = ("rulebook.css", "rulebook-pages.css")
        return replace(self._document(body), stylesheets=sheets, css="", tagged=False)

    def place_of(self, character: str) -> Place | None:
        """Where the source first has a character, such as one that no font can print."""
        for chapter in self.book.chapters:
            for block in chapter.blocks:
                if block.place and (character in block.html or character in chapter.title):
                    return block.place
        return None

    def _text(self, sections: Sequence[Section], *, first: bool, last: bool) -> Document:
        titles = [fold(chapter.title) for chapter in self.book.chapters[:1]]
        opens_book = first and not self.has("cover")
        body = self._fill(
            "text",
            sections=sections,
            footer=self.footer,
            masthead=opens_book and titles != [fold(self.book.title)],
            subtitle=self.book.subtitle if opens_book else "",
            colophon=last and not self.has("contents"),
        )
        sources = (unquote(source) for source in re.findall(r' src="(images/[^"]+)"', body))
        images = self.book.images
        found = {s: images.get(s) or images.get(s.removeprefix("images/")) for s in sources}
        return replace(self._document(body), files={s: f for s, f in found.items() if f})

    def _fill(self, template: str, **values: object) -> str:
        name = f"rulebook/{template}.html"
        return str(render_template(name, self.labels, book=self.book, **values))

    def _document(self, body: str, *, footers: bool = False) -> Document:
        return Document(
            self.book.title,
            body,
            (*_STYLES, "rulebook-pages.css") if footers else _STYLES,
            self.theme,
            PageSize.of(self.settings.paper),
            self.book.language,
            css=ornament_css(self.theme, footers=footers),
            parchment=footers,
            part=True,
        )

    def _chapter_labels(self) -> list[str]:
        """ "Chapter 2" or "Appendix A", unless the author has numbered them, or there are few."""
        _, chapters = self.labels, self.book.chapters
        numbered = any(re.match(r"(?:\w+ )?(?:\d+|[IVX]+)\b", each.title) for each in chapters)
        if numbered or not 3 <= len(chapters) <= 40:
            return [""] * len(chapters)
        in_language = self.book.language.startswith("en") or _("Chapter {n}") != "Chapter {n}"
        labels, count = [], {True: 0, False: 0}
        for chapter in chapters:
            count[chapter.appendix] += 1
            number = count[chapter.appendix]
            if not chapter.appendix:
                labels.append(_("Chapter {n}", n=number) if in_language else str(number))
            elif number > len(ascii_uppercase) or chapter.title.startswith(_("Appendix")):
                labels.append("")
            else:
                letter = ascii_uppercase[number - 1]
                labels.append(_("Appendix {letter}", letter=letter) if in_language else letter)
        return labels
