"""Takes out of a book the sections, boxes and paragraphs that say that they are for the GM."""

from collections.abc import Sequence

from handbook.book import Book
from handbook.html_tree import new_element, parse_html
from handbook.source.markdown.outline import Part
from handbook.source.prose.gm_labels import may_be_marked
from handbook.source.prose.gm_only import GmPartRemover


def has_gm_passages(book: Book) -> bool:
    """Tells whether a finished book has any, and so must be read again for players."""
    remover = GmPartRemover()
    for chapter in book.chapters:
        # A note's section may have become a chapter.
        remover.without([new_element("h2", {}, chapter.title)])
        for block in chapter.blocks:
            remover.without(parse_html(block.html).elements if may_be_marked(block.html) else ())
        if remover.count:
            return True
    return False


class PassageRemover(GmPartRemover):
    """Removes them from notes that are being read, so their footnotes and pictures go too."""

    def __call__(self, parts: Sequence[Part]) -> None:
        for part in parts:
            part.blocks[:] = self.without(part.blocks)
