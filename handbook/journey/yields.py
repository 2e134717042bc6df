"""Works out what a check yields on average, by playing it once for every way that it can go."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from typing import Any, TypeVar

from handbook.journey.company import Company
from handbook.journey.luck import Amounts
from handbook.journey.record import Event
from handbook.journey.state import State
from handbook.journey.steps import Steps
from handbook.rules.activities import Activity
from handbook.rules.checks import Roll, Terms, counting_roll
from handbook.rules.condition import alternatives
from handbook.rules.counting import Precision, refuse_past_limit, results
from handbook.rules.formula import Formula
from handbook.rules.mentions import aftermath, aftermath_parts, check_parts, mentions
from handbook.rules.odds import possible_rolls
from handbook.rules.ruleset import Ruleset
from handbook.rules.syntax import Names, Number, Unworkable
from handbook.rules.tables import Table
from handbook.rules.world import Entry

MOST_EVENTS = 40_000
"""In all the plays together. It keeps an answer within a few seconds."""

T = TypeVar("T")
Branches = list[tuple[T, Fraction]]
Path = tuple[int, ...]
"""The branch to take each time that dice are rolled."""


@dataclass
class Yields:
    """The mean change of each track, and what those figures leave out or take for granted."""

    means: dict[str, Fraction] = field(default_factory=dict)
    uncounted: tuple[str, ...] = ()
    """Tracks that change by an amount which cannot be counted exactly."""
    events: set[tuple[str, str]] = field(default_factory=set)
    """The kind and subject of each event that can come of it."""
    limited: list[str] = field(default_factory=list)
    """Tracks whose level made a difference: one was set, or stopped at its least or most."""
    picks: bool = False
    """It offers a choice, which is taken as a montage would take it."""
    by_hand: bool = False
    touches_others: bool = False
    """It can change the personal tracks of characters who did not roll."""


def expected_yields(
    activity: Activity, company: Company, new_state: Callable[[], State], rollers: int
) -> Yields:
    """Has the first seats do an activity, from a state that `new_state` makes afresh each time."""
    ruleset = company.ruleset
    parts = [*check_parts(ruleset, activity), *aftermath_parts(ruleset, activity)]
    tracks = dict.fromkeys(name for one in aftermath(ruleset, activity) for name in one.tracks)
    if not tracks:
        return Yields()
    try:
        found = _Search(activity, company, new_state, rollers, generous=False).yields()
        if any(isinstance(part, Formula) and part.explodes for part in parts):
            # An explosion has no end. Only a mean that does not depend on its length is exact.
            most = _Search(activity, company, new_state, rollers, generous=True).yields().means
            inexact = [
                name for name in {**found.means, **most} if found.means.get(name) != most.get(name)
            ]
            found.means = {name: n for name, n in found.means.items() if name not in inexact}
            found.uncounted = tuple(inexact)
    except Unworkable:
        return Yields(uncounted=tuple(tracks))
    return found


class _Search:
    """Plays in stages: each character's own roll, or the one check, and then the next dawn.

    After each stage, the paths that have led to the same state go on as one.
    """

    def __init__(
        self,
        activity: Activity,
        company: Company,
        new_state: Callable[[], State],
        rollers: int,
        *,
        generous: bool,
    ) -> None:
        self._activity, self._company, self._new_state = activity, company, new_state
        self._rollers, self._events, self._limited = rollers, 0, set[str]()
        self._labels = _labels(company.ruleset, activity)
        self._tallies = _mere_tallies(company.ruleset, activity, self._labels)
        self._luck = _EveryResult(self._tallies, generous=generous)
        seats = tuple(range(rollers))
        self._stages = [(n,) for n in seats] if activity.rolled_by == "each" else [seats]

    def yields(self) -> Yields:
        found, means = Yields(), defaultdict[str, Fraction](Fraction)
        reached: list[tuple[Path, Fraction]] = [((), Fraction(1))]
        for stage in range(len(self._stages) + 1):
            merged: dict[Hashable, tuple[Path, Fraction]] = {}
            for start, weight in reached:
                for path, chance, events, key in self._ways_on(start, stage):
                    self._add(events, weight * chance, found, means)
                    first, so_far = merged.get(key, (path, Fraction()))
                    merged[key] = first, so_far + weight * chance
            reached = list(merged.values())
        effects = aftermath(self._company.ruleset, self._activity)
        named = (self._labels.get(name, name) for one in effects for name in one.tracks)
        found.means = {name: means[name] for name in named} | means
        found.limited = sorted(self._limited)
        return found

    def _ways_on(
        self, start: Path, stage: int
    ) -> Iterator[tuple[Path, Fraction, list[Event], Hashable]]:
        """Plays one stage in every way, as an odometer counts, after replaying those before it."""
        luck, path = self._luck, start
        while True:
            luck.follow(path, len(start))
            events, key = self._play(stage)
            if self._events > MOST_EVENTS:
                raise Unworkable("There are too many ways for this to go.", "")
            yield tuple(luck.taken), luck.chance, events, key
            open_at = [n for n in range(len(start), len(luck.taken)) if luck.has_more[n]]
            if not open_at:
                return
            path = (*luck.taken[: open_at[-1]], luck.taken[open_at[-1]] + 1)

    def _play(self, stage: int) -> tuple[list[Event], Hashable]:
        state = self._new_state()
        state.limited.clear()
        steps = Steps(self._company, state, self._luck)
        consequences = steps.consequences
        for seats in self._stages[: stage + 1]:
            consequences.events = []
            steps.perform(self._activity, seats)
            self._events += len(consequences.events)
        if stage == len(self._stages):
            consequences.events = []
            while consequences.waiting:
                state.pass_the_night()
                consequences.fall_due("")
        self._limited |= state.limited
        waiting = [
            (id(e), cause.seat, cause.befalls, cause.among, *numbers.items())
            for e, cause, numbers in consequences.waiting
        ]
        return consequences.events, (state.gist(self._tallies), *waiting)

    def _add(
        self, events: list[Event], chance: Fraction, found: Yields, means: dict[str, Fraction]
    ) -> None:
        for event in events:
            found.events.add((event.kind, event.subject.name))
            found.picks |= any(one.offered for one in event.effects)
            found.by_hand |= any(one.say for one in event.effects)
            for change in event.changes:
                means[self._labels.get(change.track, change.track)] += chance * change.amount
                found.touches_others |= (change.seat or 0) >= self._rollers


def _labels(ruleset: Ruleset, activity: Activity) -> dict[str, str]:
    """Gives each track of a gain such as 'food or water' that name, unless two such overlap."""
    gains = {name for one in aftermath(ruleset, activity) for name in one.gain}
    pairs = [(one, name) for name in gains - ruleset.tracks.keys() for one in alternatives(name)]
    return dict(pairs) if len(dict(pairs)) == len(pairs) else {}


def _mere_tallies(ruleset: Ruleset, activity: Activity, labels: dict[str, str]) -> frozenset[str]:
    """Finds the tracks that only rise and that nothing reads, where a mean can stand for a roll."""
    effects = aftermath(ruleset, activity)
    read = {
        *mentions(ruleset, [*check_parts(ruleset, activity), *aftermath_parts(ruleset, activity)])
    }
    read.update(name for one in effects for name in (*one.lose, *one.set))
    read.update(name for one in ruleset.activities.values() for name in one.every)
    for one in effects:
        for names, amount in one.gain.items():
            shared = names not in ruleset.tracks and names not in labels.values()
            if shared or amount.names or min(amount.distribution(lambda _: 0)) < 0:
                read.update(alternatives(names))
    read.update(name for name, track in ruleset.tracks.items() if track.most or track.steps)
    read.update(name for name, rules in ruleset.blockers.items() if rules)
    read.update([name for name, track in ruleset.tracks.items() if track.counts_as in read])
    read.update([one for name in read & labels.keys() for one in alternatives(labels[name])])
    # Which of 'food or water' gets a unit depends on whatever counts as either.
    bases = {ruleset.tracks[n].counts_as or n for one in effects for n in one.tracks if n in read}
    return frozenset(
        name
        for name, track in ruleset.tracks.items()
        if name not in read and (track.counts_as or name) not in bases
    )


class _EveryResult:
    """Luck that takes the branches of a path, and after its end always the first."""

    def __init__(self, tallies: Collection[str], *, generous: bool) -> None:
        self._tallies, self._generous = tallies, generous
        self._known: dict[Hashable, Branches[Any]] = {}
        self.follow((), 0)

    def follow(self, path: Path, counted_from: int) -> None:
        self._path, self._counted_from = path, counted_from
        self.taken: list[int] = []
        self.has_more: list[bool] = []
        self.chance = Fraction(1)

    def _branch(self, key: Hashable, work_out: Callable[[], Branches[T]]) -> T:
        if key not in self._known:
            self._known[key] = work_out()
        branches: Branches[T] = self._known[key]
        step = len(self.taken)
        index = self._path[step] if step < len(self._path) else 0
        self.taken.append(index)
        self.has_more.append(index + 1 < len(branches))
        if step >= self._counted_from:
            self.chance *= branches[index][1]
        return branches[index][0]

    def rolls(
        self, members: Sequence[Terms], ranks: Sequence[int], reads: Collection[str]
    ) -> Sequence[Roll]:
        # The company keeps its terms, so their identities stand for them.
        return self._branch(tuple(map(id, members)), lambda: self._joint_rolls(members, reads))

    def _joint_rolls(
        self, members: Sequence[Terms], reads: Collection[str]
    ) -> Branches[tuple[Roll, ...]]:
        """Gives one set of rolls for each result that the check's effects can tell apart."""
        is_group = bool(members[0].activity.by_failures)
        if not is_group and members[0].dice.explodes and len({m.setting.tags for m in members}) > 1:
            raise Unworkable("Whose explosion is the longest cannot be counted.", "")

        def gist(rolls: tuple[Roll, ...], *, by_total: bool) -> Hashable:
            costs = tuple([(n, *_costs(roll)) for n, roll in enumerate(rolls) if _costs(roll)])
            if is_group:
                return sum(not roll.outcome for roll in rolls), costs
            lead = counting_roll(members, rolls)
            numbers = members[lead].readings(rolls[lead], reads).values()
            return lead, rolls[lead].outcome, rolls[lead].total if by_total else 0, costs, *numbers

        joint: Branches[tuple[Roll, ...]] = [((), Fraction(1))]
        for terms in members:
            own = _merged(
                list(possible_rolls(terms, reads, generous=self._generous)),
                partial(_alike, terms, reads),
            )
            refuse_past_limit(len(joint) * len(own))
            grown = [((*rolls, roll), p * q) for rolls, p in joint for roll, q in own]
            joint = _merged(grown, lambda rolls: gist(rolls, by_total=True))
        return _merged(joint, lambda rolls: gist(rolls, by_total=False))

    def amounts(self, purpose: str, rank: int) -> Amounts:
        def roll(track: str, formula: Formula, names: Names) -> tuple[Number, tuple[int, ...]]:
            is_tally = all(name in self._tallies for name in alternatives(track))

            def work_out() -> Branches[Number]:
                each = self._numbers(formula, names, 0)
                return [(sum(n * p for n, p in each), Fraction(1))] if is_tally else each

            return self._branch((is_tally, *_inputs(formula, names)), work_out), ()

        return roll

    def on_table(self, table: Table, names: Names) -> tuple[Number, tuple[int, ...]]:
        formula = table.roll
        assert formula

        def work_out() -> Branches[Number]:
            reach = max(row.rolls.last or row.rolls.first for row in table.rows if row.rolls)
            return _merged(self._numbers(formula, names, reach), lambda n: id(table.row_for(n)))

        return self._branch((table.name, *_inputs(formula, names)), work_out), ()

    def _numbers(self, formula: Formula, names: Names, reach: Number) -> Branches[Number]:
        found = results(formula.tree, names, Precision(reach, generous=self._generous))
        return [(number, chance) for (number, _), chance in found.items()]

    def trouble(self, entries: Sequence[Entry]) -> Entry | None:
        return None


def _alike(terms: Terms, reads: Collection[str], roll: Roll) -> Hashable:
    """Gives all that later effects can tell of one character's roll."""
    return roll.outcome, roll.total, _costs(roll), *terms.readings(roll, reads).values()


def _costs(roll: Roll) -> tuple[str, ...]:
    """Names the rules that shifted a roll at a price."""
    return tuple([rule.name for rule in roll.shifted_by if rule.then or rule.spends])


def _inputs(formula: Formula, names: Names) -> tuple[Hashable, ...]:
    return formula.text, *map(names, sorted(formula.names))


def _merged(weighted: Sequence[tuple[T, Number]], gist: Callable[[T], Hashable]) -> Branches[T]:
    """Keeps the first of each kind, with the chance of all of that kind."""
    firsts: dict[Hashable, T] = {}
    weights: dict[Hashable, Number] = defaultdict(int)
    for item, weight in weighted:
        firsts.setdefault(key := gist(item), item)
        weights[key] += weight
    out_of = sum(weights.values())
    return [(item, Fraction(weights[key], out_of)) for key, item in firsts.items()]
