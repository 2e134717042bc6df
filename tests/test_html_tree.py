import pytest

from handbook.book import Block
from handbook.html_tree import FRAGMENT, new_element, parse_html
from handbook.pipeline.pickling import pickled


@pytest.mark.parametrize(
    "html",
    [
        '<p id="a&amp;b" title="&quot;x&gt;">1 &lt; 2<br>3</p><!--note--><hr>',
        '<svg viewBox="0 0 4 4"><path d="M0 0"></path></svg>',
        "<script>if (a < b && c) {}</script>",
    ],
)
def test_html_comes_back_as_it_was(html):
    assert parse_html(html).html() == html


def test_text_that_looks_like_a_tag_is_only_text():
    tree = parse_html('<p title="<h2 id=x>">&lt;h2 id="y"&gt;</p><h3 id="z">Z</h3>')
    assert tree.ids() == ["z"]
    assert tree.text() == '<h2 id="y"> Z'


def test_text_is_rewritten_in_reading_order_except_where_skipped():
    tree, numbers = parse_html("<p>a<b>b</b><code>c</code>d</p>"), iter("123")
    tree.rewrite_text(lambda _: [new_element("i", {}, next(numbers))], lambda e: e.tag == "code")
    tree.find("b").become(FRAGMENT)
    assert tree.html() == "<p><i>1</i><i>2</i><code>c</code><i>3</i></p>"


def test_a_block_is_parsed_once_and_pickled_without_its_tree():
    block = Block("<p>a</p>")
    before = pickled(block)
    assert block.tree is block.tree
    assert pickled(block) == before
