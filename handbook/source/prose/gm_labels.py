"""Recognises the words with which an author marks something as the GM's alone."""

import re
from typing import NamedTuple

from handbook.names import fold
from handbook.source.markdown.gm_classes import GM_CLASS

_MARKING_WORD = re.compile(r"\b[gd]m|referee|keeper|master|secret|spoiler|player|#private")
_LONGEST_TITLE = 1000

_GAP = r"[\s-]{1,3}"
_SURELY_GM = r"(?:[gd]m(?:[/ ][gd]m)?|referee|game ?master|dungeon master)"
_GM = rf"(?:{_SURELY_GM}|keeper)(?:['’]?s)?"  # a Keeper by itself may be a role
_GM_ONLY = rf"(?:for (?:the )?)?{_GM}{_GAP}(?:eyes{_GAP})?only"
_THE_GMS = (
    rf"{_GM_ONLY}|(?:(?:secret|private|hidden|for(?: the)?) )?"
    rf"(?:{_GM}{_GAP}(?:notes?|tips?|secrets?|info|information|stuff|section)"
    rf"|notes? (?:for|to) (?:the )?{_GM})"
)
_MARK = (
    rf"{_THE_GMS}|(?:only )?for (?:the )?{_GM}(?: eyes)?|secrets?|spoilers?(?: ahead| below)?"
    r"|not for (?:the )?players|players,? (?:keep out|do(?: not|n['’]t) read)"
)
_TITLE = re.compile(
    rf"{_MARK}|(?:{_THE_GMS}) .*|.*\b(?:{_THE_GMS})|secret {_GM} .*|secrets (?:and )?clues"
    r"|what (?:the )?players do(?: not|n't) know"
)
_HASH_TAG = rf"(?<!\S)#(?:{GM_CLASS.pattern})(?![\w/-])"
_TITLE_BREAK = re.compile(r"[:()\[\]!|–—]| - ")
_LABEL_END = r"(?: ?\([^()\n]{1,60}\))? ?(?:[:–—]| - )"
_ASIDE = re.compile(
    rf"(?P<whole>{_HASH_TAG}|[(\[]{_GM_ONLY}[)\]]|\A[(\[]{_SURELY_GM}[)\]])"
    rf"|(?P<bracket>[(\[])(?:{_MARK}|{_SURELY_GM}){_LABEL_END}"
    rf"|(?:^|(?<=[.!?] )|(?<=[.!?][\"”)] ))[^\w\n(\[.!?]{{0,4}}"
    rf"(?:(?:{_MARK}){_LABEL_END}|(?:{_THE_GMS})(?:[.!]|[^\w\n]{{0,9}}$)"
    rf"|(?-i:[GD]M ONLY)\b|(?P<speaker>{_SURELY_GM}):)"
    rf"|\b(?<!the )(?:{_THE_GMS}):",
    re.I | re.M,
)
_PLAYER_SPEAKS = re.compile(r"^\W{0,3}(?:player|pc)s?(?: \w+)?(?::|$)", re.I | re.M)
_PROPERTY = re.compile(r"^\w[\w ]{0,24}:", re.M)


class Aside(NamedTuple):
    """Where words for the GM lie in a text. What follows their label starts at `body`."""

    start: int
    body: int
    end: int


def may_be_marked(text: str) -> bool:
    """Tells quickly whether a text could have any of these labels."""
    return bool(_MARKING_WORD.search(text.lower()))


def is_gm(title: str) -> bool:
    """Tells whether a title is just 'GM' or the like, which may also name a speaker."""
    return bool(re.fullmatch(rf"{_SURELY_GM}(?:'?s)?", _trimmed(title)))


def says_gm_only(text: str) -> bool:
    return bool(re.search(rf"\b{_GM_ONLY}\b", fold(text)))


def is_gm_title(title: str) -> bool:
    """Tells whether a title, or a part of it, is such as 'GM Notes' or 'Secret'."""
    if len(title) > _LONGEST_TITLE or not may_be_marked(title):
        return False
    pieces = map(_trimmed, _TITLE_BREAK.split(title))
    is_tagged = re.search(rf"[(\[]{_SURELY_GM}(?:['’]?s)?[)\]]|{_HASH_TAG}", title, re.I)
    return bool(is_tagged) or any(map(_TITLE.fullmatch, pieces))


def is_dialogue(text: str) -> bool:
    """Tells whether a player speaks in a text, so that 'GM:' starts a speech too."""
    return bool(_PLAYER_SPEAKS.search(text))


def gm_asides(text: str, *, in_dialogue: bool) -> list[Aside]:
    """Finds the labels in a paragraph, each with the words that it holds for."""
    asides, at, text = [], 0, re.sub(r"[^\S\n]", " ", text)
    while found := _ASIDE.search(text, at):
        at = found.end()
        if found["whole"]:
            return [Aside(0, len(text) if found[0] == text.strip() else 0, len(text))]
        if not (found["speaker"] and in_dialogue):
            at = _after_brackets(text, found.start()) if found["bracket"] else _end(text, found)
            asides.append(Aside(found.start(), found.end(), at))
    return asides


def _end(text: str, label: re.Match[str]) -> int:
    """Gives the paragraph's end or, in a list such as 'Check:' and 'Success:', the next label."""
    is_listed = label.start() and text[label.start() - 1] == "\n" and _PROPERTY.match(text)
    following = _PROPERTY.search(text, label.end()) if is_listed else None
    return following.start() if following else len(text)


def _after_brackets(text: str, start: int) -> int:
    depth, closer = 0, ")" if text[start] == "(" else "]"
    for at in range(start, len(text)):
        depth += (text[at] == text[start]) - (text[at] == closer)
        if not depth:
            return at + 1
    return len(text)


def _trimmed(title: str) -> str:
    """Gives a title's words, without signs or the number of its section."""
    return " ".join(re.findall(r"[\w']+,?", fold(title))).strip(",").lstrip("0123456789 ")
