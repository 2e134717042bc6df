"""Names match whatever their case, and with spaces, hyphens or underscores."""

import re
import unicodedata
from functools import lru_cache

_SMALL_WORDS = frozenset(["a", "an", "and", "at", "by", "for", "in", "of", "on", "or", "the", "to"])


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """The form in which a name is stored and compared: 'Set_Up-Camp' is 'set up camp'."""
    name = unicodedata.normalize("NFC", name).lower().replace("’", "'")
    return re.sub(r"[\s_-]+", " ", name).strip()


def slug(name: str) -> str:
    """A name fit for a file or an anchor: 'set-up-camp'."""
    return "-".join(re.findall(r"[^\W_]+", fold(name).replace("'", "")))


def rule_anchor(sort: str, name: str) -> str:
    """Where a rule is printed: `activity-guide`, `table-navigation`, `ruling-the-die`."""
    return f"{sort}-{slug(name)}"


def titled(name: str) -> str:
    """A folded name as a heading: 'Lead the Way'."""
    return " ".join(
        word if index and word in _SMALL_WORDS else word[:1].upper() + word[1:]
        for index, word in enumerate(name.split())
    )
