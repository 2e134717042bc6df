"""Loads WeasyPrint when it is first needed, and listens to what it has to say."""

import gc
import io
import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, field
from functools import cache
from types import ModuleType

from handbook.problems import MachineError

NO_PANGO = """\
PDFs need the Pango library, which was not found. Install it, then try again:
  Debian or Ubuntu:  sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  Fedora:            sudo dnf install pango
  macOS:             brew install pango
  Windows:           install MSYS2 (msys2.org), run `pacman -S mingw-w64-ucrt-x86_64-pango` in it,
                     and set WEASYPRINT_DLL_DIRECTORIES to C:\\msys64\\ucrt64\\bin
The HTML handouts need none of this, and print from a browser."""
NO_SUBSETTER = (
    "PDFs are made more slowly without the HarfBuzz-Subset library. "
    "On Debian or Ubuntu: sudo apt install libharfbuzz-subset0"
)


@contextmanager
def uncollected() -> Iterator[None]:
    """Layout makes millions of objects that live to its end: none is worth a garbage search."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()


@cache
def weasyprint() -> ModuleType:
    try:
        # WeasyPrint prints its own advice before it fails.
        with redirect_stdout(io.StringIO()), uncollected():
            import weasyprint
    except OSError as error:
        raise MachineError(NO_PANGO) from error
    engine: ModuleType = weasyprint
    return engine


def warm_up() -> None:
    """Pay for the import now. Raises MachineError if this machine cannot make PDFs."""
    weasyprint()


@dataclass
class Remarks:
    missing_glyphs: set[str] = field(default_factory=set)
    warnings: set[str] = field(default_factory=set)
    advice: set[str] = field(default_factory=set)


class _Listener(logging.Handler):
    def __init__(self, remarks: Remarks) -> None:
        super().__init__(logging.WARNING)
        self._remarks = remarks

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if message.startswith(".notdef glyph") and isinstance(record.args, tuple):
            self._remarks.missing_glyphs.add(str(record.args[0]))
        elif "instead of HarfBuzz-Subset" in message:
            self._remarks.advice.add(NO_SUBSETTER)
        elif record.name == "weasyprint":
            self._remarks.warnings.add(message)


def remark(warnings: Iterable[str]) -> None:
    """Say again what WeasyPrint said about something that has been kept since."""
    for warning in warnings:
        logging.getLogger("weasyprint").warning("%s", warning)


@contextmanager
def listening() -> Iterator[Remarks]:
    """Collects what the libraries would otherwise log."""
    remarks = Remarks()
    listener = _Listener(remarks)
    loggers = {log: log.propagate for log in map(logging.getLogger, ("weasyprint", "fontTools"))}
    for logger in loggers:
        logger.addHandler(listener)
        logger.propagate = False
    try:
        yield remarks
    finally:
        for logger, propagated in loggers.items():
            logger.removeHandler(listener)
            logger.propagate = propagated
