"""Finds another tool's markup that is about to print as typed."""

import re
import string

from handbook.html_tree import Element
from handbook.source.markdown.report import NoteProblems

_MARKUP = {
    "This is in braces that mean nothing here": r"\{\{|\}\}|\{%|\{[a-z-]+:[^\s{}]+\}",
    "A template's tags are not run": r"<%",
    "Mathematics is not set": r"\$\$|\$[^$\s][^$]{0,80}?[\\^_{][^$]{0,80}(?<!\s)\$",
    "This command is not known": r"(?<![\w:\\.])\\[a-z]{3,}\b(?![\\.]\w)",
    "This icon or emoji is not known": r"(?<![\w:]):[a-z][a-z0-9]*[_-]?[a-z0-9_-]+:(?![\w:])",
    "This HTML tag is not known": r"</[a-z][\w-]*>|<[a-z][\w-]* [\w-]+=[\"']",
    "This link or box is not closed, or not at the start of its quote": r"\[\[|\[![a-z-]+\]",
    "This link is mistyped": r"\]\(",
    "This is no table, since it lacks a row of headings": r"\| ?:?-{3,}:? ?\|",
    "Dataview's fields are not read": r"(?<![\w:])[\w-]+:: ",
}
_ANY_MARKUP = re.compile("|".join(f"({pattern})" for pattern in _MARKUP.values()))
_SIGNS = re.compile(r"[{}<$\\:\[\]|]")  # all such markup has one, and most prose has none
_QUERY = re.compile(r"\$?= *(?:this|dv)\.|(?:INPUT|VIEW|BUTTON)\[")
_MARKS = frozenset(string.punctuation) - {"$"}
_MOST_SHOWN = 30


def report_unprintable(root: Element, report: NoteProblems) -> None:
    for part in root.walk(skip=lambda element: element.tag == "pre"):
        text = "".join(map(_unescaped, part.children))
        if part.tag == "code":
            if _QUERY.match(text):
                message = "A plugin's query is not run, so it prints as typed, here and below."
                report.summarise(part.place, message, "Write its result instead.")
        elif _SIGNS.search(text) and (found := _ANY_MARKUP.search(text)):
            cause = list(_MARKUP)[(found.lastindex or 1) - 1]
            shown = text[found.start() :][:_MOST_SHOWN].partition("\n")[0].strip()
            fix = f"Rewrite '{shown}', or put it in backticks if it is meant to print."
            report.summarise(part.place, f"{cause}, so it prints as typed, here and below.", fix)


def _unescaped(child: Element | str) -> str:
    """Gives text, but not a mark that a backslash set apart: that one is meant to print."""
    return child if isinstance(child, str) and child not in _MARKS else "\n"
