import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from handbook.shipped_files import CONTENT, shipped_names
from handbook.source.file_kinds import FILE_KINDS, schema_text
from handbook.source.layout import shipped_rulesets
from handbook.source.rulesets import load_ruleset
from tests.pdfs import Pdf
from tests.rule_files import RULES, changed, sound

SHIPPED = [folder.name for folder in shipped_rulesets()]


def fits(kind, text):
    return Draft7Validator(json.loads(schema_text(kind))).is_valid(yaml.safe_load(text))


def uncomment(path, first):
    """Switches on the commented-out YAML from the line that starts with `first`."""
    head, mark, tail = path.read_text("utf-8").partition(f"# {first}")
    path.write_text(head + re.sub(r"(?m)^# (?![A-Z])", "", mark + tail), "utf-8")


def assert_each_file_fits_its_schema(folder):
    for path in folder.rglob("*.yaml"):
        text = path.read_text("utf-8")
        (address,) = re.findall(r"^# yaml-language-server: \$schema=(.*)", text, re.MULTILINE)
        schema = json.loads((path.parent / address).read_text("utf-8"))
        Draft7Validator(schema).validate(yaml.safe_load(text))


def test_a_new_project_builds_whole(handbook, monkeypatch):
    assert handbook("new", "Fen Trip").status == 0
    monkeypatch.chdir("Fen Trip")
    call = handbook("build", "--strict", "--jobs", "1")
    assert call.status == 0, call.err
    printed = Path("build/print/fen-trip")
    assert "24 miles" in Pdf(printed / "rulebook.pdf").text
    assert (printed / "journeys/first-trip-montage.pdf").is_file()
    assert Path("build/site/index.html").is_file()


def test_the_examples_in_a_new_project_work(handbook):
    handbook("new", "trip")
    assert_each_file_fits_its_schema(Path("trip"))
    assert sound(Path("trip")).party is None
    uncomment(Path("trip/party.yaml"), "characters")
    uncomment(Path("trip/handbook.yaml"), "colours")
    assert len(sound(Path("trip")).party.characters) == 2
    assert_each_file_fits_its_schema(Path("trip"))


@pytest.mark.parametrize("parent", SHIPPED)
def test_new_house_rules_come_with_examples_that_work(handbook, parent):
    handbook("new", "trip", "--from", parent)
    assert sound(Path("trip")).ruleset.activities == load_ruleset(parent).activities
    uncomment(Path("trip/content/trip/ruleset.yaml"), "Some changes")
    assert "Keep Spirits Up" in [change.what for change in sound(Path("trip")).differences]
    assert_each_file_fits_its_schema(Path("trip"))


@pytest.mark.parametrize("parent", SHIPPED)
def test_a_copy_stands_alone_and_fits_the_schemas(handbook, parent):
    handbook("new", "trip", "--from", parent, "--copy")
    copy, original = sound(Path("trip")), sound(CONTENT / parent)
    assert (copy.book, copy.journeys) == (original.book, original.journeys)
    assert (copy.ruleset.activities, copy.ruleset.extends) == (original.ruleset.activities, "")
    assert_each_file_fits_its_schema(Path("trip"))


def test_a_parent_that_is_not_shipped_comes_along(handbook, write):
    write("old/content/fen/ruleset.yaml", RULES)
    write("old/content/world/moor.yaml", "terrains.moor: {like: hills}\n")
    assert handbook("new", "fen", "--from", "old/content/fen").status == 0
    system = sound(Path("fen"))
    assert (system.name, system.ruleset.extends) == ("my-fen", "fen")
    assert "moor" in system.ruleset.world.terrains


def test_a_name_in_any_script_works_in_an_ascii_locale(tmp_path):
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}

    def run(*arguments):
        script = "import sys; from handbook.cli import main; sys.exit(main())"
        subprocess.run(
            [sys.executable, "-c", script, *arguments], cwd=tmp_path, env=ascii_only, check=True
        )

    run("new", "Путь é")
    journey = "ruleset: путь é\nroute: [{terrain: road, distance: 9}]\n"
    (tmp_path / "Путь é/a.yaml").write_text(journey, "utf-8")
    run("roll", "Путь é/a.yaml")
    assert sound(tmp_path / "Путь é").ruleset.title == "Путь É"


def test_no_file_is_overwritten(handbook, write):
    readme = write("trip/README.md", "Mine")
    assert "Kept your trip/README.md" in handbook("new", "trip").out
    rules = write("trip/content/trip/ruleset.yaml", "Mine too")
    assert handbook("new", "trip").status == handbook("new", "trip/README.md").status == 2
    assert (readme.read_text(), rules.read_text()) == ("Mine", "Mine too")


@pytest.mark.parametrize("options", [("--from", "nowhere"), ("--copy",)])
def test_a_wrong_call_writes_nothing(handbook, options):
    assert handbook("new", "trip", *options).status == 2
    assert not Path("trip").exists()


def test_the_workflow_is_opt_in_and_brings_a_tool_that_runs(handbook):
    handbook("new", "trip")
    assert not Path("trip/.github").exists()
    assert handbook("new", "trip", "--github").status == 0
    workflow = yaml.safe_load(Path("trip/.github/workflows/handbook.yml").read_text("utf-8"))
    uploads = [s for s in workflow["jobs"]["build"]["steps"] if "upload" in s.get("uses", "")]
    assert [step["if"] for step in uploads] == ["github.event.repository.private"]
    (wheel,) = Path("trip/.github/handbook").glob("*.whl")
    install = ["install", "--quiet", "--no-deps", "--no-index", "--target", "tool", wheel]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    check = [sys.executable, "-m", "handbook", "check"]
    for source in ("../trip", *shipped_names()):
        subprocess.run([*check, source], cwd="tool", check=True)
    assert "to have today's" in handbook("new", "trip", "--github").out


def test_the_next_step_is_quoted_for_cmd_on_windows(handbook, monkeypatch):
    handbook("new", "warm up")
    monkeypatch.setattr(sys, "platform", "win32")
    assert 'cd "games\\my trip"' in handbook("new", "games/my trip").out


@pytest.mark.parametrize("kind", FILE_KINDS)
def test_the_command_prints_a_valid_schema(handbook, kind):
    Draft7Validator.check_schema(schema := json.loads(handbook("schema", kind).out))
    assert schema["title"].endswith(kind)


def test_the_shared_world_fits_its_schema():
    assert all(fits("world", path.read_text("utf-8")) for path in CONTENT.glob("world/*.yaml"))


def test_the_schema_allows_what_the_reader_allows():
    assert fits("ruleset", changed("rolled by: group", "Rolled_By: group\n    copies: '2'"))


@pytest.mark.parametrize(
    ("old", "new"),
    [("tiers:", "teirs:"), ("award: best", "award: most"), ("icon: compass", "copies: 99")],
)
def test_the_schema_finds_mistakes(old, new):
    assert not fits("ruleset", changed(old, new))
