from handbook.handouts.document import Document
from handbook.handouts.icons import icon, icon_for
from tests.handouts.invented import printed


def test_an_icon_is_guessed_from_a_word_of_a_name():
    assert icon_for("", "pitch the tent", "die") == "tent"
    assert icon_for("", "haggle", "die") == "die"


def test_an_icon_has_its_colour_in_a_pdf():
    body = f'<p style="font-size:200pt">{icon("heart", "#ff0000")}</p>'
    picture = printed(Document("Icon", body)).pages[0].picture().convert("RGB")
    assert max(count for count, rgb in picture.getcolors(2**16) if rgb == (255, 0, 0)) > 5000
