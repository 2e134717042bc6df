"""Runs jobs side by side, the longest first.

The workers start at once, so that they load WeasyPrint while the content is being read. Where it
is safe to fork, one loads it and the rest are copies of that one; elsewhere each is spawned.
"""

import multiprocessing
import os
import shutil
import sys
import tempfile
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from math import inf
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from queue import PriorityQueue
from typing import Any, Self, TypeVar

from handbook.pipeline.pickling import pickled
from handbook.pipeline.worker import work
from handbook.problems import MachineError

MOST_WORKERS = 8
_SCRATCH = "handbook-workers-"

T = TypeVar("T")


class WorkerLost(MachineError):
    def __init__(self) -> None:
        super().__init__(
            "A process that was making the handouts stopped suddenly, perhaps for lack of memory. "
            "Nothing was written. Close other programs and try again, or build with --jobs 1."
        )


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return min(len(os.sched_getaffinity(0)), MOST_WORKERS)
    return min(os.cpu_count() or 1, MOST_WORKERS)


@dataclass(order=True)
class _Job:
    rank: tuple[float, int]
    call: tuple[Callable[..., Any], tuple[Any, ...]] | None = field(compare=False, default=None)
    future: Future[Any] = field(compare=False, default_factory=Future)


class Workers:
    """A pool of processes. With a `number` of 1, none is started and this one does the jobs."""

    def __init__(self, number: int, *, press: bool = True) -> None:
        self.number = number
        self._waiting: PriorityQueue[_Job] = PriorityQueue()
        self._arrivals = count()
        self._lock = threading.Lock()
        self._closed = False
        self._processes: list[BaseProcess] = []
        # A worker is ended abruptly, so WeasyPrint has no chance to remove its copies of fonts.
        self._scratch = _new_scratch_folder() if press and number > 1 else ""
        lines = self._start(number) if number > 1 else [None]
        self._feeders = [threading.Thread(target=self._feed, args=(line,)) for line in lines]
        for feeder in self._feeders:
            feeder.start()

    def submit(self, size: float, function: Callable[..., T], *arguments: Any) -> Future[T]:
        """Queues a job. `size` is a guess at its length, in any unit that all jobs share."""
        job = _Job((-size, next(self._arrivals)), (function, arguments))
        with self._lock:
            if self._closed:
                job.future.cancel()
            else:
                self._waiting.put(job)
        return job.future

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._closed = True
        for process in self._processes:
            process.terminate()
        for _feeder in self._feeders:
            self._waiting.put(_Job((inf, next(self._arrivals))))
        for feeder in self._feeders:
            feeder.join()
        for process in self._processes:
            process.join()
        if self._scratch:
            shutil.rmtree(self._scratch, ignore_errors=True)

    def _start(self, number: int) -> list[Connection | None]:
        ours, theirs = zip(*(multiprocessing.Pipe() for _ in range(number)), strict=True)
        if _can_fork():
            fork = multiprocessing.get_context("fork")
            self._processes.append(fork.Process(target=work, args=(theirs, self._scratch, ours)))
        else:
            spawn = multiprocessing.get_context("spawn")
            self._processes += [
                spawn.Process(target=work, args=([line], self._scratch)) for line in theirs
            ]
        for process in self._processes:
            process.start()
        for line in theirs:
            line.close()
        return list(ours)

    def _feed(self, line: Connection | None) -> None:
        if line:
            # The first job is chosen only when the worker is ready, by when longer ones may wait.
            with suppress(EOFError, OSError):
                line.recv()
        while (job := self._waiting.get()).call:
            if self._closed:
                job.future.cancel()
                continue
            function, arguments = job.call
            try:
                result = _ask(line, job.call) if line else function(*arguments)
            except Exception as error:
                job.future.set_exception(error)
            else:
                job.future.set_result(result)
        if line:
            line.close()


def _new_scratch_folder() -> str:
    """Makes a temporary folder, and removes those whose builds were killed, workers and all."""
    for folder in Path(tempfile.gettempdir()).glob(f"{_SCRATCH}*-*") if os.name == "posix" else ():
        with suppress(ValueError, OverflowError, PermissionError):
            try:
                os.kill(int(folder.name.removeprefix(_SCRATCH).partition("-")[0]), 0)
            except ProcessLookupError:
                shutil.rmtree(folder, ignore_errors=True)
    return tempfile.mkdtemp(prefix=f"{_SCRATCH}{os.getpid()}-")


def _ask(line: Connection, call: object) -> Any:
    try:
        line.send_bytes(pickled(call))
        result, error = line.recv()
    except (EOFError, OSError):
        raise WorkerLost from None
    if error:
        raise error
    return result


def _can_fork() -> bool:
    """Tells whether a fork is safe: it copies one thread, and Pango in use has several."""
    alone = threading.active_count() == 1 and "weasyprint" not in sys.modules
    return sys.platform == "linux" and alone
