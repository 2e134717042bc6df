"""A ruleset's translations match the words that the handouts print."""

import re
from collections.abc import Iterator

from handbook.names import fold
from handbook.problems import did_you_mean
from handbook.schema import Fault
from handbook.source.label_list import all_labels
from handbook.source.validation.draft import Draft

_BLANK = re.compile(r"\{\w+\}")


def check_labels(draft: Draft) -> Iterator[Fault]:
    """Warnings for a key that is no label, and for a translation with other blanks."""
    translations = draft.ruleset.labels
    known = {text.casefold(): text for text in all_labels()} if translations else {}
    for key, translated in translations.items():
        path, label = ("labels", fold(key)), known.get(key.casefold())
        if label is None:
            fix = did_you_mean(key, known.values(), "Run 'handbook labels' to list them all.")
            yield Fault(path, f"No handout has the label '{key}'.", fix, warning=True)
        elif (blanks := set(_BLANK.findall(label))) != set(_BLANK.findall(translated)):
            fix = (
                f"Keep {', '.join(sorted(blanks))} as written."
                if blanks
                else "Take out the braces."
            )
            yield Fault(path, f"The translation of '{key}' has other blanks.", fix, warning=True)
