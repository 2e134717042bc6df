import pytest

from handbook.book import UnknownName


class Rules:
    def value(self, path):
        if path != "guide.dc":
            raise UnknownName(f"There is no value '{path}'.", "Check it.")
        return "<15> *or* more"

    def embed(self, kind, name):
        if kind == "activity" and name != "Guide":
            raise UnknownName(f"There is no activity '{name}'.", "Check it.")
        return (kind, name.lower()) if kind in ("activity", "rulings") else None

    def anchor(self, kind, name):
        if kind == "ruling":
            return "ruling-" + name
        return "activity-guide" if name == "Guide" else None


@pytest.mark.parametrize("dialect", ["plain", "forum", "obsidian", "legacy", "v3"])
def test_values_links_and_embeds_work_in_every_dialect(read, dialect):
    text = (
        f"---\ndialect: {dialect}\n---\nBeat `= guide.dc` [[ruling: dice]], [[Guide]] or "
        "[[activity: Guide|the *guide*]].\n![[activity: Guide]]\n![[rulings]]\n"
    )
    prose, *embeds = read(text, glossary=Rules()).book.chapters[0].blocks
    assert prose.html == (
        '<p>Beat &lt;15&gt; *or* more<a class="ruling" href="#ruling-dice">†</a>, '
        '<a href="#activity-guide">Guide</a> or '
        '<a href="#activity-guide">the <em>guide</em></a>.</p>'
    )
    assert [block.embed for block in embeds] == [("activity", "guide"), ("rulings", "")]


def test_chapters_are_hard_wrapped_and_keep_their_order(read):
    notes = {"a.md": "Calm\nChoppy\n[[ruling: x]] [[Home]]", "home.md": "Hello."}
    reading = read(notes, glossary=Rules())
    assert reading.titles == ["A", "Home"]
    assert 'Calm Choppy<a class="ruling"' in reading.html
    assert '<a href="#home">Home</a>' in reading.html


def test_unknown_names_are_errors_at_their_lines(read):
    reading = read("Mud\n`= nope`\n\n![[activity: Cook]]\n\n```\n= code\n```", glossary=Rules())
    assert [(p.place.line, p.severity) for p in reading.problems] == [(2, "error"), (4, "error")]


def test_without_rules_a_value_is_just_code(read):
    assert read("`= guide.dc`").lines == ["<p><code>= guide.dc</code></p>"]
