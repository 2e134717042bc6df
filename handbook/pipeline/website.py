"""The site's files. Its downloads are always the handouts as they are without a party file."""

from collections.abc import Collection, Iterable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import cached_property

from handbook import site
from handbook.pipeline.kit import Handout, handouts
from handbook.pipeline.output import PRINT, SITE, OutputFolder
from handbook.pipeline.reading import Sources
from handbook.pipeline.shop import Shop
from handbook.site import paths

_FONTS_SIZE, _PREVIEW_SIZE = 50_000, 0


@dataclass(frozen=True)
class Download:
    handout: Handout
    pdf: bytes
    preview: Future[bytes]

    @classmethod
    def of(cls, handout: Handout, pdf: bytes, shop: Shop) -> "Download":
        return cls(handout, pdf, shop.run(_PREVIEW_SIZE, site.preview, pdf))

    @property
    def path(self) -> str:
        return paths.download_path(self.handout.system, self.handout.kind)


def offered(sources: Sources) -> list[Handout]:
    public = (replace(system, party=None) for system in sources.systems)
    return [each for system in public for each in handouts(system, sources, paths.DOWNLOADS)]


def built_before(wanted: Iterable[Handout], out: OutputFolder, shop: Shop) -> list[Download]:
    """Those that are in the output folder already, and not stale."""
    found = []
    for handout in wanted if out.folder.is_dir() else ():
        published = f"{SITE}/{paths.download_path(handout.system, handout.kind)}"
        printed = f"{PRINT}/{handout.system}/{handout.name}.pdf"
        if pdf := out.made_from(shop.origin(handout.recipe), published, printed):
            found.append(Download.of(handout, pdf, shop))
    return found


class Draft:
    """The pages, which need to know only which downloads there will be."""

    def __init__(self, sources: Sources, downloads: Collection[Handout], shop: Shop) -> None:
        systems = (
            site.System(
                system.name,
                system.ruleset,
                system.book,
                frozenset(each.kind for each in downloads if each.system == system.name),
            )
            for system in sources.systems
        )
        self._publication = site.Publication(tuple(systems), sources.settings, sources.theme)
        self._read = sources.read
        self._pages = site.site_pages(self._publication)
        self._fonts = shop.run(_FONTS_SIZE, site.font_files, site.scripts_of(self._publication))

    @cached_property
    def roller(self) -> dict[str, bytes]:
        return site.roller_files(self._publication, self._read)

    def for_reading(self, downloads: Iterable[Download]) -> site.Files:
        files = self._pages | self._fonts.result()
        for download in downloads:
            preview_path = paths.preview_path(download.handout.system, download.handout.kind)
            files |= {download.path: download.pdf, preview_path: download.preview.result()}
        return files

    def finished(self, downloads: Iterable[Download]) -> site.Files:
        files = self.roller | self.for_reading(downloads)
        return files | site.offline_files(files)
