"""Live reloading and the site's roller, in headless Chromium on loopback."""

import re
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from urllib.parse import urljoin

import psutil
from playwright.sync_api import Page, sync_playwright

from benchmarks.inputs import add_sentence, replace_in, write_book, write_project
from benchmarks.timing import HANDBOOK, Bench, Row, environment, resident

SAVES_A_RUN = 3

_NPM_PACKAGES = Path(__file__).parents[1] / "tests" / "browser" / "package.json"
_SECONDS_BETWEEN_SAVES = 2
_WHEN_LOADED = """text => document.readyState === "complete"
    && document.body.textContent.includes(text)
    && performance.getEntriesByType("navigation")[0].loadEventStart
    && performance.timeOrigin + performance.getEntriesByType("navigation")[0].loadEventStart"""
_WHEN_REDRAWN = """([number, before]) => {
    const address = document.querySelectorAll("#pages img")[number].getAttribute("src");
    return address.includes(".jpg") && address !== before;
}"""


@contextmanager
def _visiting(folder: Path, *source: str) -> Iterator[tuple[Page, psutil.Process]]:
    """The home page of `handbook serve`, and the server's process."""
    command = [str(HANDBOOK), "serve", *source, "--port", "0"]
    with (
        subprocess.Popen(
            command, cwd=folder, env=environment(folder), stdout=subprocess.PIPE, text=True
        ) as server,
        sync_playwright() as playwright,
    ):
        try:
            said = server.stdout.readline() if server.stdout else ""
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(bypass_csp=True)  # which would refuse our probes
            page.goto(re.findall(r"http://\S+", said)[0])
            yield page, psutil.Process(server.pid)
        finally:
            server.terminate()


def _open_page_with(page: Page, text: str) -> None:
    addresses = [page.url]
    for address in addresses:
        html = page.request.get(address).text()
        if text in html:
            page.goto(address)
            return
        links = (urljoin(address, link) for link in re.findall(r'href="([^"#:]+\.html)', html))
        addresses += [link for link in dict.fromkeys(links) if link not in addresses]
    raise LookupError(f"No page says '{text}'")


def _reload_seconds(bench: Bench, page: Page, save: Callable[[str], None]) -> float:
    """From the save to the load event of the page that shows it."""
    times = []
    for number in range(bench.runs * SAVES_A_RUN):
        time.sleep(_SECONDS_BETWEEN_SAVES)
        start = time.time()
        save(sentence := f"Edit {number} is here.")
        loaded = page.wait_for_function(_WHEN_LOADED, arg=sentence, polling=250).json_value()
        times.append(loaded / 1000 - start)
    return float(median(times))


def _reloading(bench: Bench, file: Path, save: Callable[[Path, str], None]) -> str:
    save(file, "Edits begin here.")
    folder, *source = (file.parent, file.name) if file.stem == "book" else (file.parents[2],)
    with _visiting(folder, *source) as (page, server):
        _open_page_with(page, "Edits begin here.")
        seconds = _reload_seconds(bench, page, lambda sentence: save(file, sentence))
        return f"{seconds * 1000:.0f} ms, {resident(server) / 1e6:.0f} MB"


def _change_a_role(rules: Path, sentence: str) -> None:
    replace_in(rules, "    timing: ", f"    timing: {sentence} ")


def serve(bench: Bench) -> Iterator[Row]:
    for copies in (1, 10):
        for what, save in (("a chapter", add_sentence), ("a role", _change_a_role)):
            ruleset = write_project(bench.folder(), "roles-and-camp", copies)
            file = (
                sorted(ruleset.glob("*.md"))[1] if what == "a chapter" else ruleset / "ruleset.yaml"
            )
            measured = _reloading(bench, file, save)
            name = f"`serve`, {copies} ruleset{'s' * (copies > 1)}: saving {what} to reloaded page"
            yield Row(name, measured)
    for pages in (30, 300):
        book = write_book(bench.folder(), pages, bench.seed)
        yield Row(f"`serve`, {pages} pages in one file", _reloading(bench, book, add_sentence))


def _redrawing(
    bench: Bench, page: Page, piece: str, number: int, save: Callable[[str], None]
) -> str:
    """From the save to a new picture of the page in sight."""
    page.goto(urljoin(page.url, f"/.print/?piece={piece}"))
    shown, times = page.locator("#pages img").nth(number), []
    shown.scroll_into_view_if_needed()
    page.wait_for_function(_WHEN_REDRAWN, arg=[number, ""])
    for edit in range(bench.runs * SAVES_A_RUN):
        time.sleep(_SECONDS_BETWEEN_SAVES)
        before, start = shown.get_attribute("src"), time.perf_counter()
        save(f"E{edit}.")
        page.wait_for_function(_WHEN_REDRAWN, arg=[number, before])
        times.append(time.perf_counter() - start)
    return f"{median(times):.2f} s"


def print_view(bench: Bench) -> Iterator[Row]:
    ruleset = write_project(folder := bench.folder(), "roles-and-camp")
    rules, chapter = ruleset / "ruleset.yaml", sorted(ruleset.glob("*.md"))[0]
    saves = (("cards", 0, rules, _change_a_role), ("rulebook", 2, chapter, add_sentence))
    with _visiting(folder) as (page, _):
        for piece, number, file, save in saves:
            name = f"{ruleset.name}/{piece}"
            measured = _redrawing(bench, page, name, number, partial(save, file))
            yield Row(f"Print view: a save to a redrawn page of the {piece}", measured)
    for pages in (3, 30, 100):
        book = write_book(folder := bench.folder(), pages, bench.seed)
        with _visiting(folder, book.name) as (page, _):
            save_book = partial(add_sentence, book)
            measured = _redrawing(bench, page, "book/rulebook", pages // 2, save_book)
            yield Row(f"Print view: the same for {pages} pages in one file", measured)


def roller(bench: Bench) -> Iterator[Row]:
    """Pyodide comes from its npm package, so no time is spent on the network."""
    folder = bench.folder()
    shutil.copy(_NPM_PACKAGES, folder)
    install = ["install", "--silent", "--ignore-scripts", "--prefer-offline", "--no-audit"]
    subprocess.run([shutil.which("npm") or "npm", *install], cwd=folder, check=True)
    write_project(folder, "long-march")
    (folder / "handbook.yaml").write_text("site: {pyodide: node_modules/pyodide}\n", "utf-8")
    with _visiting(folder) as (page, _):
        address, runs = f"{page.url}roller.html", []
        for _run in range(bench.runs):
            page.goto(address)
            runs.append([_roll_seconds(page, scale) for scale in (1, 1, 10)])
            _scale_route(page, 0.1)  # the form is kept for the next visit
    names = ("first roll, loading Python", "next roll", "a route ten times as long")
    for name, times in zip(names, zip(*runs, strict=True), strict=True):
        yield Row(f"Browser roller: {name}", f"{median(times):.2f} s")


def _scale_route(page: Page, scale: float) -> None:
    for distance in page.locator("#legs [data-key=distance]").all():
        distance.fill(f"{float(distance.input_value()) * scale:g}")


def _roll_seconds(page: Page, scale: int) -> float:
    _scale_route(page, scale)
    start = time.perf_counter()
    page.locator("#roller [name=roll]").dispatch_event("click")
    page.wait_for_function("() => !document.querySelector('#roller [name=roll]').disabled")
    seconds = time.perf_counter() - start
    if page.locator("#rolled-sheet").is_hidden():
        raise RuntimeError(f"The roller gave no sheet. {page.inner_text('#roller-faults')}")
    return seconds


CASES = {"serve": serve, "print-view": print_view, "roller": roller}
