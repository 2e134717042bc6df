"""A rulebook's PDF: its parts, then what needs their page numbers, all bound together."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from handbook.handouts.document import Document, Layout, PageSize
from handbook.handouts.rulebook import Rulebook
from handbook.handouts.rulebook.documents import CONTENTS_ANCHOR, INDEX_ANCHOR
from handbook.handouts.rulebook.ornaments import TAILPIECES, tailpiece_stamp
from handbook.press.printing import Printed, joined_layout, render

if TYPE_CHECKING:
    from handbook.press.binding import Underlay

RenderAll = Callable[[Sequence[Document]], Iterable[Printed]]

_RIGHT_PAPER, _LEFT_PAPER, _FIRST_TAILPIECE = 1, 2, 3  # pages of the stationery


def _one_by_one(documents: Sequence[Document]) -> Iterable[Printed]:
    return map(render, documents)


def print_rulebook(rulebook: Rulebook, render_all: RenderAll = _one_by_one) -> Printed:
    """`render_all` may use workers and a cache. It gives its results in order."""
    return finish_rulebook(rulebook, list(render_all(rulebook.parts())), render_all)


def finish_rulebook(
    rulebook: Rulebook, parts: Sequence[Printed], render_all: RenderAll = _one_by_one
) -> Printed:
    """`parts` are `rulebook.parts()`, rendered."""
    if rulebook.is_booklet:
        return parts[0]
    from handbook.press.binding import bind

    stationery, *text = parts
    cover = [text.pop(0)] if rulebook.has("cover") else []
    contents, index = _listings(rulebook, cover, text, render_all)
    pages = [*cover, *contents, *text, *index]
    layout = joined_layout(pages)
    [footers] = render_all([rulebook.footers(_footer_texts(rulebook, layout))])
    underlays = _underlays(layout, stationery, footers, PageSize.of(rulebook.settings.paper))
    if cover:
        del underlays[1]
    return bind(pages, underlays)


def _listings(
    rulebook: Rulebook, cover: list[Printed], text: list[Printed], render_all: RenderAll
) -> tuple[list[Printed], list[Printed]]:
    """The contents and the index. The length of the contents moves every page, so it is guessed."""
    layout = joined_layout(text)
    guess = rulebook.estimated_contents_pages if rulebook.has("contents") else 0
    tried = set()
    while True:
        before = len(cover) + guess
        page_of = {name: place.page + before for name, place in layout.anchors.items()}
        page_of[INDEX_ANCHOR] = before + layout.pages + 1
        wanted = [rulebook.contents(page_of)] if guess else []
        wanted += [rulebook.index(page_of)] if rulebook.has("index") else []
        printed = list(render_all(wanted))
        contents, index = (printed[:1], printed[1:]) if guess else ([], printed)
        actual = sum(each.layout.pages for each in contents)
        if actual == guess or actual in tried:
            return contents, index
        tried.add(guess)
        guess = actual


def _footer_texts(rulebook: Rulebook, layout: Layout) -> list[str]:
    """Each page names the last chapter to have begun."""
    _ = rulebook.labels
    titles = {each.chapter.anchor: rulebook.footer(each) for each in rulebook.chapters}
    titles |= {CONTENTS_ANCHOR: _("Contents"), INDEX_ANCHOR: _("Index")}
    begun = {layout.anchors[a].page: title for a, title in titles.items() if a in layout.anchors}
    texts = [""]
    for number in range(1, layout.pages + 1):
        texts.append(begun.get(number, texts[-1]))
    return texts[1:]


def _underlays(
    layout: Layout, stationery: Printed, footers: Printed, page: PageSize
) -> "dict[int, list[Underlay]]":
    from handbook.press.binding import Underlay

    underlays = {
        n: [Underlay(stationery, _RIGHT_PAPER if n % 2 else _LEFT_PAPER), Underlay(footers, n)]
        for n in range(1, layout.pages + 1)
    }
    by_height = sorted(layout.anchors.items(), key=lambda anchor: (anchor[1].page, anchor[1].top))
    lowest = {place.page: (name, place.top) for name, place in by_height}
    used = 0
    for number, (name, top) in lowest.items():
        stamp = tailpiece_stamp(_FIRST_TAILPIECE + used % TAILPIECES, top, page)
        if stamp and name.startswith("end:"):
            underlays[number].append(Underlay(stationery, *stamp))
            used += 1
    return underlays
