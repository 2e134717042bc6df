"""A ruleset as a deck of cards, fitted by measuring and laid out for printing."""

from handbook.handouts.cards.alignment import printer_test
from handbook.handouts.cards.deck import Link
from handbook.handouts.cards.documents import cards
from handbook.handouts.cards.imposition import Imposition

__all__ = ["Imposition", "Link", "cards", "printer_test"]
