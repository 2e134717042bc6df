"""YAML files to trees that remember their lines, and trees to dataclasses."""

from handbook.source.yaml.composer import YAML_SUFFIXES, compose, read_only_tree, read_tree
from handbook.source.yaml.nodes import Node

__all__ = ["YAML_SUFFIXES", "Node", "compose", "read_only_tree", "read_tree"]
