"""markdown-it's tokens to a tree."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from markdown_it.token import Token

from handbook.html_tree import BLOCKS, Element
from handbook.problems import Place
from handbook.source.files import IMAGE_SUFFIXES
from handbook.source.markdown.author_html import (
    VOID_TAGS,
    AuthorTag,
    decorate,
    element_for,
    set_width,
)
from handbook.source.markdown.dialects import V3, Dialect
from handbook.source.markdown.gm_classes import GM_CLASS, label_for_the_gm
from handbook.source.markdown.open_elements import OpenElements
from handbook.source.markdown.picture_options import apply_words, read_label
from handbook.source.markdown.report import NoteProblems, refusal
from handbook.source.markdown.syntax.icons import die_of

_DASH = re.compile(r"(?<![-|:])-{2,3}(?![-|:>])")
_EDITORS_LOGO = re.compile(r"/assets/naturalCritLogo\w*\.svg$")  # in The Homebrewery's covers
_HASHES = re.compile(r" *(#{1,6}) +")
_SEVERAL_WORDS = re.compile(r" *+[^\s={]++ [^={]+")
_IMPLIED_TAGS = frozenset({"thead", "tbody", "tfoot", "colgroup", "col"})
_ICON_CLASSES = frozenset({"fa", "fas", "far", "fab", "df", "gi", "ei"})
_PLAYERS = frozenset({"iframe", "object", "embed", "video", "audio"})


def build_tree(tokens: list[Token], env: dict[str, Any], dialect: Dialect) -> Element:
    builder = _Builder(env, dialect)
    builder.read(tokens)
    for element in builder.for_the_gm:
        label_for_the_gm(element)
    return builder.root


class _Builder:
    def __init__(self, env: dict[str, Any], dialect: Dialect) -> None:
        self.env, self.dialect = env, dialect
        self.report: NoteProblems = env["report"]
        self.line, self.page = 0, 1
        self.after_tag = False
        self.ended_by_a_break: list[str] = []
        self.for_the_gm: list[Element] = []
        self.first_embed: tuple[Element, int] | None = None
        """The parent and the index of the first embed that splits the paragraph being read."""
        self.root = Element("div", self.place)
        self.tree = OpenElements(self.root)
        self.waiting_names = ["p1"] if dialect.paged else []
        self.readers: dict[str, Callable[[Token], object]] = {
            "text": lambda token: self.text(self.with_dashes(token.content)),
            "text_special": lambda token: self.text(token.content),
            "inline": self.inline,
            "softbreak": self.line_end,
            "hardbreak": self.line_end,
            "paragraph_open": self.paragraph,
            "paragraph_close": lambda token: self.tree.end_leaf(),
            "code_inline": lambda token: self.add("code", {}, token.content),
            "fence": self.code_block,
            "code_block": self.code_block,
            "hr": lambda token: self.add("hr", {"mark": token.markup[:1]}),
            "spacer": lambda token: self.add("spacer", {}),
            "hash tag": lambda token: self.add("span", {"class": "tag"}, token.content),
            "image": self.image,
            "embed": self.embed,
            "wikilink": self.wikilink,
            "footnote_ref": self.footnote_mark,
            "block id": self.block_id,
            "break": self.page_or_column_break,
            "tag": self.tag,
            "curly close": self.curly_close,
            "injector": self.injector,
            "missed comment": self.missed_comment,
            "icon": lambda token: self.icon(token.content),
        }

    @property
    def place(self) -> Place:
        return self.report.place(self.line)

    def read(self, tokens: Iterable[Token]) -> None:
        for token in tokens:
            if token.map:
                self.line = token.map[0]
            if reader := self.readers.get(token.type):
                reader(token)
            elif token.nesting > 0:
                self.tree.open(self.markdown_element(token), f"{token.tag} {token.level}")
            else:
                self.tree.close(f"{token.tag} {token.level}")
            self.after_tag = token.type == "tag"

    def markdown_element(self, token: Token) -> Element:
        attributes = {key: str(value) for key, value in token.attrs.items()}
        element = Element(token.tag, self.place, attributes, wide=token.meta.get("wide", False))
        if token.type == "link_open":
            element.become("link", {"target": attributes["href"]})
        elif token.type == "footnote_reference_open":
            element.become("footnote", {"label": token.meta["label"]})
        elif token.tag == "blockquote" and attributes:
            element.tag = "aside"
        return element

    def add(self, tag: str, attributes: dict[str, str], text: str = "") -> Element:
        element = Element(tag, self.place, attributes, [text] if text else [])
        self.tree.add(element)
        return element

    def with_dashes(self, text: str) -> str:
        """Turns two or three hyphens into a dash, as The Homebrewery does."""
        if self.dialect is not V3 or "--" not in text:
            return text
        return _DASH.sub(lambda hyphens: "–" if hyphens[0] == "--" else "—", text)

    def text(self, text: str) -> None:
        top = self.tree.top
        if top.tag in BLOCKS and not top.children and not text.strip(" "):
            return
        if not self.tree.leaf:
            if not text.strip():
                return
            # In a brew, what follows a <div> on its line is a line of Markdown.
            if self.after_tag and self.dialect.paged and (hashes := _HASHES.match(text)):
                self.tree.open(Element(f"h{len(hashes[1])}", self.place), "heading")
                text = text[hashes.end() :]
            self.tree.ensure_leaf(self.place)
        if self.waiting_names and (leaf := self.tree.leaf):
            leaf.names += tuple(self.waiting_names)
            self.waiting_names.clear()
        self.tree.top.children.append(text)

    def paragraph(self, token: Token) -> None:
        """Starts a paragraph, unless an empty `<h5>` or `<summary>` above awaits the text."""
        if (leaf := self.tree.leaf) and (
            leaf.text() or any(p.tag in VOID_TAGS for p in leaf.walk())
        ):
            self.tree.end_leaf()

    def inline(self, token: Token) -> None:
        if task := token.meta.get("task"):
            self.add("span", {"class": task})
        self.read(token.children or ())
        self.tree.close("heading")
        if self.first_embed:
            parent, index = self.first_embed
            for block in parent.children[index:]:
                if isinstance(block, Element):
                    block.continues = True
            self.first_embed = None

    def line_end(self, token: Token) -> None:
        self.tree.close("heading")
        if self.tree.leaf and (token.type == "hardbreak" or self.dialect.keeps_lines):
            last = self.tree.top.children[-1:]
            if not (last and isinstance(last[0], Element) and last[0].tag == "br"):
                self.add("br", {})
        else:
            self.text(" ")
        self.line += 1

    def code_block(self, token: Token) -> None:
        """Adds a block of code.

        Several words after the fence are its first line, not a language.
        """
        first_line = f"{token.info.strip()}\n" if _SEVERAL_WORDS.fullmatch(token.info) else ""
        code = Element("code", self.place, {}, [(first_line + token.content).rstrip()])
        self.add("pre", {}).children = [code]

    def image(self, token: Token) -> None:
        alt = "".join(
            " " if "break" in child.type else child.content for child in token.children or ()
        )
        self.add_image(str(token.attrs["src"]), alt)

    def add_image(self, address: str, label: str) -> None:
        if _EDITORS_LOGO.search(address):
            return
        picture = self.add("img", {"src": address})
        apply_words(picture, address.lower().split("#")[1:])
        set_width(picture, read_label(picture, label))

    def embed(self, token: Token) -> None:
        name = token.content.partition("#")[0].lower()
        if name.endswith((*IMAGE_SUFFIXES, ".excalidraw", ".excalidraw.md")):
            self.add_image(token.content, f"|{token.info}")
            return
        level = leaf.level if (leaf := self.tree.leaf) else 0
        self.add("embed", {"target": token.content, "label": token.info, "level": str(level)})
        if leaf and not self.first_embed:
            self.first_embed = self.tree.top, len(self.tree.top.children) - 1

    def wikilink(self, token: Token) -> None:
        self.tree.open(Element("wikilink", self.place, {"target": token.content}), "]]")
        self.read(token.children or ())
        self.tree.close("]]")
        self.line += token.markup.count("\n")

    def footnote_mark(self, token: Token) -> None:
        label = token.meta.get("label", f"inline {token.meta['id']}")
        self.add("sup", {"class": "footnote-ref", "label": label})
        if "label" not in token.meta:
            body = Element("footnote", self.place, {"label": label})
            self.root.children.append(body)
            outer, self.tree = self.tree, OpenElements(body)
            self.read(self.env["footnotes"]["list"][token.meta["id"]].get("tokens", ()))
            self.tree = outer

    def block_id(self, token: Token) -> None:
        if target := self.tree.leaf or self.last_element():
            target.names += (token.content,)

    def last_element(self) -> Element | None:
        for child in reversed(self.tree.top.children):
            if isinstance(child, Element):
                return child
            if child.strip():
                break
        return None

    def page_or_column_break(self, token: Token) -> None:
        if token.content == "page break":
            # Each page of a brew stands alone, so tags left open end with it.
            self.ended_by_a_break = self.tree.close_all()
            self.page += 1
            self.waiting_names.append(f"p{self.page}")
        self.add(token.content, {"forced": ""} if token.markup.startswith("\\newpage") else {})

    def tag(self, token: Token) -> None:
        tag: AuthorTag = token.meta["tag"]
        if tag.closing:
            if not self.tree.close(tag.closer) and tag.name == "div":
                self.stray("</div>")
        elif tag.name not in _IMPLIED_TAGS:
            self.open_tag(tag)
        self.line += token.content.count("\n")

    def open_tag(self, tag: AuthorTag) -> None:
        self.note_losses(tag)
        element, leaf = element_for(tag, self.place), self.tree.leaf
        if leaf and leaf.level and element.tag in ("div", "p"):
            element.become("span")
        if tag.name in VOID_TAGS:
            self.tree.add(element)
        else:
            self.tree.open(element, tag.closer)
        if any(map(GM_CLASS.fullmatch, tag.classes)):
            self.for_the_gm.append(element)
        if tag.anchor and leaf and len(leaf.children) > 1 and leaf is self.tree.leaf:
            leaf.names += (tag.anchor,)
        elif tag.anchor:
            self.waiting_names.append(tag.anchor)

    def note_losses(self, tag: AuthorTag) -> None:
        if tag.loses_styling:
            self.report.styling_ignored(self.place)
        if not _ICON_CLASSES.isdisjoint(tag.classes):
            self.icon(" ".join(tag.classes))
        if "index" in tag.classes:
            message = "The page numbers in this index are not those of the book."
            self.report.summarise(self.place, message, "Remove it, and let the book make one.")
        if tag.name in _PLAYERS:
            self.report.summarise(
                self.place, f"This <{tag.name}> cannot be printed.", "Link to it."
            )

    def curly_close(self, token: Token) -> None:
        if self.tree.close("}}"):
            return
        if token.content:
            self.text(token.content)
        else:
            self.stray("}}")

    def stray(self, closer: str) -> None:
        if (awaited := closer.strip("</>")) in self.ended_by_a_break:
            self.ended_by_a_break.remove(awaited)
            return
        self.report.warn(self.line, f"This {closer} closes nothing, and is ignored.", "Remove it.")

    def injector(self, token: Token) -> None:
        tag: AuthorTag = token.meta["tag"]
        self.note_losses(tag)
        target = self.last_element() or self.tree.leaf
        if target and target.tag == "p" and [child.tag for child in target.elements] == ["img"]:
            target = target.elements[0]
        if target:
            decorate(target, tag)
        if tag.anchor and (block := self.tree.leaf or self.last_element()):
            block.names += (tag.anchor,)

    def missed_comment(self, token: Token) -> None:
        message = "This may be a comment, but a stray backtick or code fence makes that uncertain."
        raise refusal(self.place, message, "Pair the backticks before it.")

    def icon(self, name: str) -> None:
        """Prints a die, since it carries a rule. Other icons are only pictures."""
        die, face = die_of(name)
        if face:
            self.add("span", {"class": "die"}, face)
        elif die:
            self.text(die)
        else:
            message = "Icons, here and below, are left out."
            self.report.summarise(self.place, message, "Use a word or an image where one matters.")
