"""Reads a PDF back, as a reader or a printer would meet it. Lengths are in points."""

import ctypes
import re
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from math import hypot
from pathlib import Path

import pikepdf
import pypdfium2
from pypdfium2 import raw


@dataclass(frozen=True)
class Word:
    """Its box is measured from the top left of the page."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    size: float


def plain(text):
    """On one line, with plain spaces, and with words that were hyphenated joined again."""
    return " ".join(re.sub(r"[\x02\ufffe\xad]|‐\s*\n", "", text).split())


class Page:
    def __init__(self, page):
        self._page = page
        self._text = page.get_textpage()
        self.width, self.height = page.get_size()
        self.text = plain(self._text.get_text_range())

    @cached_property
    def words(self):
        words, letters = [], []
        for index in range(self._text.count_chars()):
            letter = chr(raw.FPDFText_GetUnicode(self._text, index))
            ends_line = letter in "\x02\ufffe"
            if not letter.isspace() and not ends_line:
                letters.append((index, letter))
            elif letters:
                words.append(self._word(letters))
                letters = []
        return words + ([self._word(letters)] if letters else [])

    def find(self, text):
        """The first word that is this text, in any case."""
        return next(word for word in self.words if word.text.casefold() == text.casefold())

    def text_in(self, left, top, right, bottom):
        edges = (left, self.height - bottom, right, self.height - top)
        return plain(self._text.get_text_bounded(*edges))

    @property
    def margin(self):
        """The least distance from any word to an edge of the paper."""
        return min(
            min(word.left, word.top, self.width - word.right, self.height - word.bottom)
            for word in self.words
        )

    def picture(self, scale=1):
        """A Pillow image, with `scale` pixels to a point."""
        return self._page.render(scale=scale).to_pil()

    def _word(self, letters):
        boxes = [self._text.get_charbox(index) for index, _ in letters]
        lefts, bottoms, rights, tops = zip(*boxes, strict=True)
        first, matrix = letters[0][0], raw.FS_MATRIX()
        raw.FPDFText_GetMatrix(self._text, first, ctypes.byref(matrix))
        size = raw.FPDFText_GetFontSize(self._text, first) * hypot(matrix.a, matrix.b)
        top, bottom = self.height - max(tops), self.height - min(bottoms)
        text = "".join(letter for _, letter in letters)
        return Word(text, min(lefts), top, max(rights), bottom, round(size, 2))


class Pdf:
    """Takes bytes or a path. `objects` is the same file in pikepdf, for tags, links and forms."""

    def __init__(self, source):
        self.content = source if isinstance(source, bytes) else Path(source).read_bytes()
        self._document = pypdfium2.PdfDocument(self.content)
        self.pages = [Page(page) for page in self._document]
        self.text = " ".join(page.text for page in self.pages)

    @property
    def smallest_type(self):
        return min(word.size for page in self.pages for word in page.words)

    @property
    def bookmarks(self):
        """Each title, with its page from 1."""
        marks = self._document.get_toc()
        return [(mark.get_title(), mark.get_dest().get_index() + 1) for mark in marks]

    @cached_property
    def objects(self):
        return pikepdf.open(BytesIO(self.content))
