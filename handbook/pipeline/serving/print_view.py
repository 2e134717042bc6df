"""The printed pages of a project's pieces, each made only when a browser asks to see it."""

from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from threading import Lock
from typing import NamedTuple

from handbook.handouts.document import Document
from handbook.handouts.registry import HANDOUT_KINDS
from handbook.handouts.rulebook.parts import SHORT_PART
from handbook.pipeline.cache import Cache
from handbook.pipeline.jobs import Jobs
from handbook.pipeline.kit import Handout, RulebookInputs, handouts
from handbook.pipeline.parts import split
from handbook.pipeline.reading import Sources
from handbook.pipeline.rendering import problems_in, render_handout
from handbook.pipeline.serving.page_pictures import page_picture, page_sizes, printed_picture
from handbook.pipeline.workers import Workers, usable_cores
from handbook.problems import Problem

MOST_PAGES_KEPT = 2_000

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


class PagePrinter:
    """Draws pages in workers that start when first needed, and that outlast each save."""

    def __init__(self) -> None:
        self._workers: Workers | None = None
        self._drawers: OrderedDict[str, Callable[[int], bytes]] = OrderedDict()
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

    def offer(self, key: str, draw: Callable[[int], bytes]) -> None:
        with self._lock:
            self._drawers[key] = draw
            self._drawers.move_to_end(key)
            if len(self._drawers) > MOST_PAGES_KEPT:
                self._drawers.popitem(last=False)

    def picture(self, key: str, pixels: int) -> bytes | None:
        """Draws a page that has been offered, this many pixels wide."""
        with self._lock:
            draw = self._drawers.get(key)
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
        """Lists a piece's pages, and offers each to the printer."""
        handout, jobs = self.pieces[piece], self._printer.jobs()
        if isinstance(recipe := handout.recipe, RulebookInputs):
            # A book has the same pages however it is divided, and no file is kept here.
            handout = replace(handout, recipe=replace(recipe, longest_part=SHORT_PART))
        else:
            frame, parts = split(jobs.fit(_URGENT, *recipe).result())
            if parts and not HANDOUT_KINDS[handout.kind].flows:
                return ShownPiece([self._apart(frame.around([part]), jobs) for part in parts])
        pdf, warnings = self._printed(handout, jobs)
        key, pages = jobs.origin(pdf), []
        for number, size in enumerate(jobs.run(_URGENT, page_sizes, pdf).result()):
            pages.append(ShownPage(f"{key}-{number}", *size))
            self._printer.offer(pages[-1].key, partial(page_picture, pdf, number))
        return ShownPiece(pages, warnings)

    def _apart(self, page: Document, jobs: Jobs) -> ShownPage:
        """Offers a page that is not laid out until it is looked at."""
        self._printer.offer(key := jobs.origin(page), partial(printed_picture, page))
        return ShownPage(key, *page.page)

    def _printed(self, handout: Handout, jobs: Jobs) -> tuple[bytes, tuple[Problem, ...]]:
        rendered = render_handout(handout, self._sources, jobs, printing=True)
        assert rendered.printed
        return rendered.printed.pdf, tuple(problems_in(rendered, handout, self._sources))
