"""Each form as a fillable document."""

from collections.abc import Callable, Sequence

from handbook.handouts.document import Document, PageSize
from handbook.handouts.environment import render_template
from handbook.handouts.forms.camp import camp_form
from handbook.handouts.forms.log import log_form
from handbook.handouts.forms.pages import Form, Room, draw, seated
from handbook.handouts.forms.party import party_form
from handbook.handouts.forms.seats import Seat
from handbook.handouts.theme import Theme
from handbook.handouts.views import Views
from handbook.rules.party import Party
from handbook.rules.ruleset import Ruleset
from handbook.settings import Paper

# In points. The foot holds the imprint.
_MARGIN = 26
_FOOT = 38
_SLACK = 3
_SLACK_FOR_OWN_TYPE = 60
# A browser rounds rows up and prints the imprint in the body, so it needs some of the foot back.
# The press skips a prefixed property.
_PAGE_RULES = f"""
@page {{ margin: {_MARGIN}pt {_MARGIN}pt {_FOOT}pt; @bottom-center {{ padding-bottom: 16pt }} }}
@page {{ -webkit-margin-after: 14pt }}
"""


def camp_sheet(
    ruleset: Ruleset, theme: Theme, paper: Paper, party: Party | None = None
) -> Document:
    return _document(camp_form, ruleset, theme, paper, party)


def travel_log(
    ruleset: Ruleset, theme: Theme, paper: Paper, party: Party | None = None
) -> Document:
    return _document(log_form, ruleset, theme, paper, party)


def party_sheet(ruleset: Ruleset, party: Party, theme: Theme, paper: Paper) -> Document:
    def form(views: Views, seats: Sequence[Seat]) -> Form:
        return party_form(views, seats, party.name)

    return _document(form, ruleset, theme, paper, party)


def _document(
    make: Callable[[Views, Sequence[Seat]], Form],
    ruleset: Ruleset,
    theme: Theme,
    paper: Paper,
    party: Party | None,
) -> Document:
    views, page = Views(ruleset, for_players=True), PageSize.of(paper)
    # Rows are reckoned for our own type, and a project's may wrap sooner.
    own_type = any(name.endswith(".css") and b"font" in css for name, css in theme.files)
    slack = _SLACK_FOR_OWN_TYPE if own_type else _SLACK
    room = Room(page.width - 2 * _MARGIN, page.height - _MARGIN - _FOOT - slack)
    form = seated(make, views, room, party)
    pages = draw(form, views, room, fillable=True, colour=theme.colour("heading"))
    return Document(
        title=f"{ruleset.title}: {form.title}",
        body=render_template("forms/sheet.html", views.labels, views=views, form=form, pages=pages),
        stylesheets=("rules.css", "forms.css"),
        theme=theme,
        page=page,
        language=ruleset.language,
        css=_PAGE_RULES,
        parchment=True,
        forms=True,
    )
