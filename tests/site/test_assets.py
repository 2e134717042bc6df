import os
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pikepdf
from fontTools.ttLib import TTFont
from PIL import Image

from handbook.handouts.theme import Theme
from handbook.settings import Colours, Fonts, Settings
from handbook.site import font_files, offline_files, preview, scripts_of
from handbook.site.assets import asset_files, in_steps
from handbook.site.files import Files, later
from handbook.site.previews import LONGER_SIDE
from tests.site.sites import publication_of

DIGEST = """
from handbook.site import *
from tests.site.sites import shipped
print(offline_files(site_pages(shipped()) | roller_files(shipped()))["offline.js"][:60])
"""


def test_fonts_are_cut_only_for_the_scripts_that_the_text_uses(write):
    assert scripts_of(publication_of(write("Ж/a.md", "# A\n\ncafé — ½\n"))) == ("latin",)
    scripts = scripts_of(publication_of(write("b.md", "# Łódź\n\nЖ\n")))
    assert scripts == ("latin", "latin-extended", "cyrillic")


def test_a_cut_font_has_its_script_alone_and_keeps_its_licence():
    files = font_files(["greek"])
    letters = TTFont(BytesIO(files["assets/fonts/AlegreyaSans-Regular-greek.woff"])).getBestCmap()
    assert ord("λ") in letters
    assert ord("a") not in letters
    assert b"Open Font License" in files["assets/fonts/AlegreyaSans-licence.txt"]


def test_a_preview_has_the_shape_of_its_page():
    pdf = pikepdf.new()
    pdf.add_blank_page(page_size=(800, 400))
    pdf.save(saved := BytesIO())
    assert Image.open(BytesIO(preview(saved.getvalue()))).size == (LONGER_SIDE, LONGER_SIDE // 2)


def test_a_projects_colours_and_fonts_reach_the_site():
    settings = Settings(colours=Colours(heading="#123456"), fonts=Fonts(text="mine.ttf"))
    files = asset_files(Theme.of(settings, lambda path: b"a font"), "compass")
    assert b"--heading: #123456" in files["assets/site.css"]
    assert b"#123456" in files["assets/favicon.svg"]
    assert files["assets/project/1.ttf"] == b"a font"


def test_the_worker_changes_with_any_file_and_stores_only_what_reading_needs():
    files = {"index.html": b"a", "x/cards.pdf": b"b", "assets/roller/worker.js": b"c"}
    worker = offline_files(files)["offline.js"]
    assert b'"reading": ["index.html"]' in worker
    assert offline_files(files | {"x/cards.pdf": b"new"})["offline.js"] != worker


def test_two_processes_make_the_same_bytes():
    runs = [
        subprocess.Popen(
            [sys.executable, "-c", DIGEST],
            cwd=Path(__file__).parents[2],
            env=os.environ | {"PYTHONHASHSEED": seed},
            stdout=subprocess.PIPE,
        )
        for seed in "12"
    ]
    first, second = (run.communicate()[0] for run in runs)
    assert b"version" in first
    assert first == second


def test_a_line_in_steps_passes_through_the_same_points():
    art = '<path d="M10.0 -0.5L12.5 3.0L9.0 3.0Z"/><path d="M1.25 2.0L3.0 4.0"/>'
    assert in_steps(art) == '<path d="M10 -0.5l2.5 3.5-3.5 0Z"/><path d="M1.25 2.0L3.0 4.0"/>'


def test_joining_files_makes_none_and_reading_makes_each_once():
    made = []
    files = {"a": b"A"} | Files({"b": later(lambda: made.append("b") or b"B")}) | {"c": b"C"}
    assert "b" in files
    assert made == []
    assert dict(files) == dict(files) == {"a": b"A", "b": b"B", "c": b"C"}
    assert made == ["b"]
