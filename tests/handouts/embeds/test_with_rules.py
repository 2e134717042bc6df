import re
from collections import Counter
from dataclasses import replace

import pytest

from handbook.book import Block, Book, Chapter, Heading
from handbook.handouts.embeds import with_rules
from handbook.names import rule_anchor
from handbook.rules.glossary import LINKED, WHOLE
from tests.handouts.invented import INVENTED, MOVES, SHIPPED, rules
from tests.pdfs import Pdf


def book(*parts, headings=()):
    blocks = [Block(p) if isinstance(p, str) else Block(kind="embed", embed=p) for p in parts]
    return Book("Trip", (Chapter("Mine", "mine", tuple(blocks), headings),) if parts else ())


def html(*chapters):
    return "\n".join(block.html for chapter in chapters for block in chapter.blocks)


def mine(whole):
    return next(chapter for chapter in whole.chapters if chapter.anchor == "mine")


@pytest.mark.parametrize("system", [*SHIPPED, *INVENTED])
def test_with_no_prose_every_rule_is_printed_once_and_every_link_has_a_target(system):
    ruleset = rules(system)
    whole = with_rules(book(), ruleset)
    text = html(*whole.chapters)
    anchors = Counter(re.findall(r' id="([^"]+)"', text))
    sections = ("activities", "tables", "rules", "choices", "tracks", "rulings")
    for sort, section in zip(LINKED, sections, strict=True):
        assert all(anchors[rule_anchor(sort, name)] == 1 for name in getattr(ruleset, section))
    assert set(re.findall(r'href="#([^"]+)"', text)) <= anchors.keys()
    assert anchors.keys() <= {anchor for chapter in whole.chapters for anchor in chapter.anchors}
    assert whole.chapters[0].title == "How a Day Goes"
    assert ("†" in text) == ("The Dagger" in text) == bool(ruleset.rulings)
    assert not re.search(r"†(</a>)?\s*(<a[^>]*>)?†", text)


@pytest.mark.parametrize(
    ("embed", "words"),
    [
        *((("day", ""), "Halt for a meal"), (("dice", ""), "Roll a d20")),
        *((("rules", ""), "Shared Work"), (("tracks", ""), "Fresh Food")),
        *((("rulings", ""), "Going Astray"), (("weather", ""), "Blizzard")),
        *((("encounters", ""), "17 or more on a d20"), (("party", ""), "Survival\u00a0+5")),
        *((("odds", "guide"), "55%"), (("kind", "spell"), "Goodberry")),
        *((("season", "winter"), "Winter Weather"), (("terrain", "forest"), "Wounded boar")),
        *((("trouble", "lost"), "an addition"), (("choice", "rest"), "Hit Dice")),
    ],
)
def test_each_embed(embed, words):
    assert embed[1] or embed[0] in WHOLE
    assert words in html(mine(with_rules(book(embed), rules("roles-and-camp"))))


def test_a_kind_takes_what_is_embedded_nowhere_else():
    whole = with_rules(book(("kind", "role"), ("activity", "guide")), rules("roles-and-camp"))
    titles = [heading.text for heading in mine(whole).headings]
    assert titles == ["Scout", "Forager", "Lookout", "Rear Guard", "Tracker", "Guide"]


def test_entries_take_their_place_among_the_authors_headings():
    parts = ('<h2 id="a">A</h2>', ("activity", "hunt"), '<h2 id="b">B</h2>')
    written = book(*parts, headings=(Heading(2, "A", "a"), Heading(2, "B", "b")))
    headings = mine(with_rules(written, rules("hexes"))).headings
    assert [(one.level, one.text) for one in headings] == [(2, "A"), (3, "Hunt"), (2, "B")]


def test_a_piece_embedded_twice_has_one_anchor():
    text = html(*with_rules(book(*[("table", "bearings")] * 2), rules("hexes")).chapters)
    assert (text.count("Quaking bog"), text.count('id="table-bearings"')) == (2, 1)


def test_the_rulings_come_last_and_the_dagger_is_explained_only_once():
    whole = with_rules(book("<p>We mark ours with †.</p>"), rules("long-march"))
    assert (whole.chapters[-1].title, whole.chapters[-1].appendix) == ("Rulings", True)
    assert "The Dagger" not in html(*whole.chapters)


def test_an_authors_text_stays_text():
    ruleset, sly = rules("hexes"), '<b id="x">{{ 7 * 7 }}'
    hunt = replace(ruleset.activities["hunt"], title=sly, text=sly)
    whole = with_rules(book(), replace(ruleset, activities={**ruleset.activities, "hunt": hunt}))
    assert "<b id" not in html(*whole.chapters)
    assert sly in [heading.text for chapter in whole.chapters for heading in chapter.headings]


def test_a_bare_ruleset_makes_a_whole_rulebook(handbook, write, tmp_path):
    write("moves/ruleset.yaml", MOVES)
    assert handbook("build", "moves", "--only", "rulebook", "--strict").status == 0
    text = Pdf(tmp_path / "build/print/moves/rulebook.pdf").text
    for words in ("Roll for Blaze a Trail", "2d6 + Wits", "Gain 2 watches of progress", "Limping"):
        assert words in text
