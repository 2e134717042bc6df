"""What house rules change, in a GM's words."""

from typing import NamedTuple


class Difference(NamedTuple):
    what: str
    was: str
    now: str
