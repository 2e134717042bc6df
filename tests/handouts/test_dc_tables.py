import pytest

from handbook.handouts.dc_tables import dc_charts, dc_tables
from handbook.handouts.theme import Theme
from handbook.handouts.views import Views
from handbook.press import measure
from tests.handouts.invented import INVENTED, SHIPPED, printed, rules


def rows(system, name):
    chart = next(chart for chart in dc_charts(Views(rules(system))) if chart.name == name)
    return [[f"{c[0].label} {c[0].statement}".strip() for c in row] for row in chart.rows]


@pytest.mark.parametrize(
    ("system", "paper"),
    [*zip(SHIPPED, ["letter", "a4", "letter"], strict=True), *((name, "a4") for name in INVENTED)],
)
def test_every_check_and_ladder_is_on_one_or_two_pages(system, paper):
    ruleset = rules(system)
    document = dc_tables(ruleset, Theme(), paper, measure)
    pdf = printed(document)
    assert len(pdf.pages) == document.body.count('class="panel"') <= 2
    assert pdf.smallest_type >= 7
    ladders = [table for table in ruleset.tables.values() if not table.roll]
    for named in (*ladders, *(one for one in ruleset.activities.values() if one.check)):
        assert named.title.lower() in pdf.text.lower()


def test_a_rung_has_its_chances_straight_with_advantage_and_with_disadvantage():
    assert rows("roles-and-camp", "navigation")[2][4] == "50% 75/25"


def test_a_system_with_no_advantage_shows_none():
    assert rows("quarter-days", "terrain")[1][2:] == ["30%", "40%", "50%", "60%", "70%"]


def test_a_row_that_adds_to_a_lone_rung_has_the_chance_of_the_sum():
    number, _words, at_zero, *_ = rows("long-march", "cold night")[2]
    assert (number, at_zero) == ("+5", "30% 51")


def test_rolling_under():
    assert [row[::2] for row in rows("hexes", "bearings")] == [
        *(["5", "83%"], ["4", "67%"], ["3", "50%"])
    ]
