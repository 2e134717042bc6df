"""Keeps an abbreviation or a unit on the same line as its number."""

import re

NO_BREAK_SPACE = "\u00a0"

# Only shapes are known, not words: "DC 15" and "СЛ 15", "3 gp" and "10 km", "24 miles".
_CAPITALS = "A-ZÀ-ÖØ-ÞΑ-ΩА-ЯЁ"
_LOOSE_SPACE = re.compile(
    rf" (?:(?<=[{_CAPITALS}]{{2}} )(?=[+−-]?\d)"
    rf"|(?<=\d )(?=(?:[^\W\d_]{{1,2}}|[{_CAPITALS}]{{3}}|%"
    r"|(?:lb|mile|hour|minute|min|day|week|yard|league|metre|meter|round|pound|gallon)s?"
    r"|feet|foot|mph|hex|hexes)(?!\w)(?<! (?:or|to|of|in|on|if|is|as|at|by|an|it))(?<! a)))"
)
_TAG = re.compile(r"(<[^>]*>)")
_OPENING_EMPHASIS = re.compile(rf"(?<=[{_CAPITALS}]{{2}}) (?=(?:<(?:strong|em|span|b)\b[^>]*>)+\d)")


def unbroken(text: str) -> str:
    """Plain text in which "DC 15" and "24 miles" cannot be split between lines."""
    return _LOOSE_SPACE.sub(NO_BREAK_SPACE, text)


def unbroken_html(html: str) -> str:
    """The same for the text of some HTML, leaving its tags alone."""
    pieces = _TAG.split(_OPENING_EMPHASIS.sub(NO_BREAK_SPACE, html))
    pieces[::2] = map(unbroken, pieces[::2])
    return "".join(pieces)
