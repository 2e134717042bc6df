"""Copies embedded notes, sections and blocks into place."""

from dataclasses import replace

from handbook.html_tree import BREAKS, LEAVES, Element, shift_headings
from handbook.source.markdown.links import default_label
from handbook.source.markdown.note import Note
from handbook.source.markdown.open_elements import MOST_NESTING
from handbook.source.markdown.report import refusal
from handbook.source.markdown.vault import Vault

MOST_EMBED_DEPTH = 10
MOST_EMBEDDED_ELEMENTS = 100_000
MOST_EMBEDDED_CHARACTERS = 4_000_000

_Trail = tuple[tuple[Note, str], ...]


class Embeds:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._elements = self._characters = 0
        # Copies are made from the notes as written, whatever has been expanded since.
        self._written: dict[Element, list[Element | str]] = {}

    def expand(self, note: Note) -> list[Element]:
        """Gives the note's blocks with its embeds filled in. Raises ContentError past a limit."""
        root = Element("div", note.report.place(0), {}, [*note.blocks])
        self._fill(root, ((note, ""),), 0)
        return root.elements

    def _fill(self, parent: Element, trail: _Trail, depth: int) -> None:
        children: list[Element | str] = []
        section_level = 1
        for child in parent.children:
            if isinstance(child, Element) and child.tag == "embed":
                blocks = self._embedded(child, trail, depth)
                _fit_headings(blocks, int(child.attributes["level"]) or section_level + 1)
                children += blocks
                self._written.setdefault(parent, parent.children)
                continue
            if isinstance(child, Element):
                section_level = child.level or section_level
                if child.tag not in LEAVES:
                    self._fill(child, trail, depth + 1)
            children.append(child)
        parent.children = children

    def _embedded(self, embed: Element, trail: _Trail, depth: int) -> list[Element]:
        target, warn = embed.attributes["target"], self._vault.problems.warn
        name, _, part = target.partition("#")
        note = self._vault.find_anywhere(name.strip(), embed.place)
        self._elements += 1
        if note and not note.published:
            message = f"'{name}' is a hidden note, so it is not embedded."
            warn(embed.place, message, "Publish that note, or remove the embed.")
            return []
        if note and note.clutter:
            message = f"'{name}' is a drawing or a template, which cannot be printed."
            warn(embed.place, message, "Export a drawing as SVG or PNG, and embed that.")
            return [_label(embed)]
        blocks = _part_of(note, part) if note else None
        if note is None or blocks is None:
            warn(embed.place, f"There is no '{target}' to embed.", "Check its name, or add it.")
            return [_label(embed)]
        if (note, part) in trail:
            warn(embed.place, f"'{target}' would be embedded in itself.", "Link to it instead.")
            return [_label(embed)]
        if len(trail) > MOST_EMBED_DEPTH:
            message = f"Embeds are nested more than {MOST_EMBED_DEPTH} deep here."
            raise refusal(embed.place, message, "Link to some of the notes instead.")
        copies = [self._copy(b, embed, depth) for b in blocks if not depth or b.tag not in BREAKS]
        holder = Element("div", embed.place, {}, [*copies])
        self._fill(holder, (*trail, (note, part)), depth)
        for block in holder.elements:
            block.wide |= embed.wide
            block.continues |= embed.continues
        return holder.elements

    def _copy(self, element: Element, embed: Element, depth: int) -> Element:
        children = self._written.get(element, element.children)
        self._elements += 1
        self._characters += sum(len(child) for child in children if isinstance(child, str))
        if (
            self._elements > MOST_EMBEDDED_ELEMENTS
            or self._characters > MOST_EMBEDDED_CHARACTERS
            or depth > 2 * MOST_NESTING
        ):
            message = "The embeds grow past the limit here."
            raise refusal(embed.place, message, "Link to some of the notes instead.")
        copies = [c if isinstance(c, str) else self._copy(c, embed, depth + 1) for c in children]
        attributes = {key: value for key, value in element.attributes.items() if key != "cover"}
        return replace(element, attributes=attributes, children=copies, names=())


def _label(embed: Element) -> Element:
    text = embed.attributes["label"] or default_label(embed.attributes["target"])
    return Element(
        "p", embed.place, {}, [Element("span", embed.place, {"class": "unlinked"}, [text])]
    )


def _part_of(note: Note, part: str) -> list[Element] | None:
    if not part:
        return note.blocks
    target = note.target(part)
    if target is None:
        return None
    if target.tag == "li":
        return [Element("ul", target.place, {}, [target])]
    start = note.block_numbers[target]
    if target is not note.blocks[start] or not target.level:
        return [note.blocks[start]]
    below = range(start + 1, len(note.blocks))
    end = next((n for n in below if 0 < note.blocks[n].level <= target.level), below.stop)
    return note.blocks[start:end]


def _fit_headings(blocks: list[Element], level: int) -> None:
    """Lowers an embed's headings, so that it sits within its section and starts no chapter."""
    highest = min((block.level for block in blocks if block.level), default=level)
    shift_headings(blocks, max(max(level, 2) - highest, 0))
