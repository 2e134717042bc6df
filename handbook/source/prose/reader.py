"""Notes to a ruleset: the cards and the tables that their prose supports, and nothing more."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from textwrap import shorten
from typing import NamedTuple

from handbook.book import Book
from handbook.html_tree import Element
from handbook.icon_words import icon_for_words, table_icon
from handbook.names import fold, slug
from handbook.problems import Place, Problems, did_you_mean
from handbook.rules.activities import Dice
from handbook.rules.formula import Formula
from handbook.rules.ruleset import FORMAT
from handbook.rules.sections import Kind
from handbook.rules.situation import BUILT_IN_NUMBERS
from handbook.rules.tables import Table
from handbook.rules.written import Passage, WrittenActivity, WrittenRuleset
from handbook.source.markdown.outline import Part
from handbook.source.prose import odds, vocabulary
from handbook.source.prose.gm_only import GmPartRemover
from handbook.source.prose.groups import CardGroup, found_groups, heading_key, named_groups
from handbook.source.prose.highlights import CardText
from handbook.source.prose.other_tables import (
    has_creatures,
    is_class_table,
    is_no_rule,
    is_of_a_class,
)
from handbook.source.prose.passages import LONGEST_TITLE, card_text
from handbook.source.prose.sections import Member, NoteSection, outline
from handbook.source.rich_text import rich_text
from handbook.source.tables.grid import PlacedTable
from handbook.source.tables.in_notes import NoteTable, tables_in, told_apart
from handbook.source.tables.ladders import column_ladders, dc_columns, written_table
from handbook.source.tables.random_tables import random_table

MOST_CARDS = 200
LONGEST_CARD = 20_000
MOST_TABLES = 200
MOST_ROWS = 3_000
LONGEST_INTRODUCTION = 400

_NO_CARDS = ("no", "none", "false", "off")
_TWO_DICE = Dice(
    roll=Formula.parse("2d6"), target="target", written="{n}+", modifiers=(-1, 0, 1, 2, 3)
)


class ReadCard(NamedTuple):
    member: Member
    text: CardText
    activity: WrittenActivity


@dataclass
class ProseReader:
    """Give `study` to `read_book`, and then ask for the `ruleset`.

    `headings` are those that the author named for cards, beside any in front matter.
    """

    problems: Problems
    headings: Sequence[str] = ()
    known_headings: list[str] = field(default_factory=list)
    cards: list[ReadCard] = field(default_factory=list)
    kinds: dict[str, Kind] = field(default_factory=dict)
    tables: dict[str, Table] = field(default_factory=dict)
    sources: dict[str, NoteTable] = field(default_factory=dict)
    """Where each table was written. A ladder made from one column of a table is not here."""
    columns: dict[str, tuple[str, int]] = field(default_factory=dict)
    """For each such ladder, its table and which column it is."""
    blocks: list[Element] = field(default_factory=list)
    found: list[NoteTable] = field(default_factory=list)
    """Every table of the notes, whether it is printed or not."""
    has_d20: bool = False

    def study(self, parts: Sequence[Part]) -> None:
        self.blocks = [block for part in parts for block in part.blocks]
        # Cards and the site's screen are not for the GM alone.
        parts = [replace(part, blocks=GmPartRemover().without(part.blocks)) for part in parts]
        tops = outline(parts)
        self.known_headings = [one.title for top in tops for one in top.walk()]
        found, by_element = _tables_once(parts)
        texts = [
            (group, member, card_text(member, by_element))
            for group, member in self._members(parts, tops)
        ]
        texts = [(group, member, text) for group, member, text in texts if text.passages]
        random = {table: placed for table in found if (placed := random_table(table.grid))}
        self.found = found
        on_cards = {p.text for *_, text in texts for p in text.passages if p.style == "table"}
        kept = self._worth_printing(found, random, on_cards, has_cards=bool(texts), parts=parts)
        if not texts and not kept:
            return
        whole = " ".join(block.text() for block in self.blocks)
        self.has_d20 = odds.is_d20(whole, [text for *_, text in texts])
        ladders = {t.grid.title: self._add_table(t, random.get(t)) for t in kept}
        for group, member, text in texts:
            self._add_card(group, member, text, ladders)

    def ruleset(self, name: str, book: Book) -> WrittenRuleset | None:
        """Gives None if the notes have neither cards nor tables."""
        if not self.cards and not self.tables:
            return None
        rolls = {str(c.activity.check.roll) for c in self.cards if c.activity.check}
        is_2d6 = rolls == {"2d6"} and not any(one.is_dc_ladder for one in self.tables.values())
        return WrittenRuleset(
            format=FORMAT,
            name=name,
            title=book.title,
            subtitle=book.subtitle,
            credit=book.credit,
            version=book.version,
            language=book.language,
            dice=_TWO_DICE if is_2d6 else Dice(),
            kinds=self.kinds,
            activities={card.activity.name: card.activity for card in self.cards},
            tables=self.tables,
            ladders_of_columns=frozenset(self.columns),
        )

    def _members(
        self, parts: Sequence[Part], tops: list[NoteSection]
    ) -> list[tuple[CardGroup, Member]]:
        headings, silenced = list(self.headings), set()
        for part in parts if not headings else ():
            matter = part.note.matter
            if fold(matter.get("cards")) in _NO_CARDS:
                silenced.add(matter.path)
            else:
                headings += self._in_front_matter(part)
        groups = list(named_groups(tops, headings)) if headings else found_groups(tops)
        members = {
            (member.title, member.place): (group, member)
            for group in groups
            for member in group.members
        }
        kept = [pair for (_, place), pair in members.items() if place.path not in silenced]
        kept = [pair for pair in kept if self._is_card_sized(pair[1])]
        if len(kept) > MOST_CARDS:
            message = f"These notes would give over {MOST_CARDS} cards, so the rest are left out."
            fix = "Name the headings that you want with --cards."
            self.problems.warn(kept[MOST_CARDS][0].section.place, message, fix)
        return kept[:MOST_CARDS]

    def _is_card_sized(self, member: Member) -> bool:
        if len(member.text) <= LONGEST_CARD:
            return True
        message = f"'{member.title[:40]}' has over {LONGEST_CARD:,} characters, so it gets no card."
        self.problems.warn(member.place, message, "Split it, or name a heading in it with --cards.")
        return False

    def _in_front_matter(self, part: Part) -> Iterator[str]:
        matter, known = part.note.matter, set(map(heading_key, self.known_headings))
        for text in matter.values.get("cards", ()):
            if fold(text) in ("yes", "true", "on"):
                text = part.blocks[0].text()
            names = [text] if heading_key(text) in known else text.split(",")
            for name in filter(None, map(str.strip, names)):
                if heading_key(name) in known:
                    yield name
                else:
                    fix = did_you_mean(name, self.known_headings)
                    self.problems.warn(matter.place("cards"), f"There is no heading '{name}'.", fix)

    def _worth_printing(
        self,
        found: list[NoteTable],
        random: dict[NoteTable, PlacedTable],
        on_cards: set[str],
        *,
        has_cards: bool,
        parts: Sequence[Part],
    ) -> list[NoteTable]:
        """Picks the tables to print.

        A class has none, and an adventure only random tables and DCs.
        """
        if not has_cards and len(parts) == 1 and any(map(is_class_table, found)):
            return []
        is_adventure = not has_cards and has_creatures(parts)
        kept = [
            table
            for table in found
            if table.grid.title in on_cards
            or table in random
            or dc_columns(table.grid)
            or not (is_adventure or is_of_a_class(table) or is_no_rule(table))
        ]
        loose = [table for table in kept if table.grid.title not in on_cards]
        rows = accumulate(len(table.grid.rows) for table in loose)
        spare = loose[min(sum(count <= MOST_ROWS for count in rows), MOST_TABLES) :]
        if spare:
            message = (
                f"A GM screen takes {MOST_TABLES} tables or {MOST_ROWS:,} rows, "
                "so it leaves out those from here on."
            )
            self.problems.warn(spare[0].grid.place, message, "Build just the notes that you need.")
        left_out = set(spare)
        return [table for table in kept if table not in left_out]

    def _add_table(self, found: NoteTable, placed: PlacedTable | None) -> list[Table]:
        """Gives the table, and after it a ladder for each of its columns of DCs."""
        grid = found.grid
        whole = self._add(
            placed.table if placed else written_table(grid, with_targets=self.has_d20)
        )
        self.sources[whole.name] = found
        added = [whole]
        for column, ladder in column_ladders(grid) if self.has_d20 and not placed else ():
            added.append(self._add(ladder))
            self.columns[added[-1].name] = (whole.name, column)
        return added

    def _add(self, table: Table) -> Table:
        name = unused_name(formula_name(table.name), {*self.tables, *BUILT_IN_NUMBERS, "dc"})
        self.tables[name] = replace(table, name=name, icon=table_icon(table.title))
        return self.tables[name]

    def _add_card(
        self,
        group: CardGroup,
        member: Member,
        text: CardText,
        tables: dict[str, list[Table]],
    ) -> None:
        titles = [one.text for one in text.passages if one.style == "table" and one.text in tables]
        own = [table for title in titles for table in tables[title] if table.is_dc_ladder]
        others = [table for table in self.tables.values() if table.is_dc_ladder]
        headings = {
            name: self.tables[whole].columns[n] for name, (whole, n) in self.columns.items()
        }
        ladder = odds.ladder_for(text, own, others, headings)
        passages = [
            replace(one, text=tables[one.text][0].name) if one.style == "table" else one
            for one in text.passages
            if one.style != "table" or one.text in tables
        ]
        if ladder and not own:
            passages.append(Passage("table", ladder.name))
        name = re.sub(r"^the ", "", fold(text.title))
        taken = {slug(card.activity.name) for card in self.cards}
        activity = WrittenActivity(
            name=unused_name(name if slug(name) else "card", taken),
            title=text.title,
            kind=self._kind(group),
            icon=icon_for_words(text.title, member.text),
            text=next((one.text for one in passages if one.style == "lead"), ""),
            passages=tuple(passages),
        )
        activity = odds.with_check(activity, text, ladder, has_d20=self.has_d20)
        self.cards.append(ReadCard(member, text, activity))

    def _kind(self, group: CardGroup) -> str:
        section = group.section
        name = fold(section.title)
        if name not in self.kinds:
            self.kinds[name] = Kind(
                name=name,
                title=shorten(vocabulary.singular(section.title), LONGEST_TITLE, placeholder="…"),
                plural=section.title,
                text=_introduction(group),
            )
        return name


def _tables_once(parts: Sequence[Part]) -> tuple[list[NoteTable], dict[Element, NoteTable]]:
    """Gives each table once, as its own note titles it, and every copy of it by its elements."""
    copies = [(part, table) for part in parts for table in tables_in(part.blocks)]
    originals: dict[Place, NoteTable] = {}
    for part, table in copies:
        place = table.grid.place
        if place not in originals or place.path == part.note.matter.path:
            originals[place] = table
    found = told_apart(list(originals.values()))
    by_element: dict[Element, NoteTable] = {}
    for _, table in copies:
        table.grid = originals[table.grid.place].grid
        by_element |= dict.fromkeys([*table.elements, *filter(None, [table.caption])], table)
    return found, by_element


def _introduction(group: CardGroup) -> str:
    """Gives the first paragraphs above a group's members, as far as they are short and whole."""
    first = group.members[0].source[:1]
    text = ""
    for block in group.section.blocks:
        words = rich_text(block)
        is_member = bool(first) and first[0].place == block.place
        if group.members[0].section is group.section or is_member or block.tag != "p":
            break
        if (
            len(text) + len(words) > LONGEST_INTRODUCTION
            or words.endswith(":")
            or words.startswith("**")
        ):
            break
        text = f"{text} {words}".strip()
    return text


def formula_name(name: str) -> str:
    """Gives a name that can stand in a formula, which takes only words and would read d6 as
    dice.
    """
    words = [word for word in re.findall(r"\w+", name) if word.isalpha()]
    return " ".join(words)[:70].strip() or "table"


def unused_name(name: str, taken: Collection[str]) -> str:
    """Adds letters to a name that is taken, since a formula would read a number apart."""
    candidate, count = name, 0
    while candidate in taken or slug(candidate) in taken:
        count += 1
        candidate = f"{name} {'x' * (count // 26)}{chr(ord('a') + count % 26)}"
    return candidate
