"""A page for each activity and spell, which serves as a player's card on a phone."""

import json
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from markupsafe import Markup

from handbook.emphasis import plain
from handbook.handouts.environment import render_template
from handbook.handouts.views import ActivityView, RuleView, Views
from handbook.handouts.views.checks import listed
from handbook.handouts.views.passages import passages_of
from handbook.rules.activities import Activity
from handbook.rules.quoting import number_text
from handbook.rules.ruleset import Ruleset
from handbook.site.odds_tables import OddsTables, odds_inputs, odds_tables
from handbook.site.paths import card_path
from handbook.site.publication import Group, Link, SitePage

CARD_WEIGHT = 3

Recall = Callable[[object, Callable[[], OddsTables | None]], OddsTables | None]
"""Gives what was made from an equal recipe before, or else makes it."""


def card_groups(system: str, views: Views) -> Iterator[Group]:
    cards = _cards(views)
    for kind in views.kinds.values():
        links = tuple(
            Link(card_path(system, card.name), card.title, card.icon, _summary(card))
            for card in cards
            if card.kind and card.kind.name == kind.name
        )
        if links:
            yield Group(kind.plural, links, kind.statement.text, kind.colour)


def drawn_cards(ruleset: Ruleset, recall: Recall) -> dict[str, str]:
    """Draws every card's page, by name. With their odds, they are most of the work of a site."""
    views, inputs = Views(ruleset, for_players=True), odds_inputs(ruleset)

    def kept_odds(activity: Activity, views: Views) -> OddsTables | None:
        recipe = (odds_tables, activity.name, inputs[activity.name])
        return recall(recipe, partial(odds_tables, activity, views))

    return {card.name: _drawn(card, views, kept_odds) for card in _cards(views)}


def card_pages(system: str, views: Views, drawn: Mapping[str, str]) -> Iterator[SitePage]:
    """Gives the pages. Any that is not yet `drawn` is drawn when it is read."""
    for card in _cards(views):
        yield SitePage(
            path=card_path(system, card.name),
            title=card.title,
            kind="card",
            draw=partial(_page_text, card, views, drawn),
            description=_summary(card),
            anchors=(card.anchor,),
            scripts=("odds.js",) if isinstance(card, ActivityView) and card.worst_first else (),
            weight=CARD_WEIGHT,
        )


def _page_text(card: ActivityView | RuleView, views: Views, drawn: Mapping[str, str]) -> str:
    return drawn.get(card.name) or _drawn(card, views)


def _drawn(
    card: ActivityView | RuleView,
    views: Views,
    odds_of: Callable[[Activity, Views], OddsTables | None] = odds_tables,
) -> str:
    if isinstance(card, RuleView):
        template, values = "site/rule.html", {"rule": card, "changed": _changed(card, views)}
    else:
        odds = odds_of(views.ruleset.activities[card.name], views)
        template, values = "site/activity.html", _activity_values(card, views, odds)
    return render_template(template, views.labels, linked=True, **values)


def _script_data(value: object) -> Markup:
    """Writes JSON that is safe inside a script element."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return Markup(text.replace("<", "\\u003c"))


def _cards(views: Views) -> list[ActivityView | RuleView]:
    """Lists what gets a page. An activity's page already shows a rule of the same name."""
    rules = [rule for rule in views.rules.values() if rule.kind]
    return [*views.activities.values(), *(r for r in rules if r.name not in views.activities)]


def _summary(card: ActivityView | RuleView) -> str:
    text = card.statement.text if isinstance(card, RuleView) else card.job.text or card.roll.text
    return plain(text)


def _changed(rule: RuleView, views: Views) -> list[ActivityView]:
    rules_on = views.ruleset.rules_on
    return [
        activity
        for name, activity in views.activities.items()
        if any(one.name == rule.name for one in rules_on[name])
    ]


def _activity_values(
    card: ActivityView, views: Views, odds: OddsTables | None
) -> dict[str, object]:
    activity = views.ruleset.activities[card.name]
    rolled = []
    if odds:
        outcomes = card.worst_first
        first = [n + 1 - len(activity.awarded(n)) for n in range(len(outcomes))]
        rolled = [outcomes[start : n + 1][::-1] for n, start in enumerate(first)]
    return {
        "activity": card,
        "passages": passages_of(views.ruleset, card.name),
        "tables": views.tables,
        "advantage": listed(tuple(one for one in card.advantage if not one.by_pace)),
        "disadvantage": listed(tuple(one for one in card.disadvantage if not one.by_pace)),
        "odds": odds,
        "lookup": _script_data(odds.lookup) if odds else "",
        "rolled": rolled,
        "number_text": number_text,
    }
