"""Titled tables, packed into the columns of whole pages: the GM screen and the DC tables."""
