"""The systems side by side, for the home page."""

from collections.abc import Sequence

from handbook.handouts.views import Views
from handbook.labels import Labels
from handbook.rules.ruleset import Ruleset


def comparison(rulesets: Sequence[Ruleset], _: Labels) -> list[tuple[str, list[str]]]:
    """Rows of a heading and a cell for each ruleset. A row that none of them fills is left out."""
    columns = [_facts(Views(ruleset), _) for ruleset in rulesets]
    rows = [(heading, [column[heading] for column in columns]) for heading in columns[0]]
    return [(heading, cells) for heading, cells in rows if any(cells)]


def _facts(views: Views, _: Labels) -> dict[str, str]:
    ruleset, activities = views.ruleset, views.ruleset.activities.values()

    def tracks(kind: str) -> str:
        own = (track for track in ruleset.tracks.values() if not track.counts_as)
        return ", ".join(track.title for track in own if track.kind == kind)

    chosen = [
        f"{views.kinds[name].plural} ({sum(activity.kind == name for activity in activities)})"
        for name, kind in ruleset.kinds.items()
        if kind.chosen != "never"
    ]
    choices = [
        f"{choice.title}: {', '.join(option.title for option in choice.options.values())}."
        for choice in ruleset.choices.values()
    ]
    return {
        _("A day"): ", ".join(phase.title for phase in ruleset.day.phases.values()),
        _("Distance is counted in"): ruleset.progress.unit,
        _("Characters pick from"): ", ".join(chosen),
        _("The party decides"): " ".join(choices),
        _("Supplies"): tracks("supply"),
        _("Hardships"): tracks("strain"),
        _("Dice"): ruleset.dice.text or str(ruleset.dice.roll),
    }
