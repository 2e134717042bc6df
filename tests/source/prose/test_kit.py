"""Notes to printed pieces, and on to a ruleset."""

import json
import re
from pathlib import Path

import pytest

from tests.manual import DOCS, blocks
from tests.pdfs import Pdf

README = (DOCS.parent / "README.md").read_text("utf-8")
JUNGLE = re.search(r"```markdown\n(.*?)```", README, re.S)[1]
WIDE = """
## Rivers

| River | Ford DC | Miles | Danger |
|---|---|---|---|
| Ashwater | 12 | 40 | *Leeches* |
| Slow Brown | 16 | 90 | Crocodiles |

Mind the rains. %% The ferryman lies. %%
"""


def text_of(path):
    return " ".join(page.text for page in Pdf(Path(path)).pages).lower()


def test_the_readmes_page_gives_cards_dc_tables_and_a_screen_and_nothing_else(handbook, write):
    write("jungle.md", JUNGLE + WIDE)
    call = handbook("build", "jungle.md", "--strict", "--jobs", 1)
    assert "Cards from 'Roles': Navigator, Forager." in call.out, call.err
    made = sorted(path.stem for path in Path("build/print/jungle").glob("*.pdf"))
    assert made == ["cards", "dc-tables", "gm-screen", "printer-test", "rulebook"]
    cards, tables, screen = (text_of(f"build/print/jungle/{name}.pdf") for name in made[:3])
    for words in ("you stray into a random one", "coast or river", "dc 12 45% 55% 65% 75% 85%"):
        assert words in cards
    for text in (tables, screen):
        assert "slow brown 16 90 crocodiles" in text
    assert "16 slow brown: crocodiles 25%" in tables or "16 slow brown 25%" in tables
    for text in (cards, tables, screen, text_of("build/print/jungle/rulebook.pdf")):
        assert not re.search(r"weather|†|\*|version|ferryman", text)
    assert "You find only ants." in Path("build/site/jungle/cards/forager.html").read_text()
    assert "Crocodiles" in Path("build/site/jungle/gm-screen.html").read_text()


def test_a_long_section_runs_on_to_further_cards_in_order(handbook, write):
    steps = [f"Step number {n} is **taken with great care** on the way." for n in range(90)]
    write("long.md", f"## Roles\n### Guide\n{' '.join(steps)}\n### Cook\nFeed us.")
    handbook("build", "long.md", "--only", "cards", "--jobs", 1)
    html = Path("build/print/long/cards.html").read_text()
    faces = sorted(
        re.findall(r'id="card-(\d+)-(front|back)"(.*?)</article>', html, re.S),
        key=lambda f: (int(f[0]), f[1] == "back"),
    )
    assert re.findall(r"number (\d+)", "".join(face[2] for face in faces)) == [
        str(n) for n in range(90)
    ]
    assert "*" not in text_of("build/print/long/cards.pdf")


def test_with_nothing_to_make_the_message_says_what_would(handbook, write):
    write("tale.md", "# A Tale\n## The Start\nOnce upon a time.")
    assert "--cards HEADING" in handbook("build", "tale.md", "--only", "cards").out
    call = handbook("build", "tale.md", "--cards", "The Strat")
    assert (call.status, "Did you mean 'The Start'?" in call.err) == (2, True)


def test_new_from_notes_can_be_rolled_and_states_nothing_twice(handbook, write):
    write("jungle.md", JUNGLE + WIDE)
    assert handbook("new", "trip", "--from", "jungle.md").status == 0
    call = handbook("check", "trip", "--strict")
    assert call.status == 0, call.err
    chapter = Path("trip/content/trip/01-jungle.md").read_text()
    rules = Path("trip/content/trip/ruleset.yaml").read_text()
    for words in ("random one beside it", "DC 12", "Coast or river", "Crocodiles"):
        assert (words in chapter, rules.count(words)) == (False, 1)
    assert "Mind the rains." in chapter
    assert "ferryman" not in rules
    call = handbook(
        "odds", "trip", "navigator", "--modifier", 0, "--with", "swamp", "--format", "json"
    )
    assert json.loads(call.out)["outcomes"][-1]["probability"] == "3/20"
    assert "Forager" in handbook("roll", "trip", "--mode", "montage", "--seed", "a").out


def test_a_ruleset_that_only_describes_needs_no_day(handbook, write):
    write("small/ruleset.yaml", blocks("markdown-kit.md", "yaml")[-1][1])
    call = handbook("build", "small", "--strict", "--jobs", 1)
    assert call.status == 0, call.err
    assert not Path("build/print/small/camp-sheet.pdf").exists()
    assert not Path("build/site/roller.html").exists()
    for name in ("cards", "gm-screen", "rulebook"):
        text = text_of(f"build/print/small/{name}.pdf")
        assert "wisdom (survival)" in text
        assert "you find 1d6 rations" in text
        assert not re.search(r"weather|†|\*", text)


def test_a_new_rulesets_journeys_use_only_the_notes_own_world(handbook, write):
    write(
        "j.md",
        "# J\n## Roles\n### Hunter\nMake a DC 15 Survival check with disadvantage.\n"
        "## Terrain\n| Terrain | Miles per day |\n|-|-|\n| Jungle | 10 |\n| Desert | 12 |\n"
        "## Weather\n| d6 | Sky |\n|-|-|\n| 1-4 | Steam |\n| 5-6 | Monsoon |\n"
        + blocks("random-tables.md", "markdown")[0][1],
    )
    handbook("new", "trip", "--from", "j.md")
    assert "not understood" in Path("trip/content/trip/ruleset.yaml").read_text()
    write("trip/content/trip/journeys/long.yaml", "seed: a\nroute:\n  - jungle: 200\n")
    assert handbook("check", "trip", "--strict").err == ""
    call = handbook(
        "roll", "trip/content/trip/journeys/long.yaml", "--mode", "montage", "--format", "json"
    )
    assert len(json.loads(call.out)["days"]) == 20
    assert all(words in call.out.lower() for words in ("monsoon", "steam", "(1d4 + 1) bats"))
    assert not re.search(r"mist|overcast|canopy", call.out.lower())


@pytest.mark.parametrize(
    ("rows", "terrain", "days"),
    [
        ("| Ice road | 8 | 30 |\n| Forest | 12 | 18 |", "ice road", 3),
        ("| Ice road | 8 | 30 |\n| Forest | 12 | 18 |", "forest", 5),
        ("| Ash wastes, salt flats | 8 | 45 miles |\n| Taiga | 9 | 9 |", "salt flats", 2),
        ("| Hills (low) | 8 | **10** |\n| Lava | 20 | impassable |", "low hills", 9),
        ("| Hills (rocky) | 8 | 10 |\n| Hills (grassy) | 9 | 30 |", "grassy hills", 3),
        ("| Giant’s Stair | 8 | 45 |\n| Forest | 9 | 30 |", "Giant's Stair", 2),
        ("| Snow | 8 | 30 |\n| Forest | 12 | 18 |\n| Night | 9 | 9 |", "forest", 5),
    ],
)
def test_the_notes_distances_hold_in_terrains_of_their_own(handbook, write, rows, terrain, days):
    write(
        "j.md",
        "# J\n## Roles\n### Guide\nMake a Wisdom (Survival) check against the terrain DC.\n"
        f"## Terrain\n| Terrain | DC | Miles per day |\n|-|-|-|\n{rows}\n"
        "## Weather\n| d6 | Sky |\n|-|-|\n| 1-4 | Snow |\n| 5-6 | Fog |\n",
    )
    handbook("new", "trip", "--from", "j.md")
    trip = write("trip/content/trip/journeys/long.yaml", f"seed: a\nroute:\n  - {terrain}: 90\n")
    assert handbook("check", "trip", "--strict").err == ""
    call = handbook("roll", trip, "--mode", "montage", "--format", "json")
    assert len(json.loads(call.out)["days"]) == days


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("| Region | Miles per day | Navigation DC |\n|-|-|-|\n| Mire | 9 | 16 |", "DC 16"),
        ("| Terrain | Navigation DC |\n|-|-|\n| Mire | 16 |", "DC 16"),
        ("| Terrain | Miles per day |\n|-|-|\n| Mire | 9 |", "against the Navigation DC"),
    ],
)
def test_a_check_finds_the_column_that_it_names_or_keeps_its_words(
    handbook, write, table, expected
):
    roles = "## Roles\n### Guide\nMake a Wisdom (Survival) check against the Navigation DC.\n"
    write("j.md", f"# J\n{roles}## Terrain\n{table}\n")
    handbook("new", "trip", "--from", "j.md")
    odds = handbook("odds", "trip", "guide", "--modifier", 0, "--with", "mire").out
    assert expected in odds + Path("trip/content/trip/ruleset.yaml").read_text()
