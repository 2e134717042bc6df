"""Watches the project, and puts a new edition on the stand after each save."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread

from watchfiles import DefaultFilter, watch

from handbook.pipeline.request import Request
from handbook.pipeline.serving.desk import Desk
from handbook.pipeline.serving.edition import Edition, Stand
from handbook.pipeline.serving.server import Server
from handbook.pipeline.survey import could_be_source, project_state
from handbook.pipeline.workers import Workers
from handbook.problems import ContentError
from handbook.source.layout import Layout

_QUIET_MS = 8  # an editor's save is several changes in quick succession
_IDLE_MS = 400


def serve(
    request: Request,
    port: int,
    announce: Callable[[str, Edition], None],
    stop: Event | None = None,
) -> None:
    """Runs until it is stopped. `announce` is given the site's address and each new edition."""
    stand = Stand()
    with Server(port, stand) as server, Workers(1) as workers:
        desk = Desk(request, workers)
        saves = _saves(desk.layout, stop)
        next(saves, None)  # The watch has begun, so no save during the first reading is missed.
        stand.put(desk.edition(()))
        Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            announce(server.address, stand.edition)
            for saved in saves:
                if saved or (desk.doubtful and desk.settle_one_doubt()):
                    stand.put(desk.edition(saved))
                    announce(server.address, stand.edition)
        finally:
            server.shutdown()


def _saves(layout: Layout, stop: Event | None) -> Iterator[set[Path]]:
    """The files that have changed, or none when nothing has for a moment."""
    usual, left_out = DefaultFilter(), [path.resolve() for path in layout.excluded]
    folders = {layout.root}
    with suppress(ContentError):
        folders |= {path.parent for path in layout.inputs() if not layout.files.holds(path)}
    # One note may lie in a home folder, which is too much to watch.
    is_borrowed = layout.shipped or any(path.is_file() for path in layout.notes)
    for changes in watch(
        *(folder.resolve() for folder in folders),
        watch_filter=lambda change, path: usual(change, path) and could_be_source(path, left_out),
        recursive=not is_borrowed or (not layout.shipped and project_state(layout) is not None),
        step=_QUIET_MS,
        rust_timeout=_IDLE_MS,
        yield_on_timeout=True,
        stop_event=stop,
        ignore_permission_denied=True,
    ):
        yield {Path(path) for _, path in changes}
