"""The product's own words on a handout, which a ruleset can translate."""

import re
from collections.abc import Mapping


class Labels:
    """Named `_` wherever it is used, with a literal text, so that the labels can be listed."""

    def __init__(self, translations: Mapping[str, str] | None = None) -> None:
        self._translations = {
            text.casefold(): translated for text, translated in (translations or {}).items()
        }

    def __call__(self, text: str, /, **values: object) -> str:
        """Translate, then fill each `{name}`. A translation is never a format string."""
        text = self._translations.get(text.casefold(), text)
        if not values:
            return text
        return re.sub(r"\{(\w+)\}", lambda blank: str(values.get(blank[1], blank[0])), text)
