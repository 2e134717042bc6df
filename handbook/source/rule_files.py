"""Gathers a ruleset's YAML files, its parent's and the world's into one tree."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from handbook.names import fold
from handbook.problems import Place, Problems, did_you_mean
from handbook.rules.ruleset import FORMAT, Ruleset
from handbook.rules.world import World
from handbook.shipped_files import CONTENT
from handbook.source import layout
from handbook.source.files import ProjectFiles, spelled
from handbook.source.house_rules.overlay import overlaid
from handbook.source.yaml import YAML_SUFFIXES, Node, read_tree

MOST_PARENTS = 8
_NOT_RULES = ("party", "handbook")


class Gathered(NamedTuple):
    folder: Path
    tree: Node
    parent: "Gathered | None" = None


def gather(folder: Path, root: Path, problems: Problems) -> Gathered | None:
    """None if a file is unreadable: checking the rest would only report what that file lacks."""
    return _gather([folder], root, problems)


def files_of(folder: Path, root: Path) -> ProjectFiles:
    """A parent or a shipped ruleset lies outside the project, and is confined to its own folder."""
    inside = folder.absolute().is_relative_to(root.absolute()) or ProjectFiles(root).holds(folder)
    return ProjectFiles(root if inside and not folder.is_relative_to(CONTENT) else folder)


def is_readable_format(tree: Node, problems: Problems) -> bool:
    version = tree.get("format")
    newer = version.text.isdecimal() and (len(version.text) > 9 or int(version.text) > FORMAT)
    if newer:
        message = f"This file is in format {version.text[:9]}, and this version reads {FORMAT}."
        problems.error(version.place, message, "Upgrade Travel Handbook.")
    return not newer


def _gather(line: list[Path], root: Path, problems: Problems) -> Gathered | None:
    folder = line[-1]
    files = files_of(folder, root)
    paths = [path for path in layout.yaml_files(folder) if fold(path.stem) not in _NOT_RULES]
    paths.sort(key=lambda path: fold(path.stem) != "ruleset")
    own = _joined(paths, files, problems)
    worlds = [_world(folder, files, problems)]
    if not own or not is_readable_format(own, problems):
        return None
    parent = None
    if own.get("extends").content:
        if not (parent := _parent(own.get("extends"), line, root, problems)):
            return None
        base = parent.tree
    else:
        shelf, is_own = layout.shelf_of(root), layout.same(layout.shelf_of(root), folder)
        worlds[:0] = [] if is_own else [_world(shelf, ProjectFiles(root), problems)]
        base = Node(own.place, {}).plus(world=_shipped_world())
    if None in worlds:
        return None
    world = base.get("world")
    for changes in filter(None, worlds):
        world = overlaid(world, changes, World, problems)
    name = Node(own.place, layout.name_of(folder))
    if parent:
        base = base.plus(world=world, title=Node(own.place, f"{_title(parent)}: House Rules"))
        return Gathered(folder, overlaid(base, own, Ruleset, problems).plus(name=name), parent)
    world = overlaid(world, own.get("world"), World, problems)
    return Gathered(folder, own.plus(world=world, name=name))


def _title(gathered: Gathered) -> str:
    return gathered.tree.get("title").text.removesuffix(": House Rules")


def _parent(extends: Node, line: list[Path], root: Path, problems: Problems) -> Gathered | None:
    others = [other for other in layout.within_reach(line[-1]) if not layout.same(other, line[-1])]
    others[:0] = [
        f for f in layout.rulesets_in(layout.shelf_of(root)) if not layout.same(f, line[-1])
    ]
    is_name = not any(sign in extends.text for sign in "/\\")
    found = layout.among(extends.text, others) if is_name else None
    if not found:
        fix = did_you_mean(extends.text, set(map(layout.name_of, others)))
        message = f"No ruleset '{extends.text}' is shipped, or is beside this one in a project."
        problems.error(extends.place, message, fix)
    elif any(layout.same(found, folder) for folder in line):
        circle = " → ".join(map(layout.name_of, [*line, found]))
        problems.error(
            extends.place, f"These extend each other in a circle: {circle}.", "Break it."
        )
    elif len(line) > MOST_PARENTS:
        message = f"Rulesets extend each other more than {MOST_PARENTS} deep."
        problems.error(extends.place, message, "Merge some of them.")
    else:
        return _gather([*line, found], root, problems)
    return None


@cache
def _shipped_world() -> Node:
    problems, files = Problems(), ProjectFiles(CONTENT / "world")
    world = _joined(files.find(*YAML_SUFFIXES), files, problems)
    problems.raise_errors()
    return world or Node(Place(""))


def _world(folder: Path, files: ProjectFiles, problems: Problems) -> Node | None:
    """The changes in a `world` folder, which are none if there is no such folder."""
    world = layout.subfolder(folder, "world")
    if not world or layout.same(world, CONTENT / "world"):
        return Node(files.place(folder))
    return _joined(ProjectFiles(world).find(*YAML_SUFFIXES), files, problems)


def _joined(paths: Sequence[Path], files: ProjectFiles, problems: Problems) -> Node | None:
    """One mapping from several files."""
    trees = [read_tree(path, files, problems) for path in paths]
    joined = Node(Place(spelled(paths[0]) if paths else ""), {})
    for tree in filter(None, trees):
        if isinstance(tree.content, dict):
            joined = _join(joined, tree, problems, levels=2)
        else:
            fix = "Start with a key and a colon. If this is not rules, move it to another folder."
            problems.error(tree.place, "This file has no keys.", fix)
    return joined if all(tree and isinstance(tree.content, dict) for tree in trees) else None


def _join(first: Node, second: Node, problems: Problems, levels: int) -> Node:
    """Files may share a section, but not an entry in it."""
    entries = dict(first.entries)
    for key, node in second.entries.items():
        earlier = entries.get(key)
        if not earlier or not earlier.content:
            entries[key] = node
        elif levels > 1 and earlier.entries and (node.entries or not node.content):
            entries[key] = _join(earlier, node, problems, levels - (key != "world"))
        elif key != "format" or node.text != earlier.text:
            message = f"'{node.key}' is given twice: here and at {earlier.place}."
            problems.error(node.place, message, "Keep only one.")
    return first._replace(content=entries)
