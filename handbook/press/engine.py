"""Loads WeasyPrint when it is first needed, and listens to what it has to say."""

import gc
import io
import logging
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from types import ModuleType

from handbook.problems import MachineError

NO_PANGO = """\
PDFs need the Pango library, which was not found. Install it, then try again:
  Debian or Ubuntu:  sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  Fedora:            sudo dnf install pango
  macOS:             brew install pango
  Windows, or any computer without an administrator's rights:
                     install Miniforge (conda-forge.org/download). In Travel Handbook's folder, run
                     `conda env create --file environment.yml`, then `conda activate handbook`.
                     The Pango of MSYS2 serves too.
The HTML handouts need none of this, and print from a browser."""
_WINDOWS_FOLDERS = (
    r"C:\msys64\ucrt64\bin",
    r"C:\msys64\mingw64\bin",
    r"C:\Program Files\GTK3-Runtime Win64\bin",
)
_MAC_FOLDERS = ("/opt/homebrew/lib", "/usr/local/lib", "/opt/local/lib", "/usr/lib")


@contextmanager
def uncollected() -> Iterator[None]:
    """Pauses the garbage collector, since the millions of objects of a layout live to its end."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()


def library_search(platform: str, python: Path, variables: Mapping[str, str]) -> dict[str, str]:
    """Gives the variable that leads WeasyPrint to the Pango of conda, Homebrew, MacPorts or MSYS2.

    `python` is the folder that Python is installed in. Folders that the user has named come first.
    """
    if platform == "win32":
        name, separator = "WEASYPRINT_DLL_DIRECTORIES", ";"
        folders = [str(python / "Library" / "bin"), *_WINDOWS_FOLDERS]
    elif platform == "darwin":
        # The loader read this at start-up, but WeasyPrint falls back on ctypes, which reads it.
        name, separator = "DYLD_FALLBACK_LIBRARY_PATH", ":"
        folders = [str(python / "lib"), *_MAC_FOLDERS]
    else:
        return {}
    named = filter(None, variables.get(name, "").split(separator))
    return {name: separator.join(dict.fromkeys([*named, *folders]))}


@cache
def weasyprint() -> ModuleType:
    os.environ.update(library_search(sys.platform, Path(sys.base_prefix), os.environ))
    try:
        # WeasyPrint prints its own advice before it fails.
        with redirect_stdout(io.StringIO()), uncollected():
            import weasyprint
    except OSError as error:
        raise MachineError(NO_PANGO) from error
    engine: ModuleType = weasyprint
    return engine


def warm_up() -> None:
    """Imports WeasyPrint now. Raises MachineError if this machine cannot make PDFs."""
    weasyprint()


def load_hyphenation() -> None:
    """Reads the usual language's patterns, which WeasyPrint then finds ready."""
    import pyphen

    pyphen.Pyphen(lang=pyphen.language_fallback("en"))


@dataclass
class Remarks:
    missing_glyphs: set[str] = field(default_factory=set)
    warnings: set[str] = field(default_factory=set)


class _Listener(logging.Handler):
    def __init__(self, remarks: Remarks) -> None:
        super().__init__(logging.WARNING)
        self._remarks = remarks

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if message.startswith(".notdef glyph") and isinstance(record.args, tuple):
            self._remarks.missing_glyphs.add(str(record.args[0]))
        elif record.name == "weasyprint" and "instead of HarfBuzz-Subset" not in message:
            self._remarks.warnings.add(message)


def remark(warnings: Iterable[str]) -> None:
    """Says again what WeasyPrint said about something that has been kept since."""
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
