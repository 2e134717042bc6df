"""A document's parts, measured or printed one by one, are as they are in the whole."""

from dataclasses import replace
from functools import partial

import pytest
from PIL import ImageChops
from pypdfium2 import PdfDocument

from handbook import press
from handbook.handouts.inputs import HandoutInputs
from handbook.handouts.registry import HANDOUT_KINDS
from handbook.handouts.theme import Theme
from handbook.handouts.views import Views
from handbook.pipeline import measuring
from handbook.pipeline.cache import Cache
from handbook.pipeline.kit import handouts
from handbook.pipeline.parts import split
from handbook.pipeline.reading import read_sources
from handbook.pipeline.request import BuildRequest
from handbook.problems import Problems
from handbook.rules.formula import Fixed
from handbook.settings import Settings
from handbook.site.odds_tables import odds_inputs, odds_tables
from handbook.source.layout import locate
from handbook.source.rulesets import load_ruleset
from tests.pdfs import Pdf
from tests.projects import edit
from tests.trips import SYSTEMS, rules, small

KINDS = ["cards", "gm-screen"]


def made(kind, folder, measure):
    inputs = HandoutInputs(load_ruleset(folder), Settings(), Theme())
    return HANDOUT_KINDS[kind].load_maker()(inputs, measure)


@pytest.mark.parametrize("kind", KINDS)
def test_an_edit_measures_little_and_gives_what_a_whole_measuring_does(
    project, tmp_path, monkeypatch, kind
):
    laid_out, rules = [], project / "content/marsh"
    monkeypatch.setattr(measuring, "measure", lambda d: laid_out.append(d.body) or press.measure(d))
    remembering = partial(measuring.measure_once, Cache(tmp_path / "kept", "", ""))
    made(kind, rules, remembering)
    first = len("".join(laid_out))
    laid_out.clear()
    edit(rules / "ruleset.yaml", "The party stays dry.", "The party stays dry. " * 9)
    after = made(kind, rules, remembering)
    assert 0 < len("".join(laid_out)) < first / 2
    assert after == made(
        kind, rules, partial(measuring.measure_once, Cache(tmp_path / "new", "", ""))
    )


@pytest.mark.parametrize("kind", KINDS)
def test_a_page_printed_alone_looks_as_it_does_in_the_whole(project, kind):
    document = made(kind, project / "content/marsh", press.measure)
    whole, (frame, parts) = PdfDocument(press.render(document).pdf), split(document)
    assert len(parts) == len(whole) > 0
    for page, part in zip(whole, parts, strict=True):
        [alone] = PdfDocument(press.render(frame.around([part])).pdf)
        assert not ImageChops.difference(page.render().to_pil(), alone.render().to_pil()).getbbox()


def test_an_edit_to_one_card_of_a_long_deck_prints_only_its_pages(handbook, project, tmp_path):
    rules = project / "content/marsh/ruleset.yaml"
    spare = "  idler: {kind: role, text: Whistle., copies: 11}\n"
    edit(rules, "skills: [survival]\ntracks", f"{spare}skills: [survival]\ntracks")
    build = ("build", project, "--only", "cards", "--verbose")
    handbook(*build)
    edit(rules, "dc: 13", "dc: 17")
    log = handbook(*build).err
    assert (log.count("Making render"), log.count("Reused render")) == (2, 6)
    pdf = Pdf((tmp_path / "build/print/marsh/cards.pdf").read_bytes())
    assert "DC 17" in pdf.pages[0].text
    assert [f"Sheet {n} of 3" in pdf.pages[2 * n - 2].text for n in (1, 2, 3)] == [True] * 3


@pytest.mark.parametrize(
    "cards", ["{}", "{flip: short edge}", "{layout: fold}", "{layout: single}"]
)
def test_copies_are_laid_out_once_and_print_as_if_each_had_been(handbook, project, tmp_path, cards):
    spare = "  idler: {kind: role, text: Whistle., copies: 6}\n"
    rules = project / "content/marsh"
    edit(rules / "ruleset.yaml", "skills: [survival]\ntracks", f"{spare}skills: [survival]\ntracks")
    (project / "handbook.yaml").write_text(f"cards: {cards}\n")
    log = handbook("build", project, "--only", "cards", "--verbose").err
    assert log.count(" render form") == 2  # made, or reused from another case
    sources = read_sources(locate(project), BuildRequest(), Problems())
    [(make, inputs)] = [one.recipe for one in handouts(sources.systems[0], sources, ["cards"])]
    whole = Pdf(press.render(make(inputs, press.measure)).pdf)
    bound = Pdf(tmp_path / "build/print/marsh/cards.pdf")
    assert bound.text.count("Whistle.") == 6
    for ours, plain in zip(bound.pages, whole.pages, strict=True):
        difference = ImageChops.difference(ours.picture(2), plain.picture(2)).convert("L")
        assert difference.getextrema()[1] < 40

    # Each copy is read aloud, from a form of its own that its tags point to.
    numbers = list(bound.objects.Root.StructTreeRoot.ParentTree.Nums)
    owners, forms = dict(zip(numbers[::2], numbers[1::2], strict=True)), 0
    for page in bound.objects.pages:
        for form in (one for one in page.Resources.XObject.values() if "/StructParents" in one):
            forms += 1
            for mark, tag in enumerate(owners[form.StructParents]):
                if tag is not None:
                    assert tag.Pg.objgen == page.obj.objgen
                    assert any(
                        k.get("/MCID") == mark and k.Stm.objgen == form.objgen for k in tag.K
                    )
    assert forms == 12


def test_an_edit_to_the_prose_leaves_the_cards_of_the_site_as_they_were_drawn(handbook, project):
    build = ("build", project, "--only", "site", "--verbose")
    handbook(*build)
    edit(project / "content/marsh/01-marsh.md", "Herons", "Egrets")
    log = handbook(*build).err
    assert "Reused drawn cards" in log
    assert "Making marsh/site" in log


@pytest.mark.parametrize("system", [*SYSTEMS, "srd-5e"])
def test_an_activity_s_odds_on_the_site_read_nothing_that_their_key_leaves_out(system):
    ruleset = rules(system)
    for name, (bare, own) in odds_inputs(ruleset).items():
        harder = {
            key: replace(table, rows=tuple(map(one_harder, table.rows)))
            for key, table in ruleset.tables.items()
        }
        edited = replace(bare, tables=harder | {table.name: table for table in own})
        assert odds_inputs(edited)[name] == (bare, own)
        assert odds_tables(edited.activities[name], Views(edited, for_players=True)) == odds_tables(
            ruleset.activities[name], Views(ruleset, for_players=True)
        )


def one_harder(row):
    return replace(row, dc=Fixed.parse(f"1 + {row.dc}")) if row.dc else row


def test_a_changed_target_reaches_the_odds_on_the_site(handbook, project, tmp_path):
    def page(out):
        handbook("build", project, "--only", "site", "--out", tmp_path / out)
        return [path.read_text("utf-8") for path in sorted((tmp_path / out).rglob("cards/*.html"))]

    before = page("first")
    edit(project / "content/marsh/ruleset.yaml", "dc: 13", "dc: 17")
    after = page("second")
    assert '"summary":"DC 13' in "".join(before)
    assert '"summary":"DC 17' in "".join(after)
    assert '"summary":"DC 13' not in "".join(after)


def test_a_ladder_that_a_check_reaches_through_a_track_is_in_the_key_of_its_odds():
    def inputs(dc):
        ruleset = small(
            {"walk": {"check": {"dc": "goal"}}},
            tracks={"goal": {"kind": "target", "start": "going"}},
            tables={"going": {"rows": [{"dc": dc, "usual": "yes"}]}},
        )
        return odds_inputs(ruleset)["walk"]

    assert inputs("10") != inputs("12")
