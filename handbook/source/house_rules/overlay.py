"""Lays changes over a tree."""

from typing import Any

from handbook.problems import Problems
from handbook.source.yaml import Node


def overlaid(base: Node, changes: Node, hint: Any, problems: Problems) -> Node:
    if not changes.content:
        return base
    if not (base.entries and changes.entries):
        return changes
    merged = {k: overlaid(base.get(k), n, hint, problems) for k, n in changes.entries.items()}
    return changes._replace(content=base.entries | merged)
