"""Lays a ruleset over the shipped content that its `includes` names."""

from functools import cache

from handbook.names import fold
from handbook.problems import Place, Problems
from handbook.rules.ruleset import Ruleset
from handbook.shipped_files import COMMON_TRAITS, CONTENT
from handbook.source.files import ProjectFiles
from handbook.source.house_rules.overlay import overlaid
from handbook.source.house_rules.shorthand import as_entries
from handbook.source.yaml import Node, read_tree

_COMMON_TRAITS = "common traits"


def with_included(rules: Node, problems: Problems) -> Node:
    """Takes in what `includes` names and drops the key, so that house rules can remove it."""
    named = rules.get("includes")
    if {fold(one.text) for one in named.items or [named]} != {_COMMON_TRAITS}:
        return rules
    entries = {key: node for key, node in rules.entries.items() if key != "includes"}
    for key, shared in _common_traits().entries.items():
        own = as_entries(section := rules.get(key))
        if section.is_given and not own:
            continue  # it is malformed, which reading it reports
        changes = {name: node for name, node in own.items() if name in shared.entries}
        base, top = (
            Node(section.place, {key: shared._replace(content=some)})
            for some in (shared.entries, changes)
        )
        merged = overlaid(base, top, Ruleset, problems).get(key).entries
        # The ruleset's own entries stay first, since their order is that of the book.
        kept = {
            n: merged.get(n, node) for n, node in own.items() if n in merged or n not in changes
        }
        entries[key] = section._replace(content=kept | merged)
    return rules._replace(content=entries)


@cache
def _common_traits() -> Node:
    tree = read_tree(COMMON_TRAITS, ProjectFiles(CONTENT), problems := Problems())
    problems.raise_errors()
    return tree or Node(Place(""))
