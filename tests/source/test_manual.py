"""The reference lists just the keys that exist, and the examples in these pages work."""

import re
import shlex
from pathlib import Path
from typing import Literal

import pytest

from handbook.rules.parts import Named
from handbook.rules.quoting import quote
from handbook.rules.ruleset import ENCOUNTER, HELPED, TRAINED_IN_BOTH
from handbook.rules.situation import BUILT_IN_NUMBERS
from handbook.schema.shapes import is_record, keys_of, shape_of
from handbook.source.file_kinds import FILE_KINDS
from handbook.source.rulesets import load_ruleset
from handbook.source.validation.names import known_names
from tests.manual import DOCS, blocks
from tests.rule_files import changed, only_problem, sound

REFERENCE = (DOCS / "reference.md").read_text("utf-8")


def records(hint, found):
    shape = shape_of(hint)
    if not is_record(shape):
        for argument in shape.arguments if shape.form is not Literal else ():
            records(argument, found)
    elif shape.form not in found:
        found += [one for one in shape.form.__mro__[:-1] if one not in found]
        for key in keys_of(shape.form).values():
            records(key.hint, found)
    return found


def save(block):
    """An example's first line is a comment with its file's name."""
    path = Path(re.search(r"[\w/-]+\.(yaml|md)", block.partition("\n")[0])[0])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(block, "utf-8")
    return path


@pytest.mark.parametrize(
    "record",
    dict.fromkeys(one for kind in FILE_KINDS.values() for one in records(kind, [])),
    ids=lambda record: record.__name__,
)
def test_the_reference_lists_every_key(record):
    table = REFERENCE.partition(f"<!-- {record.__name__} -->\n")[2].partition("\n\n")[0]
    rows = {
        row[2]: row for row in re.finditer(r"^\| (\*\*)?`(.+?)`.*? \| (.+?) \| \S", table, re.M)
    }
    inherited = keys_of(record.__base__) if record.__base__ is not object else {}
    own = keys_of(record).keys() - inherited.keys() - {"name" if record is Named else ""}
    assert rows.keys() == own
    for key, row in rows.items():
        _, hint, required = keys_of(record)[key]
        assert bool(row[1]) == required
        if (shape := shape_of(hint)).form is Literal:
            assert tuple(re.findall("`(.+?)`", row[3])) == shape.arguments


def test_the_reference_lists_every_built_in_name():
    ruleset = load_ruleset("long-march")
    world, tags = ruleset.world, (ENCOUNTER, HELPED, TRAINED_IN_BOTH)
    names = [
        *BUILT_IN_NUMBERS,
        *tags,
        *known_names(ruleset)["icon"],
        *world.terrains,
        *world.weather,
    ]
    assert [name for name in names if f"`{name}`" not in REFERENCE] == []


def test_the_references_examples_work(handbook, monkeypatch):
    handbook("new", "trip")
    monkeypatch.chdir("trip")
    for _, block in blocks("reference.md", "yaml"):
        save(block)
    ruleset = sound(None).ruleset
    assert {"parley", "cross the river"} <= ruleset.activities.keys()
    paths = re.findall(r"^\| `` `= (.+?)` ``", REFERENCE, re.M)
    assert [quote(ruleset, path) for path in paths] == ["30", "10", "18", "10", "15"]


def test_the_first_ruleset_can_be_followed(handbook, monkeypatch):
    for language, block in blocks("first-ruleset.md"):
        if language == "text":
            rules = Path("content/trip/scout.yaml")
            rules.write_text(changed("[perception]", "[preception]", before := rules.read_text()))
            assert str(only_problem(None)) == block.strip()
            rules.write_text(before)
        elif language != "console":
            save(block)
        for command, *arguments in map(shlex.split, block.splitlines() * (language == "console")):
            if command == "cd":
                monkeypatch.chdir(*arguments)
                continue
            # One kind of output is enough here: another test builds a new project whole.
            quick = ["--strict", "--only", "dc-tables"] if arguments == ["build"] else []
            call = handbook(*arguments, *quick)
            assert call.status == 0, call.err
    assert [chapter.title for chapter in sound(None).book.chapters] == ["On the Road", "Scouting"]


@pytest.mark.parametrize(
    "block", [block for _, block in blocks("house-rules.md", "yaml")], ids=lambda block: block[:20]
)
def test_a_house_rules_example_works(write, block):
    text = block if "extends:" in block else f"extends: long-march\n{block}"
    assert sound(write("ours/ruleset.yaml", text).parent).differences
