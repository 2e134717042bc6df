"""Joins pages that were laid out apart, keeping their links, bookmarks and tags."""

from collections.abc import Sequence

from handbook.handouts.document import Document, Measurements, Rectangle
from handbook.press.leaves import Leaves
from handbook.press.pdf_file import Bookmark, File, Written
from handbook.press.printing import Printed, with_remarks_of


def bind(document: Document, parts: Sequence[Printed], forms: Sequence[Printed] = ()) -> Printed:
    """Joins what `render_leaves` gave, in order. `document` gives the title and language.

    `forms` has what `render_form` gave, for each of the parts' holes in turn.
    """
    binder, left = _Binder(), iter(forms)
    pages: list[Written] = []
    anchors: dict[str, Rectangle] = {}
    for part in parts:
        assert part.leaves
        for name, place in part.layout.anchors.items():
            anchors.setdefault(name, place._replace(page=place.page + len(pages)))
        pages += binder.add(part.leaves, [next(left).leaves for _ in part.leaves.holes])
    binder.file.add_tags(binder.elements, binder.owners)
    binder.file.add_bookmarks(binder.bookmarks)
    whole = Printed(binder.file.finished(pages, document), Measurements(len(pages), anchors))
    return with_remarks_of([*parts, *forms], whole)


class _Binder:
    def __init__(self) -> None:
        self.file = File()
        self.elements: list[bytes] = []
        self.owners: list[bytes] = []
        self.bookmarks: list[Bookmark] = []

    def add(self, leaves: Leaves, forms: Sequence[Leaves | None] = ()) -> list[Written]:
        """Copies leaves into the file, and gives their pages. Leaves with holes are one page."""
        file, source = self.file, leaves.objects
        file.stand_in(source, leaves.page_tree, file.pdf.pages.reference)
        file.stand_in(source, leaves.top_tag, file.top_tag.reference)
        copies = {number: file.reserve() for number in leaves.linked}
        for number, copy in copies.items():
            file.stand_in(source, number, copy.reference)
        self.elements += [file.adopt(source, element) for element in leaves.elements]
        for hole, form in zip(leaves.holes, forms, strict=True):
            assert form and form.host
            file.stand_in(form.objects, form.host, copies[leaves.pages[0]].reference)
            file.stand_in(source, hole, self.add(form)[0].reference)
        for number, copy in copies.items():
            copy.text = file.adopt(source, source.texts[number])
        for number, tags in leaves.owners:
            key = b"StructParents" if number in leaves.pages else b"StructParent"
            copies[number].text = b"<</%s %d%s" % (key, len(self.owners), copies[number].text[2:])
            self.owners.append(file.adopt(source, tags))
        self.bookmarks += [
            mark._replace(destination=file.adopt(source, mark.destination))
            for mark in leaves.bookmarks
        ]
        return [copies[number] for number in leaves.pages]
