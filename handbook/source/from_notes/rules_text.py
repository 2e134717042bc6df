"""Writes the cards and tables of a note as the sections of a ruleset."""

import re
from collections.abc import Iterator

from handbook.emphasis import plain
from handbook.html_tree import Element
from handbook.names import fold, titled
from handbook.rules.situation import BUILT_IN_NUMBERS
from handbook.rules.tables import Table
from handbook.rules.world import ANY_RULESETS_TAGS
from handbook.rules.written import Passage
from handbook.source.fifth_edition import ABILITIES, ABILITY_NAMES, SKILLS
from handbook.source.from_notes.tables_text import TablesWriter
from handbook.source.from_notes.world_text import WorldWriter, own_terrains
from handbook.source.from_notes.yaml_text import indented, keyed, listed, scalar
from handbook.source.prose.outcomes import is_plain
from handbook.source.prose.reader import ProseReader, ReadCard, formula_name, unused_name
from handbook.source.rule_files import shipped_world

GM_DC = "usual dc"
_OWN_NAMES = ("progress", "speed", "a day on the road", GM_DC, "lost", "mishaps", "dc")
"""Names that the starter's frame or the tool itself uses."""
_TERMS = re.compile(
    r"\bDC ?\d|advantage|\bcontest|\bopposed|\bgroup check|\badd \d?d\d", re.IGNORECASE
)
"""What a check against the GM's own DC would leave out."""
_BARE_CHECK = re.compile(
    r"(?:(?:you )?(?:make|roll)s?|it'?’?s)?(?: ?an?)? ?(?:against the \w+ dc)?\W*"
)


class RulesWriter:
    """`embeds` has, once `sections` is called, the embed for each element that became YAML."""

    def __init__(self, prose: ProseReader, chapter: str) -> None:
        self._prose = prose
        self._taken = {*_OWN_NAMES, *BUILT_IN_NUMBERS, *ABILITIES}
        self.kinds = {name: self._claim(kind.title) for name, kind in prose.kinds.items()}
        self._activities = {c.activity.name: self._claim(c.activity.name) for c in prose.cards}
        used = [
            c.activity.check.dc.text
            for c in prose.cards
            if c.activity.check and c.activity.check.dc
        ]
        shipped = list(shipped_world().get("terrains").entries)
        tables = [prose.tables[name] for name in prose.sources]
        own = own_terrains(tables, shipped, {*self._taken, *ANY_RULESETS_TAGS})
        self._terrains = [*shipped, *own]
        self.world = WorldWriter(tables, self._terrains, own, chapter)
        in_world = self.world.pointed_at | {self.world.weather.name if self.world.weather else ""}
        wanted = [t for t in prose.tables.values() if t.name in {*prose.sources, *used} - in_world]
        self._tables = {
            table.name: self._claim(_table_name(table, self._taken)) for table in wanted
        }
        self._needs_gm_dc = False
        self.unit = ""
        self.embeds: dict[Element, str] = {}

    def _claim(self, name: str) -> str:
        self._taken.add(name := unused_name(formula_name(fold(name)), self._taken))
        return name

    def sections(self) -> str:
        prose, lines = self._prose, []
        for name, source in prose.sources.items():
            parts = (*source.elements, *filter(None, [source.caption]))
            if name in self._tables:
                self.embeds |= dict.fromkeys(parts, f"![[table: {self._tables[name]}]]")
            else:
                # An empty embed keeps a table where it is, even within an activity.
                self.embeds |= dict.fromkeys(
                    parts, "" if name in self.world.pointed_at else "![[weather]]"
                )
        if prose.cards:
            lines += [
                "# 'chosen: each day' has every character pick one of a kind each day.",
                "kinds:",
            ]
            for name, kind in prose.kinds.items():
                keys = {"title": kind.title, "plural": kind.plural, "chosen": "each day"}
                lines.append(f"  {self.kinds[name]}: {keyed(keys)}")
            lines += ["", *_ABOUT_ACTIVITIES, "activities:"]
            lines += indented(line for card in prose.cards for line in self._activity(card))
        tables = TablesWriter(prose, self._tables, self._terrains)
        if self._tables:
            lines += [*_ABOUT_TABLES, "tables:", *indented(tables.lines())]
        if repeats := tables.repeats():
            lines += [
                "# These only repeat a column of another table.",
                "screen:",
                f"  leave out: {listed(repeats)}",
                "",
            ]
        lines += [*self.world.lines(), ""]
        self.unit = tables.unit
        if self._needs_gm_dc or not tables.speeds:
            lines.append("values:")
        if not tables.speeds:
            lines.append("  speed: 24   # not from the notes: the distance of a day")
        if self._needs_gm_dc:
            lines.append("  # Not from the notes: for the checks whose DC they leave to the GM.")
            lines.append(f"  {GM_DC}: {{value: 15, varies: yes, title: the GM’s DC}}")
        return "\n".join(lines)

    def _activity(self, card: ReadCard) -> Iterator[str]:
        activity, name = card.activity, self._activities[card.activity.name]
        own = [
            self._tables[p.text]
            for p in activity.passages
            if p.style == "table" and p.text in self._tables
        ]
        embed = f"![[activity: {name}]]"
        self.embeds |= {part: embed for part in card.member.source if part not in self.embeds}
        check = self._check(card)
        lead = next((one for one in activity.passages if one.style == "lead"), None)
        said = [lead, *(self._in_keys(card) if check else ())]
        lines = [f"title: {scalar(activity.title)}"] if activity.title != titled(name) else []
        lines.append(f"kind: {self.kinds[activity.kind]}")
        lines += [f"icon: {activity.icon}"] if activity.icon else []
        lines += [f"text: {scalar(lead.text)}"] if lead else []
        if check:
            lines += [f"check: {check}", *self._outcomes(card)]
        elif card.text.check:
            lines.append(
                "# Its check was not understood in full, so it is only in the notes below."
            )
        notes = [
            _note(one, card)
            for one in activity.passages
            if one not in said and one.style != "table"
        ]
        if notes:
            lines += ["notes:", *(f"  - {scalar(note)}" for note in notes)]
        if own:
            lines.append(f"tables: {listed(own)}")
        yield from (f"{name}:", *indented(lines), "")

    def _check(self, card: ReadCard) -> str:
        """Gives a check in one line if it can. One in another system's terms stays a note."""
        check, words = card.activity.check, card.text.check
        if not check and not (words and words.is_fifth_edition and self._prose.has_d20):
            return ""
        if not check and _TERMS.search(card.member.text):
            return ""
        target = None
        if check and check.dc:
            target = self._tables.get(check.dc.text, check.dc.text)
        elif not card.activity.tiers:
            target, self._needs_gm_dc = GM_DC, True
        text = words.names[:1].upper() + words.names[1:] if words else ""
        found = re.findall(rf"\b(?:{'|'.join([*SKILLS, *ABILITY_NAMES])})\b", fold(text))
        others = re.sub(rf"\b(?:{'|'.join([*found, 'or', 'save'])})\b|\W", "", fold(text))
        if found and not others and not (check and check.roll):
            word = "DC" if target and target.isdecimal() else "against"
            return scalar(f"{text} {word} {target}" if target else text)
        keys = {
            "text": "" if check and check.roll else text,
            "skills": [one for one in found if one in SKILLS],
            "abilities": [ABILITY_NAMES[one] for one in found if one in ABILITY_NAMES],
            "roll": check.roll if check else None,
            "dc": target,
        }
        return keyed(keys) if any(keys.values()) else "{roll: d20}"

    def _results(self, card: ReadCard) -> list[Passage]:
        """Gives the outcomes that the keys can hold: tiers, or the first success and failure."""
        passages = card.activity.passages
        own = passages[
            : next((n for n, p in enumerate(passages) if p.style == "heading"), len(passages))
        ]
        if card.activity.tiers:
            return [one for one in passages if one.style in ("success", "failure")]
        plain_ones = [one for one in own if is_plain(one.label)]
        firsts = (
            next((p for p in plain_ones if p.style == s), None) for s in ("success", "failure")
        )
        return list(filter(None, firsts))

    def _in_keys(self, card: ReadCard) -> Iterator[Passage]:
        yield from self._results(card)
        words, sentence = card.text.check, card.text.check_sentence
        rest = (sentence[: words.start] + sentence[words.end :]).lower() if words else ""
        # Words that name a DC stay, unless the check has found that DC.
        is_bare = _BARE_CHECK.fullmatch(" ".join(rest.split())) and (
            card.activity.check or "dc" not in rest
        )
        for one in card.activity.passages:
            if fold(one.label).rstrip(":") == "dc" and one.text.rstrip(".").isdecimal():
                yield one
            is_sentence = plain(one.text) == sentence
            if one.style == "roll" and (not is_sentence or one.label or is_bare):
                yield one

    def _outcomes(self, card: ReadCard) -> Iterator[str]:
        activity = card.activity
        if not activity.tiers:
            for one in self._results(card):
                yield f"{one.style}: {scalar(one.text[:1].upper() + one.text[1:])}"
            return
        if activity.failure.text:
            yield f"failure: {scalar(activity.failure.text)}"
        yield "award: best   # not from the notes: or 'all', for every tier that the roll reaches"
        yield "tiers:"
        yield from (
            f"  - {keyed({'dc': tier.dc, 'name': tier.name, 'text': tier.text})}"
            for tier in activity.tiers
        )


def _table_name(table: Table, taken: set[str]) -> str:
    name = formula_name(fold(table.title))
    return f"{name.removesuffix(' table')} table" if name in taken else name


def _note(passage: Passage, card: ReadCard) -> str:
    if passage.style == "heading":
        return f"**{passage.text}**"
    has_label = passage.label and (passage.style != "item" or passage.label[0].isdigit())
    text = f"**{passage.label}** {passage.text}".strip() if has_label else passage.text
    check = card.activity.check
    if check and check.dc and check.dc.text.isdecimal() and card.text.check_sentence in plain(text):
        return re.sub(rf"(DC ?){check.dc.text}\b", r"\1`= dc`", text, count=1)
    return text


_ABOUT_ACTIVITIES = (
    "# Each gets a card. An outcome is only words until you give it effects for the roller, as in:",
    "#   success: {text: You find food., gain: {food: 1d6}}   # with a track called 'food'",
)
_ABOUT_TABLES = (
    "# A row's 'when' names the terrain or weather in which the roller uses it.",
    "# `= name.2` prints the second number of that table, so that each is written once.",
)
