"""Whole table kits, rebuilds, and a pad of journey sheets."""

import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path

from benchmarks.inputs import add_sentence, replace_in, write_project
from benchmarks.timing import HANDBOOK, WEASYPRINT, Bench, Command, Job, Row, compared


def shipped_kit(bench: Bench) -> Iterator[Row]:
    folder = bench.folder()
    cold, unchanged = Job.cold_build(folder), Job(folder, [[HANDBOOK, "build"]])
    cold.run()
    pages = sorted((folder / "build/print").rglob("*.html"))
    one_by_one = Job(bench.folder(), [[WEASYPRINT, page, "stock.pdf"] for page in pages])
    ours, again, stock = bench.time(cold, unchanged, one_by_one)
    baseline = (f"`weasyprint` on each of {len(pages)} documents", stock)
    yield compared("Every shipped kit, with the website", ours, baseline)
    yield compared("Rebuild with nothing changed", again, ("Cold", ours))
    largest = max(pdf.stat().st_size for pdf in folder.glob("build/print/*/rulebook.pdf")) / 1e3
    yield Row("Largest shipped rulebook", f"{largest:.0f} KB")


def without_subsetting(bench: Bench) -> Iterator[Row]:
    """Times the kits where Linux cannot load HarfBuzz-Subset, as an empty file is found first."""
    if sys.platform != "linux":
        return
    (shadow := bench.folder()).joinpath("libharfbuzz-subset.so.0").touch()
    lacking = replace(Job.cold_build(bench.folder()), variables={"LD_LIBRARY_PATH": str(shadow)})
    without, usual = bench.time(lacking, Job.cold_build(bench.folder()))
    yield compared("Every shipped kit, without `libharfbuzz-subset0`", without, ("With it", usual))


def edits(bench: Bench) -> Iterator[Row]:
    folder, numbers = bench.folder(), count()
    ruleset = write_project(folder, "roles-and-camp")
    rules, chapter = ruleset / "ruleset.yaml", sorted(ruleset.glob("*.md"))[1]
    [cold] = bench.time(Job.cold_build(folder))
    changes = {
        "a chapter": lambda: add_sentence(chapter, f"Edit {next(numbers)} is here."),
        "one DC": lambda: _change_a_dc(rules),
        "a role": lambda: replace_in(rules, "    timing: ", f"    timing: No. {next(numbers)}. "),
    }
    for what, change in changes.items():
        job = Job(folder, [[HANDBOOK, "build"]], change)
        [timing] = bench.time(job)
        before = {pdf: pdf.stat().st_mtime_ns for pdf in folder.glob("build/print/**/*.pdf")}
        job.run()
        rewritten = sum(pdf.stat().st_mtime_ns != time for pdf, time in before.items())
        name = f"One kit after an edit to {what} ({rewritten} of {len(before)} PDFs change)"
        yield compared(name, timing, ("Cold", cold))


def _change_a_dc(rules: Path) -> None:
    """Raises the first rung of the first ladder by one."""
    text = rules.read_text("utf-8")
    raised = re.sub(r"(?<=- \{dc: )\d+", lambda dc: str(int(dc[0]) + 1), text, count=1)
    rules.write_text(raised, "utf-8")


def cards(bench: Bench) -> Iterator[Row]:
    write_project(folder := bench.folder(), "roles-and-camp")
    [cold] = bench.time(Job.cold_build(folder, "--only", "cards"))
    yield Row("One system's cards", str(cold))


def many_kits(bench: Bench) -> Iterator[Row]:
    folders = [bench.folder(), bench.folder()]
    for folder, copies in zip(folders, (1, 10), strict=True):
        write_project(folder, "long-march", copies)
    one, ten = bench.time(*map(Job.cold_build, folders))
    yield Row("`build`, 1 ruleset", str(one))
    yield Row("`build`, 10 rulesets", str(ten))


def pad(bench: Bench) -> Iterator[Row]:
    folder = bench.folder()
    roll: Command = [HANDBOOK, "roll", "long-march", "--seed", bench.seed, "--count", 100]
    Job(folder, [[*roll, "--out", "pad.html"]]).run()
    ours, stock = bench.time(
        Job(folder, [[*roll, "--out", "pad.pdf"]]),
        Job(folder, [[WEASYPRINT, "pad.html", "stock.pdf"]]),
    )
    baseline = ("`weasyprint` on the same HTML", stock)
    yield compared("100 journey sheets in one PDF", ours, baseline)


CASES = {
    "kit": shipped_kit,
    "fonts": without_subsetting,
    "edits": edits,
    "cards": cards,
    "build": many_kits,
    "pad": pad,
}
