"""What happens inside a worker process."""

import gc
import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from pathlib import Path
from threading import Thread
from typing import Any, NoReturn

from handbook.problems import MachineError

# Enough that small jobs are not interrupted, and few enough that each layout is cleared after it.
_OBJECTS_BETWEEN_COLLECTIONS = 50_000
_MOST_REMOVALS = 20


def work(lines: Sequence[Connection], scratch: str, inherited: Sequence[Connection] = ()) -> None:
    """Forks a copy of itself for each line but the first, and does jobs.

    Given a `scratch` folder for temporary files, it first loads the press.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), lambda *_: _end(scratch))
    for line in inherited:
        line.close()
    gc.disable()
    if scratch:
        tempfile.tempdir = scratch
        _load_press(for_copies=len(lines) > 1)
    gc.freeze()
    own, *others = lines
    while others:
        line = others.pop()
        fork = multiprocessing.get_context("fork")
        fork.Process(target=_do_jobs, args=(line, scratch, [own, *others])).start()
        line.close()
    _do_jobs(own, scratch)


def _load_press(*, for_copies: bool) -> None:
    from handbook import press

    path = os.environ.get("PATH")
    if path and sys.platform == "linux":
        # Each wrong guess at a library's name would start gcc and ld: a fifth of the import.
        os.environ["PATH"] = os.devnull
    with suppress(MachineError):  # a job that needs the press will say so
        press.warm_up()
        if for_copies:
            press.load_hyphenation()
    if path:
        os.environ["PATH"] = path


def _load_fonts() -> None:
    """Uses the time while the content is still being read."""
    from handbook import press

    with suppress(MachineError):
        press.load_fonts()


def _end(scratch: str) -> NoReturn:
    for copy in multiprocessing.active_children():
        copy.kill()
        copy.join()
    # The build itself may have been killed, and cannot remove it. Until the folder is gone, a
    # job in this process's other thread can still put a font in it.
    for _ in range(_MOST_REMOVALS):
        if not (scratch and Path(scratch).is_dir()):
            break
        shutil.rmtree(scratch, ignore_errors=True)
    os._exit(0)


def _do_jobs(line: Connection, scratch: str, inherited: Sequence[Connection] = ()) -> None:
    # While anyone else holds a worker's end of its line, its death goes unnoticed.
    for other in inherited:
        other.close()
    Thread(target=_end_with_parent, args=(scratch,), daemon=True).start()
    if scratch:
        _load_fonts()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()
    with suppress(EOFError, ConnectionError):
        line.send("ready")
        while True:
            line.send(_attempt(*line.recv()))
    _end(scratch)


def _attempt(function: Callable[..., Any], arguments: Sequence[Any]) -> tuple[Any, Any]:
    """Does a job, and gives its result or else its error."""
    try:
        return function(*arguments), None
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return None, error


def _end_with_parent(scratch: str) -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        _end(scratch)
