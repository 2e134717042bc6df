"""Small systems with no d20, no prose and hardly any text, and ways to load and print them."""

import tempfile
from functools import cache
from pathlib import Path

from handbook.press import render
from handbook.source.rulesets import load_ruleset
from tests.pdfs import Pdf

SHIPPED = ("roles-and-camp", "long-march", "quarter-days")

MOVES = """\
format: 1
title: Perilous Ways
dice: {roll: 2d6, target: Score, modifiers: [-1, 0, 1, 2, 3]}
day:
  distance: 1
  phases:
    setting out: {steps: [blaze a trail]}
    making camp: {camp: yes, steps: [face the night, hunger]}
stats: {wits: , grit: }
tags: {lantern: , weary: , guide: {title: a local guide}}
tracks:
  progress: {kind: progress, unit: watches}
  supply: {kind: supply, unit: loads, start: 6, if short: {gain: {harm: 1}}}
  harm: {kind: strain, per: person, most: 3, levels: [Sore., Limping., Down.]}
tables:
  omens:
    roll: d6
    rows:
      - {rolls: 1-3}
      - {rolls: 4-5, lose: {supply: 1}}
      - {rolls: 6, name: Wolves, grant: weary}
activities:
  blaze a trail:
    check: {abilities: [wits], advantage: [guide]}
    award: best
    failure: {roll: omens}
    tiers:
      - dc: 7
        name: Weak hit
        gain: {progress: 1}
        pick one: [{lose: {supply: 1}}, {gain: {harm: 1}}]
      - {dc: 10, name: Strong hit, gain: {progress: 2}}
  face the night:
    requires: [supply > 0, not weary]
    check: {abilities: [grit], roll: d6, against: [d10, d10], succeeds: above}
    award: best
    failure: {gain: {harm: d3}}
    tiers:
      - {dc: 1, clear: weary}
      - {dc: 2, lose: {harm: 1}, affects: everyone}
rules:
  light: {when: [lantern, not weary], changes: [face the night], bonus: 1}
  hunger: {then: {lose: {supply: party / 2}}}
"""

HEXES = """\
format: 1
title: Hex Crawl
dice: {roll: d6, succeeds: at most, target: Chance}
day:
  distance: 3
  phases:
    travel: {encounters: yes, steps: [keep course, hunt, march]}
tracks:
  progress: {kind: progress, unit: hexes}
  food: {kind: supply, unit: rations, start: 7 * party}
tables:
  bearings:
    behind screen: yes
    pick: lowest
    rows:
      - {dc: 5, usual: yes}
      - {dc: 4, when: forest or hills}
      - {dc: 3, when: swamp or fog, text: Quaking bog}
activities:
  keep course:
    rolled by: party
    check: {dc: bearings}
    failure: {lose: {progress: 1}, roll: lost}
  hunt:
    rolled by: party
    check: {dc: 1}
    success: {gain: {food: d6}}
rules:
  march: {then: {gain: {progress: 3}, lose: {food: party}}}
"""

POOL = """\
format: 1
title: Sixes
dice: {roll: "hits((modifier)d6, 6)", target: Sixes, modifiers: [1,2,3,4,5,6]}
day:
  distance: 1
  phases:
    first watch: {steps: [trek]}
    second watch: {steps: [trek]}
skills: {pathfinding: }
tracks:
  progress: {kind: progress, unit: watches}
activities:
  trek:
    check: {skills: [pathfinding], dc: 1}
    success: {gain: {progress: 1}}
"""

INVENTED = {"moves": MOVES, "hexes": HEXES, "pool": POOL}


@cache
def rules(name, more=""):
    """A shipped or invented system. An invented one may have `more` YAML at its end."""
    if name not in INVENTED:
        return load_ruleset(name)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / name
        folder.mkdir()
        (folder / "ruleset.yaml").write_text(INVENTED[name] + more, "utf-8")
        return load_ruleset(folder)


def printed(document):
    result = render(document)
    assert not result.warnings
    assert not result.missing_glyphs
    return Pdf(result.pdf)
