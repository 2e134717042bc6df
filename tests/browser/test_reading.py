import re

import pytest
from playwright.sync_api import expect

from tests.pdfs import Pdf
from tests.site.sites import ODDITIES, broken_links, publication_of

pytestmark = pytest.mark.browser

PHONE = {"width": 360, "height": 740}
DESK = {"width": 1366, "height": 800}
FIRST_VIEW = 300_000  # bytes, with no compression
CHAPTER = "roles-and-camp/rules/on-the-trail.html"
CARD = "roles-and-camp/cards/guide.html"
KINDS_OF_PAGE = [
    *("index.html", "roller.html", "404.html", "roles-and-camp/index.html", CHAPTER, CARD),
    *(f"roles-and-camp/{name}.html" for name in ("cards", "gm-screen", "downloads")),
    *("roles-and-camp/rules/how-a-day-goes.html", "roles-and-camp/rules/rulings.html"),
    *("roles-and-camp/cards/set-up-camp.html", "roles-and-camp/cards/alarm.html"),
    "long-march/cards/forage.html",
]
AWKWARD_NOTE = f"""\
# Awkward

##### Straight to a small heading

{"Unbreakable" * 20}

| | {" | ".join(f"Column{n}" for n in range(14))} |
|---|{"---|" * 14}
| Row |{" 1 |" * 14}

> [!note] First
> A note with a footnote.[^1]

> [!note] Second
> Another.

```
{"code " * 60}
```

[^1]: At the foot.
"""


def is_too_wide(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def test_a_crawl_of_the_whole_site_finds_no_broken_link(shipped_site):
    assert broken_links(shipped_site) == []


def test_a_reader_finds_the_way_from_the_home_page_to_a_ruling(new_page, host):
    page = new_page(viewport=DESK)
    page.goto(host.url)
    page.get_by_role("main").get_by_role("link", name="Roles and Camp").click()
    page.get_by_role("link", name="Start reading").click()
    page.locator("[rel=next]").click()
    expect(page.locator("[aria-current=page]")).to_have_text("On the Trail")
    page.locator(".outline").get_by_role("link", name="Lookout").click()
    expect(page.locator("#activity-lookout")).to_be_in_viewport()
    expect(page.locator(".outline .current")).to_have_text("Lookout")
    page.locator("#activity-lookout + .to-card").click()
    expect(page.locator("h1")).to_have_text("Lookout")
    page.locator("a.ruling").first.click()
    expect(page.locator(":target")).to_contain_text(re.compile("Scout and Lookout", re.I))
    assert all(path in host.files for path in host.served)


def test_a_phone_with_no_javascript_has_the_menu_the_rules_and_the_odds(new_page, host):
    page = new_page(viewport=PHONE, java_script_enabled=False)
    page.goto(host.url + CHAPTER)
    expect(page.get_by_role("button", name="Search")).to_be_hidden()
    expect(page.locator(".menu")).to_be_hidden()
    page.get_by_role("button", name="Menu").click()
    page.locator(".menu summary", has_text="Roles").click()
    page.locator(".menu").get_by_role("link", name="Guide").click()
    expect(page.locator(".results")).to_contain_text("You go astray")
    expect(page.locator("table.odds")).to_be_visible()
    expect(page.locator("#odds-control")).to_be_hidden()


def test_the_theme_follows_the_device_until_the_reader_picks_one(new_page, host):
    page = new_page(color_scheme="dark")
    page.goto(host.url)
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    page.get_by_role("button", name="Dark theme").click()
    page.goto(host.url + CARD)
    expect(page.locator("html")).to_have_css("color-scheme", "light")


def test_a_missing_page_at_any_depth_leads_back_to_the_site(page, host):
    assert page.goto(f"{host.url}no/such/page.html").status == 404
    expect(page.get_by_role("link")).to_have_attribute("href", f"{host.url}index.html")
    page.get_by_role("link").click()
    expect(page.locator("h1")).to_have_text("Travel Handbook")


def test_no_page_scrolls_sideways_on_a_phone(new_page, host):
    page, too_wide = new_page(viewport=PHONE), []
    for path in (path for path in host.files if path.endswith(".html")):
        page.goto(host.url + path)
        too_wide += [path] if is_too_wide(page) else []
    assert too_wide == []


def test_a_first_view_is_light_and_loads_neither_search_nor_python(new_page, host):
    heaviest = max((p for p in host.files if p.endswith(".html")), key=lambda p: len(host.files[p]))
    page = new_page(viewport=DESK)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.setCacheDisabled", {"cacheDisabled": True})
    for path in (*KINDS_OF_PAGE, heaviest):
        host.served.clear()
        page.goto(host.url + path)
        page.evaluate("document.fonts.ready")
        assert sum(len(host.files.get(one, b"")) for one in set(host.served)) <= FIRST_VIEW, path
        assert not [one for one in host.served if re.match("assets/(search|roller)/", one)]
        assert "assets/fonts.css" in host.served or path == "404.html"


@pytest.mark.parametrize(("scheme", "viewport"), [("light", DESK), ("dark", PHONE)])
def test_axe_finds_no_violation_on_any_kind_of_page(new_page, host, violations, scheme, viewport):
    page = new_page(color_scheme=scheme, viewport=viewport, reduced_motion="reduce")
    found = []
    for path in KINDS_OF_PAGE:
        page.goto(host.url + path)
        if "cards/" in path and "alarm" not in path:
            page.get_by_role("button", name="Roll").click()
        if path == "roller.html":
            page.locator(".character summary").first.click()
        found += violations(page)
    page.keyboard.press("Control+k")
    page.keyboard.type("camp")
    expect(page.locator("[role=option]").first).to_be_visible()
    assert found + violations(page) == []


def test_awkward_notes_and_other_dice_fit_a_phone_and_pass_axe(
    new_page, host_of, publish, write, violations
):
    write("odd/awkward.md", AWKWARD_NOTE)
    host = host_of(publish(publication_of(write("odd/ruleset.yaml", ODDITIES).parent)))
    page = new_page(viewport=PHONE)
    for path in ("", "odd/rules/awkward.html", "odd/cards/duel.html", "odd/cards/doze.html"):
        assert page.goto(host.url + path).ok
        assert not is_too_wide(page)
        assert violations(page) == []


def test_a_page_prints_as_its_content_alone_and_never_dark(new_page, host):
    page = new_page(color_scheme="dark")
    page.goto(host.url + CARD)
    printed = Pdf(page.pdf())
    assert "You go astray" in printed.text
    assert "55%" in printed.text
    assert "Search" not in printed.text
    assert "Previous" not in printed.text
    page.emulate_media(media="print")
    expect(page.locator("html")).to_have_css("color-scheme", "light")
