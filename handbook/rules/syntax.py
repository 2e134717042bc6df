"""Parses a formula, such as `max(0, 1 + floor((pb + con) / 2))` or `2d4`, into a tree."""

import re
from fractions import Fraction
from typing import Any

from handbook.names import fold
from handbook.problems import did_you_mean
from handbook.schema import Unreadable

LONGEST_FORMULA = 200
MOST_DICE = 40
MOST_SIDES = 100

Number = int | Fraction
Tree = tuple[Any, ...]
"""("number", n), ("name", text), ("dice", count, sides), or an operator or function with trees."""

POOL_FUNCTIONS = ("best", "worst", "hits")
_ARGUMENTS = {"floor": 1, "ceil": 1, "min": 0, "max": 0} | dict.fromkeys(POOL_FUNCTIONS, 2)
_WORD = r"(?![dD]\d+\b)[^\W\d][\w'’]*"
_TOKEN = re.compile(
    rf"\s*(?:(?P<sides>[dD]\d+\b)|(?P<number>\d+(?:\.\d+)?)|(?P<name>{_WORD}(?: +{_WORD})*)"
    r"|(?P<sign>\S))"
)
_SPELLINGS = str.maketrans({"−": "-", "–": "-", "×": "*", "÷": "/"})
D66 = ("+", ("*", ("dice", ("number", 1), 6), ("number", 10)), ("dice", ("number", 1), 6))
"""One die for the tens and one for the units."""
_OTHER_NOTATIONS = {
    r"\d[ -]in[ -]\d": "For 2-in-6, write 'check: {roll: d6, succeeds: at most, dc: 2}'.",
    r"d\d+k": "To keep some of the dice, write best(3d6, 2) or worst(3d6, 2).",
    r"d\d+!": "Dice cannot explode. Use plain dice, and give the rule in 'notes'.",
    r"(\b|\d)d%": "For percentile dice, write d100.",
    r"(\b|\d)df\b": "For four Fate dice, write 4d3 - 8.",
    r"(\b|\d)d\(": "A die's size is fixed. For a die that shrinks, write a check for each size.",
}
_FIX = "Write a number, dice such as 2d4, a name, or a sum such as 10 + extra hours."


def exact(number: Number) -> Number:
    """Whole numbers are kept as ints, which are far quicker than fractions."""
    return number.numerator if number.denominator == 1 else number


def parse_formula(text: str) -> Tree:
    if len(text) > LONGEST_FORMULA:
        raise Unreadable(
            f"This formula is over {LONGEST_FORMULA} characters long.", "Name part of it in values."
        )
    for notation, fix in _OTHER_NOTATIONS.items():
        if re.search(notation, text, re.IGNORECASE):
            raise Unreadable(f"The formula '{text}' cannot be read.", fix)
    parser = _Parser(text)
    tree = parser.sum()
    if parser.tokens:
        raise parser.stuck()
    return tree


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        found = _TOKEN.finditer(text.translate(_SPELLINGS))
        self.tokens = [(str(token.lastgroup), token[0].strip()) for token in found][::-1]

    def stuck(self) -> Unreadable:
        where = f"at '{self.tokens[-1][1]}'" if self.tokens else "because it stops short"
        return Unreadable(f"The formula '{self.text}' cannot be read {where}.", _FIX)

    def take(self, kind: str, among: str = "") -> str:
        if (
            self.tokens
            and self.tokens[-1][0] == kind
            and (not among or self.tokens[-1][1] in among)
        ):
            return self.tokens.pop()[1]
        return ""

    def sum(self) -> Tree:
        tree = self.product()
        while sign := self.take("sign", "+-"):
            tree = (sign, tree, self.product())
        return tree

    def product(self) -> Tree:
        tree = self.signed()
        while sign := self.take("sign", "*/%"):
            divisor = self.signed()
            if sign != "*" and divisor == ("number", 0):
                raise Unreadable(f"'{self.text}' divides by zero.", "Divide by something else.")
            tree = (sign, tree, divisor)
        return tree

    def signed(self) -> Tree:
        if sign := self.take("sign", "+-"):
            return ("-", ("number", 0), self.signed()) if sign == "-" else self.signed()
        count = ("number", 1) if self.tokens and self.tokens[-1][0] == "sides" else self.atom()
        if not (die := self.take("sides")):
            return count
        if not 1 <= int(die[1:]) <= MOST_SIDES:
            raise Unreadable(f"There is no {die}.", f"Give a die 1 to {MOST_SIDES} sides.")
        if count[0] == "number" and count[1] not in range(1, MOST_DICE + 1):
            raise Unreadable(f"'{self.text}' cannot be rolled.", f"Roll 1 to {MOST_DICE} dice.")
        return D66 if (count, die[1:]) == (("number", 1), "66") else ("dice", count, int(die[1:]))

    def atom(self) -> Tree:
        if number := self.take("number"):
            return ("number", exact(Fraction(number)))
        name = fold(self.take("name"))
        if not self.take("sign", "("):
            if not name:
                raise self.stuck()
            return ("name", name)
        arguments = [self.sum()]
        while name and self.take("sign", ","):
            arguments.append(self.sum())
        if not self.take("sign", ")"):
            raise self.stuck()
        return _call(name, arguments) if name else arguments[0]


def _call(name: str, arguments: list[Tree]) -> Tree:
    if name not in _ARGUMENTS:
        raise Unreadable(f"There is no function '{name}'.", did_you_mean(name, _ARGUMENTS))
    if name in POOL_FUNCTIONS and (len(arguments) != 2 or arguments[0][0] != "dice"):
        raise Unreadable(f"'{name}' takes dice and a number.", f"Write it like {name}(4d6, 3).")
    if _ARGUMENTS[name] == 1 and len(arguments) != 1:
        raise Unreadable(f"'{name}' takes one number.", f"Write it like {name}(party / 2).")
    return (name, *arguments)
