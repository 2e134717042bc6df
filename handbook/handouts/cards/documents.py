"""The deck, and the page that tests a printer, as documents."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

from markupsafe import Markup

from handbook.book import CardPicture
from handbook.handouts.cards.art import Paints, picture
from handbook.handouts.cards.blocks import Writer
from handbook.handouts.cards.card import Card, Face
from handbook.handouts.cards.card_size import BORDER, CardSize
from handbook.handouts.cards.deck import Link, deck_of
from handbook.handouts.cards.fitting import CLEARANCE, LEAST_ART, Fitter, unfitted
from handbook.handouts.cards.imposition import Imposition
from handbook.handouts.cards.measuring import CardMeasurer, Foot, Head, Piece
from handbook.handouts.cards.own_art import ROOM, OwnArt
from handbook.handouts.cards.qr_code import code_picture, code_width
from handbook.handouts.document import Document, Measure, Measurements, PageSize
from handbook.handouts.environment import render_template
from handbook.handouts.inputs import HandoutInputs
from handbook.handouts.theme import Theme
from handbook.handouts.views import Views
from handbook.handouts.views.rules import KIND_COLOURS
from handbook.handouts.words.statements import Statement
from handbook.rules.ruleset import Ruleset
from handbook.settings import Settings

HAIRLINE = 0.7
LONGEST_NOTICE_AT_THE_FOOT = 80
WIDEST_GAP = 3.5
"""The most that spare room adds between two blocks, in points."""


def card_sheets(inputs: HandoutInputs, measure: Measure | None) -> Document:
    ruleset, theme, settings = inputs.ruleset, inputs.theme, inputs.settings
    return cards(ruleset, theme, settings, measure, inputs.card_address, inputs.card_pictures)


def cards(
    ruleset: Ruleset,
    theme: Theme,
    settings: Settings,
    measure: Measure | None = None,
    link: Link | None = None,
    pictures: Mapping[str, CardPicture] | None = None,
) -> Document:
    """Raises ContentError if the settings ask for cards that cannot be printed."""
    imposition = Imposition.of(settings)
    views = Views(ruleset, for_players=True)
    deck, card_size = [*deck_of(views, link), *_notice_card(views)], imposition.card_size
    own = OwnArt(pictures or {})
    deck, drawer = list(map(own.with_room, deck)), _Drawer(views, theme, card_size, own)
    if measure is None:
        fitted = unfitted(deck, card_size)
    else:
        fitted = Fitter(
            card_size, CardMeasurer(lambda pieces: drawer.measure(pieces, measure))
        ).fit(deck)
    pairs = drawer.pairs(deck, fitted)
    if measure is None or not pairs:
        return drawer.document("flowing", PageSize.of(settings.paper), pairs=pairs)
    if not settings.stylesheet:  # which might style a card by where it stands
        pairs = _with_copies_marked(pairs, card_size)
    pages = list(imposition.pages(len(pairs)))
    sheets = drawer.document("sheets", imposition.page, pairs=pairs, pages=pages, grid=imposition)
    return replace(sheets, bleed=imposition.page_bleed, duplex=imposition.duplex)


def _with_copies_marked(pairs: list[tuple[str, str]], size: CardSize) -> list[tuple[str, str]]:
    """Marks each face that is printed more than once, so that the press lays it out only once."""
    counts = Counter(face for pair in pairs for face in pair)
    mark = Markup("<!--copy {} {}-->{}<!--/copy-->")
    marked = {f: mark.format(size.width, size.height, f) if n > 1 else f for f, n in counts.items()}
    return [(marked[front], marked[back]) for front, back in pairs]


def _notice_card(views: Views) -> list[Card]:
    """Gives a licence's notice a card of its own, if it is too long for the foot of every card."""
    _, notice = views.labels, views.ruleset.notice
    if len(notice) <= LONGEST_NOTICE_AT_THE_FOOT:
        return []
    front = Writer(views).text("lead", Statement(notice))
    return [Card(_("Credit"), _("Keep with the deck"), "scroll", front=tuple(front))]


class _Drawer:
    """Turns faces into HTML, the same for measuring as for printing."""

    def __init__(self, views: Views, theme: Theme, card_size: CardSize, own: OwnArt) -> None:
        self._own = own
        self._views = views
        self._theme = theme
        self._card_size = card_size
        self._paints = {n: Paints.of(theme, n) for n in range(1, KIND_COLOURS + 1)}
        self._picture = cache(picture)

    def document(self, template: str, page: PageSize, **values: object) -> Document:
        ruleset, _ = self._views.ruleset, self._views.labels
        return Document(
            title=_("{title}: Cards", title=ruleset.title),
            body=self._render(template, **values),
            stylesheets=("cards.css",),
            theme=self._theme,
            page=page,
            language=ruleset.language,
            css=self._css(),
            files=dict(self._own.files),
        )

    def measure(self, pieces: list[Piece], measure: Measure) -> Measurements:
        sorts = [{Head: "head", Foot: "foot"}.get(type(piece), "setting") for piece in pieces]
        page = PageSize(self._card_size.width, self._card_size.height)
        document = self.document("pieces", page, pieces=zip(sorts, pieces, strict=True))
        return measure(replace(document, tagged=False))

    def pairs(self, deck: Sequence[Card], fitted: Sequence[list[Face]]) -> list[tuple[str, str]]:
        """Gives the front and back of each piece of card to print, copies and all."""
        pairs: list[tuple[str, str]] = []
        for card, faces in zip(deck, fitted, strict=True):
            drawn = [self._face(face) for face in faces]
            pairs += list(zip(drawn[::2], drawn[1::2], strict=True)) * card.copies
        return pairs

    def _face(self, face: Face) -> str:
        """Draws a face. Spare room goes to the picture, and a little of it between the blocks."""
        face, own_picture = self._own.picture(face)
        card, paints = face.card, self._paints[face.card.colour]
        gaps = 1 + sum(block.stands_apart for block in face.blocks)
        has_art = face.spare >= LEAST_ART
        gap = min(((face.spare - LEAST_ART) * 0.3 if has_art else face.spare) / gaps, WIDEST_GAP)
        art, height = "", face.spare - gap * gaps
        if has_art and not face.blocks:
            height = face.spare + CLEARANCE - HAIRLINE
        if has_art and not own_picture:
            first = not face.back and face.part == 1
            emblem = self._own.emblem(card) if first or not face.blocks else ""
            size = (self._card_size.inner_width, round(height, 1))
            art = self._picture(f"{card.title} {first}", emblem, paints, size)
        code = card.link if face.back else ""
        return self._render(
            "face", face=face, paints=paints, art=own_picture or art, art_height=height, gap=gap,
            own_picture=own_picture, own_icon=self._own.icon(card),
            code=code and code_picture(code), code_width=code_width(code),
            textured=self._theme.textured,
        )  # fmt: skip

    def _render(self, template: str, **values: object) -> str:
        views, imprint = self._views, self._views.imprint
        if len(views.ruleset.notice) > LONGEST_NOTICE_AT_THE_FOOT:
            imprint = imprint.replace(views.ruleset.notice, views.labels("See the Credit card"))
        return render_template(f"cards/{template}.html", views.labels, imprint=imprint, **values)

    def _css(self) -> str:
        card_size = self._card_size
        kinds = (
            f".kind-{n} {{ --kind: {paints.kind}; --deep: {paints.deep}; "
            f"--on-kind: {paints.lettering} }}\n"
            for n, paints in self._paints.items()
        )
        return (
            f":root {{ --card-width: {card_size.inner_width:.3f}pt; "
            f"--card-height: {card_size.inner_height:.3f}pt; --card-border: {BORDER}pt; "
            f"--card-type: {card_size.usual_type}pt; --card-small: {card_size.smallest_type}pt }}\n"
            f".art-room {{ height: {ROOM}pt; padding: 0; margin: 0 }}\n" + "".join(kinds)
        )
