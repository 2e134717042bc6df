"""Decides which sections list the things that characters do, and so become cards."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from handbook.icon_words import doing_icon
from handbook.names import fold, slug
from handbook.source.prose import vocabulary as words
from handbook.source.prose.checks import has_check
from handbook.source.prose.patterns import WITHIN_TEXT, subsections
from handbook.source.prose.sections import Member, NoteSection, tidy_title

LONGEST_HEADING = 6
"""In words. A longer one is a sentence, and may speak of tasks without listing any."""


@dataclass(eq=False)
class CardGroup:
    """The cards under one heading."""

    section: NoteSection
    members: list[Member]


def heading_key(title: str) -> str:
    return slug(tidy_title(title))


def named_groups(tops: Sequence[NoteSection], headings: Collection[str]) -> Iterator[CardGroup]:
    """Gives what stands under the headings that the author named, whatever its words."""
    keys = set(map(heading_key, headings))
    _adopt_followers(tops)
    for section in (one for top in tops for one in top.walk() if heading_key(one.title) in keys):
        members = [
            member
            for member in subsections.members(section)
            if not member.section
            or keys.isdisjoint(heading_key(s.title) for s in member.section.walk())
        ]
        within = max((find(section) for find in WITHIN_TEXT), key=len)
        if len(members) < 2 and len(within) > max(len(members), 1):
            members = within
        # With nothing listed under it, the section is itself the card.
        if not members and section.heading and section.blocks:
            members = [
                Member(
                    section.title,
                    section.body(),
                    [section.heading, *section.body()],
                    section=section,
                )
            ]
        yield CardGroup(section, members)


def found_groups(tops: Sequence[NoteSection]) -> list[CardGroup]:
    """Gives the groups that the words suggest. Beside a sure one, a doubtful one is dropped."""
    _adopt_followers(tops)
    groups = [group for top in tops for group in _groups_in(top)]
    sure = {group.section.place.path for group in groups if _names_jobs(group.section)}
    return [
        group
        for group in groups
        if group.section.place.path not in sure
        or _names_jobs(group.section)
        or 2 * sum(has_check(one.text) for one in group.members) > len(group.members)
    ]


def _adopt_followers(tops: Sequence[NoteSection]) -> None:
    """Moves roles under the heading that introduces them, where all are at the same level."""
    for parent in [one for top in tops for one in top.walk()]:
        kept: list[NoteSection] = []
        for is_role, run in groupby(parent.children, _reads_as_role):
            sections, before = list(run), kept[-1] if kept else None
            if is_role and len(sections) > 1 and before and _only_introduces(before):
                before.children = sections
            else:
                kept += sections
        parent.children = kept


def _reads_as_role(section: NoteSection) -> bool:
    opening = " ".join(block.text() for block in section.blocks[:2])
    if _names_jobs(section) or not opening or words.NOT_A_DOING.search(fold(section.title)):
        return False
    return _is_doing(Member(section.title, [], [])) or has_check(opening)


def _only_introduces(section: NoteSection) -> bool:
    is_bare = not section.children and not any(len(find(section)) > 1 for find in WITHIN_TEXT)
    return is_bare and bool(words.NAMES_JOBS.search(fold(section.title)))


def _groups_in(section: NoteSection, above: str = "") -> list[CardGroup]:
    """Looks for groups in a section. `above` is the titles that it stands under."""
    title = fold(section.title)
    if words.SOMETHING_ELSE.search(title) and not words.TRAVEL.search(title):
        return []
    path = f"{above} / {title}"
    inner = {child: _groups_in(child, path) for child in section.children}
    holders = _holders(section, inner, path)
    members = [
        member
        for member in subsections.members(section)
        if not any(member.section in list(holder.walk()) for holder in holders)
    ]
    own = _chosen(section, members, path, is_mixed=bool(holders))
    if not own and not holders:
        listed = (_chosen(section, find(section), path) for find in WITHIN_TEXT)
        own = next((some for some in listed if len(some) > 1), [])
    taken = {member.section for member in own}
    below = [g for child, groups in inner.items() for g in groups if taken.isdisjoint(child.walk())]
    return [CardGroup(section, own), *below] if own else below


def _holders(
    section: NoteSection, inner: dict[NoteSection, list[CardGroup]], path: str
) -> set[NoteSection]:
    """Gives the subsections that hold groups. A role that lists its own actions is still a card."""
    titles = Counter(fold(part.title) for child in section.children for part in child.children)

    def is_role(child: NoteSection) -> bool:
        is_repeated = all(titles[fold(group.section.title)] > 1 for group in inner[child])
        is_listed = _is_about_jobs(section, path) and bool(doing_icon(child.title))
        return not _names_jobs(child) and (is_repeated or is_listed)

    return {child for child, groups in inner.items() if groups and not is_role(child)}


def _names_jobs(section: NoteSection) -> bool:
    title = fold(section.title)
    is_short = len(title.partition("(")[0].split()) <= LONGEST_HEADING
    return is_short and bool(words.NAMES_JOBS.search(title) or words.MAY_NAME_JOBS.search(title))


def _is_about_jobs(section: NoteSection, path: str) -> bool:
    """Tells whether a heading is one like 'Roles', or 'Actions' in rules for travel."""
    is_loose = not words.NAMES_JOBS.search(fold(section.title))
    return _names_jobs(section) and (not is_loose or bool(words.TRAVEL.search(path)))


def _chosen(
    section: NoteSection, members: list[Member], path: str, *, is_mixed: bool = False
) -> list[Member]:
    """Gives those members that are cards. `is_mixed` if some of their siblings hold groups."""
    if not members:
        return []
    # Some authors put the words that introduce a list into a heading of their own.
    empty = [child.title for child in section.children[:1] if not child.body()]
    intro = " ".join([*(block.text() for block in section.blocks[:4]), *empty]).lower()
    is_chosen_from, is_titled = bool(words.CHOOSING.search(intro)), _is_about_jobs(section, path)
    doings = [one for one in members if _is_doing(one) and _could_be_a_card(one)]
    if not (is_titled or is_chosen_from or len(doings) > 1):
        return []
    members = list(filter(_could_be_a_card, members))
    features = sum(bool(words.CLASS_FEATURE.search(one.text.lower())) for one in members)
    if 3 * features >= len(members):
        return []
    checked = {one for one in members if has_check(f"{one.title}. {one.text}")}
    likely = [one for one in members if one in checked or _is_doing(one)]
    is_travel = bool(words.TRAVEL.search(f"{path} {intro}"))
    if is_titled and is_mixed:
        return likely
    if is_titled:
        is_sure = words.TRAVEL.search(path) or is_chosen_from or 3 * len(doings) >= len(members)
        return members if is_sure or (is_travel and 2 * len(checked) >= len(members)) else []
    if is_mixed or words.OTHER_LIST.search(fold(section.title)):
        return []
    if any(_is_step(one, section) for one in members):
        return []
    # Under any other heading, it takes the members' own names and checks to tell.
    rolled = _variety([one for one in doings if one in checked])
    is_mostly = 4 * len(likely) >= 3 * len(members)
    if is_chosen_from:
        is_group = len(likely) > 1 and 2 * len(likely) >= len(members) and (is_travel or rolled)
    elif rolled > 1:
        is_group = 2 * len(likely) >= len(members) and (is_travel or (rolled > 2 and is_mostly))
    else:
        are_sections = all(one.section for one in members)
        is_group = is_travel and are_sections and _variety(doings) > 2 and is_mostly
    if not is_group:
        return []
    return members if is_mostly else likely


def _variety(doings: list[Member]) -> int:
    """Counts the sorts of doing. Kinds of rest are a topic, and no choice of roles."""
    return len({doing_icon(one.title) for one in doings} - {"bedroll"})


def _could_be_a_card(member: Member) -> bool:
    title = fold(member.title.partition(" - ")[0].partition(" (")[0])
    is_aside = words.NOT_A_DOING.search(title) or words.PART_OF_A_DOING.fullmatch(title)
    return not is_aside and bool(member.text.strip())


def _is_doing(member: Member) -> bool:
    """Tells whether a title is something to do: 'Forage' is, but 'Travel Speed' is not."""
    name = fold(member.title.partition(" - ")[0].partition(" (")[0].partition(":")[0])
    first = name.removeprefix("the ")
    is_topic = " " in first and (words.TOPIC.search(first) or first.startswith(("in ", "while ")))
    return bool(doing_icon(name)) and len(first.split()) <= 4 and not is_topic


def _is_step(member: Member, section: NoteSection) -> bool:
    """Tells whether a member is an item of a numbered list, and so a step of a procedure."""
    return any(
        b.tag == "ol" and not set(member.source).isdisjoint(b.elements) for b in section.blocks
    )
