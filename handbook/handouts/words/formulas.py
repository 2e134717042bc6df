"""Numbers, amounts and formulas in plain words."""

from collections.abc import Iterable

from handbook.names import titled
from handbook.rules.activities import Check
from handbook.rules.formula import Formula
from handbook.rules.quoting import amount_text, number_text, target_text
from handbook.rules.ruleset import Ruleset
from handbook.rules.sections import Track
from handbook.rules.situation import Situation
from handbook.rules.syntax import D66, Number, Tree

_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}


class Formulas:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self._ = ruleset.translate
        self.usual = Situation.of(ruleset)

    def either(self, things: Iterable[str]) -> str:
        *first, last = list(things) or [""]
        return self._("{first} or {last}", first=", ".join(first), last=last) if first else last

    def both(self, things: Iterable[str]) -> str:
        *first, last = list(things) or [""]
        return self._("{first} and {last}", first=", ".join(first), last=last) if first else last

    def target(self, number: Number, check: Check | None = None) -> str:
        return target_text(self.ruleset, [number], check)

    def amount(self, number: Number, unit: str) -> str:
        return amount_text(self.ruleset, number, unit)

    def stuff(self, track: Track) -> str:
        """A track within a sentence. A supply that others count as goes by its plain name."""
        stands_for_others = any(t.counts_as == track.name for t in self.ruleset.tracks.values())
        plain = stands_for_others or track.title == titled(track.name)
        return track.name if plain else track.title

    def constant(self, formula: Formula) -> Number | None:
        """Its number, if nothing in play can change it."""
        if formula.has_dice or not all(map(self._is_constant, formula.names)):
            return None
        return self.usual.value(formula)

    def _is_constant(self, name: str) -> bool:
        value = self.ruleset.values.get(name)
        if (
            not value
            or value.varies
            or any(name in o.values for o in self.ruleset.options.values())
        ):
            return False
        return self.constant(value.value) is not None

    def formula(self, formula: Formula, *, signed: bool = False) -> str:
        """'2d4', 'the higher of the Tracking DC and the quarry’s Sneak total'."""
        if (number := self.constant(formula)) is not None:
            return number_text(number, signed=signed)
        return self._tree(formula.tree)

    def _tree(self, tree: Tree) -> str:
        kind, *branches = tree
        if tree == D66:
            return "d66"
        if kind == "number":
            return number_text(tree[1])
        if kind == "name":
            return self.number_name(tree[1])
        if kind == "dice":
            return self._dice(*branches)
        if kind in _SIGNS:
            return self._sum(kind, *branches)
        if kind == "hits" and branches[1] == ("number", branches[0][2]):
            return self._("{dice}, counting {n}s", dice=self._tree(branches[0]), n=branches[0][2])
        if kind == "min" and len(branches) == 2 and branches[0][0] == "number":
            most, words = map(self._tree, branches)
            return self._("{number} (at most {most})", number=words, most=most)
        if kind == "max" and len(branches) == 2 and branches[0][0] == "number":
            least, words = map(self._tree, branches)
            return self._("{number} (at least {least})", number=words, least=least)
        return self._function(kind, [self._tree(branch) for branch in branches])

    def _dice(self, count: Tree, sides: int) -> str:
        if count[0] == "number":
            return f"{count[1] if count[1] != 1 else ''}d{sides}"
        return f"({self._tree(count)})d{sides}"

    def _sum(self, sign: str, left: Tree, right: Tree) -> str:
        def part(tree: Tree, bracketed: str) -> str:
            is_loose = tree[0] in [*bracketed, "floor", "ceil"]
            return f"({self._tree(tree)})" if is_loose else self._tree(tree)

        if sign == "-" and left == ("number", 0):
            return "−" + part(right, "+-")
        if sign == "/" and left[0] == right[0] == "number":
            return number_text(Formula("", (sign, left, right)).value(self.usual.number))
        if sign == "/" and right == ("number", 2):
            return self._("half of {number}", number=part(left, "+-"))
        if (
            sign == "+"
            and left[0] == "number"
            and right[0] in ("floor", "ceil")
            and not left[1] % 1
        ):
            # Rounding before or after a whole number is added comes to the same.
            return f"{self._tree(left)} + {self._tree(right)}"
        brackets = {"+": ("", ""), "-": ("", "+-"), "*": ("+-", "+-"), "/": ("+-", "+-*/")}[sign]
        return f"{part(left, brackets[0])} {_SIGNS[sign]} {part(right, brackets[1])}"

    def _function(self, name: str, parts: list[str]) -> str:
        _, first, last, numbers = self._, parts[0], parts[-1], self.both(parts)
        return {
            "floor": _("{number}, rounded down", number=first),
            "ceil": _("{number}, rounded up", number=first),
            "%": _("the remainder of {first} ÷ {last}", first=first, last=last),
            "max": _("the higher of {numbers}", numbers=numbers),
            "min": _("the lower of {numbers}", numbers=numbers),
            "best": _("the best {n} of {dice}", n=last, dice=first),
            "worst": _("the worst {n} of {dice}", n=last, dice=first),
            "hits": _("{dice}, counting each that shows {n} or more", n=last, dice=first),
        }[name]

    def number_name(self, name: str) -> str:
        _, ruleset = self._, self.ruleset
        if self._is_constant(name):
            return number_text(self.usual.number(name))
        if table := ruleset.tables.get(name):
            if table.is_dc_ladder:
                word = "" if table.title.endswith(ruleset.dice.target) else ruleset.dice.target
                return _("the {table} {target}", table=table.title, target=word).strip()
            return _("the number from the {table} table", table=table.title)
        if track := ruleset.tracks.get(name):
            return _("the {thing}", thing=self.stuff(track))
        if named := ruleset.values.get(name):
            plain = named.title == titled(name)
            return _("the {thing}", thing=name.replace("'", "’")) if plain else named.title
        if stat := ruleset.stats.get(name):
            return stat.title
        return {
            "party": _("the party’s size"),
            "day": _("the day of the trip"),
            "modifier": _("your modifier"),
            "total": _("your total"),
        }.get(name) or _("the {thing}", thing=name.replace("'", "’"))
