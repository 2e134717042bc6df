"""How chapters are named in openings, footers and the contents."""

import re
from string import ascii_uppercase
from typing import NamedTuple

from handbook.book import Book, Chapter
from handbook.labels import Labels

_FEWEST_NUMBERED, _MOST_NUMBERED = 3, 30
_SHORTEST_NUMBERED = 2500  # letters in a chapter, on average
_LONGEST_FOOTER = 60  # letters
_OWN_NUMBER = re.compile(r"(?:\w+ )?(?:\d+|[IVX]+)\b")


class ChapterTitle(NamedTuple):
    """`number` is like "2" or "A", and `label` like "Chapter 2"."""

    text: str
    anchor: str
    number: str = ""
    label: str = ""

    @property
    def footer(self) -> str:
        text = self.text
        if len(text) > _LONGEST_FOOTER:
            text = text[: _LONGEST_FOOTER - 1].rstrip() + "…"
        return f"{self.label} · {text}" if self.label else text


def chapter_titles(book: Book, _: Labels) -> list[ChapterTitle]:
    """Numbered, unless the author has done that, or they are too few, many or short for it."""
    length = sum(len(block.html) for chapter in book.chapters for block in chapter.blocks)
    most = min(_MOST_NUMBERED, length // _SHORTEST_NUMBERED)
    numbered = _FEWEST_NUMBERED <= len(book.chapters) <= most and not any(
        _OWN_NUMBER.match(chapter.title) for chapter in book.chapters
    )
    in_language = book.language.startswith("en") or _("Chapter {n}") != "Chapter {n}"
    numbers, letters = iter(range(1, _MOST_NUMBERED + 1)), iter(ascii_uppercase)

    def title(chapter: Chapter) -> ChapterTitle:
        if not numbered or (chapter.appendix and chapter.title.startswith(_("Appendix"))):
            return ChapterTitle(chapter.title, chapter.anchor)
        number = next(letters, "") if chapter.appendix else str(next(numbers))
        label = (
            _("Appendix {letter}", letter=number)
            if chapter.appendix
            else _("Chapter {n}", n=number)
        )
        return ChapterTitle(chapter.title, chapter.anchor, number, label if in_language else number)

    return [title(chapter) for chapter in book.chapters]
