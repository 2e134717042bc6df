"""Gives an activity a check that odds can be worked out from, where its words leave no doubt."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from handbook.emphasis import plain
from handbook.names import fold
from handbook.rules.activities import Check, Tier
from handbook.rules.formula import Fixed, Formula
from handbook.rules.parts import Effects
from handbook.rules.tables import Table
from handbook.rules.written import Passage, WrittenActivity
from handbook.source.prose.checks import certain_dc, is_altered, own_dice
from handbook.source.prose.highlights import CardText
from handbook.source.prose.outcomes import is_plain, tier_target

STEM = 5
"""So many letters make 'Navigator' and 'Navigation DC' the same thing."""

_OTHER_DICE = re.compile(
    r"\b(?:[2-9]d(?:6|8|10|12|20)|d100) ?\+ ?(?:your )?"
    r"(?:skill|stat|attribute|ability|modifier|mod)\b"
    r"|\broll(?:s|ing)?[ -]under\b|\bdice pool\b|\b(?:instead|in place) of (?:an?|the) 1?d20\b",
    re.IGNORECASE,
)
_VAGUE_WORDS = ("the", "a", "an", "make", "keep", "set", "take", "find", "dc", "dcs", "table")


def is_d20(text: str, cards: Sequence[CardText]) -> bool:
    """Tells whether these rules roll a d20 and a modifier against a DC, as fifth edition does."""
    if not re.search(r"\bDC", text) or _OTHER_DICE.search(text):
        return False
    if any(own_dice(card.check_sentence) and "DC" in card.check_sentence for card in cards):
        return False
    names_it = (
        r"\bd20 ?(?:\+|and add|plus|check|test)|\b5e\b|\b(?:Wisdom|Intelligence|Constitution)\b"
    )
    is_known = any(card.check and card.check.is_fifth_edition for card in cards)
    # With no card to say otherwise, a DC is what it is in nearly every game that has one.
    return is_known or bool(re.search(names_it, text)) or not any(card.check for card in cards)


def with_check(
    activity: WrittenActivity, card: CardText, ladder: Table | None, *, has_d20: bool
) -> WrittenActivity:
    """Adds a check to an activity, if its odds are certain. Its DC may come from `ladder`."""
    outcomes = [one for one in card.passages if one.style in ("success", "failure")]
    # One character's chance would be taken for the party's.
    if any("group check" in one.text.lower() for one in card.passages):
        return activity
    if is_altered(card.check_sentence, " ".join(plain(one.text) for one in card.passages)):
        return activity
    dice = own_dice(card.check_sentence)
    check = Check(text=card.check.names[:1].upper() + card.check.names[1:] if card.check else "")
    if tiers := _tiers(outcomes):
        is_by_dc = all("DC" in one.label.upper() for one in outcomes if one.style == "success")
        if dice and "DC" not in card.check_sentence:
            check = replace(check, roll=Formula.parse(dice))
        elif not has_d20 or not (is_by_dc or (card.check and card.check.is_fifth_edition)):
            return activity
        failure = Effects(text=_words(outcomes, "failure"))
        return replace(activity, check=check, tiers=tiers, failure=failure)
    dc = stated_dc(card)
    # Degrees of success may turn on the natural roll, which these odds know nothing of.
    is_graded = any("crit" in one.label.lower() for one in outcomes)
    if not has_d20 or dice or is_graded or (dc is None and not ladder):
        return activity
    target = Fixed.parse(str(dc)) if dc is not None or not ladder else Fixed.parse(ladder.name)
    simple = [one for one in outcomes if is_plain(one.label)]
    success, failure = (Effects(text=_words(simple, style)) for style in ("success", "failure"))
    return replace(activity, check=replace(check, dc=target), success=success, failure=failure)


def stated_dc(card: CardText) -> int | None:
    """Gives the DC in the check's own sentence, or in a line such as 'DC: 15' or 'The DC is 15.'"""
    if "DC" in card.check_sentence:
        return certain_dc(card.check_sentence)
    lines = (plain(f"{one.label} {one.text}").strip() for one in card.passages)
    said = (
        found[0]
        for line in lines
        for found in re.finditer(r"(?:^|(?<=\. ))(?:The )?DC(?: is|:)? ?\d+(?:\.|$)", line)
    )
    found = {certain_dc(sentence) for sentence in said}
    return found.pop() if len(found) == 1 else None


def _words(outcomes: Sequence[Passage], style: str) -> str:
    text = " ".join(one.text for one in outcomes if one.style == style)
    return text[:1].upper() + text[1:]


def _tiers(outcomes: Sequence[Passage]) -> tuple[Tier, ...]:
    good = [one for one in outcomes if one.style == "success"]
    targets = {tier_target(one.label): one for one in good}
    if not good or None in targets or len(targets) < len(good):
        return ()
    return tuple(
        Tier(
            dc=Fixed.parse(str(target)),
            name=_range_in(targets[target].label),
            text=_words([targets[target]], "success"),
        )
        for target in sorted(filter(None, targets))
    )


def _range_in(label: str) -> str:
    """Gives the '7–9' of 'On a 7–9,' to name a tier by. One with a DC needs no name."""
    found = re.search(r"\d.*[\w+]", label)
    return found[0] if found and "DC" not in label.upper() else ""


def ladder_for(
    card: CardText, own: Sequence[Table], others: Sequence[Table], headings: Mapping[str, str]
) -> Table | None:
    """Gives the one ladder that a card's DC comes from: its own, or one that bears its name.

    `headings` has the heading of each ladder that is a column of a wider table.
    """
    if stated_dc(card) is not None or any(
        tier_target(one.label) for one in card.passages if one.style == "success"
    ):
        return None
    if own:
        return own[0] if len(own) == 1 else None
    text = fold(" ".join(plain(one.text) for one in card.passages))
    by_title = [
        one for one in others if _stems(one.title) and _stems(one.title) <= _stems(card.title)
    ]
    named = [one for one in others if _is_mentioned(one, headings.get(one.name, ""), text)]
    found = by_title or named
    return found[0] if len(found) == 1 else None


def _stems(title: str) -> set[str]:
    words = re.findall(r"[^\W\d_]+", fold(title))
    return {re.sub(r"(?:ing|e|s)$", "", word)[:STEM] for word in words if word not in _VAGUE_WORDS}


def _is_mentioned(ladder: Table, column: str, text: str) -> bool:
    """Tells whether a text names a ladder, as in 'the Forage DC', and adds nothing to it."""
    for name in (ladder.title, ladder.heading, column, *ladder.columns):
        words = re.sub(r" (?:dcs?|table)\b", "", fold(name))
        if words and re.search(rf"\b{re.escape(words)}(?:'s)? (?:dc|table)\b(?! ?\+)", text):
            return True
    return False
