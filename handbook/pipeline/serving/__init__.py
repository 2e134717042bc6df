"""The site, kept in memory and up to date while its author writes."""

from handbook.pipeline.serving.watching import serve

__all__ = ["serve"]
