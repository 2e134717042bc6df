"""Thins out a PDF's tags before it is written.

WeasyPrint makes an element of every line of text and of every box that only groups others. They
tell a screen reader nothing, and are most of a book's size and of the time spent binding it.
"""

from typing import Any

_WRAPPERS = ("/NonStruct", "/Span")
_PLAIN_KEYS = {"Type", "S", "K", "Pg", "P"}


def prune_tags(pdf: Any) -> None:
    """Hands the content of each meaningless element to its parent, in a `pydyf.PDF`."""
    if "StructTreeRoot" not in pdf.catalog:
        return

    def resolve(reference: bytes) -> Any:
        return pdf.objects[int(reference.split()[0])]

    root = resolve(pdf.catalog["StructTreeRoot"])
    numbers = resolve(root["ParentTree"])["Nums"]
    annotated = {entry for entry in numbers[1::2] if isinstance(entry, bytes)}
    heirs: dict[bytes, bytes] = {}

    def kept_children(element: Any, owner: Any) -> list[Any]:
        kept = []
        for child in element["K"]:
            inner = resolve(child) if isinstance(child, bytes) else {}
            if "S" not in inner:
                kept.append(child)
            elif (
                inner["S"] in _WRAPPERS
                and inner.keys() == _PLAIN_KEYS
                and inner["Pg"] == owner.get("Pg")
                and child not in annotated
            ):
                kept += kept_children(inner, owner)
                heirs[child] = owner.reference
                inner.clear()
            else:
                inner["P"] = owner.reference
                inner["K"][:] = kept_children(inner, inner)
                del inner["Type"]  # optional
                kept.append(child)
        return kept

    document = resolve(root["K"][0])
    document["K"][:] = kept_children(document, document)
    for entry in numbers[1::2]:
        if isinstance(entry, list):
            entry[:] = [heirs.get(reference, reference) for reference in entry]
