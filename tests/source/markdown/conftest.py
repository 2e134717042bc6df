import io
import re
from dataclasses import dataclass

import pytest
from PIL import Image

from handbook.book import Book
from handbook.problems import Problems
from handbook.source.files import ProjectFiles
from handbook.source.markdown import read_book


@dataclass
class Reading:
    book: Book
    problems: list

    @property
    def html(self):
        return "".join(block.html for chapter in self.book.chapters for block in chapter.blocks)

    @property
    def titles(self):
        return [chapter.title for chapter in self.book.chapters]

    @property
    def errors(self):
        return [str(problem) for problem in self.problems if problem.severity == "error"]

    @property
    def lines(self):
        """A line for each block, and for each chapter not named after the file `page.md`."""
        lines = []
        for chapter in self.book.chapters:
            lines += [f"# {chapter.title}"] * (chapter.title != "Page")
            lines += [("" if b.kind == "flow" else f"[{b.kind}]") + b.html for b in chapter.blocks]
        return [re.sub(r'"images/[^"]+"', '"images/*"', line) for line in lines]


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    """Read one text, or a folder given as {name: content}; `only` names one file in it."""

    def read(notes, only=None, folder=None, **options):
        folder = folder or tmp_path_factory.mktemp("project") / "fen-notes"
        folder.mkdir(exist_ok=True)
        for name, content in ({"page.md": notes} if isinstance(notes, str) else notes).items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        problems = Problems()
        book = read_book([folder / (only or "")], ProjectFiles(folder), problems, **options)
        return Reading(book, list(problems))

    return read


@pytest.fixture(scope="session")
def png():
    def png(colour="teal", size=(4, 4), mode="RGB"):
        file = io.BytesIO()
        Image.new(mode, size, colour).save(file, "PNG")
        return file.getvalue()

    return png
