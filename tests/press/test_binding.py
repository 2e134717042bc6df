from pikepdf import Array, NameTree

from handbook.handouts.document import Document
from handbook.press import render
from handbook.press.binding import bind
from tests.pdfs import Pdf


def sheet(name):
    body = (
        f'<h1>{name}</h1><p><a href="#end">Skip</a><input name="{name}"></p>'
        '<h2 id="end" style="break-before: page">End</h2>'
    )
    return render(Document(name, body, forms=True))


def test_each_part_keeps_its_links_bookmarks_fields_and_tags():
    parts = [sheet("First"), sheet("Second")]
    bound = bind(parts)
    pdf = Pdf(bound.pdf)
    pages, root = pdf.objects.pages, pdf.objects.Root
    assert pdf.bookmarks == [("First", 1), ("End", 2), ("Second", 3), ("End", 4)]
    for start in (0, 2):
        [link] = (each for each in pages[start].Annots if each.Subtype == "/Link")
        target = NameTree(root.Names.Dests)[str(link.Dest)]
        assert (target if isinstance(target, Array) else target.D)[0].objgen == pages[
            start + 1
        ].obj.objgen
    assert [str(field.T) for field in root.AcroForm.Fields] == ["First", "Second"]
    numbers = list(root.StructTreeRoot.ParentTree.Nums)
    owners = dict(zip(numbers[::2], numbers[1::2], strict=True))
    for page in pages:
        assert {element.Pg.objgen for element in owners[page.StructParents]} == {page.obj.objgen}
    assert [str(element.S) for element in root.StructTreeRoot.K[0].K] == ["/H1", "/P", "/H2"] * 2
    assert bind(parts).pdf == bound.pdf
