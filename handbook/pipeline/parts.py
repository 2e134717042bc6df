"""Splits a document where its template says that the layout of one part leaves the others alone.

A template writes `<!--apart-->` before each such part, and after the last. An edit then costs only
the parts that it changes: the blocks to be measured, or the pages to be printed.

Within a part of one page, `<!--copy WIDTH HEIGHT-->` and `<!--/copy-->` enclose what fills a box of
so many points, and is printed more than once. It is laid out once, by itself.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from handbook.handouts.document import HOLE, Document, PageSize

APART = "<!--apart-->"
_COPY = re.compile(r"<!--copy (\S+) (\S+)-->(.*?)<!--/copy-->", re.DOTALL)


@dataclass(frozen=True)
class PartFrame:
    """A document with its parts taken out. Its body has one mark, where they were."""

    document: Document

    def around(self, parts: Iterable[str]) -> Document:
        before, _, after = self.document.body.partition(APART)
        return replace(self.document, body="".join([before, *parts, after]))


def split(document: Document) -> tuple[PartFrame, list[str]]:
    """Gives a document's frame and its parts. With no marks, it has no parts."""
    before, *parts = document.body.split(APART)
    after = parts.pop() if parts else ""
    return PartFrame(replace(document, body=f"{before}{APART}{after}")), parts


def without_copies(page: Document) -> tuple[Document, list[Document]]:
    """Gives a page with a hole in place of each copy, and the original for each hole."""
    originals: list[Document] = []

    def hole(copy: re.Match[str]) -> str:
        size = PageSize(float(copy[1]), float(copy[2]))
        originals.append(replace(page, body=copy[3], page=size, bleed=0))
        return f'<div id="{HOLE}{len(originals)}" style="height: 100%"></div>'

    return replace(page, body=_COPY.sub(hole, page.body)), originals
