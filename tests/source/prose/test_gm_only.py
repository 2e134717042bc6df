"""What a note marks for the GM is in the GM's book, and in nothing that players get."""

import pytest

from handbook.pipeline.build import locate_sources
from handbook.pipeline.reading import read_sources
from handbook.pipeline.request import BuildRequest
from handbook.problems import Problems

NOTE = """\
# Trek

## Roles

### Guide

Lead. Make a DC 12 Wisdom (Survival) check.

{}

## Tasks

### Cook

Boil. Make a DC 10 Wisdom (Survival) check.
"""
TITLES = [
    "GM Notes (don't read, Sam)",
    "GM Notes: the mayor",
    "GM Notes - Session 3",
    "GM notes on the mayor",
    "DM’s Notes 2",
    "DM Notes (spoilers!)",
    "GM only!",
    "GM-only encounters",
    "🔒 GM ONLY 🔒",
    "[DM only] The mayor",
    "Secret GM stuff",
    "Secrets: the mayor",
    "Session 3 – Spoilers",
    "The Well (GM)",
    "Not for players",
    "4.2 Secrets",
    "3. GM/DM Notes",
    "The Well [GM]",
    "DM Tips",
    "GM Section",
    "Appendix A GM Notes",
    "What the players don’t know",
    "Lair #gm",
    "Secrets & Clues",
    "Players keep out",
    "For the GM’s eyes only",
]
PASSAGES = [
    *(f"## {title}\n\nA yeti.\n\n### More\n\nA yeti." for title in TITLES),
    "# GM Notes\n\nA yeti.\n\n# After\n\nSnow.",
    "DM only: a yeti.",
    "DM ONLY - a yeti.",
    "GM only. A yeti.",
    "*DM only: a yeti.*",
    "*GM note:* a yeti.",
    "**GM note: a yeti.**",
    "GM: a yeti.",
    "Snow.\u00a0 GM\u00a0 only\u00a0: a yeti.",
    "Snow falls on all of the long road to the north. GM\nonly: a yeti.",
    "Secret: a yeti.",
    "⚠️ GM note (session 3): a yeti.",
    "(GM note: a yeti (or two).)",
    "(DM only) A yeti.",
    "A yeti waits (DM only).",
    "> DM only: a yeti.\n>\n> Another yeti.",
    "> **DM only:** a yeti.\n>\n> Another yeti.",
    "- Snow.\n- GM note: a yeti.\n  - Another yeti.",
    "1. Snow.\n\n2. GM note: a yeti.\n\n   Another yeti.",
    "GM notes:\n\n- A yeti.\n\nSnow.",
    "GM notes:\n- A yeti.\n\nSnow.",
    "**GM Notes**\n\nA yeti.\n\nAnother yeti.\n\n---\n\nSnow.",
    "**GM Notes**\nA yeti.",
    "Snow. DM only: a yeti.",
    "Snow.\n**DM only:** a yeti, and\nanother yeti.",
    "Snow.\nGM: a yeti.",
    "Snow [GM: a *yeti*] and hail.",
    "Snow. **GM note:** a beast.[^1]\n\n[^1]: A yeti.",
    "Snow.[^1] Hail.[^1]\n\n[^1]: GM only: a yeti.",
    "Snow.[^1]\n\n[^1]: Hail. GM only: a yeti.",
    "| d2 | Met |\n|-|-|\n| 1 | Snow. DM only: a yeti |\n| 2 | Hail |",
    "| d2 | Met | GM notes |\n|-|-|-|\n| 1 | Snow | A yeti |\n| 2 | Hail | |",
    "| d2 | Secret |\n|-|-|\n| 1-2 | A yeti |",
    "| Met | DC | GM |\n|-|-|-|\n| Snow | 9 | A yeti |",
    "| Met | Note |\n|-|-|\n| Snow | Hail |\n| Lair (GM only) | A yeti |",
    "***GM Note.*** A yeti.",
    "*Secret.* A yeti.",
    "[GM] A yeti.",
    "GM Note. A yeti.",
    "GM ONLY a yeti.",
    "A yeti waits #secret",
    "GM Notes\n\nA yeti.",
    "--- GM ONLY ---\n\nA yeti.",
    "- Snow.\n- GM notes:\n- A yeti.",
    "- GM notes:\n  - A yeti.\n- Snow.",
    "**GM only:** these come:\n\n- A yeti.\n\nSnow.",
    "Snow. GM only: these come:\n\n- A yeti.\n\nHail.",
    "Lairs (GM only):\n\n| d2 | Met |\n|-|-|\n| 1-2 | A yeti |\n\nSnow.",
    "**Check:** Snow\n**GM note:** a yeti,\nand a yeti\n**Success:** Hail",
    "Snow.[^1]\n\n[^1]: GM only: a yeti.\n\n    Another yeti.",
    "{{gm\nA yeti.\n\nA yeti.\n}}\n\nSnow {{secret a) a yeti}} and hail.",
    "{{note,gm-only\n##### Lair\nA yeti.\n}}\n\nSnow.",
    '<section class="secret">\n\nA yeti.\n\n</section>\n\nSnow.',
    '<p class="secret">A yeti.</p><ul class="gm"><li>A yeti.</li></ul>\n\nSnow.',
    "Player 1: Snow?\n\nHail.\n\nGM: a yeti.",
]
PUBLIC = [
    "## Secret Doors\n\nA yeti.",
    "## The GM's Screen\n\nA yeti.",
    "## Keeper (Wisdom)\n\nA yeti.",
    "## Keeping Secrets\n\nA yeti.",
    "The GM notes the result: a yeti.",
    "The DM only rolls for a yeti.",
    "Ask the GM: is it a yeti?",
    "It is no secret: a yeti.",
    "Keeper: a yeti.",
    "See https://example.org/yeti#secret for more.",
    "A yeti (the GM decides).",
    "Write `GM only: a yeti` to hide it.",
    "Player: Well?\nGM: A yeti.",
    "Player: Well?\n\nGM: A yeti.",
    "> **GM**: A yeti.\n>\n> **Player**: Run!",
    "- **Keeper:** A yeti.",
    "## Keeper\n\nA yeti.",
    "*Secret* doors hide a yeti.",
    "1. **Players:** Go.\n2. **GM:** A yeti.",
    "| Check | Secret? |\n|-|-|\n| A yeti | yes |",
]


@pytest.fixture
def read(write):
    """Gives all the text of the GM's book, and all of the players' book, cards and tables."""

    def read(passage):
        write("gm/plot.md", "# Plot\n\nA beast.\n\n## More\n\nA beast.")
        request = BuildRequest(source=write("trek.md", NOTE.format(passage)))
        sources = read_sources(locate_sources(request), request, Problems())
        [system] = sources.systems
        public = sources.for_players(system)
        return repr(system.book.chapters), repr((public.book.chapters, public.ruleset))

    return read


@pytest.mark.parametrize("passage", PASSAGES)
def test_a_marked_passage_is_held_back_and_nothing_else(read, passage):
    own, public = read(passage)
    assert own.count("yeti") == passage.count("yeti")
    assert "yeti" not in public
    for word in ("Snow", "hail", "Hail", "Lead", "Boil"):
        assert (word in public) == (word in own)


@pytest.mark.parametrize("passage", PUBLIC)
def test_words_that_only_mention_the_gm_are_published(read, passage):
    assert "yeti" in read(passage)[1].split("WrittenRuleset")[0]


@pytest.mark.parametrize(
    "passage",
    [
        "GM only: ![[plot]]\n\nSnow.",
        "**GM note:** the truth: ![[plot]] and a beast.\n\nSnow.",
        "Snow. GM note: see\n![[plot]]\nand a beast.",
        "GM only:\n\n![[plot]]\n\n---\n\nSnow.",
    ],
)
def test_a_label_holds_for_what_its_paragraph_embeds(read, passage):
    own, public = read(passage)
    assert own.count("beast") == 2 + passage.count("beast")
    assert ("beast" in public, "Snow" in public) == (False, True)
