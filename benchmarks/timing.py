"""Whole processes, timed in turn so that a ratio comes from one run on one machine."""

import os
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from tempfile import mkdtemp
from threading import Event, Thread
from time import perf_counter
from typing import NamedTuple

import psutil

Command = Sequence[str | Path | int]

PYTHON = sys.executable
HANDBOOK = Path(sysconfig.get_path("scripts"), "handbook")
WEASYPRINT = HANDBOOK.with_name("weasyprint")

_SECONDS_BETWEEN_SAMPLES = 0.02


class Row(NamedTuple):
    job: str
    measured: str
    baseline: str = ""
    ratio: str = ""


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.{2 if self.seconds < 10 else 1}f} s, {self.megabytes:.0f} MB"


def compared(job: str, ours: Timing, baseline: tuple[str, Timing]) -> Row:
    """Gives a row whose ratio is how many times as fast as the baseline we are."""
    name, theirs = baseline
    ratio = theirs.seconds / ours.seconds
    return Row(job, str(ours), f"{name}: {theirs}", f"{ratio:.2f}x")


@dataclass(frozen=True)
class Job:
    """Commands to run one after another in a folder, which also holds their cache."""

    folder: Path
    commands: Sequence[Command]
    before: Callable[[], object] = lambda: None
    variables: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def cold_build(cls, folder: Path, *arguments: str) -> "Job":
        def forget() -> None:
            for name in ("build", ".cache"):
                shutil.rmtree(folder / name, ignore_errors=True)

        return cls(folder, [[HANDBOOK, "build", *arguments]], forget)

    def run(self) -> float:
        self.before()
        start = perf_counter()
        for command in self.commands:
            words = list(map(str, command))
            variables = {**environment(self.folder), **self.variables}
            done = subprocess.run(words, cwd=self.folder, env=variables, capture_output=True)
            if done.returncode:
                sys.exit(f"{' '.join(words)} failed:\n{done.stderr.decode(errors='replace')}")
        return perf_counter() - start


def environment(folder: Path) -> dict[str, str]:
    # An installed copy has its bytecode, so a checkout must be allowed to write its own.
    return os.environ | {"HANDBOOK_CACHE": str(folder / ".cache"), "PYTHONDONTWRITEBYTECODE": ""}


@dataclass(frozen=True)
class Bench:
    scratch: Path
    runs: int
    seed: int
    timings: dict[str, Timing] = field(default_factory=dict)
    """What one case has measured and a later one compares with."""

    def folder(self) -> Path:
        return Path(mkdtemp(dir=self.scratch))

    def time(self, *jobs: Job) -> list[Timing]:
        """A first, untimed run of each warms the disk cache while its memory is sampled."""
        peaks = []
        for job in jobs:
            with peak_memory() as peak:
                job.run()
            peaks.append(peak())
        rounds = [[job.run() for job in jobs] for _ in range(self.runs)]
        return list(map(Timing, map(median, zip(*rounds, strict=True)), peaks))


Case = Callable[[Bench], Iterator[Row]]


@contextmanager
def peak_memory() -> Iterator[Callable[[], float]]:
    """The most megabytes resident in all our descendants together. Shared pages count for each."""
    samples, stop = [0], Event()

    def sample() -> None:
        while not stop.wait(_SECONDS_BETWEEN_SAMPLES):
            samples.append(sum(map(resident, psutil.Process().children(recursive=True))))

    sampler = Thread(target=sample)
    sampler.start()
    try:
        yield lambda: max(samples) / 1e6
    finally:
        stop.set()
        sampler.join()


def resident(process: psutil.Process) -> int:
    with suppress(psutil.Error):
        return process.memory_info().rss
    return 0
