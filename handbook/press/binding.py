"""Joins PDFs that were laid out apart, keeping their links, bookmarks, form fields and tags."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from io import BytesIO
from itertools import accumulate

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, Pdf

from handbook.handouts.document import Layout, Rectangle
from handbook.press.printing import Bookmark, Printed, joined_layout, with_remarks_of


@dataclass(frozen=True)
class Underlay:
    """A page of another PDF, drawn under a page's text. `right` and `down` move its top left."""

    source: Printed
    page: int
    scale: float = 1
    right: float = 0
    down: float = 0


def bind(
    parts: Sequence[Printed], underlays: Mapping[int, Sequence[Underlay]] | None = None
) -> Printed:
    """Pages count from 1. The first part gives the title and language."""
    underlays = underlays or {}
    layout = joined_layout(parts)
    before = accumulate((part.layout.pages for part in parts), initial=0)
    bookmarks = tuple(
        mark._replace(page=mark.page + offset)
        for part, offset in zip(parts, before, strict=False)
        for mark in part.bookmarks
    )
    sources = {id(u.source): u.source for stack in underlays.values() for u in stack}
    with ExitStack() as files:
        book, *others = (files.enter_context(Pdf.open(BytesIO(part.pdf))) for part in parts)
        opened = {key: files.enter_context(Pdf.open(BytesIO(s.pdf))) for key, s in sources.items()}
        for other in others:
            _append(book, other)
        pages = list(book.pages)
        _point_links(book, pages, layout)
        _write_bookmarks(book, pages, bookmarks)
        _lay_under(book, pages, underlays, opened)
        output = BytesIO()
        book.save(
            output,
            deterministic_id=True,
            fix_metadata_version=False,
            object_stream_mode=pikepdf.ObjectStreamMode.generate,
        )
    bound = Printed(output.getvalue(), layout, bookmarks=bookmarks)
    return with_remarks_of([*parts, *sources.values()], bound)


def _append(book: Pdf, part: Pdf) -> None:
    tagged = "/StructTreeRoot" in book.Root and "/StructTreeRoot" in part.Root
    numbers = book.Root.StructTreeRoot.ParentTree.Nums if tagged else Array()
    offset = len(numbers) // 2
    for page in part.pages:
        if tagged:
            page.obj.StructParents += offset
            for annotation in page.obj.get("/Annots", ()):
                if "/StructParent" in annotation:
                    annotation.StructParent += offset
        book.pages.append(page)
    if "/AcroForm" in part.Root:
        form = book.copy_foreign(part.make_indirect(part.Root.AcroForm))
        if "/AcroForm" in book.Root:
            book.Root.AcroForm.Fields.extend(form.Fields)
        else:
            book.Root.AcroForm = form
    if not tagged:
        return
    tree = book.copy_foreign(part.Root.StructTreeRoot)
    for position, entry in enumerate(tree.ParentTree.Nums):
        numbers.append(entry if position % 2 else entry + offset)
    document = book.Root.StructTreeRoot.K[0]
    for element in tree.K[0].K:
        element.P = document
        document.K.append(element)


def _destination(pages: list[pikepdf.Page], number: int, top: float) -> Object:
    page = pages[number - 1].obj
    return Array([page, Name.XYZ, 0, round(float(page.MediaBox[3]) - top, 1), 0])


def _point_links(book: Pdf, pages: list[pikepdf.Page], layout: Layout) -> None:
    for page in pages:
        for link in page.obj.get("/Annots", ()):
            if "/Dest" not in link:
                continue
            target: Rectangle | None = layout.anchors.get(str(link.Dest))
            if target:
                link.Dest = _destination(pages, target.page, target.top)
            else:
                del link.Dest
    if "/Names" in book.Root:
        del book.Root.Names


def _write_bookmarks(book: Pdf, pages: list[pikepdf.Page], bookmarks: Sequence[Bookmark]) -> None:
    if "/Outlines" in book.Root:
        del book.Root.Outlines
    with book.open_outline() as outline:
        open_levels = [(0, outline.root)]
        for mark in bookmarks:
            while open_levels[-1][0] >= mark.level:
                open_levels.pop()
            item = pikepdf.OutlineItem(mark.label, _destination(pages, mark.page, mark.top))
            open_levels[-1][1].append(item)
            open_levels.append((mark.level, item.children))


def _lay_under(
    book: Pdf,
    pages: list[pikepdf.Page],
    underlays: Mapping[int, Sequence[Underlay]],
    opened: Mapping[int, Pdf],
) -> None:
    """Each is stored once however often it is drawn, and is marked as not to be read aloud."""
    source_pages = {key: list(source.pages) for key, source in opened.items()}
    forms: dict[tuple[int, int], Object] = {}
    for number, stack in underlays.items():
        page = pages[number - 1]
        drawing, pictures = "", Dictionary(page.Resources.get("/XObject", {}))
        for layer, underlay in enumerate(stack):
            key = (id(underlay.source), underlay.page)
            if key not in forms:
                forms[key] = _as_form(book, source_pages[key[0]][underlay.page - 1])
            pictures[f"/Under{layer}"] = forms[key]
            scale = underlay.scale
            up = float(page.obj.MediaBox[3]) * (1 - scale) - underlay.down
            drawing += f"q {scale} 0 0 {scale} {underlay.right} {up:.2f} cm /Under{layer} Do Q\n"
        page.obj.Resources = Dictionary({**dict(page.Resources.items()), "/XObject": pictures})
        page.contents_add(f"/Artifact BMC\n{drawing}EMC\n".encode(), prepend=True)


def _as_form(book: Pdf, page: pikepdf.Page) -> Object:
    """Unlike `as_form_xobject`, this shares the resources that the source's pages share."""
    form = book.copy_foreign(page.obj.Contents)
    form.Type, form.Subtype = Name.XObject, Name.Form
    form.BBox = Array([float(edge) for edge in page.obj.MediaBox.as_list()])
    form.Resources = book.copy_foreign(page.obj.Resources)
    return form
