import re
from html.parser import HTMLParser

from hypothesis import given, settings
from hypothesis import strategies as st

from handbook.source.markdown.dialects import DIALECTS

# Markup that hides nothing, so every word set among it must print.
SHOWING = [
    *[
        "\n",
        "\n",
        "\n\n",
        "\n\n",
        " ",
        "    ",
        "# ",
        "## ",
        "##",
        "> ",
        "- ",
        "1. ",
        "___",
        "---",
        "*",
        "**",
        "==",
        "~~",
        "`",
        ": ",
        "::",
        "\\",
        "<br>",
    ],
    *[
        "|",
        "||",
        "^|",
        "\n|--|--|\n",
        "\n\\page\n",
        "\n\\column\n",
        "\n}}\n",
        "\n{{note\n",
        "\n{{wide\n",
    ],
    *[
        "<div>",
        "</div>",
        "<div class='wide'>",
        "<table>",
        "<tr>",
        "<td>",
        "</table>",
        "<li>",
        "</ul>",
    ],
    *[
        "<h1>",
        "</h1>",
        "<b>",
        "</b>",
        "<p>",
        "<dd>",
        "<dt>",
        "<pre>",
        "</pre>",
        "<details>",
        "<summary>",
    ],
    *["\n> [!note] ", "\n- [ ] ", "[^1]", "\n[^1]: ", "\n\n```\n\n"],
]
HIDING = [
    *[
        "%%",
        "<!--",
        "-->",
        "<style>",
        "</style>",
        "[[",
        "]]",
        "![[",
        "![[page]]",
        "[[page#",
        "![",
        "](",
    ],
    *[
        ")",
        "[",
        "]",
        "{{",
        "}}",
        "{",
        "}",
        "<",
        ">",
        "^[",
        " ^id",
        "```",
        "$[a]",
        "\n[a]: ",
        "\n:::tip",
    ],
    *[
        "<td colspan=3 rowspan=9>",
        "<a id=x>",
        "[x](#x)",
        "[x](#p2)",
        "&#0;",
        "\t",
        "\xa0",
        "é",
        "\u2028",
    ],
]
SEEDED = settings(max_examples=250, derandomize=True, deadline=None, database=None)
dialects = st.sampled_from(sorted({dialect.name for dialect in DIALECTS.values()}))


def documents(pieces):
    def numbered(parts):
        return "".join(part or f" word{n}x " for n, part in enumerate(parts))

    return st.lists(st.none() | st.sampled_from(pieces), min_size=5, max_size=50).map(numbered)


class Balance(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = []

    def handle_starttag(self, tag, attrs):
        if tag not in ("br", "hr", "img"):
            self.open.append(tag)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag


@SEEDED
@given(text=documents(SHOWING), dialect=dialects)
def test_no_word_is_lost(read, text, dialect):
    reading = read(f"---\ndialect: {dialect}\n---\n{text}")
    printed = " ".join(
        [
            reading.book.subtitle,
            reading.book.title,
            *reading.titles,
            re.sub("<[^>]*>", "", reading.html),
        ]
    )
    assert reading.errors or set(re.findall(r"word\d+x", text)) <= set(
        re.findall(r"word\d+x", printed)
    )


@SEEDED
@given(text=documents(SHOWING + HIDING))
def test_any_text_gives_balanced_blocks_and_working_links(read, text):
    reading = read(text)
    chapters = reading.book.chapters
    assert chapters or reading.errors
    for block in (block for chapter in chapters for block in chapter.blocks):
        balance = Balance()
        balance.feed(block.html)
        assert not balance.open
    ids = re.findall(r'<\w+[^<>]* id="([^"]*)"', reading.html) + [c.anchor for c in chapters]
    assert sorted(ids) == sorted(anchor for chapter in chapters for anchor in chapter.anchors)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'<a href="#([^"]*)"', reading.html)) <= set(ids)
