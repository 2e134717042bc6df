from dataclasses import replace
from functools import cache

import pytest

from handbook.handouts.forms.documents import camp_sheet, party_sheet, travel_log
from handbook.handouts.theme import Theme
from handbook.press import render
from handbook.rules.characters import sample_party
from handbook.rules.party import Party
from handbook.settings import Settings
from handbook.source.rulesets import load_ruleset
from tests.pdfs import Pdf

LONG_NAME = "Lady Wilhelmina Featherstonehaugh of Upper"


def party_of(ruleset, size):
    """The sample party itself, or else so many of its members under long names."""
    own = sample_party(ruleset)
    if size == "sample":
        return own
    members = own.characters * size
    names = (f"{LONG_NAME} Tarn{seat}" for seat in range(size))
    return Party(characters=tuple(replace(m, name=n) for m, n in zip(members, names, strict=False)))


@pytest.fixture(scope="session")
def printed():
    """A form, printed and read back. `ruleset` is a name or a folder."""

    @cache
    def form(kind, ruleset, size=None, paper="letter", theme="phb"):
        rules, look = load_ruleset(ruleset), Theme.of(Settings(theme=theme))
        party = party_of(rules, size) if size else None
        if kind == "party":
            document = party_sheet(rules, party, look, paper)
        else:
            document = {"camp": camp_sheet, "log": travel_log}[kind](rules, look, paper, party)
        result = render(document)
        assert not result.warnings
        assert not result.missing_glyphs
        assert result.layout.pages == document.body.count("<article"), "a page ran over"
        return Pdf(result.pdf)

    return form
