import json

import pytest

from tests.projects import edit, marsh_project, tree


@pytest.fixture
def project(write):
    return marsh_project(write)


def test_a_sound_project_passes_and_nothing_is_written(handbook, project, tmp_path):
    before = tree(tmp_path)
    call = handbook("check", "trip", "--strict")
    assert (call.status, call.out, call.err) == (0, "Checked marsh: no problems.\n", "")
    assert tree(tmp_path) == before


def test_in_an_empty_folder_it_says_that_it_checks_the_shipped_rulesets(handbook):
    call = handbook("check", "--strict")
    assert call.status == 0
    assert "shipped rulesets" in call.err
    assert "long-march" in call.out


def test_strict_makes_a_warning_an_error(handbook, write):
    write("notes.md", "# Fords\n\nSee [[Nowhere]].\n")
    lenient, strict = handbook("check", "notes.md"), handbook("check", "notes.md", "--strict")
    assert (lenient.status, strict.status) == (0, 1)
    assert lenient.err.startswith("notes.md:3: warning: ")
    assert strict.err.startswith("notes.md:3: error: ")


def test_json_lists_every_problem(handbook, write, project):
    edit(project / "content/marsh/ruleset.yaml", "    text: Pick", "    txet: Pick")
    write("trip/handbook.yaml", "paper: letter\nstylesheet: look.txt\n")
    call = handbook("check", "trip", "--format", "JSON")
    report = json.loads(call.out)
    assert (call.status, report["errors"]) == (1, len(report["problems"]))
    assert {(each["path"], each["line"]) for each in report["problems"]} >= {
        ("trip/content/marsh/ruleset.yaml", 14),
        ("trip/handbook.yaml", 2),
    }


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ("stylesheet: ../outside.css", "lies outside the project"),
        ("site: {pyodide: absent}", "no folder 'absent' with pyodide.mjs"),
        ("stylesheet: absent.css", "no such file"),
        ("paper: a4\ncards: {layout: fold, width: 170, height: 170}", "handbook.yaml:2: error"),
    ],
)
def test_settings_that_a_build_would_refuse_are_found(handbook, write, project, settings, said):
    write("outside.css", "p { color: red }")
    write("trip/handbook.yaml", settings)
    call = handbook("check", "trip")
    assert call.status == 1
    assert said in call.err
