"""One system's part of the site: its pages, and the menu that leads to them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from handbook.book import Book
from handbook.handouts.embeds import with_rules
from handbook.handouts.environment import render_template
from handbook.handouts.screen import ScreenBlock, screen_blocks
from handbook.handouts.views import Views
from handbook.labels import Labels
from handbook.rules.ruleset import Ruleset
from handbook.site import paths, prose
from handbook.site.cards import card_groups, card_pages
from handbook.site.chapters import chapter_pages
from handbook.site.frame import Frame
from handbook.site.latest import keeping_latest
from handbook.site.prose import Terms
from handbook.site.publication import Group, Link, Page, System


class Download(NamedTuple):
    title: str
    text: str
    path: str
    preview: str


class RulesPart(NamedTuple):
    """What comes from the ruleset alone, and so outlasts an edit of the prose."""

    kinds: list[Group]
    cards: dict[str, Page]
    screen: list[ScreenBlock]
    terms: Terms


@dataclass(frozen=True)
class Section:
    """`pages` are in reading order, and `images` are only those that they show."""

    pages: tuple[Page, ...]
    menu: tuple[Group, ...]
    images: dict[str, bytes]


def section_of(system: System, frame: Frame) -> Section:
    _, ruleset = system.labels, system.ruleset
    rules = _rules_part(system.name, ruleset) if ruleset else RulesPart([], {}, [], Terms({}))
    book = with_rules(system.book, ruleset) if ruleset else system.book
    chapters = list(chapter_pages(system, book))
    kinds, aids = rules.kinds, list(_aid_pages(system, rules))

    contents = Group(_("Rulebook") if ruleset else _("Contents"), _links(chapters))
    aid_links = [link for link, _page in aids]
    if system.name in frame.rollable:
        text = _("Weather, encounters and dice for a whole trip, ready to print.")
        aid_links.append(
            Link(f"{paths.ROLLER}#system={system.name}", _("Roll a Journey"), "die", text)
        )
    at_table = Group(_("At the Table") if ruleset else _("To Print"), tuple(aid_links))
    front = _page(
        system,
        frame.front_of(system),
        system.title,
        "front",
        kinds=kinds,
        contents=contents,
        at_table=at_table,
        description=(frame.alone and frame.description) or system.description,
    )
    in_order = [rules.cards[link.path] for kind in kinds for link in kind.links]
    pages = [front, *chapters, *in_order, *(page for _link, page in aids)]
    menu = tuple(group for group in (contents, *kinds, at_table) if group.links)
    return Section(
        tuple(_linked(system, pages, rules.terms)), menu, _images(system, book, chapters)
    )


@keeping_latest
def _rules_part(name: str, ruleset: Ruleset) -> RulesPart:
    views = Views(ruleset, for_players=True)
    cards = {page.path: page for page in card_pages(name, views)}
    return RulesPart(list(card_groups(name, views)), cards, screen_blocks(ruleset), _terms(views))


def _links(pages: list[Page]) -> tuple[Link, ...]:
    return tuple(Link(page.path, page.title, text=page.description) for page in pages)


def _page(system: System, path: str, title: str, kind: str, **values: object) -> Page:
    """A page that only gathers what others say, and so is found by its title alone."""
    body = render_template(
        f"site/{kind}.html",
        system.labels,
        system=system,
        title=title,
        root=paths.root_of(path),
        art=paths.system_path(system.name, paths.ART),
        **values,
    )
    return Page(path, title, kind, str(body), str(values["description"]))


def _aid_pages(system: System, rules: RulesPart) -> Iterator[tuple[Link, Page]]:
    _ = system.labels

    def aid(kind: str, title: str, icon: str, text: str, **values: object) -> tuple[Link, Page]:
        path = paths.system_path(system.name, f"{kind}.html")
        page = _page(system, path, title, kind, description=text, **values)
        return Link(path, title, icon, text), page

    if system.ruleset:
        text = _("Every role, task and spell, each on a page that fits a phone.")
        yield aid("cards", _("Cards"), "shield", text, kinds=rules.kinds)
        text = _("The tables and rules that a GM looks up most, on one page.")
        yield aid("gm-screen", _("GM Screen"), "map", text, blocks=rules.screen)
    if system.downloads:
        downloads = [
            Download(
                *words,
                paths.download_path(system.name, kind),
                paths.preview_path(system.name, kind),
            )
            for kind, words in _download_words(_).items()
            if kind in system.downloads
        ]
        text = _("PDFs to print at home.")
        yield aid("downloads", _("Downloads"), "scroll", text, downloads=downloads)


def _download_words(_: Labels) -> dict[str, tuple[str, str]]:
    words = [
        (_("Rulebook"), _("All of the rules, as a book.")),
        (_("Cards"), _("To cut out and hand round.")),
        (_("DC Tables"), _("Every target number, with its odds.")),
        (_("GM Screen"), _("Panels for the GM’s side of the screen.")),
        (_("Camp Sheet"), _("Who does what when the party stops.")),
        (_("Travel Log"), _("A record of the trip, day by day.")),
    ]
    return dict(zip(paths.DOWNLOADS, words, strict=True))


def _images(system: System, book: Book, chapters: list[Page]) -> dict[str, bytes]:
    shown = {name for page in chapters for name in prose.images_in(page.body)}
    return {
        paths.system_path(system.name, f"images/{name}"): picture
        for name, picture in book.images.items()
        if name in shown
    }


def _terms(views: Views) -> Terms:
    """Activities and rules by their exact titles, and strains such as exhaustion in lower case."""
    spells = [rule for rule in views.rules.values() if rule.kind]
    tracks = [track for track in views.tracks.values() if track.kind in ("strain", "target")]
    return Terms(
        {track.title[:1].lower() + track.title[1:]: track.anchor for track in tracks}
        | {rule.title: rule.anchor for rule in spells}
        | {activity.title: activity.anchor for activity in views.activities.values()}
    )


def _linked(system: System, pages: list[Page], terms: Terms) -> Iterator[Page]:
    """A rule is defined on its card if it has one, and otherwise in the book."""
    _, folder = system.labels, paths.system_path(system.name, "")
    found = [(page, prose.anchors_in(page.body)) for page in pages]
    cards = {own[0]: page.path for page, own in found if page.kind == "card"}
    anchors = {
        one: page.path for page, own in found if page.kind == "chapter" for one in own
    } | cards
    for page in pages:
        root = paths.root_of(page.path)
        body = terms.linked(page.body) if page.kind in ("chapter", "card") else page.body
        if page.kind == "chapter" and cards:
            body = prose.with_card_links(body, root, cards, _("Open the card"))
        body = prose.for_screens(body, _("Link to this heading"))
        yield replace(page, body=prose.with_addresses(body, root, folder, anchors))
