"""Play a journey many times: how long it takes, what to carry, the risks, and the best pace."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from handbook.cli import console
from handbook.cli.options import whole_number
from handbook.cli.sheet_formats import SheetResult
from handbook.cli.sheet_output import add_output, chosen_format, send
from handbook.handouts.journeys.forecast import forecast_report
from handbook.handouts.journeys.json import forecast_json
from handbook.handouts.words.wording import Wording
from handbook.journey.forecast import LEAST_SAMPLE, MOST_TRIPS, USUAL_TRIPS, Forecast, forecast
from handbook.journey.plan import Journey
from handbook.names import slug
from handbook.pipeline.workers import Workers, usable_cores
from handbook.rules.ruleset import Ruleset
from handbook.settings import Paper
from handbook.source.journeys import load_journey

if TYPE_CHECKING:
    from handbook.handouts.document import Document
    from handbook.handouts.theme import Theme

EXAMPLES = """
handbook forecast trip.yaml
handbook forecast trip.yaml --trips 10000 --out forecast.pdf
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("journey", type=Path, metavar="JOURNEY.yaml", help="a journey file")
    parser.add_argument(
        "--trips",
        type=whole_number(1, MOST_TRIPS),
        default=USUAL_TRIPS,
        metavar="N",
        help=f"how many times to play the plan (default: {USUAL_TRIPS:,})",
    )
    add_output(parser)


def run(arguments: Namespace) -> None:
    form = chosen_format(arguments)
    ruleset, journey = load_journey(arguments.journey)
    found = _played(ruleset, journey, arguments.trips, for_pdf=form == "pdf")
    result = SheetResult(
        arguments.journey,
        f"{slug(arguments.journey.stem)}-forecast",
        lambda: [forecast_report(Wording(ruleset), found)],
        partial(forecast_json, found),
        partial(_document, found),
    )
    send(result, form, arguments)


def _document(found: Forecast, theme: "Theme", paper: Paper) -> "Document":
    from handbook.handouts.journeys.pages import forecast_document

    return forecast_document(found, theme, paper)


def _played(ruleset: Ruleset, journey: Journey, trips: int, *, for_pdf: bool) -> Forecast:
    if trips <= LEAST_SAMPLE or usable_cores() == 1:
        return forecast(ruleset, journey, trips)
    with Workers(usable_cores(), press=False) as workers, console.Progress("Playing") as progress:

        def play_all(play: Callable[[object], object], shares: list[object]) -> Iterator[object]:
            jobs = [workers.submit(0, play, share) for share in shares]
            if for_pdf:
                from handbook.press import warm_up

                warm_up()
            for done, job in enumerate(jobs, 1):
                yield job.result()
                progress(done, len(shares))

        return forecast(ruleset, journey, trips, play_all, workers.number)
