"""One handout, taken from its recipe to its PDF, and what went amiss on the way."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from handbook.handouts.document import Document
from handbook.pipeline.jobs import Jobs
from handbook.pipeline.kit import Handout, Recipe, RulebookInputs
from handbook.pipeline.parts import split, without_copies
from handbook.pipeline.reading import Sources
from handbook.press import Printed, render_form, render_leaves
from handbook.press.binding import bind
from handbook.press.rulebook import print_rulebook
from handbook.problems import ContentError, Place, Problem
from handbook.rules.syntax import Unworkable
from handbook.source.files import NOTE_SUFFIXES
from handbook.source.layout import YAML_SUFFIXES, yaml_named

MOST_GLYPHS_NAMED = 20

_GLYPH_FIX = "Install a font for that script, or write something else."
# Fitting and a book's parts lead to more work, so they go first: no core then idles at the end.
_HEAD_START = 10**9


@dataclass(frozen=True)
class Rendered:
    document: Document
    printed: Printed | None
    problems: tuple[Problem, ...] = ()


def render_handout(handout: Handout, sources: Sources, jobs: Jobs, printing: bool) -> Rendered:
    """Makes a handout. Without `printing` nothing is measured, and the HTML simply flows."""
    recipe, name = handout.recipe, f"{handout.system}/{handout.name}"
    try:
        if not printing:
            return _flowing(recipe)
        if isinstance(recipe, RulebookInputs):
            return jobs.recall(name, recipe, partial(_printed_rulebook, recipe, jobs))
        if handout.kind == "cards":  # the longest chain of work, and nearly all of it measuring
            document = jobs.fit_here(_HEAD_START * 2, name, *recipe)
        else:
            document = jobs.fit(_HEAD_START, *recipe).result()
        return Rendered(document, _printed(document, jobs))
    except Unworkable as error:
        place = sources.place_of(handout.system)
        raise ContentError(Problem(place, " ".join(error.args))) from error


def _printed(document: Document, jobs: Jobs) -> Printed:
    """Prints a document part by part, so that workers share it and an edit costs little."""
    frame, parts = split(document)
    if len(parts) < 2:
        return jobs.render_all([document])[0]
    holed = [without_copies(frame.around([part])) for part in parts]
    forms = [jobs.run(len(one.body), render_form, one) for _, copies in holed for one in copies]
    pages = jobs.render_all([page for page, _ in holed], how=render_leaves)
    return jobs.run(_HEAD_START, bind, frame.document, pages, [f.result() for f in forms]).result()


def _flowing(recipe: Recipe) -> Rendered:
    if isinstance(recipe, RulebookInputs):
        return Rendered(recipe.rulebook().whole(), None)
    make, inputs = recipe
    return Rendered(make(inputs, None), None)


def _printed_rulebook(inputs: RulebookInputs, jobs: Jobs) -> Rendered:
    rulebook = inputs.rulebook()
    printed = print_rulebook(rulebook, partial(jobs.render_all, head_start=_HEAD_START))
    return Rendered(rulebook.whole(), printed, tuple(rulebook.problems))


def problems_in(rendered: Rendered, handout: Handout, sources: Sources) -> Iterator[Problem]:
    yield from rendered.problems
    if not rendered.printed:
        return
    whole = sources.place_of(handout.system)
    glyphs = rendered.printed.missing_glyphs
    for glyph in glyphs[:MOST_GLYPHS_NAMED]:
        name = f"U+{ord(glyph[0]):04X} {unicodedata.name(glyph[0], '')}".strip()
        message = f"No font here has '{glyph}' ({name}), so the PDF shows a box for it."
        yield Problem(_place_of(glyph, handout, sources) or whole, message, _GLYPH_FIX, "warning")
    if unnamed := len(glyphs[MOST_GLYPHS_NAMED:]):
        message = f"The {handout.name} has {unnamed:,} more characters that no font here has."
        yield Problem(whole, message, _GLYPH_FIX, "warning")
    stylesheet = sources.settings.stylesheet
    place = sources.layout.files.place(sources.layout.root / stylesheet) if stylesheet else whole
    for remark in rendered.printed.warnings:
        message = f"The PDF leaves something out: {remark.rstrip('.')}."
        yield Problem(place, message, "Change it, or remove it.", "warning")


def _place_of(glyph: str, handout: Handout, sources: Sources) -> Place | None:
    """Finds the first line with a glyph, among the system's own files and then the project's."""
    files, own = sources.layout.files, sources.path_of(handout.system)
    suffixes = (*NOTE_SUFFIXES, *YAML_SUFFIXES)
    paths = files.find(*suffixes, under=own) if own.is_dir() else [own]
    paths += [p for stem in ("party", "handbook") for p in yaml_named(files.root, stem)]
    for path in paths:
        with suppress(ContentError):
            before, found, _ = files.read_text(path).partition(glyph)
            if found:
                return files.place(path, before.count("\n") + 1)
    recipe = handout.recipe
    return recipe.rulebook().place_of(glyph) if isinstance(recipe, RulebookInputs) else None
