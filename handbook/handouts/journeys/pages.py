"""Sheets and forecasts as pages."""

from collections.abc import Sequence

from handbook.handouts.document import Document, PageSize
from handbook.handouts.environment import render_template
from handbook.handouts.journeys.charts import charts
from handbook.handouts.journeys.forecast import forecast_report
from handbook.handouts.journeys.report import Report, joined
from handbook.handouts.journeys.wording import sheet_report, views_for
from handbook.handouts.theme import Theme
from handbook.handouts.views import Views
from handbook.journey.forecast import Forecast
from handbook.journey.sheets import Sheet
from handbook.settings import Paper

STYLESHEETS = ("rules.css", "journeys.css")


def journey_document(sheets: Sequence[Sheet], theme: Theme, paper: Paper) -> Document:
    """Sheets of one journey and mode, each starting a new page."""
    views = views_for(sheets[0])
    reports = [sheet_report(views, sheet) for sheet in sheets]
    return _document(views, reports, theme, paper, charts=[])


def forecast_document(forecast: Forecast, theme: Theme, paper: Paper) -> Document:
    views = Views(forecast.expedition.ruleset)
    report = forecast_report(views.words, forecast)
    return _document(views, [report], theme, paper, charts=charts(views.words, forecast))


def _document(
    views: Views, reports: list[Report], theme: Theme, paper: Paper, **values: object
) -> Document:
    body = render_template(
        "journeys/sheets.html", views.labels, views=views, reports=reports, theme=theme, **values
    )
    return Document(
        joined(reports[0].title, reports[0].kicker),
        body,
        STYLESHEETS,
        theme,
        PageSize.of(paper),
        views.ruleset.language,
        parchment=True,
    )
