"""Cards are found in the picture of each page, as whoever cuts them out would find them."""

import pytest
from PIL import Image, ImageChops

from handbook import press
from handbook.handouts.cards import Imposition, printer_test
from handbook.handouts.theme import Theme
from handbook.problems import ContentError
from handbook.settings import CardSettings, Settings
from tests.pdfs import Pdf

MM = 72 / 25.4
NAMES = ["Alder", "Birch", "Cedar", "Elm", "Fir"]
SCALE = 4


@pytest.fixture(scope="module")
def five(system):
    lines = [f"  {n}: {{text: Front{n}, if nobody: Back{n}}}\n" for n in NAMES]
    return system("activities:\n" + "".join(lines))


def title_on(page, name):
    word = page.find(name)
    return (word.left + word.right) / 2, (word.top + word.bottom) / 2


def seen_from_the_front(page, point, flip):
    """Where a point on the back of a sheet is, after the printer has turned it on that edge."""
    x, y = point
    hinge_is_upright = (page.height > page.width) == (flip == "long edge")
    return (page.width - x, y) if hinge_is_upright else (x, page.height - y)


def sheets_with(pdf, name):
    pairs = zip(pdf.pages[::2], pdf.pages[1::2], strict=True)
    return [(front, back) for front, back in pairs if f"Front{name}" in front.text]


@pytest.mark.parametrize("flip", ["long edge", "short edge"])
@pytest.mark.parametrize(
    ("paper", "size"), [("letter", "tarot"), ("letter", "poker"), ("a4", "poker"), ("a4", "index")]
)
def test_each_back_lies_behind_its_own_front_and_the_same_way_up(five, printed, paper, size, flip):
    pdf = printed(five, paper, size=size, flip=flip)
    for name in NAMES:
        [(front, back)] = sheets_with(pdf, name)
        assert f"Back{name}" in back.text
        behind = seen_from_the_front(back, title_on(back, name), flip)
        # A title's ink is up to half a point off centre, and mirroring doubles that.
        assert behind == pytest.approx(title_on(front, name), abs=1)


@pytest.mark.parametrize(("flip", "turn"), [("long edge", 1), ("short edge", -1)])
def test_an_offset_moves_only_the_backs(five, printed, flip, turn):
    plain = printed(five, flip=flip)
    moved = printed(five, flip=flip, offset_right=2, offset_down=-3.5)
    for name in NAMES:
        [(front, back)], [(new_front, new_back)] = (sheets_with(p, name) for p in (plain, moved))
        x, y = title_on(back, name)
        assert new_front.words == front.words
        expected = (x + turn * 2 * MM, y - turn * 3.5 * MM)
        assert title_on(new_back, name) == pytest.approx(expected, abs=0.05)


def inked(picture):
    return picture.convert("L").point(lambda grey: 255 * (grey < 200))


def marks_along(line):
    """The middle of each run of ink in a picture one pixel thick, in points."""
    runs, before = [], 0
    for place, ink in enumerate(line.tobytes()):
        if ink and not before:
            runs.append([])
        if ink:
            runs[-1].append(place + 0.5)
        before = ink
    return [sum(run) / len(run) / SCALE for run in runs]


@pytest.mark.parametrize(
    ("options", "width", "height"),
    [
        ({}, 198, 342),
        ({"size": "poker"}, 180, 252),
        ({"size": "index"}, 216, 360),
        ({"width": 80, "height": 120}, 80 * MM, 120 * MM),
    ],
)
def test_cuts_give_true_cards_and_their_marks_stay_off_them(five, printed, options, width, height):
    page = printed(five, "a4", **options).pages[0]
    picture = inked(page.picture(SCALE))
    left, top, *_ = picture.getbbox()
    columns = marks_along(picture.crop((0, top + 8, picture.width, top + 9)))
    rows = marks_along(picture.crop((left + 8, 0, left + 9, picture.height)))
    for cuts, length in ((columns, width), (rows, height)):
        assert len(cuts) >= 3
        assert cuts == pytest.approx([cuts[0] + n * length for n in range(len(cuts))], abs=0.4)
    # Nothing at all is printed within 2 mm of a cut, anywhere on the cards.
    x1, y1, x2, y2 = columns[0], rows[0], columns[-1], rows[-1]
    lanes = [(x - 2 * MM, y1, x + 2 * MM, y2) for x in columns]
    lanes += [(x1, y - 2 * MM, x2, y + 2 * MM) for y in rows]
    for lane in lanes:
        assert not picture.crop([round(edge * SCALE) for edge in lane]).getbbox()
    assert title_on(page, "Alder")[0] == pytest.approx(x1 + width / 2, abs=0.7)


def test_a_back_that_drifts_four_mm_still_shows_its_border(five, printed):
    back = printed(five, theme="phb").pages[1].picture().convert("L")
    left, top = (612 - 2 * 198) / 2, (792 - 2 * 342) / 2
    for beyond in (-4 * MM, 0, 2.5 * MM):
        assert back.getpixel((left + beyond, top + 100)) < 50
        assert back.getpixel((left + 100, top + beyond)) < 50


def test_a_folded_card_has_its_back_beside_it(five, printed):
    pdf = printed(five, layout="fold")
    assert len(pdf.pages) == 3
    for name in NAMES:
        [page] = [page for page in pdf.pages if f"Front{name}" in page.text]
        front, back = sorted((w for w in page.words if w.text == name), key=lambda w: w.left)
        assert (back.left - front.left, back.top) == pytest.approx((198, front.top), abs=0.05)
        assert page.find(f"Front{name}").right < 306 < page.find(f"Back{name}").left


def test_a_print_shop_gets_a_face_a_page_with_bleed(five, printed):
    pdf = printed(five, theme="phb", layout="single")
    assert [(page.width, page.height) for page in pdf.pages] == [(216, 360)] * 10
    assert all(f"Back{name}" in sheets_with(pdf, name)[0][1].text for name in NAMES)
    for page in pdf.pages:
        assert page.margin >= 18
        picture = page.picture().convert("L")
        picture.paste(0, (15, 15, 201, 345))
        assert picture.getextrema()[1] < 50


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"width": 200, "height": 290}, "200 x 290 mm does not fit on Letter paper,"),
        ({"width": 140, "height": 150, "layout": "fold"}, "beside its back"),
        ({"offset_down": -17}, "'offset down: -17' would push the backs"),
        ({"offset_right": 40}, "Keep it within 34 mm"),
    ],
)
def test_an_impossible_request_is_explained(options, said):
    with pytest.raises(ContentError, match=said):
        Imposition.of(Settings(cards=CardSettings(**options)))


def test_a_size_given_in_inches_is_refused():
    with pytest.raises(ValueError, match="in millimetres"):
        CardSettings(width=2.5, height=3.5)


@pytest.mark.parametrize("flip", ["long edge", "short edge"])
def test_the_printer_test_reads_the_offset_that_undoes_a_drift(flip):
    settings = Settings(cards=CardSettings(flip=flip, offset_right=-10, offset_down=5))
    result = press.render(printer_test(Theme(), settings))
    front, back = (page.picture(SCALE) for page in Pdf(result.pdf).pages)
    assert not result.warnings
    if flip == "short edge":
        back = back.rotate(180)
    # A printer which puts its backs 10 mm too far right and 5 mm too high, held to the light.
    back = ImageChops.offset(back, round(10 * MM * SCALE), round(-5 * MM * SCALE))
    front = front.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    x, y, near = 306 * SCALE, 396 * SCALE, 20 * SCALE
    cross, ring = (
        inked(side).crop((x - near, y - near, x + near, y + near)) for side in (front, back)
    )
    left, top, right, bottom = ring.getbbox()
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((near, near), abs=1.5)
    assert cross.getpixel((near, 0)) and cross.getpixel((0, near))


def test_the_printer_tests_scales_are_in_millimetres_right_and_down():
    back = Pdf(press.render(printer_test(Theme(), Settings())).pdf).pages[1]
    across, down = sorted((word for word in back.words if word.text == "10"), key=lambda w: w.top)
    assert (across.left + across.right) / 2 == pytest.approx(306 + 10 * MM, abs=0.5)
    assert (down.top + down.bottom) / 2 == pytest.approx(396 + 10 * MM, abs=1)
