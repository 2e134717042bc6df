"""A formula's value: worked out, rolled, or as an exact distribution."""

import math
import operator
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement, product
from typing import Self

from handbook.rules.syntax import MOST_DICE, POOL_FUNCTIONS, Number, Tree, exact, parse_formula
from handbook.schema import Parsed, Unreadable

LARGEST_NUMBER = 10**12
MOST_COMBINATIONS = 200_000
_ONE = ("number", 1)

Names = Callable[[str], Number]
Die = Callable[[int], int]
"""Given a number of sides, the face that comes up."""
Distribution = dict[Number, Fraction]


class Unworkable(ValueError):
    """The rules ask for something that cannot be worked out. Arguments: message and fix."""


def _divide(top: Number, bottom: Number) -> Number:
    if not bottom:
        raise Unworkable("A formula divides by zero.", "Guard it, as in max(1, the divisor).")
    return Fraction(top, bottom)


_OPERATIONS: dict[str, Callable[..., Number]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _divide,
    "%": lambda top, bottom: top - bottom * math.floor(_divide(top, bottom)),
    "floor": math.floor,
    "ceil": math.ceil,
    "min": lambda *numbers: min(numbers),
    "max": lambda *numbers: max(numbers),
}


def _no_die(sides: int) -> int:
    raise Unworkable(f"A d{sides} stands where a fixed number is needed.", "Take the dice out.")


@dataclass(frozen=True)
class Formula(Parsed):
    text: str
    tree: Tree

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls(text, parse_formula(text))

    def __str__(self) -> str:
        return self.text

    def uses(self) -> list[tuple[str, str]]:
        return [("number", name) for name in sorted(self.names)]

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(node[1] for node in _nodes(self.tree) if node[0] == "name")

    @cached_property
    def has_dice(self) -> bool:
        return any(node[0] == "dice" for node in _nodes(self.tree))

    def value(self, names: Names, die: Die = _no_die) -> Number:
        return _value(self.tree, names, die)

    def distribution(self, names: Names) -> Distribution:
        return _distribution(self.tree, names)

    def mean(self, names: Names) -> Fraction:
        return sum((n * chance for n, chance in self.distribution(names).items()), Fraction())


@dataclass(frozen=True)
class Fixed(Formula):
    """A formula with no dice."""

    @classmethod
    def parse(cls, text: str) -> Self:
        formula = super().parse(text)
        if formula.has_dice:
            raise Unreadable(
                f"'{text}' has dice, but a fixed number belongs here.",
                "For a rolled target, use 'against' in the check.",
            )
        return formula


def _nodes(tree: Tree) -> Iterator[Tree]:
    yield tree
    for branch in tree[1:]:
        if isinstance(branch, tuple):
            yield from _nodes(branch)


def _apply(operation: str, numbers: Sequence[Number]) -> Number:
    result = exact(_OPERATIONS[operation](*numbers))
    if abs(result.numerator) > LARGEST_NUMBER or result.denominator > LARGEST_NUMBER:
        raise Unworkable("A formula gives a number of over 12 digits.", "Use smaller numbers.")
    return result


def _dice_count(number: Number) -> int:
    if number > MOST_DICE:
        raise Unworkable(f"A formula rolls {number} dice.", f"Roll at most {MOST_DICE}.")
    return max(0, math.floor(number))


def _score(function: str, faces: Sequence[int], number: Number) -> int:
    if function == "hits":
        return sum(face >= number for face in faces)
    return sum(sorted(faces, reverse=function == "best")[: max(0, math.floor(number))])


def _value(tree: Tree, names: Names, die: Die) -> Number:
    kind = tree[0]
    if kind == "number":
        return tree[1]  # type: ignore[no-any-return]
    if kind == "name":
        return names(tree[1])
    if kind == "dice":
        return die(tree[2]) if tree[1] == _ONE else sum(_faces(tree, names, die))
    if kind in POOL_FUNCTIONS:
        return _score(kind, _faces(tree[1], names, die), _value(tree[2], names, die))
    return _apply(kind, [_value(branch, names, die) for branch in tree[1:]])


def _faces(dice: Tree, names: Names, die: Die) -> list[int]:
    return [die(dice[2]) for _ in range(_dice_count(_value(dice[1], names, die)))]


def _distribution(tree: Tree, names: Names) -> Distribution:
    kind = tree[0]
    if kind in ("number", "name"):
        return {_value(tree, names, _no_die): Fraction(1)}
    if kind == "dice":
        return _mixed([tree[1]], names, lambda n: _pool("sum", _dice_count(n), tree[2], 0))
    if kind in POOL_FUNCTIONS:
        _, count, sides = tree[1]
        return _mixed([count, tree[2]], names, lambda n, k: _pool(kind, _dice_count(n), sides, k))
    return _mixed(tree[1:], names, lambda *numbers: {_apply(kind, numbers): Fraction(1)})


def _mixed(
    trees: Sequence[Tree], names: Names, outcome: Callable[..., Distribution]
) -> Distribution:
    parts = [_distribution(tree, names) for tree in trees]
    refuse_past_limit(math.prod(map(len, parts)))
    mixed: Distribution = defaultdict(Fraction)
    work = 0
    for combination in product(*(part.items() for part in parts)):
        weight = math.prod(chance for _, chance in combination)
        results = outcome(*(number for number, _ in combination))
        refuse_past_limit(work := work + len(results))
        for number, chance in results.items():
            mixed[number] += weight * chance
    return dict(mixed)


def refuse_past_limit(combinations: int) -> None:
    if combinations > MOST_COMBINATIONS:
        raise Unworkable(
            f"These dice have over {MOST_COMBINATIONS:,} combinations to count.",
            "Use fewer or smaller dice.",
        )


@lru_cache(maxsize=512)
def _pool(function: str, count: int, sides: int, number: Number) -> Distribution:
    ways: Counter[int] = Counter()
    if function in ("sum", "hits"):
        refuse_past_limit(count * count * sides * sides // 20)
        faces = range(1, sides + 1)
        one = Counter(faces if function == "sum" else (_score("hits", [f], number) for f in faces))
        ways[0] = 1
        for _ in range(count):
            before, ways = ways, Counter()
            for (total, n), (score, m) in product(before.items(), one.items()):
                ways[total + score] += n * m
    else:
        refuse_past_limit(math.comb(count + sides - 1, count))
        for hand in combinations_with_replacement(range(1, sides + 1), count):
            repeats = math.prod(map(math.factorial, Counter(hand).values()))
            ways[_score(function, hand, number)] += math.factorial(count) // repeats
    return {total: Fraction(n, sides**count) for total, n in ways.items()}
