"""The site's files, which are made from the published systems and from nothing else."""

from collections.abc import Collection, Iterable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import cached_property, partial

from handbook import site
from handbook.handouts.registry import DOWNLOADS
from handbook.pipeline.jobs import Jobs
from handbook.pipeline.kit import Handout, handouts
from handbook.pipeline.output import PRINT, SITE, OutputFolder
from handbook.pipeline.reading import Sources
from handbook.rules.ruleset import Ruleset
from handbook.site import paths
from handbook.site.assets import cover_art
from handbook.site.cards import drawn_cards
from handbook.site.files import Content
from handbook.site.manifest import compass_rose
from handbook.site.navigation import Frame
from handbook.site.pages import Maker
from handbook.site.roller_bundle import zipped_program
from handbook.site.sections import section_files
from handbook.source.project import System
from handbook.source.public import PublicSystem

_FONTS_SIZE, _ART_SIZE, _PREVIEW_SIZE = 50_000, 50_000, 0
_AWAITED = float("inf")  # the pages are made here from its result, while the workers print


@dataclass(frozen=True)
class Download:
    handout: Handout
    pdf: bytes
    preview: Future[bytes]

    @classmethod
    def of(cls, handout: Handout, pdf: bytes, jobs: Jobs) -> "Download":
        return cls(handout, pdf, jobs.run(_PREVIEW_SIZE, site.preview, pdf))


def download_path(handout: Handout) -> str:
    return paths.download_path(handout.system, handout.kind)


def published(sources: Sources) -> list[PublicSystem]:
    """Gives the systems as the site has them. None ever has a party or journeys."""
    if sources.settings.site.for_ == "players":
        return list(sources.public.values())
    return [PublicSystem(System(one.name, one.ruleset, one.book)) for one in sources.systems]


def offered(sources: Sources) -> list[Handout]:
    systems = (one.system for one in published(sources))
    return [each for system in systems for each in handouts(system, sources, DOWNLOADS)]


def built_before(wanted: Iterable[Handout], out: OutputFolder, jobs: Jobs) -> list[Download]:
    """Finds the downloads that are in the output folder already, and not stale."""
    found = []
    for handout in wanted if out.folder.is_dir() else ():
        published = f"{SITE}/{download_path(handout)}"
        printed = f"{PRINT}/{handout.system}/{handout.name}.pdf"
        if pdf := out.made_from(jobs.origin(handout.recipe), published, printed):
            found.append(Download.of(handout, pdf, jobs))
    return found


class SiteBuild:
    """Makes the site's files. The pages need to know only which downloads there will be."""

    def __init__(self, sources: Sources, downloads: Collection[Handout], jobs: Jobs) -> None:
        systems = (
            site.SiteSystem(
                one.system.name,
                one.system.ruleset and _in_the_open(one.system.ruleset),
                one.system.book,
                frozenset(each.kind for each in downloads if each.system == one.system.name),
                one.rollable,
            )
            for one in published(sources)
        )
        self._publication = site.Publication(tuple(systems), sources.settings, sources.theme)
        self._read, self._jobs = sources.read, jobs
        self._fonts = jobs.run(_FONTS_SIZE, site.font_files, site.scripts_of(self._publication))

    @cached_property
    def roller(self) -> dict[str, bytes]:
        program = partial(self._jobs.recall, "the roller's program", zipped_program, zipped_program)
        return site.roller_files(self._publication, self._read, program)

    def for_reading(self, downloads: Iterable[Download]) -> site.Files:
        """Gives the files for `serve`, each page to be made only when it is asked for."""
        return site.site_pages(self._publication) | self._fonts.result() | _files_of(downloads)

    def finished(self, downloads: Iterable[Download]) -> dict[str, bytes]:
        """Makes every file: pages first, so `downloads` may wait for their PDFs meanwhile."""
        maker = _KeptFiles(self._publication, self._jobs)
        files = self.roller | dict(site.site_pages(self._publication, maker))
        files |= _files_of(list(downloads)) | self._fonts.result()
        return files | site.offline_files(files)


class _KeptFiles(Maker):
    """Keeps each system's section, and apart from it the cards, which outlast an edit of prose."""

    def __init__(self, publication: site.Publication, jobs: Jobs) -> None:
        self._jobs = jobs
        self._cards = {
            system.name: jobs.draw(_AWAITED, drawn_cards, system.ruleset)
            for system in publication.systems
            if system.ruleset
        }

    def art(self, title: str, colour: str, country: str) -> Content:
        return self._jobs.run(_ART_SIZE, cover_art, title, colour, country).result

    def icon(self, size: int, ground: str, ink: str) -> Content:
        return self._jobs.run(_ART_SIZE, compass_rose, size, ground, ink).result

    def section(self, system: site.SiteSystem, frame: Frame) -> dict[str, bytes]:
        def make() -> dict[str, bytes]:
            cards = self._cards[system.name].result() if system.ruleset else {}
            return dict(section_files(system.name, system, frame, cards))

        return self._jobs.recall(f"{system.name}/site", (section_files, system, frame), make)


def _in_the_open(ruleset: Ruleset) -> Ruleset:
    """Unmarks the tables behind the screen, which only a site for everyone still has."""
    opened = {
        n: replace(t, behind_screen=False) for n, t in ruleset.tables.items() if t.behind_screen
    }
    return replace(ruleset, tables={**ruleset.tables, **opened}) if opened else ruleset


def _files_of(downloads: Iterable[Download]) -> dict[str, bytes]:
    files = {}
    for download in downloads:
        handout = download.handout
        files[download_path(handout)] = download.pdf
        files[paths.preview_path(handout.system, handout.kind)] = download.preview.result()
    return files
