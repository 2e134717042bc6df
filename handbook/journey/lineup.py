"""Who rolls for an activity, and on what terms."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from handbook.journey.scene import Seats
from handbook.rules.activities import Activity, Rule
from handbook.rules.characters import Approach
from handbook.rules.checks import Terms, cancelling, group_outcome
from handbook.rules.mentions import changing_numbers, check_parts, numbers_read
from handbook.rules.ruleset import Ruleset


class Roller(NamedTuple):
    seat: int
    rank: int
    """Its place among those who roll. Dice go by it, so the GM's sheet needs no plan."""
    approach: Approach


class Lineup:
    """Those who roll one check. `seats` share in the activity: with the party's own, nobody."""

    def __init__(
        self, ruleset: Ruleset, activity: Activity, seats: Seats, rollers: Sequence[Roller]
    ) -> None:
        self.activity, self.seats, self.rollers = activity, seats, rollers
        self.ranks = [roller.rank for roller in rollers]
        self.is_everyones = ruleset.is_everyones(activity)
        self.changing = changing_numbers(ruleset, check_parts(ruleset, activity))
        """The numbers on which its terms depend, beside the scene."""
        self.reads = numbers_read(ruleset, activity)


class Settled:
    """A lineup's check, with each roller's terms."""

    def __init__(self, lineup: Lineup, members: Sequence[Terms]) -> None:
        self.lineup, self.members = lineup, members
        self._outcomes: dict[int, int] = {}

    @cached_property
    def has_costs(self) -> bool:
        """Whether a rule that bears on it may use up a tag, or have effects of its own."""
        rules = self.members[0].setting.ruleset.rules_on[self.lineup.activity.name]
        return any(rule.spends or (rule.shift and rule.then) for rule in rules)

    @cached_property
    def cancelled_by(self) -> tuple[Rule, ...]:
        return tuple(cancelling(self.lineup.activity, self.members))

    def group_outcome(self, failures: int) -> int:
        if failures not in self._outcomes:
            self._outcomes[failures] = group_outcome(self.lineup.activity, self.members, failures)
        return self._outcomes[failures]
