"""A piece of a YAML file, with its place. Places survive when files are merged."""

from collections.abc import Iterable
from typing import NamedTuple

from handbook.names import fold
from handbook.problems import Place, Problem
from handbook.schema import Fault, KeyPath


class Node(NamedTuple):
    """A text, a list, or a mapping by folded key. A value's place is the line of its key."""

    place: Place
    content: "str | list[Node] | dict[str, Node]" = ""
    key: str = ""
    """Its key in the mapping that holds it, as typed."""

    @property
    def text(self) -> str:
        return self.content.strip() if isinstance(self.content, str) else ""

    @property
    def items(self) -> list["Node"]:
        return self.content if isinstance(self.content, list) else []

    @property
    def entries(self) -> dict[str, "Node"]:
        return self.content if isinstance(self.content, dict) else {}

    def get(self, key: str) -> "Node":
        """The value of a key, which is empty if there is none."""
        return self.entries.get(key) or Node(self.place, "", key)

    def plus(self, **entries: "Node") -> "Node":
        keyed = {fold(key): node._replace(key=key) for key, node in entries.items()}
        return self._replace(content=self.entries | keyed)

    def plain(self) -> object:
        """As nested dicts, lists and texts, for `schema.read`."""
        content = self.content
        if isinstance(content, str):
            return content or None
        if isinstance(content, list):
            return [item.plain() for item in content]
        return {entry.key: entry.plain() for entry in content.values()}

    def place_of(self, path: KeyPath) -> Place:
        """Where a key path leads. Steps that shorthand leaves out are passed over."""
        node, parent, tried = self, self, set()
        for index, step in enumerate(path):
            if child := node._child(step):
                parent, node = node, child
                continue
            # What is inherited through `like` is written in a sibling.
            sibling: Node | None = node
            while sibling and (like := fold(sibling.get("like").text)) and like not in tried:
                tried.add(like)
                sibling = parent.entries.get(like)
                if sibling and sibling._child(step):
                    return sibling.place_of(path[index:])
        return node.place

    def problems(self, faults: Iterable[Fault]) -> list[Problem]:
        return [
            Problem(self.place_of(path), message, fix, "warning" if warning else "error")
            for path, message, fix, warning in faults
        ]

    def _child(self, step: str | int) -> "Node | None":
        if isinstance(self.content, list) and isinstance(step, int):
            return self.content[step] if step < len(self.content) else None
        return self.entries.get(fold(str(step)))
