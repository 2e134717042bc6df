"""Objects taken out of a PDF that WeasyPrint is about to write, to go into a file of ours."""

import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

import pydyf

from handbook.press.subsetting import Glyphs, shipped_glyphs

STREAM = b"\nstream\n"
_STRING_OR_REFERENCE = re.compile(rb"\((?:\\.|[^\\)])*\)|\b(\d+) 0 R\b", re.DOTALL)
_SUBSET_NAME = re.compile(rb"(?<=/[A-Z]{2})[A-Z]{4}(?=\+)")


@dataclass(frozen=True, eq=False)
class PdfObjects:
    """Each object, by number. Shipped `fonts` have no text, since a file embeds each just once."""

    texts: Mapping[int, bytes]
    fonts: Mapping[int, Glyphs]


def gather(pdf: Any, starts: Iterable[bytes], name: str, stops: Container[int] = ()) -> PdfObjects:
    """Takes from a `pydyf.PDF` all that these texts lead to, without going into the `stops`.

    `name` sets these objects apart from any others.
    """
    fonts = _shipped_fonts(pdf)
    # Printers take two subsets of a font for the same one unless their names differ.
    subset = bytes(ord("A") + byte % 26 for byte in sha256(name.encode()).digest()[:4])
    texts: dict[int, bytes] = {}
    waiting = list(starts)
    while waiting:
        for number in map(int, filter(None, _STRING_OR_REFERENCE.findall(waiting.pop()))):
            if not (number in texts or number in fonts or number in stops):
                head, stream = _parted(pdf.objects[number].data)
                is_font = head.startswith(b"<</Type /Font")
                texts[number] = (_SUBSET_NAME.sub(subset, head) if is_font else head) + stream
                waiting.append(head)
    return PdfObjects(texts, fonts)


def _shipped_fonts(pdf: Any) -> dict[int, Glyphs]:
    """Finds the embedded files that were cut from our fonts, by their objects' numbers."""
    used: dict[int, set[int]] = defaultdict(set)
    for font in pdf.objects:
        if isinstance(font, dict) and font.get("Subtype") == "/CIDFontType2":
            file = number_of(referred_object(pdf, font["FontDescriptor"])["FontFile2"])
            # Each run of widths follows the number of its first glyph.
            for first, widths in zip(font["W"][::2], font["W"][1::2], strict=True):
                used[file].update(range(first, first + len(widths)))
    found = {n: shipped_glyphs(pdf.objects[n].stream[0], frozenset(used[n])) for n in used}
    return {number: glyphs for number, glyphs in found.items() if glyphs}


def with_references(text: bytes, changed: Callable[[int], bytes]) -> bytes:
    """Replaces each reference in an object's text with what `changed` gives for its number."""
    head, stream = _parted(text)
    return _STRING_OR_REFERENCE.sub(lambda m: changed(int(m[1])) if m[1] else m[0], head) + stream


def _parted(text: bytes) -> tuple[bytes, bytes]:
    at = text.index(STREAM) if text.endswith(b"endstream") else len(text)
    return text[:at], text[at:]


def number_of(reference: bytes) -> int:
    return int(reference.split()[0])


def referred_object(pdf: Any, reference: bytes) -> Any:
    return pdf.objects[number_of(reference)]


def text_of(value: Any) -> bytes:
    if isinstance(value, bytes):
        return value
    return bytes(value.data) if isinstance(value, pydyf.Object) else str(value).encode()
