import json

import pytest

from handbook.pipeline.fingerprints import digest
from handbook.pipeline.output import MANIFEST, Output, OutputFolder
from handbook.problems import UsageError
from tests.projects import tree

PAGE = Output("site/index.html", b"home", "site")
OLD_PAGE = Output("site/old/page.html", b"old", "site")


def update(out, *outputs, owners=("site",)):
    return OutputFolder(out).update(outputs, owners)


def test_only_our_own_stale_files_are_removed(write, out):
    update(out, PAGE, OLD_PAGE, Output("site/kept.html", b"ours", "site"))
    write("build/site/CNAME", "rules.example")
    write("build/site/kept.html", "since edited by hand")
    assert update(out, PAGE) == ((), (OLD_PAGE.path,))
    assert list(tree(out / "site")) == ["CNAME", "index.html", "kept.html"]


def test_a_filled_in_form_is_kept_beside_the_new_blank(write, out):
    blank = Output("print/a/log.pdf", b"%PDF blank %%EOF", "site")
    update(out, blank)
    write("build/print/a/log.pdf", filled := b"%PDF filled in %%EOF")
    update(out, blank)
    update(out, Output(blank.path, newer := b"%PDF newer %%EOF", "site"))
    assert sorted(path.read_bytes() for path in (out / "print/a").iterdir()) == [filled, newer]


def test_a_shared_file_stays_until_its_last_owner_lets_go(out):
    shared = [Output("print/a/base.css", b"css", owner) for owner in ("cards", "rulebook")]
    update(out, *shared, owners=["cards", "rulebook"])
    update(out, owners=["cards"])
    assert (out / "print/a/base.css").exists()
    update(out, owners=["rulebook"])
    assert list(tree(out)) == [MANIFEST]


@pytest.mark.parametrize(
    "path", ["../diary.txt", "site/../../diary.txt", "{whole}", "site/link/diary.txt", "site/\0"]
)
def test_a_forged_list_removes_nothing_elsewhere(write, tmp_path, out, path):
    diary = write("diary.txt", b"mine")
    update(out, PAGE)
    (out / "site/link").symlink_to(tmp_path)
    record = {"sha256": digest(b"mine"), "owners": ["site"], "origin": "x"}
    path = path.format(whole=diary)
    write(f"build/{MANIFEST}", json.dumps({path: record}))
    assert OutputFolder(out).made_from("x", path) is None
    update(out, PAGE)
    assert diary.read_bytes() == b"mine"


@pytest.mark.parametrize("listing", ["", "[]", '{"site/a": 1}', "[" * 100_000, b"\xff"])
def test_a_damaged_list_is_replaced(write, out, listing):
    update(out, PAGE)
    sound = tree(out)
    write(f"build/{MANIFEST}", listing)
    update(out, PAGE)
    assert tree(out) == sound


def test_nothing_is_written_through_a_linked_folder(tmp_path, out):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    out.mkdir()
    (out / "site").symlink_to(elsewhere)
    with pytest.raises(UsageError, match="is a link"):
        update(out, PAGE)
    assert tree(elsewhere) == {}


def test_a_linked_file_is_replaced_and_its_target_left(write, out):
    diary = write("diary.txt", b"mine")
    update(out, PAGE)
    for name in (PAGE.path, MANIFEST):
        (out / name).unlink()
        (out / name).symlink_to(diary)
    update(out, PAGE)
    assert (diary.read_bytes(), (out / PAGE.path).read_bytes()) == (b"mine", b"home")


def test_someone_elses_website_is_not_written_over(write, out):
    theirs = write("build/site/index.html", b"my blog")
    with pytest.raises(UsageError, match="in the way"):
        update(out, PAGE)
    assert theirs.read_bytes() == b"my blog"


def test_a_users_own_file_is_safe_in_a_folder_that_has_been_built(write, out):
    update(out, PAGE)
    theirs = write("build/site/old/page.html", b"my page")
    with pytest.raises(UsageError, match="in the way"):
        update(out, PAGE, OLD_PAGE)
    assert theirs.read_bytes() == b"my page"


@pytest.mark.parametrize("target", [".", "content", "content/marsh", "content/marsh/extra"])
def test_a_build_will_not_write_among_its_sources(handbook, write, project, target):
    write("trip/content/marsh/extra/more.md", "# More\n\nText.")
    before = tree(project)
    call = handbook("build", project, "--out", project / target)
    assert (call.status, tree(project)) == (2, before)
    assert "a folder of its own" in call.err


def test_sources_inside_the_output_are_refused(handbook, write):
    write("build/print/notes.md", "# Notes\n\nText.")
    assert handbook("build", "build/print/notes.md").status == 2


def test_an_output_folder_among_notes_is_not_read(handbook, write):
    write("notes/fords.md", "# Fords\n\nCross at dawn.")
    arguments = ("build", "notes", "--out", "notes/out", "--only", "rulebook")
    handbook(*arguments)
    write("notes/out/stray.md", "# Stray\n\nLeft in the output.")
    page = write("notes/fords.md", "# Fords\n\nCross at dusk.").with_name("out")
    assert handbook(*arguments).status == 0
    html = (page / "print/notes/rulebook.html").read_text("utf-8")
    assert "dusk" in html
    assert "Stray" not in html
