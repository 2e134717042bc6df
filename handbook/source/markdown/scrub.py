"""Takes out, before parsing, all that must never print: comments, CSS and scripts.

These cut across Markdown's blocks, so no rule of the parser could see them whole.
"""

import re

from handbook.source.comments import OPENER, Comments, DoubtfulComment
from handbook.source.markdown.commented_definitions import commented_lines
from handbook.source.markdown.dialects import LEGACY, V3, Dialect
from handbook.source.markdown.fenced_data import holds_data, without_data_comments
from handbook.source.markdown.gm_classes import FOR_THE_GM, GM_CLASS
from handbook.source.markdown.lost_style import css_end
from handbook.source.markdown.report import NoteProblems, refusal
from handbook.source.markdown.syntax.breaks import PAGE_BREAK_LINE

_UNSEEN = r"""(?:["';\s](?:display *: *none|visibility *: *hidden)|\shidden(?=[/>=]|\s+[\w-]+=))"""
_LANDMARK = re.compile(
    r"^(?P<margin>[ \t>]*+(?:[-*+] +|\d{1,9}[.)] +)?)"
    r"(?P<fence>`{3,}+(?=[^`\n]*$)|~{3,}+)(?P<info>.*)"
    r"|(?P<escaped>(?:\\<\\?!|<\\!|&lt;!)\\?-|\\%\\%[^\n]{1,500}?\\%\\%)"
    r"|\\[\\`%<]|(?P<ticks>`++)(?:[^\n]{1,500}?(?<!`)(?P=ticks)(?!`))?"
    rf"|(?P<comment>{OPENER})"
    r"|(?P<aside>^ {0,3}\[(?://|comment|_)?\]: *+(?:#|<>)(?=\s).*|\[//\]: *+# *+\(.*)"
    r"|(?P<tag>\{%-? *comment *-?%\}|\{>>|\{# (?=.{0,500}#\}))"
    rf"|<(?P<unseen>[a-z][a-z1-6]*+)(?=\s)(?=[^<>]{{0,1000}}?{_UNSEEN})[^<>]*+>"
    r"|(?P<unseen_block>\{\{[^\s{}]{0,200}?\bdisplay:none)"
    r"|<(?P<element>style|script|svg|head|template)(?:\s[^<>]*)?>"
    r"|(?<=\]\()\{\{(?P<template>[^{}\n]*)\}\}",
    re.M | re.I,
)
_OPENER = re.compile(OPENER)
_AMID_WORDS = re.compile(r"\w.*?(?:\s%%|<!)")
_TAG_ENDS = {"{%": r"\{%-? *endcomment *-?%\}", "{>": r"<<\}", "{#": r"#\}"}
_HIDING_RULE = re.compile(r"([^{}<>]{1,300})\{[^{}]{0,300}?display *: *none", re.I)
_ONE_CLASS = re.compile(r"(?:\.page |\.phb )?\w*\.([\w-]+)")
_GM_BOX = re.compile(
    rf"^(?P<mark>[ \t>]*+(?:\[!|:::++ ?)(?:{GM_CLASS.pattern})"
    r"(?:(?:\|\w*)?\][+-]?|(?= |$)))(?P<title>.*)",
    re.M | re.I,
)
_WITHOUT_END = ("img", "br", "hr", "input")
_QUOTED = re.compile(r"['\"]([^'\"]*)['\"]")


def scrub(text: str, start: int, dialect: Dialect, report: NoteProblems) -> str:
    """Gives the text from `start` on, ready to parse, and tells `report` each line's origin.

    Raises ContentError where it is unclear what is a comment.
    """
    try:
        return _Scrubber(text, start, dialect, report).run()
    except DoubtfulComment as doubt:
        position, message, fix = doubt.args
        line = text.count("\n", 0, start + position)
        raise refusal(report.place(line), message, fix) from None


def _titled_for_the_gm(box: re.Match[str]) -> str:
    """Says in a box's title that it is the GM's. Later steps see its title, and not its type."""
    title = box["title"].strip()
    return f"{box['mark']} {title} (GM)" if title else f"{box['mark']} {FOR_THE_GM}"


def _landmarks(text: str) -> re.Pattern[str]:
    """Gives the pattern of all that needs a look, with the classes that this note's CSS hides."""
    ends = [found.end() for found in re.finditer(r"display *: *none", text, re.I)]
    rules = (_HIDING_RULE.findall(text, max(0, end - 600), end) for end in ends[:100])
    selectors = (one.strip() for some in rules for rule in some for one in rule.split(","))
    classes = {found[1] for one in selectors if (found := _ONE_CLASS.fullmatch(one))}
    if not classes:
        return _LANDMARK
    names = "|".join(sorted(classes))
    hidden = rf"""(?:{_UNSEEN}|class=["'](?:[\w -]* )?(?:{names})["' ])"""
    return re.compile(_LANDMARK.pattern.replace(_UNSEEN, hidden), _LANDMARK.flags)


class _Scrubber:
    def __init__(self, text: str, start: int, dialect: Dialect, report: NoteProblems) -> None:
        self.text, self.dialect, self.report = text, dialect, report
        self.start, self.comments = start, Comments(text[start:])
        self.landmarks = _landmarks(text)
        self.kept: list[str] = []
        self.hidden: list[str] = []
        self.lines = [1]
        self.position = self.line = 0
        self.box_ends: set[int] = set()
        self.next_match: dict[str, re.Match[str] | None] = {}

    def run(self) -> str:
        self.drop(self.start)
        while found := self.landmarks.search(self.text, self.position):
            self.keep(found.start())
            if found["fence"]:
                self.fence(found)
            elif found["comment"]:
                self.comment(found)
            elif found["ticks"]:
                self.code_span(found)
            elif found["aside"]:
                self.aside(found)
            elif found["tag"]:
                self.tagged_comment(found)
            elif found["escaped"]:
                message = "This looks like a comment that an editor has escaped, so it would print."
                raise self.doubt(message, "Write it as %% this %%, or show it between backticks.")
            elif found["unseen"]:
                self.unseen(found)
            elif found["unseen_block"]:
                raise self.doubt("This block is styled to be unseen, and styles are not kept.")
            elif found["element"]:
                self.element(found)
            elif found["template"]:
                self.template(found)
            else:
                self.keep(found.end())
        self.keep(len(self.text))
        lines = "".join(self.kept).split("\n")
        gone = commented_lines(lines, "".join(self.hidden), has_variables=self.dialect is V3)
        self.report.lines = [origin for n, origin in enumerate(self.lines) if n not in gone]
        left = "\n".join(line for n, line in enumerate(lines) if n not in gone)
        return _GM_BOX.sub(_titled_for_the_gm, left)

    def doubt(self, message: str, fix: str = "To hide it, put it between %% and %%.") -> Exception:
        return refusal(self.report.place(self.line), message, fix)

    def hide(self, end: int) -> None:
        self.hidden.append(self.text[self.position : end])
        self.drop(end)

    def keep(self, end: int) -> None:
        if piece := self.text[self.position : end]:
            count = piece.count("\n")
            self.kept.append(piece)
            self.lines += range(self.line + 2, self.line + 2 + count)
            self.position, self.line = end, self.line + count

    def drop(self, end: int) -> None:
        """Leaves text out. A line left empty goes too, and so splits no table or paragraph."""
        at_line_start = not self.kept or self.kept[-1].endswith("\n")
        if at_line_start and self.text.startswith("\n", end):
            end += 1
        self.line += self.text.count("\n", self.position, end)
        self.position = end
        if at_line_start:
            self.lines[-1] = self.line + 1

    def find(self, pattern: str, start: int) -> re.Match[str] | None:
        """Searches on, and remembers, so that many openers with no closer cost one search."""
        known = self.next_match.get(pattern)
        if pattern not in self.next_match or (known and known.start() < start):
            self.next_match[pattern] = re.compile(pattern, re.M | re.I).search(self.text, start)
        return self.next_match[pattern]

    def fence(self, opening: re.Match[str]) -> None:
        if opening.end() in self.box_ends:
            self.kept.append(opening["margin"] + ":::")
            self.drop(opening.end())
            return
        closing = self.closing_fence(opening)
        if not closing:
            self.report.warn(self.line, "This code fence has no partner.", "Close it or remove it.")
            self.drop(opening.end("fence"))
        elif self.dialect.paged and not self.text[opening.end("fence") : closing.start()].strip():
            self.kept.append(opening["margin"] + "\\column")
            self.drop(closing.end())
        elif opening["info"].startswith("ad-"):  # Obsidian's older boxes hold prose, not code.
            self.kept.append(opening["margin"] + ":::")
            self.drop(opening.start("info") + len("ad-"))
            self.box_ends.add(closing.end())
        elif opening["info"].strip() == "css" and self.is_style_tab():
            self.report.styling_ignored(self.report.place(self.line))
            self.drop(closing.end())
        elif opening[0].endswith("~") and _OPENER.search(self.text, opening.end(), closing.start()):
            message = "These tildes start a block of code, in which a comment would print."
            raise self.doubt(message, "Use --- for a rule across the page, or ``` for code.")
        elif holds_data(opening["info"]):
            self.data(opening, closing)
        else:
            self.keep(closing.end())

    def data(self, opening: re.Match[str], closing: re.Match[str]) -> None:
        """Keeps a plugin's fence without its comments, and with as many lines as it had."""
        place, body = self.report.place(self.line), self.text[opening.end() : closing.start()]
        self.keep(opening.end())
        self.keep(closing.start())
        self.kept[-1] = without_data_comments(opening["info"], body, place)
        self.keep(closing.end())

    def closing_fence(self, opening: re.Match[str]) -> re.Match[str] | None:
        mark, quotes = opening["fence"], min(opening["margin"].count(">"), 20)
        pattern = rf"^(?:[ \t]*+>){{{quotes}}}[ \t]*+{mark[0]}{{{min(len(mark), 20)},}}$"
        closing = self.find(pattern, opening.end())
        limits = [PAGE_BREAK_LINE] if self.dialect.paged else []
        if quotes:
            limits.append(r"^(?![ \t]*+>)")
        elif len(opening["margin"].expandtabs()) > 1:  # In a list, so it ends with its item.
            limits.append(r"^\S")
        for limit in limits:
            found = self.find(limit, opening.end())
            if closing and found and found.start() < closing.start():
                return None
        return closing

    def is_style_tab(self) -> bool:
        """Tells whether a `css` fence is The Homebrewery's style tab, which is above all prose."""
        return self.dialect in (V3, LEGACY) and all(piece.isspace() for piece in self.kept)

    def code_span(self, span: re.Match[str]) -> None:
        """Keeps a comment that is plainly shown as code. A backtick may also stand for feet."""
        inside = span[0].strip("`")
        if len(span["ticks"]) > 1 or not _OPENER.search(inside):
            self.keep(span.end())
            return
        before, after = self.text[span.start() - 1], self.text[span.end() : span.end() + 1]
        if before.isalnum() or after.isalnum():
            self.keep(span.end("ticks"))
        elif _AMID_WORDS.search(inside) and not inside.endswith(("%%", ">")):
            message = "The backticks around this comment may or may not make it code, which prints."
            raise self.doubt(message, "Write ' for feet, or use double backticks for code.")
        else:
            self.keep(span.end())

    def comment(self, opening: re.Match[str]) -> None:
        end = self.comments.end_of(opening.start() - self.start)
        if end is None:
            message = "This comment never ends, so the rest of the file is left out."
            closer = "%%" if opening[0].startswith("%") else "-->"
            self.report.warn(self.line, message, f"End it with {closer}.")
            self.hide(len(self.text))
        elif self.start + end == opening.start():
            self.keep(opening.end())
        else:
            self.hide(self.start + end)

    def aside(self, line: re.Match[str]) -> None:
        """Hides a link definition that serves as a comment: `[//]: # (this)`."""
        if line[0].count("(") > line[0].count(")"):
            raise self.doubt("It is unclear where this comment ends.")
        self.hide(line.end())

    def tagged_comment(self, opening: re.Match[str]) -> None:
        """Hides a comment of Jekyll's, Jinja's or CriticMarkup's."""
        if not (closing := self.find(_TAG_ENDS[opening[0][:2]], opening.end())):
            raise self.doubt("It is unclear where this comment ends.")
        self.hide(closing.end())

    def unseen(self, opening: re.Match[str]) -> None:
        """Hides an HTML element that a browser would not show, with all that is in it."""
        name, end = opening["unseen"].lower(), opening.end()
        depth = 0 if name in _WITHOUT_END or opening[0].endswith("/>") else 1
        while depth:
            if not (tag := self.find(rf"<(/?){name}(?:\s[^<>]*+)?>", end)):
                raise self.doubt(f"This <{name}> is hidden, but never ends.", f"Add </{name}>.")
            depth, end = depth + (-1 if tag[1] else 1), tag.end()
        self.hide(end)

    def element(self, opening: re.Match[str]) -> None:
        name, place = opening["element"].lower(), self.report.place(self.line)
        closing = self.find(rf"</{name}\s*>", opening.end())
        if name == "style":
            self.report.styling_ignored(place)
            self.drop(closing.end() if closing else css_end(self.text, opening.end()))
        elif closing:
            fix = "Save a drawing as an .svg file." if name == "svg" else "Remove it."
            self.report.summarise(place, f"This <{name}> element is left out.", fix)
            self.drop(closing.end())
        else:
            self.keep(opening.end())

    def template(self, tag: re.Match[str]) -> None:
        """Unwraps a site generator's tag in an address: `]({{ '/map.png' | relative_url }})`."""
        self.report.warn(self.line, "A template tag is not run.", "Write the address itself.")
        if quoted := _QUOTED.search(tag["template"]):
            self.kept.append(quoted[1])
        self.drop(tag.end())
