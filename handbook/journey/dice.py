"""Dice that depend on the seed and on what they are for, never on what was rolled before.

Stored journeys rely on this: changing how a key is spelled or hashed changes everyone's dice.
"""

import unicodedata
from functools import lru_cache
from hashlib import sha256
from itertools import count

from handbook.rules.syntax import Die

SECOND = "/second"
"""Ends the purpose of the further throw that an edge gives."""


class SeededDice:
    """All the dice of one seed."""

    def __init__(self, seed: str) -> None:
        self._seed = unicodedata.normalize("NFC", seed.strip()).encode()
        self._ranks: dict[str, bytes] = {}

    def face(self, day: int, phase: str, purpose: str, seat: int, throw: int, sides: int) -> int:
        """Gives one die of a run. The first is `throw` 1."""
        key = self._seed + _spelled(day, phase, purpose, seat, throw)
        return int.from_bytes(sha256(key).digest()[:8]) % sides + 1

    def die(self, day: int, phase: str, purpose: str, seat: int = 0) -> Die:
        """Starts a run of dice, in which each call gives the next."""
        throws = count(1)
        return lambda sides: self.face(day, phase, purpose, seat, next(throws), sides)

    def for_check(self, day: int, phase: str, purpose: str, seat: int) -> tuple[Die, Die, Die]:
        """Gives runs for the first throw, a second with an edge, and any rolled targets."""
        return (
            self.die(day, phase, purpose, seat),
            self.die(day, phase, purpose + SECOND, seat),
            self.die(day, phase, purpose + "/against", seat),
        )

    def rank(self, name: str) -> bytes:
        """Gives a sort key that shuffles. A new entry leaves the others' order alone."""
        if name not in self._ranks:
            self._ranks[name] = sha256(self._seed + _spelled(name)).digest()
        return self._ranks[name]


@lru_cache(maxsize=50_000)
def _spelled(*parts: str | int) -> bytes:
    """Spells what follows the seed in a key. Each trip of a forecast has the same ones."""
    return "".join([f"\n{part}" for part in parts]).encode()
