"""Works out every formula and check, so that what cannot be is reported at its line."""

from collections.abc import Iterator

from handbook.rules.checks import settle
from handbook.rules.condition import Clause, Compares
from handbook.rules.formula import Formula, Unworkable
from handbook.rules.odds import odds
from handbook.rules.party import MOST_CHARACTERS
from handbook.rules.situation import Situation
from handbook.schema import Fault, KeyPath
from handbook.source.validation.draft import Draft

MOST_RESULTS = 50_000
"""The different totals of all of a ruleset's dice together."""


def check_formulas(draft: Draft) -> Iterator[Fault]:
    if draft.has_errors:
        # A stand-in for a faulty number would make divisions fail that are sound.
        return
    trials, results = _trials(draft), 0
    said: set[str] = set()
    tried: set[str] = set()
    # Plain names come last: one fails only if a formula behind it does.
    for path, formula in sorted(_formulas(draft), key=lambda pair: "/" not in pair[1].text):
        if formula.text in tried or formula.tree[0] == "number":
            continue
        tried.add(formula.text)
        risky = formula.names and (formula.has_dice or "/" in formula.text or "*" in formula.text)
        for when, situation in trials if risky else trials[:1]:
            try:
                results += len(formula.distribution(situation.number)) - 1
            except Unworkable as error:
                message, fix = error.args
                if message not in said or "/" in formula.text:
                    yield Fault(path, f"'{formula}' cannot be worked out{when}. {message}", fix)
                said.add(message)
                results += MOST_RESULTS // 10
                break
        if results > MOST_RESULTS:
            if not said:
                message = f"The ruleset's dice have over {MOST_RESULTS:,} totals between them."
                yield Fault(path, message, "Use fewer or smaller dice.")
            break
    if said or results > MOST_RESULTS:
        draft.spoil(())


def _formulas(draft: Draft) -> Iterator[tuple[KeyPath, Formula]]:
    for path, parsed in draft.parsed:
        if isinstance(parsed, Formula):
            yield path, parsed
        for term in parsed.terms if isinstance(parsed, Clause) else ():
            if isinstance(term, Compares):
                yield from ((path, term.left), (path, term.right))


def _trials(draft: Draft) -> list[tuple[str, Situation]]:
    ruleset, modifiers = draft.ruleset, draft.ruleset.dice.modifiers
    return [
        ("", draft.usual),
        *((f" with '{name}'", Situation.of(ruleset, [name])) for name in ruleset.options),
        *(
            (f" when {name} is {number}", draft.usual.plus(numbers={name: number}))
            for name, extremes in (("party", (1, MOST_CHARACTERS)), ("modifier", modifiers))
            for number in (min(extremes), max(extremes))
        ),
    ]


def check_odds(draft: Draft) -> Iterator[Fault]:
    ruleset = draft.ruleset
    for name, activity in ruleset.activities.items():
        if not (check := activity.check):
            continue
        here = ("activities", name, "check")
        by_party = activity.rolled_by == "party"
        try:
            terms = settle(activity, draft.usual, 0 if by_party else max(ruleset.dice.modifiers))
            # One roll against a fixed target was tried with the formulas.
            chances = (
                odds(activity, [terms]) if by_party or check.against or terms.dice.names else []
            )
        except Unworkable as error:
            yield Fault(here, *error.args)
            return
        fixed = check.dc and not (check.dc.names or check.bonus or check.harder or terms.dice.names)
        if by_party and fixed and not ruleset.rules_on[name] and not chances[-1]:
            message = f"No roll of {terms.dice} can pass this check."
            yield Fault((*here, "dc"), message, "Change the target, or 'succeeds'.", True)
