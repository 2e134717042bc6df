"""A book of prose as a rulebook: cover, contents, chapters in two columns, and index."""

from handbook.handouts.rulebook.documents import Rulebook

__all__ = ["Rulebook"]
