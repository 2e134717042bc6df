"""Runs a job only if its result is not already known."""

import logging
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from threading import RLock
from typing import TYPE_CHECKING, Any, TypeVar

from handbook.handouts.document import Document, Measurements
from handbook.pipeline.cache import Cache
from handbook.pipeline.fingerprints import Fingerprints
from handbook.pipeline.measuring import Hands, measure_once
from handbook.pipeline.workers import Workers
from handbook.press import Printed, measure, render

if TYPE_CHECKING:
    from handbook.handouts.inputs import HandoutInputs, MakeDocument

log = logging.getLogger(__name__)

T = TypeVar("T")
Progress = Callable[[int, int], None]


class Jobs:
    """Hands jobs to the workers, for any thread. A job's size is in bytes of HTML, or the like."""

    def __init__(self, workers: Workers, cache: Cache, progress: Progress | None = None) -> None:
        _keep_templates(cache)
        self._fingerprints = Fingerprints()
        self._workers = workers
        self._cache = cache
        self._progress = progress
        self._jobs: dict[str, Future[Any]] = {}
        self._begun = self._done = 0
        self._lock = RLock()

    def origin(self, recipe: object) -> str:
        """Hashes all that goes into something, whichever machine makes it."""
        return self._fingerprints.of(self._cache.product, recipe)

    def recall(self, name: str, recipe: object, make: Callable[[], T]) -> T:
        """Gives the cached result of a recipe, or else makes it in this process."""
        key = self.origin(recipe)
        known: T | None = self._cache.get(key)
        log.debug("%s %s", "Reused" if known else "Making", name)
        return known or _do_and_keep(self._cache, key, make, ())

    def run(self, size: float, function: Callable[..., T], *arguments: Any) -> Future[T]:
        """Calls a function in a worker, unless its result for these arguments is known."""
        key = self._fingerprints.of(function, arguments)
        return self._once(key, size, function, arguments, _do_and_keep)

    def draw(self, size: float, function: Callable[..., T], *arguments: Any) -> Future[T]:
        """Does as `run`, for a function that fills templates. It gets a `_recall` last."""
        key = self._fingerprints.of(function, arguments)
        recall = partial(_recall, self._cache, Fingerprints())
        return self._once(key, size, function, (*arguments, recall), _draw_and_keep)

    def fit(self, size: float, make: "MakeDocument", inputs: "HandoutInputs") -> Future[Document]:
        """Makes a document in a worker, which does its own measuring."""
        key, alone = self._fingerprints.of(make, inputs), partial(measure_once, self._cache)
        return self._once(key, size, make, (inputs, alone), _draw_and_keep)

    def fit_here(
        self, size: float, name: str, make: "MakeDocument", inputs: "HandoutInputs"
    ) -> Document:
        """Makes a document in this thread, and shares its measuring among the workers."""

        def measure_all(documents: Sequence[Document]) -> list[Measurements]:
            jobs = [self._workers.submit(size, measure, document) for document in documents]
            return [job.result() for job in jobs]

        shared = partial(measure_once, self._cache, hands=Hands(self._workers.number, measure_all))
        return self.recall(name, (make, inputs), partial(make, inputs, shared))

    def render_all(
        self,
        documents: Sequence[Document],
        head_start: float = 0,
        how: Callable[[Document], Printed] | None = None,
    ) -> list[Printed]:
        by_size = sorted(documents, key=lambda document: -len(document.body))
        jobs = {
            id(each): self.run(head_start + len(each.body), how or render, each) for each in by_size
        }
        return [jobs[id(document)].result() for document in documents]

    def _once(
        self,
        key: str,
        size: float,
        function: Callable[..., T],
        arguments: Sequence[Any],
        do: Callable[..., T],
    ) -> Future[T]:
        with self._lock:
            if key in self._jobs:
                return self._jobs[key]
            if (known := self._cache.get(key)) is not None:
                log.debug("Reused %s", _described(function, arguments))
                self._jobs[key] = Future()
                self._jobs[key].set_result(known)
            else:
                log.debug("Making %s", _described(function, arguments))
                self._begun += 1
                job = (self._cache, key, function, arguments)
                self._jobs[key] = self._workers.submit(size, do, *job)
                self._jobs[key].add_done_callback(self._count)
            return self._jobs[key]

    def _count(self, job: Future[Any]) -> None:
        with self._lock:
            self._done += 1
            if self._progress and not job.cancelled() and not job.exception():
                self._progress(self._done, self._begun)


def _described(function: Callable[..., Any], arguments: Sequence[Any]) -> str:
    """Names a job for the log, by its function and the title of what it works on."""
    subject = getattr(arguments[0], "ruleset", arguments[0]) if arguments else None
    title = getattr(subject, "title", None)
    return function.__name__.replace("_", " ") + (f": {title}" if isinstance(title, str) else "")


def _recall(cache: Cache, fingerprints: Fingerprints, recipe: object, make: Callable[[], T]) -> T:
    """Gives the cached result of one step of a job, or else makes it. It may be None."""
    key = fingerprints.of(recipe)
    known: list[T] = cache.get(key) or _do_and_keep(cache, key, lambda: [make()], ())
    return known[0]


def _do_and_keep(cache: Cache, key: str, function: Callable[..., T], arguments: Sequence[Any]) -> T:
    result = function(*arguments)
    cache.put(key, result)
    return result


def _draw_and_keep(
    cache: Cache, key: str, function: Callable[..., T], arguments: Sequence[Any]
) -> T:
    _keep_templates(cache)
    return _do_and_keep(cache, key, function, arguments)


def _keep_templates(cache: Cache) -> None:
    from handbook.pipeline.templates import keep_templates  # a worker that only prints needs none

    keep_templates(cache)
