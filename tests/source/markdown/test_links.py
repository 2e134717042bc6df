import re

RAFTS = "# Rafts\nThey hold four. ^cap\n\n## Poling\nRoll.\n### Deep\nSwim.\n## Mending\nTar.\n"


def links(reading):
    return re.findall(r'<a href="([^"]*)">(.*?)</a>', reading.html)


def test_wikilinks_find_files_headings_and_blocks(read):
    text = "[[02 🟢 Rafts|rafts]] [[rafts#poling]] [[#Knots]] [[Rafts#^cap]] [[Mending]]\n## Knots"
    reading = read({"01 Start.md": text, "02 🟢 Rafts.md": RAFTS})
    assert links(reading) == [
        ("#rafts", "rafts"),
        ("#poling", "rafts › poling"),
        ("#knots", "Knots"),
        ("#cap", "Rafts"),
        ("#mending", "Mending"),
    ]
    assert '<p id="cap">They hold four.</p>' in reading.html
    assert not reading.problems


def test_markdown_links_aliases_and_html_anchors(read):
    reading = read(
        {
            "a.md": "[x](sub/Big%20Rafts.md#poling) [[Barges]] [y](#spot)\n\n<a id='spot'></a>A",
            "sub/Big Rafts.md": "---\naliases: [Barges]\n---\n" + RAFTS,
        }
    )
    assert [address for address, _ in links(reading)] == ["#poling", "#rafts", "#spot"]


def test_a_name_used_twice_means_the_nearest(read):
    notes = {
        "a/go.md": "[[Map]]",
        "a/Map.md": "# North",
        "b/go.md": "[[Map]]",
        "b/Map.md": "# South",
    }
    assert [address for address, _ in links(read(notes))] == ["#north", "#south"]


def test_anchors_are_unique_and_leave_the_rules_theirs(read):
    reading = read(
        {"a.md": "# Rest\n## Rest\n## Rest 2\n## Table\n## Table\n## Rule of Six", "b.md": "# Rest"}
    )
    anchors = [anchor for chapter in reading.book.chapters for anchor in chapter.anchors]
    assert len(set(anchors)) == len(anchors) == 7
    assert not [anchor for anchor in anchors if anchor.startswith(("table-", "rule-"))]


def test_embeds_take_a_note_a_section_or_a_block(read):
    def embedded(text):
        return read({"page.md": text, "Rafts.md": RAFTS}, only="page.md").lines

    assert embedded("![[Rafts#^cap]]") == ["<p>They hold four.</p>"]
    assert embedded("### Trip\n![[Rafts#Poling]]")[1:] == [
        '<h4 id="poling">Poling</h4>',
        "<p>Roll.</p>",
        '<h5 id="deep">Deep</h5>',
        "<p>Swim.</p>",
    ]
    assert embedded("## ![[Rafts]]")[:3] == [
        '<h2 id="rafts">Rafts</h2>',
        "<p>They hold four.</p>",
        '<h3 id="poling">Poling</h3>',
    ]


def test_an_embed_brings_its_footnotes_and_images(read, png):
    notes = {
        "page.md": "![[b]]",
        "sub/b.md": "![](m.png)[^1]\n\n[^1]: See [[page]].",
        "sub/m.png": png(),
    }
    reading = read(notes, only="page.md")
    assert 'See <a href="#page">page</a>.' in reading.html
    assert list(reading.book.images.values()) == [png()]


def test_a_cycle_of_embeds_warns(read):
    reading = read({"a.md": "Oar.\n\n![[b]]", "b.md": "Sail.\n\n![[a]]"})
    assert reading.html.count("Oar.") == reading.html.count("Sail.") == 2
    assert ["in itself" in problem.message for problem in reading.problems] == [True, True]
