"""The printed pages of a project's pieces, each made only when a browser asks to see it."""

from collections import ChainMap, deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from threading import Lock
from typing import NamedTuple

from handbook.handouts.document import Document
from handbook.handouts.registry import HANDOUT_KINDS
from handbook.handouts.rulebook import Rulebook
from handbook.handouts.rulebook.parts import SHORT_PART
from handbook.pipeline.cache import Cache
from handbook.pipeline.jobs import Jobs
from handbook.pipeline.kit import Handout, RulebookInputs, handouts
from handbook.pipeline.parts import split
from handbook.pipeline.reading import Sources
from handbook.pipeline.rendering import Rendered, problems_in, render_handout
from handbook.pipeline.serving.page_pictures import (
    book_picture,
    page_picture,
    page_sizes,
    printed_picture,
)
from handbook.pipeline.workers import Workers, usable_cores
from handbook.press.galley.model import Uncuttable
from handbook.press.rulebook import cut_pages
from handbook.problems import Problem

_VERSIONS_KEPT = 2  # of each piece, since two tabs may be a save apart
_URGENT = float("inf")


class ShownPage(NamedTuple):
    """`key` changes when the page may have. Its size is in points."""

    key: str
    width: float
    height: float


@dataclass(frozen=True)
class ShownPiece:
    pages: list[ShownPage]
    warnings: tuple[Problem, ...] = ()


Draw = Callable[[int], bytes]
"""Gives a picture of a page, so many pixels wide."""
_Pages = tuple[list[tuple[ShownPage, Draw]], Iterable[Problem]]


class PagePrinter:
    """Draws pages in workers that start when first needed, and that outlast each save."""

    def __init__(self) -> None:
        self._workers: Workers | None = None
        self._offers: dict[str, deque[dict[str, Draw]]] = {}
        self._lock = Lock()

    @cached_property
    def _cache(self) -> Cache:
        return Cache.of_user()

    def workers(self) -> Workers:
        with self._lock:
            # With fewer than two they would be threads here, and PDFium allows only one at a time.
            self._workers = self._workers or Workers(max(2, usable_cores()))
            return self._workers

    def jobs(self) -> Jobs:
        return Jobs(self.workers(), self._cache)

    def close(self) -> None:
        """Stops the workers. New ones start if more is asked."""
        with self._lock:
            workers, self._workers = self._workers, None
        if workers:
            workers.__exit__()

    def offer(self, piece: str, pages: dict[str, Draw]) -> None:
        with self._lock:
            versions = self._offers.setdefault(piece, deque(maxlen=_VERSIONS_KEPT))
            if all(pages.keys() != version.keys() for version in versions):
                versions.append(pages)

    def picture(self, key: str, pixels: int) -> bytes | None:
        """Draws a page that has been offered, this many pixels wide."""
        with self._lock:
            draw = ChainMap(*(one for each in self._offers.values() for one in each)).get(key)
        return self.workers().submit(_URGENT, draw, pixels).result() if draw else None


class PrintView:
    """The pieces of one version of a project, by their names: `long-march/cards`."""

    def __init__(self, sources: Sources, printer: PagePrinter) -> None:
        self._sources, self._printer = sources, printer

    @cached_property
    def pieces(self) -> dict[str, Handout]:
        sources = self._sources
        found = (h for system in sources.systems for h in handouts(system, sources, HANDOUT_KINDS))
        return {f"{handout.system}/{handout.name}": handout for handout in found}

    def pdf(self, piece: str) -> bytes:
        return self._printed(self.pieces[piece], self._printer.jobs())[0]

    def shown(self, piece: str) -> ShownPiece:
        """Lists a piece's pages, and offers them to the printer."""
        pages, warnings = self._pages(self.pieces[piece], self._printer.jobs())
        self._printer.offer(piece, {page.key: draw for page, draw in pages})
        return ShownPiece([page for page, _ in pages], tuple(warnings))

    def _pages(self, handout: Handout, jobs: Jobs) -> _Pages:
        """Leaves each page to be finished when it is looked at, if the piece allows that."""
        if not isinstance(recipe := handout.recipe, RulebookInputs):
            frame, parts = split(jobs.fit(_URGENT, *recipe).result())
            if parts and not HANDOUT_KINDS[handout.kind].flows:
                return [_apart(frame.around([part]), jobs) for part in parts], ()
            return self._whole(handout, jobs)
        # A book has the same pages however it is divided, and no file is kept here.
        recipe = replace(recipe, longest_part=SHORT_PART)
        handout, rulebook = replace(handout, recipe=recipe), recipe.rulebook()
        if rulebook.kind in ("rulebook", "interior") and not rulebook.own_layout:
            with suppress(Uncuttable):
                return self._cut(handout, rulebook, jobs)
        return self._whole(handout, jobs)

    def _cut(self, handout: Handout, rulebook: Rulebook, jobs: Jobs) -> _Pages:
        pages, printed = cut_pages(rulebook, jobs.render_all)
        key, blank = jobs.origin(handout.recipe), rulebook.galley([])
        rendered = Rendered(blank, printed, tuple(rulebook.problems))
        return [
            (ShownPage(f"{key}-{number}", *blank.page), partial(book_picture, page, blank))
            for number, page in enumerate(pages)
        ], problems_in(rendered, handout, self._sources)

    def _whole(self, handout: Handout, jobs: Jobs) -> _Pages:
        pdf, warnings = self._printed(handout, jobs)
        key, sizes = jobs.origin(pdf), jobs.run(_URGENT, page_sizes, pdf).result()
        return [
            (ShownPage(f"{key}-{number}", *size), partial(page_picture, pdf, number))
            for number, size in enumerate(sizes)
        ], warnings

    def _printed(self, handout: Handout, jobs: Jobs) -> tuple[bytes, tuple[Problem, ...]]:
        rendered = render_handout(handout, self._sources, jobs, printing=True)
        assert rendered.printed
        return rendered.printed.pdf, tuple(problems_in(rendered, handout, self._sources))


def _apart(page: Document, jobs: Jobs) -> tuple[ShownPage, Draw]:
    """Gives a page that is not laid out until it is looked at."""
    return ShownPage(jobs.origin(page), *page.page), partial(printed_picture, page)
