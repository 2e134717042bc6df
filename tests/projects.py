"""A small project that builds quickly, and ways to look at what a build wrote."""

import os
import subprocess
import sys
from io import BytesIO
from pathlib import Path

from PIL import Image

RULESET = """\
format: 1
title: Marsh Paths
dice: {roll: d20, target: DC}
day:
  distance: 12
  phases:
    march:
      steps: [role, walking]
kinds:
  role: {chosen: each day, plural: Roles}
activities:
  guide:
    kind: role
    text: Pick a way between the pools.
    check:
      skills: [survival]
      dc: 13
    success: The party stays dry.
    failure: {text: The party wades., gain: {chill: 1}}
skills: [survival]
tracks:
  progress: {kind: progress, unit: miles}
  chill: {kind: strain, per: person}
rules:
  walking:
    text: The party walks all day.
    then: {gain: {progress: 12}}
"""
CHAPTER = """\
# The Marsh

Herons stand in the shallows.

![[activity: guide]]
"""
PARTY = "characters:\n  - name: Zebedee\n"
JOURNEY = """\
title: Over the Fen
seed: quillwort
route:
  - {name: The Fen, terrain: swamp, distance: 24, secret: The ferryman is a lamprey.}
"""


def marsh_project(write, root="trip"):
    """Gives the project's folder. `write` is the fixture."""
    write(f"{root}/content/marsh/ruleset.yaml", RULESET)
    write(f"{root}/content/marsh/01-marsh.md", CHAPTER)
    return write(f"{root}/handbook.yaml", "paper: letter\n").parent


def picture(colour):
    Image.new("RGB", (40, 30), colour).save(png := BytesIO(), "PNG")
    return png.getvalue()


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def tree(folder):
    """Every file's bytes, and None for each folder, by path."""
    paths = sorted(Path(folder).rglob("*"))
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() if p.is_file() else None for p in paths
    }


def differences(one, other):
    first, second = tree(one), tree(other)
    return sorted(p for p in first | second if first.get(p, "absent") != second.get(p, "absent"))


def command(*arguments):
    return [sys.executable, "-m", "handbook", *map(str, arguments)]


def run(*arguments, cwd, **variables):
    """Runs the command in a process of its own, with these environment variables added."""
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    return subprocess.run(
        command(*arguments), cwd=cwd, env=environment, capture_output=True, encoding="utf-8"
    )
