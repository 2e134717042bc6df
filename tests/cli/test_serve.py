import socket

import pytest

from tests.projects import CHAPTER, JOURNEY, PARTY, RULESET, edit, marsh_project, tree
from tests.serving import Visitor, served


@pytest.fixture
def project(write):
    return marsh_project(write)


def test_it_serves_the_site_and_nothing_else(write, project):
    write("trip/party.yaml", PARTY)
    write("trip/content/marsh/journeys/fen.yaml", JOURNEY)
    before = tree(project)
    with served(project) as address:
        visitor = Visitor(address)
        assert address.startswith("http://127.0.0.1:")
        assert "Marsh Paths" in visitor.read("/")
        for path in ("/party.yaml", "/../party.yaml", "/.live/../base.css", "/%2e%2e/party.yaml"):
            with visitor.ask(path) as response:
                assert response.status == 404
        with visitor.ask("/", Host="stranger.example") as response:
            assert response.status == 403
    assert tree(project) == before


def test_it_serves_every_file_that_a_build_of_the_site_writes(handbook, project, tmp_path):
    handbook("build", project, "--only", "site")
    built = {path: content for path, content in tree(tmp_path / "build/site").items() if content}
    del built["offline.js"]  # it would keep showing a stored copy
    with served(project) as address:
        for path, content in built.items():
            with Visitor(address).ask(f"/{path}") as response:
                assert response.status == 200, path
                assert response.read().startswith(content.partition(b"</body>")[0]), path


def test_it_shows_an_error_and_carries_on(project):
    rules = project / "content/marsh/ruleset.yaml"
    with served(project) as address:
        visitor = Visitor(address)
        page = visitor.page_with("Herons")
        edit(rules, "dc: 13", "<b>dc</b>: 13")
        broken = visitor.wait_for("content/marsh/ruleset.yaml:17", page)
        assert "Herons" in broken
        assert "<b>dc" not in broken
        edit(rules, "<b>dc</b>: 13", "dc: 19")
        assert "live-problems" not in visitor.wait_for("DC\xa019", page)


def test_it_starts_on_a_faulty_project(write, project):
    write("trip/handbook.yaml", "paper: foolscap\n")
    with served(project) as address:
        assert "handbook.yaml:1" in Visitor(address).read("/")
        write("trip/handbook.yaml", "paper: a4\n")
        assert "live-problems" not in Visitor(address).wait_for("Marsh Paths", "/")


def test_house_rules_follow_an_edit_to_the_ruleset_that_they_extend(write, project):
    write("trip/content/wetter/ruleset.yaml", "format: 1\nextends: marsh\ntitle: Wetter\n")
    with served(project) as address:
        write("trip/content/marsh/ruleset.yaml", RULESET.replace("dc: 13", "dc: 19"))
        assert Visitor(address).wait_for("DC\xa019", "/wetter/cards/guide.html")


def test_the_last_builds_pdfs_are_offered_until_they_are_stale(handbook, write, project):
    handbook("build", project, "--only", "rulebook", "--out", project / "build", "--jobs", 1)
    with served(project) as address:
        visitor = Visitor(address)
        page = visitor.page_with("Herons")
        with visitor.ask("/marsh/downloads/rulebook.pdf") as response:
            assert response.read(4) == b"%PDF"
        write("trip/content/marsh/01-marsh.md", CHAPTER.replace("Herons", "Egrets"))
        visitor.wait_for("Egrets", page)
        with visitor.ask("/marsh/downloads/rulebook.pdf") as response:
            assert response.status == 404


def test_a_busy_port_is_explained(handbook, project):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        call = handbook("serve", project, "--port", port)
    assert call.status == 2
    assert f"Port {port} is in use by another program. Pick another with --port." in call.err
