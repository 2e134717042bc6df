"""Takes out the parts of a note that say that they are for the GM alone."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from handbook.html_tree import BLOCKS, CELLS, Element
from handbook.source.prose.gm_labels import (
    gm_asides,
    is_dialogue,
    is_gm,
    is_gm_title,
    may_be_marked,
    says_gm_only,
)

Nodes = Sequence[Element | str]

_UNREAD = "\ufffc"  # stands for a picture, code or an inner block in a paragraph's text
_NEVER_LABELLED = frozenset(["table", "thead", "tbody", "tr", *CELLS, "ul", "ol", "dl", "pre"])
_LED_BY_A_PARAGRAPH = ("li", "aside", "blockquote", "footnote")


@dataclass
class GmPartRemover:
    """Removes sections, boxes, paragraphs, asides and columns, and keeps a `count` of them."""

    count: int = 0

    def without(self, blocks: Sequence[Element]) -> list[Element]:
        """Gives a note's blocks without them. A block that holds one is copied, not changed."""
        title = blocks[:1] if blocks and blocks[0].level == 1 else []
        kept = [node for node in self._kept(blocks[len(title) :]) if isinstance(node, Element)]
        bodies = {one.footnote: None for block in kept for one in block.walk() if one.footnote}
        cleaned = {body: next(self._kept([body]), "") for body in bodies}
        changed = {body: new for body, new in cleaned.items() if new is not body}
        return [*title, *(_citing(block, changed) if changed else block for block in kept)]

    def _kept(self, nodes: Nodes) -> Iterator[Element | str]:
        blocks = [n for n in nodes if isinstance(n, Element) and n.tag in BLOCKS]
        marked: set[Element] = set()
        cleaned: dict[Element, Element] = {}
        for number, block in enumerate(blocks):
            if block in marked or block.tag == "pre" or not may_be_marked(block.text()):
                continue
            in_dialogue = _is_in_dialogue(blocks, number)
            if part := _marked_from(blocks, number, in_dialogue=in_dialogue):
                self.count += 1
                marked.update(part)
            else:
                cleaned[block] = self._cleaned(block, in_dialogue=in_dialogue)
                # A paragraph that is given back as it was has no aside.
                is_cut = block.tag == "p" and cleaned[block] is not block
                if is_cut and _ends_in_an_aside(block, in_dialogue=in_dialogue):
                    marked.update(_with_sequel(blocks, number)[1:])
        for node in nodes:
            if isinstance(node, str) or node not in marked:
                yield node if isinstance(node, str) else cleaned.get(node, node)

    def _cleaned(self, block: Element, *, in_dialogue: bool) -> Element:
        count, columns = self.count, _gm_columns(block)
        self.count += len(columns)
        children = list(self._kept(_without_columns(block, columns).children))
        text = _spelled(children)
        if asides := gm_asides(text, in_dialogue=in_dialogue):
            self.count += len(asides)
            hidden = {at for aside in asides for at in range(aside.start, aside.end)}
            children = list(_shown(children, (at not in hidden for at in range(len(text)))))
        return block if count == self.count else replace(block, children=children)


def _citing(part: Element, bodies: Mapping[Element, Element | str]) -> Element:
    """Gives a part whose footnotes have these new bodies. One that is now '' loses its mark."""
    if not any(one.footnote in bodies for one in part.walk()):
        return part
    if part.footnote:
        body = bodies[part.footnote]
        return Element("span") if isinstance(body, str) else replace(part, footnote=body)
    inner = (_citing(one, bodies) if isinstance(one, Element) else one for one in part.children)
    return replace(part, children=list(inner))


def _is_in_dialogue(blocks: Sequence[Element], number: int) -> bool:
    beside = blocks[max(number - 1, 0) : number + 2]
    return any(is_dialogue(_spelled(one.children)) for one in beside)


def _ends_in_an_aside(paragraph: Element, *, in_dialogue: bool) -> bool:
    text = _spelled(paragraph.children)
    return any(aside.end == len(text) for aside in gm_asides(text, in_dialogue=in_dialogue))


def _marked_from(blocks: Sequence[Element], number: int, *, in_dialogue: bool) -> Sequence[Element]:
    """Gives the blocks that this one marks for the GM, starting with itself, or else none."""
    block = blocks[number]
    if block.level:
        is_marked = is_gm(block.text()) or is_gm_title(block.text())
        return _section(blocks, number) if is_marked else ()
    if block.tag == "table":
        return [block] if _is_gm_table(block) else ()
    if block.tag == "tr":
        is_marked = any(c.tag == "td" and says_gm_only(c.text()) for c in block.elements[:1])
        return [block] if is_marked else ()
    if (unlabelled := _after_label(block, in_dialogue=in_dialogue)) is None:
        return ()
    is_alone = not any(map(str.isalnum, unlabelled))
    if block.tag != "p":  # an item that is only a label heads the rest of its list
        is_heading = block.tag == "li" and is_alone and not block.find("p", "ul", "ol")
        return blocks[number:] if is_heading else [block]
    sequel = _with_sequel(blocks, number, introduces=is_alone)
    return _section(blocks, number) if is_alone and len(sequel) == 1 else sequel


def _section(blocks: Sequence[Element], number: int) -> Sequence[Element]:
    """Gives a heading with all that is under it, or a label that does a heading's work."""
    start = blocks[number]
    for end in range(number + 1, len(blocks)):
        if start.level:
            is_next = 0 < blocks[end].level <= start.level
        else:  # an embedded note's headings end nothing
            is_own = blocks[end].place.path == start.place.path
            is_next = is_own and (bool(blocks[end].level) or blocks[end].tag == "hr")
        if is_next:
            return blocks[number:end]
    return blocks[number:]


def _with_sequel(
    blocks: Sequence[Element], number: int, *, introduces: bool = False
) -> Sequence[Element]:
    """Gives a paragraph with its embeds, and any list or table that its last colon leads to."""
    end = next((n for n in range(number + 1, len(blocks)) if not blocks[n].continues), len(blocks))
    introduces = introduces or blocks[end - 1].text().endswith(":")
    is_listed = end < len(blocks) and blocks[end].tag in ("ul", "ol", "table", "rule")
    return blocks[number : end + (introduces and is_listed)]


def _after_label(block: Element, *, in_dialogue: bool) -> str | None:
    """Gives what follows the label of a block that opens with one for the GM."""
    first, text = next(iter(block.children), None), _spelled(block.children)
    if block.tag in _NEVER_LABELLED:
        return None
    if isinstance(first, Element):
        if first.tag in ("strong", "em") or "box-title" in first.classes or first.level:
            label, rest = first.text(), _spelled(block.children[1:])
            # As in '*Secret* doors are hard to find'.
            is_stress = label.isalpha() and not is_gm(label) and rest.strip()[:1].islower()
            if not is_stress and (is_gm_title(label) or (is_gm(label) and not in_dialogue)):
                # A whole sentence in bold is the passage itself.
                return label.partition(":")[2] + rest
        elif first.tag == "p" and block.tag in _LED_BY_A_PARAGRAPH:
            in_dialogue = in_dialogue or _is_in_dialogue(block.elements, 0)
            return _after_label(first, in_dialogue=in_dialogue)
    asides = gm_asides(text, in_dialogue=in_dialogue)
    return next((text[a.body :] for a in asides if (a.start, a.end) == (0, len(text))), None)


def _gm_columns(block: Element) -> set[int]:
    header = block.find("tr") if block.tag == "table" else None
    headings = [
        cell.text() if cell.tag == "th" else "" for cell in (header.elements if header else ())
    ]
    return {
        column
        for column, heading in enumerate(headings)
        if (is_gm(heading) or is_gm_title(heading)) and not heading.endswith("?")
    }


def _is_gm_table(table: Element) -> bool:
    """Tells whether a table is titled for the GM, or cannot stand without the GM's columns."""
    if (caption := table.find("caption")) and is_gm_title(caption.text()):
        return True
    if not (columns := _gm_columns(table)):
        return False
    spans = (key in cell.attributes for cell in table.walk() for key in ("colspan", "rowspan"))
    return any(spans) or len(table.find_all("tr")[0].elements) - len(columns) < 2


def _without_columns(part: Element, columns: set[int]) -> Element:
    if not columns:
        return part
    if part.tag == "tr":
        return replace(part, children=[c for n, c in enumerate(part.elements) if n not in columns])
    inner = (_without_columns(c, columns) if isinstance(c, Element) else c for c in part.children)
    return replace(part, children=list(inner))


def _is_opaque(node: Element) -> bool:
    return node.tag in BLOCKS or node.tag == "code" or not node.children


def _spelled(nodes: Nodes) -> str:
    """Gives a paragraph's text, in which each node has at least one character."""
    pieces = []
    for node in nodes:
        if isinstance(node, str):
            pieces.append(node)
        elif _is_opaque(node):
            pieces.append("\n" if node.tag == "br" else _UNREAD)
        else:
            pieces.append(_spelled(node.children))
    return "".join(pieces)


def _shown(nodes: Nodes, is_shown: Iterator[bool]) -> Iterator[Element | str]:
    """Gives what is left of nodes. `is_shown` has an answer for each character that they spell."""
    for node in nodes:
        if isinstance(node, str):
            yield from filter(None, ["".join(letter for letter in node if next(is_shown))])
        elif _is_opaque(node):
            yield from [node] if next(is_shown) else ()
        elif children := list(_shown(node.children, is_shown)):
            yield replace(node, children=children)
