from itertools import count

import pytest

from handbook import press
from handbook.handouts.cards import cards
from handbook.handouts.theme import Theme
from handbook.settings import CardSettings, Settings
from handbook.source.rulesets import load_ruleset
from tests.pdfs import Pdf

PLAINEST = """\
format: 1
title: Plain
day: {distance: 1, phases: {day: {}}}
tracks: {progress: {kind: progress, unit: days}}
"""


@pytest.fixture(scope="session")
def system(tmp_path_factory):
    """Loads the plainest ruleset, with this YAML added."""
    folders = count()

    def load(more):
        folder = tmp_path_factory.mktemp(f"system{next(folders)}")
        (folder / "ruleset.yaml").write_text(PLAINEST + more, encoding="utf-8")
        return load_ruleset(folder)

    return load


@pytest.fixture(scope="session")
def printed():
    def print_cards(ruleset, paper="letter", theme="ink", link=None, **options):
        settings = Settings(paper=paper, theme=theme, cards=CardSettings(**options))
        result = press.render(cards(ruleset, Theme.of(settings), settings, press.measure, link))
        assert not result.warnings
        assert not result.missing_glyphs
        return Pdf(result.pdf)

    return print_cards
