import os
import subprocess
import sys
from pathlib import Path

import pytest

from handbook.problems import ContentError
from handbook.source.files import ProjectFiles


def test_text_is_the_same_however_it_was_saved(tmp_path):
    (tmp_path / "a").write_bytes("\ufeffe\u0301\r\nb\rc\n".encode())
    assert ProjectFiles(tmp_path).read_text(tmp_path / "a") == "é\nb\nc\n"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"\xef\xbb\xbfa\r\nb\r\n\xe9", r"a:3: error: This file is not UTF-8 \(byte 0xE9\)"),
        ("a".encode("utf-16"), "a:1: error: .*UTF-16"),
        (b"a" * 101, "larger than the limit"),
    ],
)
def test_unreadable_text_names_its_cause(tmp_path, content, message):
    (tmp_path / "a").write_bytes(content)
    with pytest.raises(ContentError, match=message):
        ProjectFiles(tmp_path).read_text(tmp_path / "a", limit=100)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("../out", "outside"),
        ("link", "outside"),
        ("loop", "no such file"),
        ("pipe", "no such file"),
    ],
)
def test_only_ordinary_files_in_the_project_are_read(tmp_path, name, cause):
    root = tmp_path / "project"
    root.mkdir()
    (tmp_path / "out").write_text("secret")
    (root / "link").symlink_to(tmp_path / "out")
    (root / "loop").symlink_to(root / "loop")
    os.mkfifo(root / "pipe")
    with pytest.raises(ContentError, match=cause):
        ProjectFiles(root).read_bytes(root / name)


def test_listing_is_in_natural_order_and_skips_what_is_not_content(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    root = Path("notes")
    listed = ["2 b.MD", "10 a.md", "sub.md", "Sub/c.md"]
    for name in [*listed, ".git/x.md", "node_modules/x.md", "build/x.md", "x.txt"]:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).touch()
    (root / "again").symlink_to(tmp_path)
    files = ProjectFiles(root, excluded=[tmp_path / "notes/build"])
    assert [files.place(path).path for path in files.find(".md")] == [f"notes/{n}" for n in listed]
    assert len(files.find(".md", deep=False)) == 3


def test_other_scripts_in_names_work_in_an_ascii_locale(tmp_path):
    (tmp_path / "a.md").write_text("[[Брод]] ![](карта.svg)", encoding="utf-8")
    (tmp_path / "Брод.md").write_text("Вода.", encoding="utf-8")
    (tmp_path / "карта.svg").write_text("<svg/>")
    script = (
        "from pathlib import Path; from handbook.problems import Problems;"
        "from handbook.source.files import ProjectFiles;"
        "from handbook.source.markdown import read_book;"
        "problems = Problems(); book = read_book([Path()], ProjectFiles(Path()), problems);"
        "print(ascii((book.chapters[1].title, len(book.images), list(problems))))"
    )
    ascii_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    output = subprocess.check_output(
        [sys.executable, "-c", script], cwd=tmp_path, env=os.environ | ascii_locale, text=True
    )
    assert output.strip() == ascii(("Брод", 1, []))
