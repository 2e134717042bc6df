import json
import re
from urllib.parse import unquote_plus, urlencode

import pytest
from playwright.sync_api import expect

from handbook.site.roller_bundle import PYODIDE_COPY

pytestmark = pytest.mark.browser

PYTHON_STARTS = 120_000  # milliseconds, on a busy machine
TITLE = 'Öl: "no" #1 <img src=x onerror=alert(1)>'


def roll(page):
    page.get_by_role("button", name="Roll", exact=True).click()
    expect(page.locator("[name=roll]")).to_be_enabled(timeout=PYTHON_STARTS)


def body_of(html):
    return html[html.index("<body") :].strip()


def copied_link(page):
    page.get_by_role("button", name="Copy a link").click()
    return page.locator("[name=link]").input_value()


def test_the_browsers_journey_is_the_command_lines(new_page, host, handbook, tmp_path, violations):
    page = new_page(viewport={"width": 360, "height": 740})
    page.goto(f"{host.url}roller.html")
    assert not [path for path in host.served if path.startswith("assets/roller/")]
    page.get_by_label("Title").fill(TITLE)
    page.get_by_label("Seed", exact=True).fill("ash & élm 007")
    for system in ("roles-and-camp", "long-march", "quarter-days"):
        page.get_by_role("combobox", name="System").select_option(system)
        page.get_by_label("Season").select_option("winter")
        page.get_by_role("button", name="Add a leg").click()
        page.get_by_label("Terrain").last.select_option("swamp")
        page.get_by_role("button", name="Remove this character").last.click()
        with page.expect_download() as saving:
            page.get_by_role("button", name="Save as a journey file").click()
        saving.value.save_as(tmp_path / "trip.yaml")
        for mode in ("gm", "montage", "player"):
            page.locator(f"[value={mode}]").check()
            roll(page)
            expect(page.locator("#roller-faults")).to_be_empty()
            expect(page.frame_locator("iframe").locator("h1").first).to_have_text(TITLE)
            call = handbook(
                "roll", "trip.yaml", "--mode", mode, "--format", "html", "--out", "x.html"
            )
            assert call.status == 0, call.err
            shown = page.locator("iframe").get_attribute("srcdoc")
            assert body_of(shown) == body_of((tmp_path / "x.html").read_text("utf-8"))
    assert "allow-scripts" not in page.locator("iframe").get_attribute("sandbox")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert all(path in host.files for path in host.served)
    assert violations(page) == []
    page.evaluate("() => { frames[0].print = () => { window.printed = true } }")
    page.get_by_role("button", name="Print").click()
    assert page.evaluate("window.printed")

    page.locator("[data-key=distance]").first.fill("far away")
    roll(page)
    expect(page.get_by_role("alert")).to_contain_text("Route, 1")
    expect(page.locator("iframe")).to_be_hidden()


def test_a_link_restores_the_inputs_and_a_players_link_has_no_seed(new_page, host):
    page = new_page()
    page.goto(f"{host.url}roller.html#system=roles-and-camp")
    page.get_by_label("Title").fill(TITLE)
    page.get_by_label("Seed", exact=True).fill("quillwort")
    page.get_by_label("Pace").select_option("fast")
    page.locator(".character [data-key=name]").first.fill("Zebedee")
    page.locator("[value=montage]").check()
    link = copied_link(page)
    visitor = new_page()
    visitor.goto(link)
    expect(visitor.get_by_label("Seed", exact=True)).to_have_value("quillwort")
    assert copied_link(visitor) == link

    page.locator("[value=player]").check()
    assert "Zebedee" in unquote_plus(copied_link(page))
    assert "quillwort" not in copied_link(page) + page.url


@pytest.mark.parametrize(
    "journey",
    [
        {"ruleset": "__proto__", "title": {"a": 1}, "route": [None, 3, {"terrain": "<b>"}] * 99},
        {"party": [{"name": TITLE, "gear": "x", "modifiers": None, "proficiencies": 7}, None]},
        [],
    ],
)
def test_a_hostile_link_only_ever_fills_the_form(page, host, journey):
    page.goto(f"{host.url}roller.html#{urlencode({'journey': json.dumps(journey), 'sheet': 'x'})}")
    assert 1 <= page.locator(".leg").count() <= 40
    expect(page.locator("form img")).to_have_count(0)
    expect(page.locator("[value=gm]")).to_be_checked()
    assert not [path for path in host.served if path.startswith("assets/roller/")]


def test_a_damaged_link_says_so(page, host):
    page.goto(f"{host.url}roller.html#journey=%7B%22route")
    expect(page.get_by_role("alert")).to_contain_text("This link is damaged")
    expect(page.locator(".leg").first).to_be_visible()


@pytest.mark.parametrize("missing", ["pyodide.mjs", "pyodide.asm.wasm"])
def test_a_runtime_that_cannot_load_gives_a_clear_message(page, host, missing):
    host.files = {path: one for path, one in host.files.items() if path != PYODIDE_COPY + missing}
    page.goto(f"{host.url}roller.html")
    roll(page)
    expect(page.get_by_role("alert")).to_contain_text(
        re.compile("could not load Python.*roll again")
    )
