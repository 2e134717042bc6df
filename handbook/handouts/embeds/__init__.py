"""A book's embeds, drawn from its ruleset."""

from handbook.handouts.embeds.chapters import with_rules

__all__ = ["with_rules"]
