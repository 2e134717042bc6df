"""Web fonts: one small file for each face and script, which a browser fetches when it needs it."""

import re
from collections.abc import Iterable, Mapping
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from handbook.handouts.fonts import font_path
from handbook.site.paths import ASSETS, FONT_STYLESHEET


class Face(NamedTuple):
    file: str
    family: str
    weights: str
    style: str = "normal"


FACES = (
    Face("Spectral-Regular", "Spectral", "400"),
    Face("Spectral-Italic", "Spectral", "400", "italic"),
    Face("Spectral-SemiBold", "Spectral", "600 700"),
    Face("Spectral-SemiBoldItalic", "Spectral", "600 700", "italic"),
    Face("AlegreyaSans-Regular", "Alegreya Sans", "400"),
    Face("AlegreyaSans-Italic", "Alegreya Sans", "400", "italic"),
    Face("AlegreyaSans-Bold", "Alegreya Sans", "600 700"),
)
SCRIPTS = {
    "latin": (
        *((0x20, 0xFF), (0x2010, 0x2044), (0x20AC, 0x20AC), (0x2122, 0x2122), (0x2153, 0x215E)),
        *((0x2190, 0x2193), (0x2212, 0x2212), (0x2260, 0x2265), (0x25A0, 0x25C7)),
    ),
    "latin-extended": ((0x100, 0x36F), (0x1E00, 0x1EFF)),
    "greek": ((0x370, 0x3FF), (0x1F00, 0x1FFF)),
    "cyrillic": ((0x400, 0x52F), (0x2116, 0x2116)),
}
_FEATURES = ["ccmp", "kern", "liga", "lnum", "locl", "mark", "smcp", "tnum"]
_ASCII = bytes(range(128))


def scripts_in(files: Mapping[str, bytes]) -> tuple[str, ...]:
    """The scripts in which these pages are written. Only those are worth cutting fonts for."""
    pages = (content for path, content in files.items() if path.endswith(".html"))
    letters = set(b"".join(page.translate(None, _ASCII) for page in pages).decode())
    return tuple(
        script
        for script, spans in SCRIPTS.items()
        if script == "latin"
        or any(first <= ord(letter) <= last for letter in letters for first, last in spans)
    )


def font_files(scripts: Iterable[str]) -> dict[str, bytes]:
    """The fonts for these scripts, with their stylesheet and licences."""
    files, rules = {}, []
    for script in scripts:
        spans = ",".join(f"U+{first:X}-{last:X}" for first, last in SCRIPTS[script])
        for face in FACES:
            source = font_path(f"{face.file}.ttf")
            if source is None or not (font := _cut(source, SCRIPTS[script])):
                continue
            name = f"fonts/{face.file}-{script}.woff2"
            licence = re.sub(r"-.*", "-licence.txt", name)
            files[ASSETS + name] = font
            files[ASSETS + licence] = (source.parent.parent / "LICENSE").read_bytes()
            rules.append(
                f'@font-face {{ font-family: "{face.family}"; font-weight: {face.weights}; '
                f'font-style: {face.style}; font-display: swap; src: url("{name}"); '
                f"unicode-range: {spans} }}\n"
            )
    return files | {FONT_STYLESHEET: "".join(rules).encode()}


def _cut(source: Path, spans: Iterable[tuple[int, int]]) -> bytes | None:
    """None if the font has none of these characters."""
    from fontTools import subset
    from fontTools.ttLib import TTFont

    wanted = {code for first, last in spans for code in range(first, last + 1)}
    options = subset.Options(hinting=False, layout_features=_FEATURES)
    options.drop_tables += ["meta"]
    with TTFont(BytesIO(source.read_bytes()), recalcTimestamp=False, recalcBBoxes=False) as font:
        if wanted.isdisjoint(font.getBestCmap()):
            return None
        cutter = subset.Subsetter(options)
        cutter.populate(unicodes=wanted)
        cutter.subset(font)
        font.flavor = "woff2"
        font.save(packed := BytesIO())
    return packed.getvalue()
