"""The report for any kind of sheet."""

from handbook.handouts.journeys.gm import gm_report
from handbook.handouts.journeys.montage import montage_report
from handbook.handouts.journeys.player import player_report
from handbook.handouts.journeys.report import Report
from handbook.handouts.journeys.text import report_text
from handbook.handouts.views import Views
from handbook.journey.sheets import GmSheet, Montage, PlayerSheet, Sheet


def views_for(sheet: Sheet) -> Views:
    return Views(sheet.expedition.ruleset, for_players=isinstance(sheet, PlayerSheet))


def sheet_report(views: Views, sheet: Sheet) -> Report:
    if isinstance(sheet, GmSheet):
        return gm_report(views.words, sheet)
    if isinstance(sheet, Montage):
        return montage_report(views.words, sheet)
    return player_report(views, sheet)


def sheet_text(*sheets: Sheet) -> str:
    """Sheets of one journey and mode, for a terminal."""
    views = views_for(sheets[0])
    return "\n\n\n".join(report_text(sheet_report(views, sheet)) for sheet in sheets)
