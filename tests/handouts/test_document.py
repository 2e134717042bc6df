import re
import subprocess
import sys

import pytest

from handbook.handouts.assets import shipped_asset
from handbook.handouts.document import Document
from handbook.handouts.theme import Theme
from handbook.handouts.typography import unbroken, unbroken_html
from handbook.settings import Colours, Fonts, Settings


def test_a_page_finds_all_that_it_needs_among_its_assets():
    document = Document("<b>", "<p>Text</p>", parchment=True)
    links = re.findall(r'href="\.\./assets/([^"]+)"', document.html("../assets/"))
    assert {*links, "ornaments/parchment.jpg", "fonts/Spectral-Bold.ttf"} <= set(document.assets())
    assert "<title>&lt;b&gt;</title>" in document.html()


def test_a_standalone_page_refers_to_no_file():
    document = Document(
        "T", '<img src="images/a.png">', parchment=True, files={"images/a.png": b"x"}
    )
    addresses = re.findall(r'(?:url\(| src=| href=)"(.{5})', document.standalone_html())
    assert len(addresses) > 10
    assert set(addresses) == {"data:"}


def test_documents_need_no_package_but_jinja():
    script = (
        "import sys; from handbook.handouts.document import Document\n"
        "Document('T', '').html(); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"weasyprint", "PIL", "fontTools", "yaml", "pikepdf"} & set(loaded)


@pytest.mark.parametrize("name", ["../pyproject.toml", "/etc/hosts", "fonts/../../__init__.py"])
def test_only_styles_and_fonts_are_shipped_assets(name):
    assert shipped_asset(name) is None


def test_a_project_sets_colours_and_fonts():
    fonts = Fonts(text="type/Mine.TTF", tables='Gill"; } body { Sans')
    settings = Settings(colours=Colours(heading="123456", kinds=("#abc",)), fonts=fonts)
    theme = Theme.of(settings, {"type/Mine.TTF": b"font"}.__getitem__)
    assert (theme.colour("heading"), theme.colour("kind-1")) == ("#123456", "#abc")
    assert theme.colour("rule") == Theme().colour("rule")
    assert b"font" in Document("T", "", theme=theme).assets().values()
    assert b"body {" not in theme.project_css


def test_a_colour_must_be_hex():
    with pytest.raises(ValueError, match="'red; x' is not a colour"):
        Colours(text="red; x")


def test_a_projects_stylesheet_reaches_only_the_projects_pictures():
    files = {
        "css/own.css": b"""\xef\xbb\xbf@import url("other.css"); /* url(gone.png) */
            a { background: url(../art/map.png) } b { background: url('file:///etc/hosts') }
            i { background: url(https://example.org/a.png), url(../party.yaml) }
            u { content: "</style><script>" }""",
        "art/map.png": b"map",
    }
    theme = Theme.of(Settings(stylesheet="css/own.css"), files.__getitem__)
    assert re.findall(rb"url\(.*?\)|@import", theme.project_css) == [b'url("project/1.png")']
    assert theme.asset("project/1.png") == b"map"
    assert "</style><script>" not in Document("T", "", theme=theme).standalone_html()


@pytest.mark.parametrize("name", ["phb", "ink"])
def test_kinds_differ_in_greyscale(name):
    colours = [bytes.fromhex(Theme(name).colour(f"kind-{n}")[1:]) for n in range(1, 7)]
    greys = [0.299 * red + 0.587 * green + 0.114 * blue for red, green, blue in colours]
    assert all(greys[n + 1] - greys[n] > 18 for n in range(5))


@pytest.mark.parametrize(
    "tied",
    [
        "a DC~15 check",
        "DV~18",
        "СЛ~12",
        "24~miles and 3~gp",
        "50~XP",
        "AC~+2",
        "3 or 4 a day",
        "2 mules",
        "d4 d6 d8",
    ],
)
def test_a_number_stays_with_its_abbreviation_or_unit(tied):
    assert unbroken(tied.replace("~", " ")) == tied.replace("~", "\u00a0")


def test_tags_are_left_alone():
    html = '<a title="DC 5">DC <strong>10</strong></a>'
    assert unbroken_html(html) == '<a title="DC 5">DC\u00a0<strong>10</strong></a>'
