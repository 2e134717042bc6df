"""YAML files to trees that remember their lines, and trees to dataclasses."""

from handbook.source.yaml.composer import compose, read_only_tree, read_tree
from handbook.source.yaml.nodes import Node

__all__ = ["Node", "compose", "read_only_tree", "read_tree"]
