"""The whole site but for its fonts, downloads and roller."""

from base64 import b64encode
from collections.abc import Mapping
from functools import lru_cache
from hashlib import sha256

from handbook.handouts.environment import render_template
from handbook.site import paths
from handbook.site.assets import asset_files, cover_art, joined, roller_scripts
from handbook.site.comparison import comparison
from handbook.site.files import Content, Files, later
from handbook.site.manifest import compass_rose, manifest_files
from handbook.site.navigation import Frame, Menu
from handbook.site.publication import Group, Link, Publication, SitePage, SiteSystem
from handbook.site.roller_page import roller_page
from handbook.site.search import library_files
from handbook.site.sections import section_files

MOST_COMPARED = 6
_MISSING = (paths.NOT_FOUND, paths.NOT_STORED)
_recent_art = lru_cache(maxsize=32)(cover_art)
_recent_icon = lru_cache(maxsize=4)(compass_rose)


class Maker:
    """Makes the costly files, each when it is read. A build has workers and a cache for them."""

    def art(self, title: str, colour: str, country: str) -> Content:
        return later(_recent_art, title, colour, country)

    def icon(self, size: int, ground: str, ink: str) -> Content:
        return later(_recent_icon, size, ground, ink)

    def section(self, system: SiteSystem, frame: Frame) -> Mapping[str, Content]:
        return section_files(system.name, system, frame, {})


def site_pages(publication: Publication, maker: Maker | None = None) -> Files:
    maker = maker or Maker()
    frame, cover = Frame.of(publication), publication.theme.colour("cover")
    country = publication.theme.country
    files = Files(asset_files(publication.theme, frame.icon) | library_files(publication.systems))
    for system in publication.systems:
        art = paths.system_path(system.name, paths.ART)
        if not system.book.cover_picture:
            files |= {art: maker.art(system.title, cover, country)}
        files |= maker.section(system, frame)
    if publication.rollable:
        files |= roller_scripts()
        files |= {paths.ROLLER: later(_framed, roller_page(publication), publication, frame)}
    if not frame.alone:
        files |= {paths.ASSETS + paths.ART: maker.art(frame.title, cover, country)}
        files |= {paths.HOME: later(_framed, _home(publication, frame), publication, frame)}
    if frame.address:
        listed = [paths.address_of(frame.address, p) for p in sorted(files) if p.endswith(".html")]
        sitemap = render_template("site/sitemap.xml", publication.labels, addresses=listed)
        files |= {"sitemap.xml": sitemap.encode()}
    files |= manifest_files(publication, maker.icon)
    files |= {path: later(_missing, path, publication, frame) for path in _MISSING}
    # Without .nojekyll, GitHub Pages would run the site through a generator of its own.
    return files | {".nojekyll": b""}


def _framed(page: SitePage, publication: Publication, frame: Frame) -> bytes:
    _ = publication.labels
    links = [Link(paths.HOME, _("Home"))]
    links += [Link(paths.ROLLER, _("Roll a Journey"))] if frame.rollable else []
    menu = Menu(frame, [Group(frame.title, tuple(links))], _).on(page)
    return frame.around(page, _, publication.systems[0].language, menu=menu)


def _home(publication: Publication, frame: Frame) -> SitePage:
    _ = publication.labels
    found = (system.ruleset for system in publication.systems)
    rulesets = [ruleset for ruleset in found if ruleset and ruleset.is_playable][:MOST_COMPARED]
    description = frame.description or _("Rules for the road, to read at the table or to print.")

    def draw() -> str:
        return render_template(
            "site/home.html",
            _,
            frame=frame,
            root="",
            art=paths.ASSETS + paths.ART,
            description=description,
            systems=zip(publication.systems, frame.systems, strict=True),
            rulesets=rulesets,
            comparison=comparison(rulesets, _) if len(rulesets) > 1 else [],
        )

    return SitePage(paths.HOME, frame.title, "home", draw, description)


def _missing(path: str, publication: Publication, frame: Frame) -> bytes:
    """Writes a page that stands in for another. It shows at any depth, so it links to no file."""
    script = joined("site/not-found.js")
    page = render_template(
        "site/not-found.html",
        publication.labels,
        frame=frame,
        offline=path == paths.NOT_STORED,
        language=publication.systems[0].language,
        home=paths.address_of(frame.address, paths.HOME) if frame.address else paths.HOME,
        styles=joined("themes/phb.css", "site/not-found.css").decode(),
        dark_styles=joined("site/dark.css").decode(),
        script=script.decode(),
        script_hash=b64encode(sha256(script).digest()).decode(),
    )
    return page.encode()
