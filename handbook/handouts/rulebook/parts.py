"""Cuts a book into parts that can be laid out side by side, and kept between builds.

A part ends its page, so cuts fall where a new page does least harm. Among equal places the choice
is by a hash of the text there, not by position: an edit seldom moves a cut.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from zlib import crc32

from handbook.book import Chapter
from handbook.handouts.rulebook.flow import Piece

SHORTEST_PART = 3.5  # pages
_NEW_PAGE, _CHAPTER, _ANY_BLOCK = 0, 1, 7
# How many pages a part must have before it is cut at a chapter, a heading of each level, or a block.
_LONGEST_PART = {_NEW_PAGE: 9, _CHAPTER: 9, 2: 18, 3: 22, 4: 26, 5: 30, 6: 30, _ANY_BLOCK: 40}


@dataclass(frozen=True)
class SetChapter:
    chapter: Chapter
    label: str
    pieces: Sequence[Piece]


@dataclass(frozen=True)
class Run:
    """Pieces in a row that are all in columns or all wide. `end` is an id, if the page may end."""

    kind: str
    html: str
    end: str


@dataclass(frozen=True)
class Section:
    """As much of a chapter as lies in one part."""

    source: SetChapter
    start: int
    stop: int

    def runs(self) -> Iterator[Run]:
        groups = groupby(self.source.pieces[self.start : self.stop], lambda piece: piece.kind)
        runs = [(kind, "\n".join(piece.html for piece in group)) for kind, group in groups]
        if runs and runs[-1][0] == "page break":
            runs.pop()
        for number, (kind, html) in enumerate(runs, 1):
            last = number == len(runs) or runs[number][0] == "page break"
            yield Run(kind, html, f"end:{self.source.chapter.anchor}:{number}" if last else "")


@dataclass(frozen=True)
class _Step:
    """A chapter's title (at 0) or one of its pieces, and how good a place it is to start a part."""

    chapter: int
    at: int
    pages: float
    rank: int | None
    luck: int


def split(chapters: Sequence[SetChapter]) -> list[list[Section]]:
    steps = [step for number, each in enumerate(chapters) for step in _steps(number, each)]
    position = [0.0, *accumulate(step.pages for step in steps)]
    parts = []
    for start, stop in _spans(steps, position, 0, len(steps)):
        by_chapter = (list(group) for _, group in groupby(steps[start:stop], lambda s: s.chapter))
        parts.append([Section(chapters[s[0].chapter], s[0].at, s[-1].at + 1) for s in by_chapter])
    return parts


def _steps(number: int, source: SetChapter) -> Iterator[_Step]:
    title_pages = 0.12 + sum(piece.pages for piece in source.pieces[:1])
    yield _Step(number, 0, title_pages, _CHAPTER, crc32(source.chapter.title.encode()))
    for at, piece in enumerate(source.pieces[1:], 1):
        before = source.pieces[at - 1]
        rank: int | None = piece.level or _ANY_BLOCK
        if before.kind == "page break":
            rank = _NEW_PAGE
        elif before.level or not piece.pages:
            rank = None
        yield _Step(number, at, piece.pages, rank, crc32(piece.html.encode()))


def _spans(
    steps: list[_Step], position: list[float], start: int, stop: int
) -> list[tuple[int, int]]:
    pages = position[stop] - position[start]
    places = []
    for index in range(start + 1, stop):
        rank = steps[index].rank
        shorter = min(position[index] - position[start], position[stop] - position[index])
        if rank is not None and pages > _LONGEST_PART[rank] and shorter >= SHORTEST_PART:
            # Near the middle is best, as parts of a size keep all workers busy.
            off_centre = int((0.5 - shorter / pages) / 0.08)
            places.append((max(rank, _CHAPTER), off_centre, steps[index].luck, index))
    if not places:
        return [(start, stop)]
    cut = min(places)[-1]
    return _spans(steps, position, start, cut) + _spans(steps, position, cut, stop)
