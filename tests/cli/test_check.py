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


def test_a_file_that_the_stylesheet_lacks_is_reported_at_the_setting(handbook, write, project):
    write("trip/look.css", "h2 { background: url(art/absent.png) }")
    write("trip/handbook.yaml", "paper: a4\nstylesheet: look.css")
    said = handbook("check", "trip").err
    assert said.startswith("trip/handbook.yaml:2: error: This needs 'trip/art/absent.png'.")


def test_a_stylesheets_pictures_are_checked_like_any_other(handbook, write, project, tmp_path):
    write("trip/handbook.yaml", "stylesheet: look.css")
    write("trip/look.css", "h2 { background: url(seal.svg) }")
    drawing = '<svg xmlns="http://www.w3.org/2000/svg"><script>hush()</script><g id="seal"/></svg>'
    write("trip/seal.svg", drawing)
    assert handbook("build", "trip", "--only", "site").status == 0
    drawings = b"".join(path.read_bytes() for path in tmp_path.glob("build/site/**/*.svg"))
    assert b'id="seal"' in drawings
    assert b"hush" not in drawings
    write("trip/seal.svg", "<svg")
    assert "seal.svg:1: error: This image is not valid SVG." in handbook("check", "trip").err
