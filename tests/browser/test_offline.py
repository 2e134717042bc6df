import time

import pytest
from playwright.sync_api import expect

from tests.projects import edit, marsh_project
from tests.site.sites import publication_of

pytestmark = pytest.mark.browser

STORED = """async (path) => {
  const response = await caches.match(path);
  return (await caches.keys()).length === 1 && response ? response.text() : "";
}"""


def wait_until_stored(page, address, words):
    give_up = time.monotonic() + 30
    while words not in page.evaluate(STORED, address):
        assert time.monotonic() < give_up, f"{address} was not stored"
        page.wait_for_timeout(50)


def test_one_visit_keeps_the_rules_and_a_new_publication_replaces_them(
    new_page, host_of, publish, write
):
    project = marsh_project(write)
    gone = write("trip/content/marsh/02-old.md", "# Old Ways\n\nSoon gone.\n")
    host = host_of(publish(publication_of(project)))
    page, chapter = new_page(service_workers="allow"), f"{host.url}marsh/rules/the-marsh.html"
    page.goto(host.url)
    page.evaluate("navigator.serviceWorker.ready")
    assert not [
        path for path in host.served if path.startswith(("assets/search", "assets/roller/"))
    ]

    host.reachable = False
    page.goto(chapter)
    expect(page.locator("article")).to_contain_text("Herons")
    page.goto(f"{host.url}marsh/cards/guide.html")
    expect(page.locator(".chance-text").first).to_have_text("60%")

    edit(project / "content/marsh/01-marsh.md", "Herons", "Bitterns")
    gone.unlink()
    host.files, host.reachable = publish(publication_of(project)), True
    page.goto(host.url)
    expect(page.locator(".chapter-list")).not_to_contain_text("Old Ways")
    wait_until_stored(page, chapter, "Bitterns")
    assert page.evaluate(STORED, f"{host.url}marsh/rules/old-ways.html") == ""
    page.reload()
    for script in (path for path in host.files if path.startswith("assets/search/")):
        wait_until_stored(page, host.url + script, ";")

    host.reachable = False
    page.goto(host.url)
    page.keyboard.press("/")
    page.keyboard.type("bitterns")
    page.locator("[role=option]").first.click()
    expect(page.locator("article")).to_contain_text("Bitterns")
