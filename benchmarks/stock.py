"""The baseline for books: stock markdown-it-py and WeasyPrint, in one process.

Plain two columns in our fonts and type size, with no art, tags, contents or index.
Usage: python stock.py BOOK.md BOOK.pdf FONT...
"""

import re
import sys
from pathlib import Path

from markdown_it import MarkdownIt
from weasyprint import HTML

STYLE = """
@page { size: letter; margin: 46pt 50pt 60pt; @bottom-center { content: counter(page) } }
body { margin: 0; font: 9.5pt/1.3 Spectral }
section { columns: 2; column-gap: 22pt; break-before: page }
h1 { column-span: all }
h1, h2, h3, h5 { margin: 0.7em 0 0.2em; break-after: avoid }
p { margin: 0 0 0.4em }
table { width: 100%; margin: 0.5em 0; border-collapse: collapse; font-family: AlegreyaSans }
tr { break-inside: avoid }
tbody tr:nth-child(odd), blockquote { background: #e0e5c1 }
blockquote { margin: 0.6em 0; padding: 0.3em 0.6em; font-family: AlegreyaSans }
"""


def font_face(path: Path) -> str:
    family, _, face = path.stem.partition("-")
    weight = "bold" if "Bold" in face else "normal"
    style = "italic" if "Italic" in face else "normal"
    return (
        f"@font-face {{ font-family: {family}; font-weight: {weight}; font-style: {style}; "
        f"src: url({path.as_uri()}) }}"
    )


def main(source: Path, pdf: Path, *fonts: Path) -> None:
    body = MarkdownIt().enable("table").render(source.read_text("utf-8"))
    chapters = "".join(f"<section>{part}</section>" for part in re.split("(?=<h1>)", body) if part)
    style = "".join(map(font_face, fonts)) + STYLE
    HTML(string=f"<html lang=en><style>{style}</style>{chapters}").write_pdf(pdf)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
