"""The Print view's pictures, held to the PDFs that a build writes."""

import json
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageFilter

from tests.pdfs import Pdf
from tests.projects import CHAPTER, JOURNEY, PARTY, edit, marsh_project, picture
from tests.serving import Visitor, served

WIDTH = 600
LONG_CHAPTER = "# The Fen\n\n![A heron](heron.png)\n\n" + "".join(
    f"## Pool {number}\n\nSee [the first](#pool-0). {'The reeds close over the path. ' * 60}\n\n"
    for number in range(16)
)


@pytest.fixture
def project(write):
    write("trip/party.yaml", PARTY)
    write("trip/content/marsh/journeys/fen.yaml", JOURNEY)
    write("trip/content/marsh/02-fen.md", LONG_CHAPTER).with_name("heron.png").write_bytes(
        picture("teal")
    )
    return marsh_project(write)


def listing(visitor, piece):
    return json.loads(visitor.read(f"/.print/pages.json?piece={piece}"))


def drawn(visitor, page):
    with visitor.ask(f"/.print/{page['key']}.jpg?width={WIDTH}") as response:
        return Image.open(BytesIO(response.read()))


def looks_like(shown, page):
    """Allows for the noise of a JPEG, but not for a word out of place."""
    printed = page.picture(WIDTH / page.width).convert("L").resize(shown.size)
    difference = ImageChops.difference(shown.convert("L"), printed)
    return difference.filter(ImageFilter.BoxBlur(2)).getextrema()[1] < 12


def assert_shown_as_built(visitor, piece, build):
    pages, built = listing(visitor, piece)["pages"], Pdf(build / f"print/{piece}.pdf").pages
    for number, (page, printed) in enumerate(zip(pages, built, strict=True), 1):
        assert looks_like(drawn(visitor, page), printed), (piece, number)


def test_every_piece_is_shown_as_it_prints(handbook, project, tmp_path):
    handbook("build", project)
    handbook("build", project, "--only", "booklet", "--only", "interior", "--only", "cover")
    with served(project) as address:
        visitor = Visitor(address)
        pieces = listing(visitor, "")["pieces"]
        assert {"marsh/rulebook", "marsh/booklet", "marsh/journeys/fen-gm"} <= {*pieces}
        for piece in pieces:
            assert_shown_as_built(visitor, piece, tmp_path / "build")


def test_a_book_with_its_own_layout_is_shown_as_it_prints(handbook, write, project, tmp_path):
    write("trip/own.css", "h2 { break-before: page }")
    write("trip/handbook.yaml", "stylesheet: own.css\n")
    handbook("build", project, "--only", "rulebook")
    with served(project) as address:
        assert_shown_as_built(Visitor(address), "marsh/rulebook", tmp_path / "build")


def test_a_saved_chapter_is_shown_with_its_warnings(handbook, project, tmp_path):
    with served(project) as address:
        visitor = Visitor(address)
        before = listing(visitor, "marsh/rulebook")
        assert not before["warnings"]
        edit(project / "content/marsh/01-marsh.md", CHAPTER[-20:], CHAPTER[-20:] + "\nEel \ue123\n")
        visitor.wait_for("U+E123", "/.print/pages.json?piece=marsh/rulebook")
        handbook("build", project, "--only", "rulebook")
        assert_shown_as_built(visitor, "marsh/rulebook", tmp_path / "build")
        built = Pdf(tmp_path / "build/print/marsh/rulebook.pdf").pages
        [changed] = (number for number, page in enumerate(built) if "Eel" in page.text)
        assert not looks_like(drawn(visitor, before["pages"][changed]), built[changed])
