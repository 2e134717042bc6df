"""Reads `check: Wisdom (Survival) DC 15`, and supplies the fifth-edition names that checks use."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from handbook.names import fold
from handbook.rules.characters import PROFICIENCY_BONUS
from handbook.source.fifth_edition import ABILITIES, ABILITY_NAMES, SAVES, SKILLS
from handbook.source.yaml import Node

_SAVE = re.compile(r"\b(\w+) (?:saving throw|save)\b", re.IGNORECASE)
_FILLER = re.compile(r"^\s*(?:(?:make|roll) )?an? |\b(?:check|roll|test)\b", re.IGNORECASE)
_BETWEEN_NAMES = re.compile(r",|/|\bor\b", re.IGNORECASE)
_AGAINST = r"(?:\b(?:against|vs\.?|versus) +(?:the +|an? +)?)"


def with_checks_spelled_out(tree: Node) -> Node:
    """Gives a ruleset's tree with every check as keys, and any stats and skills that those need."""
    activities = dict(tree.get("activities").entries)
    for name, activity in activities.items():
        if activity.get("check").text:
            activities[name] = activity.plus(check=_spelled_out(activity.get("check"), tree))
    if not activities:
        return tree
    return _with_fifth_edition(
        tree.plus(activities=tree.get("activities")._replace(content=activities))
    )


def _names(section: Node) -> list[str]:
    """Gives the names in a section, which may be keys or just a list."""
    return [*section.entries, *(fold(item.text) for item in section.items)]


def _spelled_out(check: Node, tree: Node) -> Node:
    words, target = _without_target(check.text[:500], tree.get("dice").get("target").text or "DC")
    # A word such as 'the' or 'DC' may be a part of a table's name.
    own = (*_names(tree.get("tables")), *_names(tree.get("values")))
    before, _, after = check.text[:500].partition(" against ")
    if fold(after) in own:
        words, target = before, after
    elif f"{fold(target)} dc" in own:
        target += " dc"
    is_open = not _names(tree.get("stats")) or tree.get("extends").is_given
    stats = (ABILITY_NAMES if is_open else {}) | _stat_names(tree)
    abilities, skills = [], []
    words = _SAVE.sub(lambda found: _save_name(found[1], tree), _FILLER.sub(" ", words))
    for name in filter(
        None, map(fold, _BETWEEN_NAMES.split(re.sub(r"[()]", ",", words).strip(" .")))
    ):
        first, _, rest = name.partition(" ")
        if name in stats:
            abilities.append(stats[name])
        elif first in stats and rest in (*_names(tree.get("skills")), *SKILLS):
            abilities.append(stats[first])
            skills.append(rest)
        else:
            skills.append(name)
    keys = {"abilities": ", ".join(dict.fromkeys(abilities)), "skills": ", ".join(skills)}
    # 'Wisdom (Survival) or Intelligence (Nature)' pairs them, which each skill's own ability does.
    if words.count("(") > 1:
        keys |= {"abilities": "", "text": " ".join(words.split()).strip(" ,.")}
    given = {key: Node(check.place, text) for key, text in (keys | {"dc": target}).items() if text}
    return Node(check.place, {}).plus(**given)


def _without_target(text: str, word: str) -> tuple[str, str]:
    """Takes out 'DC 15' wherever it is, or 'DC navigation' or 'against navigation' at the end."""
    called = rf"(?:DC|{re.escape(word)})"
    patterns = (
        rf"^\W*(?:(?:make|roll) )?(?:an? )?{called} ?(\d+)\b",
        rf"{_AGAINST}(.+?) +{called}\.?$",
        rf"\( ?{called}(?![^\W\d]):? ?([^()]+)\)\.?$",
        rf"{_AGAINST}?\b{called}(?![^\W\d]):? ?(.+?)\.?$",
        rf"{_AGAINST}(.+?)\.?$",
    )
    for pattern in patterns:
        if found := re.search(pattern, text, re.IGNORECASE):
            return text.replace(found[0], " "), found[1].strip()
    return text, ""


def _stat_names(tree: Node) -> dict[str, str]:
    """Gives the key of each stat by any name for it."""
    stats = tree.get("stats")
    own = {name: name for name in _names(stats)}
    titles = {fold(one.text or one.get("title").text): key for key, one in stats.entries.items()}
    in_full = {name: key for name, key in ABILITY_NAMES.items() if key in own}
    short = {key: title.lower() for key, title in ABILITIES.items() if title.lower() in own}
    return in_full | short | titles | own


def _save_name(ability: str, tree: Node) -> str:
    """Gives the skill for a save, or just its ability if the ruleset's own skills lack that one."""
    name = f"{ABILITIES.get(ABILITY_NAMES.get(fold(ability), ''), ability)} save"
    own = _names(tree.get("skills"))
    return name if fold(name) in own or not own else ability


def _used(tree: Node, key: str) -> Iterator[str]:
    for activity in tree.get("activities").entries.values():
        listed = activity.get("check").get(key)
        for item in listed.items or [listed]:
            yield from filter(None, map(fold, item.text.split(",")))


def _with_fifth_edition(tree: Node) -> Node:
    """Adds the six abilities if any is used, and those skills that are."""
    known, own_skills = SKILLS | SAVES, _names(tree.get("skills"))
    # House rules may go beyond the few skills that a fifth-edition ruleset happens to list.
    goes_beyond = tree.get("extends").is_given and not known.keys().isdisjoint(own_skills)
    used = _used(tree, "skills") if goes_beyond or not own_skills else ()
    # The skill that a slip was meant for is added too, so that the error can suggest it.
    meant = (near for name in used for near in get_close_matches(name[:40], known, 1, 0.85))
    skills = {name: known[name] for name in meant if name not in own_skills}
    needed = {*skills.values(), *_used(tree, "abilities"), *_abilities_in(tree.get("skills"))}
    added: list[str] = []
    if not _names(tree.get("stats")):
        added = list(ABILITIES) if needed & ABILITIES.keys() else []
    elif goes_beyond:
        added = [key for key in ABILITIES if key in needed and key not in _stat_names(tree)]
    tree = _plus(tree, "stats", {key: Node(tree.place, ABILITIES[key], key) for key in added})
    stats = _stat_names(tree)
    entries = {name: Node(tree.place, stats.get(key, ""), name) for name, key in skills.items()}
    tree = _plus(tree, "skills", entries)
    return _with_training(tree) if skills and not own_skills else tree


def _with_training(tree: Node) -> Node:
    """Has fifth-edition skills on a d20 gain a proficiency bonus, unless the dice say otherwise."""
    dice = tree.get("dice")
    if dice.get("training").is_given or fold(dice.get("roll").text) not in ("", "d20", "1d20"):
        return tree
    name = next((one for one in _names(tree.get("stats")) if one in PROFICIENCY_BONUS), "pb")
    if name not in _names(tree.get("stats")):
        keys = {"title": "Proficiency Bonus", "default": "2"}
        stat = {key: Node(tree.place, text, key) for key, text in keys.items()}
        tree = _plus(tree, "stats", {name: Node(tree.place, stat, name)})
    return _plus(tree, "dice", {"training": Node(tree.place, name, "training")})


def _abilities_in(skills: Node) -> list[str]:
    return [fold(one.text or one.get("ability").text) for one in skills.entries.values()]


def _plus(tree: Node, key: str, entries: dict[str, Node]) -> Node:
    section = tree.get(key)
    return (
        tree.plus(**{key: section._replace(content=section.entries | entries)}) if entries else tree
    )
