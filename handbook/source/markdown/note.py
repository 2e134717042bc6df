"""One Markdown file, read into blocks."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from handbook.book import Glossary
from handbook.names import slug, titled
from handbook.problems import Problems
from handbook.source.files import ProjectFiles, spelled
from handbook.source.markdown.builder import build_tree
from handbook.source.markdown.dialects import detect
from handbook.source.markdown.footnotes import attach_footnotes
from handbook.source.markdown.front_matter import FrontMatter, read_front_matter
from handbook.source.markdown.lost_style import restore_style_tag
from handbook.source.markdown.parser import parse
from handbook.source.markdown.report import Report
from handbook.source.markdown.rule_references import resolve_rules
from handbook.source.markdown.scrub import scrub
from handbook.source.markdown.structure import tidy
from handbook.source.markdown.tree import Element

_CONTROLS = re.compile(r"[\x01-\x08\x0b-\x1f\x7f-\x9f\ufeff\ufffe\uffff]")
_ORDERING = re.compile(r"(?:\d{1,3}(?:\.\d{1,3})*(?:[\s._)-]+|$))?[^\w(\"'¿¡]*")


@dataclass(eq=False)
class Note:
    """An unpublished note has no blocks: its prose is never even parsed."""

    path: Path
    matter: FrontMatter
    report: Report
    published: bool = True
    appendix: bool = False
    blocks: list[Element] = field(default_factory=list)
    pasted_title: str = ""
    targets: dict[str, Element] = field(default_factory=dict)

    @property
    def title(self) -> str:
        """What the note is called, apart from its headings."""
        name = self.matter.pasted_name or spelled(self.path.stem)
        return self.matter.get("title") or self.pasted_title or name_as_title(name)

    def index_targets(self) -> None:
        for element in (element for block in self.blocks for element in block.walk()):
            for name in (*element.names, *([element.text()] if element.level else [])):
                self.targets.setdefault(target_key(name), element)


def target_key(name: str) -> str:
    return ("^" if name.startswith("^") else "") + slug(name)


def without_ordering(name: str) -> str:
    """'02 🟢 Rafts' is 'Rafts'."""
    prefix = _ORDERING.match(name)
    return name[prefix.end() if prefix else 0 :] or name


def name_as_title(name: str) -> str:
    name = without_ordering(name)
    words = name if " " in name else re.sub(r"[-_]+", " ", name).strip() or name
    return titled(words) if words.islower() else words


def read_note(
    path: Path, files: ProjectFiles, problems: Problems, glossary: Glossary | None
) -> Note:
    """Raises ContentError if the file cannot be read, or passes a limit."""
    text = _clean_lines(files.read_text(path))
    report = Report(files.place(path).path, problems)
    matter = read_front_matter(text, report.path)
    note = Note(path, matter, report, published=matter.flag("publish", default=True))
    if not note.published:
        return note
    note.appendix = matter.flag("appendix", default=False)
    dialect = matter.dialect(problems) or detect(text[matter.end :], in_ruleset=bool(glossary))
    text, note.pasted_title = restore_style_tag(text, matter.end)
    tokens, env = parse(scrub(text, matter.end, dialect, report), dialect, report)
    root = build_tree(tokens, env, dialect)
    if glossary:
        resolve_rules(root, glossary, problems)
    root.children = [*tidy(root, dialect, report)]
    attach_footnotes(root)
    note.blocks = root.elements
    note.index_targets()
    return note


def _clean_lines(text: str) -> str:
    """Trailing spaces go, except the two that break a line within a paragraph."""
    lines = _CONTROLS.sub("", text).split("\n")
    return "\n".join(map(_clean_line, lines)) + "\n"


def _clean_line(line: str) -> str:
    stripped = line.rstrip(" \t\xa0")
    if not line.endswith("  ") or _IS_MARKUP.search(stripped):
        return stripped
    return stripped + "  "


_IS_MARKUP = re.compile(r"^[\W_]*$|^\s*[\\{|#]|```|~~~|[>|}\]]$|\.md$|\^[\w-]+$")
