"""Says in words that an element with a class such as `secret` or `gm-only` is the GM's.

Later steps see its words, and not its class.
"""

import re

from handbook.html_tree import BLOCKS, LEAVES, Element

GM_CLASS = re.compile(r"secrets?|spoilers?|private|[gd]m(?:[-_]?(?:only|notes?))?")
FOR_THE_GM = "For the GM"


def label_for_the_gm(element: Element) -> None:
    if element.tag in ("div", "section", "aside", "blockquote"):
        title = Element("p", element.place, {"class": "box-title"}, [FOR_THE_GM])
        element.children.insert(0, title)
        if element.tag in ("div", "section"):
            element.become("aside", {"class": "note"})
    elif element.tag in LEAVES:
        element.children.append(" (GM only)")
    elif element.tag not in BLOCKS:
        element.children = ["[GM: ", *element.children, "]"] if element.children else []
    else:
        for child in element.elements:
            label_for_the_gm(child)
